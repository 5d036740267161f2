// The things that a lazy player might repeat: motions in a headset, and patterns of buttons.
import { Button } from '../../src/sim/intent.ts';
import { between, chance } from '../../src/sim/math/random.ts';
import { arm, ease, multiply, pitch, roll, yaw } from '../browser/rig/motion.js';
import { WEAPONS, wear } from './bout.js';

const raised = ([x, y, z, ...rotation], metres) => [x, y + metres, z, ...rotation];

const STANCES = { up: [-0.15, 1.4, -0.4, ...pitch(0.8)], down: [-0.35, 0.9, 0, ...pitch(-1.4)] };
const ON_GUARD = [0.25, 1.25, -0.35, ...pitch(1)];
const level = (radians) => arm(multiply(yaw(radians), roll(Math.PI / 2)));

/** The hands that move, from drawn back at 0 to struck at 1. */
const PATHS = {
  sweep: (t) => ({ right: level(-1.7 + 2.3 * t) }),
  backhand: (t) => ({ right: level(1.7 - 2.3 * t) }),
  flick: (t) => ({ right: level(-0.7 + 1.1 * t) }),
  chop: (t) => ({ right: arm(pitch(2.3 - 2.7 * t)) }),
  diagonal: (t) => ({ right: arm(multiply(roll(-0.7), pitch(2.1 - 2.6 * t))) }),
  rising: (t) => ({ right: arm(pitch(-1.5 + 2.3 * t)) }),
  stab: (t) => ({ right: [0.1, 1.3, 0.05 - 0.7 * t, ...pitch(0)] }),
  'short stab': (t) => ({ right: [0.1, 1.3, -0.1 - 0.36 * t, ...pitch(0)] }),
  shins: (t) => ({ head: [0, 1.1, 0, 0, 0, 0, 1], right: raised(level(-2 + 3 * t), -0.9) }),
  pommel: (t) => ({ right: [0.1, 1.4, -0.15 - 0.55 * t, ...pitch(2.6)] }),
  /** With a shield, a second dagger or a bare fist. */
  'off hand': (t) => ({ left: [-0.1, 1.4, -0.15 - 0.55 * t, ...pitch(0.8)] }),
};

const STICKS = { high: [0, 0], centre: [0, 1], left: [-1, 0], right: [1, 0], low: [0, -1] };
/** What is held through each quarter of the period: buttons, and a line for the stick. */
const PATTERNS = {
  lights: ['light', '', 'light', ''],
  'low lights': ['crouch light', 'crouch', 'crouch light', 'crouch'],
  ...Object.fromEntries(Object.keys(STICKS).map((line) => [`${line} heavies`, [`heavy ${line}`, '', '', '']])),
  'charged heavies': ['heavy high', 'heavy high', 'heavy high', ''],
  'feint low': ['heavy high', 'heavy low', '', ''],
  'feint high': ['heavy low', 'heavy high', '', ''],
  'feint and guard': ['heavy right', 'guard', 'light', ''],
  'guard and light': ['guard high', 'guard high', 'light high', ''],
  'guard and heavy': ['guard', 'guard', 'heavy', ''],
  bashes: ['guard', 'guard light centre', 'guard', ''],
  'jump and heavy': ['jump', 'heavy', '', ''],
  'dash and light': ['dash', 'light', '', ''],
};

/** The same with the hand button. A press calls back a weapon that is out of hand, and a longer one throws it. */
const HAND_PATTERNS = {
  guards: ['guard', 'guard', 'guard', 'guard'],
  grabs: ['tap', '', '', ''],
  throws: ['hand', 'hand', '', 'tap'],
  'grab and light': ['tap', '', 'light', ''],
  'guard and grab': ['guard high', 'guard high', 'tap', ''],
  'throw and lights': ['hand', 'hand', 'light', 'tap'],
};

/** In a headset: a path for one hand, and the fractions of the stroke between which its grip is open. */
const HAND_PATHS = {
  seize: { side: 0, open: [0, 0.8], at: (t) => ({ left: [-0.1, 1.3, -0.15 - 0.6 * t, ...pitch(0.8)] }) },
  overarm: { side: 1, open: [0.6, 1], at: (t) => ({ right: arm(pitch(3.1 - 2.6 * t)) }) },
};

const SWORDSMAN = { weapon: 'sword', rise: 0, stance: 'up', metres: 1.25 };
export const HEAD_SWEEP = { ...SWORDSMAN, paths: ['sweep'], rise: 0.18, strokeSeconds: 0.25, seconds: 0.9 };
export const CHOP = { ...SWORDSMAN, paths: ['chop'], strokeSeconds: 0.3, seconds: 1.1 };
export const SHORT_STAB = { ...SWORDSMAN, paths: ['short stab'], strokeSeconds: 0.15, seconds: 0.9, metres: 1.1 };
export const CIRCLING_CHOP = {
  ...CHOP,
  weapon: 'axe',
  strokeSeconds: 0.2,
  seconds: 0.75,
  metres: 1.1,
  circles: -1,
  mode: 'duel',
};
export const STILL_HANDS = { ...SWORDSMAN, paths: [], seconds: 1 };

/**
 * Some take turns between two paths, and some wait for up to `slackSeconds` more between blows. `circles` is how far
 * the stick is held to the right.
 */
export function randomTactic(random) {
  const oneOf = (items) => items[Math.floor(between(random, 0, items.length))];
  const rounded = (least, most) => Math.round(20 * between(random, least, most)) / 20;
  const motion = () => ({
    paths: Array.from({ length: chance(random, 0.3) ? 2 : 1 }, () => oneOf(Object.keys(PATHS))),
    rise: rounded(-0.3, 0.25),
    stance: oneOf(Object.keys(STANCES)),
    strokeSeconds: rounded(0.15, 0.3),
  });
  return {
    weapon: oneOf(WEAPONS).id,
    ...(chance(random, 0.75) ? motion() : { pattern: oneOf(Object.keys(PATTERNS)) }),
    seconds: rounded(0.6, 1.6),
    slackSeconds: chance(random, 0.25) ? rounded(0.1, 0.5) : 0,
    metres: rounded(0.8, 2),
    circles: chance(random, 0.4) ? oneOf([-1, -0.5, 0.5, 1]) : 0,
    mode: oneOf(['stock', 'duel']),
  };
}

/** One that uses the hands' verbs, which a duel bans. */
export function randomHandTactic(random) {
  const { weapon, slackSeconds, circles, seconds } = randomTactic(random);
  const names = [...Object.keys(HAND_PATTERNS), ...Object.keys(HAND_PATHS)];
  const name = names[Math.floor(between(random, 0, names.length))];
  const throws = /throw|overarm/.test(name);
  return {
    weapon,
    ...(name in HAND_PATHS ? { grip: name, strokeSeconds: 0.3 } : { pattern: name }),
    seconds: seconds + Number(throws),
    slackSeconds,
    metres: Math.round(10 * (throws ? between(random, 2, 6) : between(random, 0.8, 1.5))) / 10,
    circles,
  };
}

/** `at` is how long ago this part of the pattern began. */
function press({ controls }, held, at) {
  if (held === 'tap' && at < 0.05) controls.buttons |= Button.hand;
  for (const word of held.split(' ')) {
    if (word in STICKS) [controls.moveRight, controls.moveForward] = STICKS[word];
    else controls.buttons |= Button[word] ?? 0;
  }
}

/** Fills an intent for a moment that is `at` seconds into repeat number `turn`. */
export function perform(intent, { paths, rise, stance, strokeSeconds, pattern, grip, seconds, reach = 1 }, turn, at) {
  if (pattern) {
    press(
      intent,
      (PATTERNS[pattern] ?? HAND_PATTERNS[pattern])[Math.floor((4 * at) / seconds)] ?? '',
      at % (seconds / 4),
    );
    return;
  }
  if (grip) {
    const { side, open, at: path } = HAND_PATHS[grip];
    const struck = ease(at, 0, strokeSeconds) - ease(at, strokeSeconds + 0.25, strokeSeconds + 0.55);
    wear(intent, { left: STANCES.up, right: ON_GUARD, ...path(struck) });
    // It opens once more before the next stroke, since the squeeze that calls a weapon back does not ready a throw.
    const isOpen =
      (at >= open[0] * strokeSeconds && at < open[1] * strokeSeconds) ||
      Math.abs(seconds - at - 0.45) < 0.05 ||
      Math.abs(at - 1.3) < 0.05;
    intent.tracking.squeezed[side] = !isOpen;
    return;
  }
  const posesAt = (index, struck) => {
    const { head, left, right } = PATHS[paths[index % paths.length]]?.(struck) ?? {};
    return {
      head: head ?? [0, 1.65, 0, 0, 0, 0, 1],
      left: left ? raised(left, rise) : STANCES[stance],
      right: right ? raised(right, rise) : ON_GUARD,
    };
  };
  const back = ease(at, strokeSeconds + 0.03, strokeSeconds + 0.3);
  const changes = paths.length > 1;
  const poses = posesAt(turn, ease(at, 0, strokeSeconds) - (changes ? 0 : back));
  wear(intent, changes ? blend(poses, posesAt(turn + 1, 0), back) : poses);
  intent.tracking.reach = reach;
}

function blend(from, to, t) {
  const mixed = (part) => {
    const pose = from[part].map((value, at) => value + (to[part][at] - value) * t);
    const length = Math.hypot(...pose.slice(3));
    return pose.map((value, at) => (at < 3 ? value : value / length));
  };
  return { head: mixed('head'), left: mixed('left'), right: mixed('right') };
}
