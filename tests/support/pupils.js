// Players who do as the lesson's card says, in a bare session or in a browser. Each works a `seat`, which has:
//   card()                 `{ title, passed }`, or null once the lesson is over
//   look()                 `{ me, dummy, windUps }`: two fighters as in a snapshot, and a number that rises as the dummy winds up
//   wait(seconds)
//   hold(name), release(name)   forward, back, right, light, heavy, guard, hand, jump or dash; in VR, leftGrip or rightGrip
//   perform(seconds, at)   in VR: plays `at(seconds)` through the headset
import { AT_EASE, arm, ease, multiply, overarm, pitch, roll, yaw } from '../browser/rig/motion.js';
import { BLADE_IN_THE_WAY, parrying } from './defences.js';

const FRAME_SECONDS = 1 / 30;
const MAX_TRIES = 60;

const metresApart = ({ me, dummy }) => Math.hypot(...me.position.map((value, axis) => value - dummy.position[axis]));

async function until(seat, isSo, seconds = 0.1) {
  for (let waited = 0; waited < 8; waited += seconds) {
    if (isSo(await seat.look())) return;
    await seat.wait(seconds);
  }
}

export async function tap(seat, name, seconds = FRAME_SECONDS) {
  await seat.hold(name);
  await seat.wait(seconds);
  await seat.release(name);
}

/** Waits for the dummy to come up and stand still. */
export function inReach(seat) {
  let before = 0;
  return until(seat, (view) => {
    const metres = metresApart(view);
    const settled = metres < 1.6 && Math.abs(metres - before) < 0.01;
    before = metres;
    return settled;
  });
}

export async function windUp(seat) {
  const { windUps } = await seat.look();
  await until(seat, (view) => view.windUps > windUps, FRAME_SECONDS);
}

async function walk(seat) {
  await seat.hold('forward');
  await until(seat, (view) => metresApart(view) < 1.7);
  await seat.release('forward');
}

export async function recover(seat) {
  await until(seat, ({ me }) => !me.grounded);
  await seat.wait(0.5);
  await seat.hold('forward');
  await tap(seat, 'jump');
  await until(seat, ({ me }) => me.grounded || me.position[1] < -3);
  await seat.release('forward');
}

const heavy = (direction) => async (seat) => {
  await inReach(seat);
  if (direction) await seat.hold(direction);
  await tap(seat, 'heavy');
  if (direction) await seat.release(direction);
  await seat.wait(1.2);
};

export const BY_BUTTONS = {
  Move: walk,
  async Light(seat) {
    await inReach(seat);
    for (let press = 0; press < 3; press++) {
      await tap(seat, 'light');
      await seat.wait(0.1);
    }
    await seat.wait(1.4);
  },
  'Heavy chop': heavy(null),
  'Heavy sweep': heavy('right'),
  'Heavy thrust': heavy('forward'),
  async Block(seat) {
    await seat.hold('guard');
    await windUp(seat);
    await seat.wait(0.6);
    await seat.release('guard');
  },
  async Parry(seat) {
    await windUp(seat);
    await seat.wait(0.23);
    await tap(seat, 'guard', 0.4);
  },
  async Riposte(seat) {
    await windUp(seat);
    await seat.wait(0.23);
    await tap(seat, 'guard', 0.3);
    await seat.wait(FRAME_SECONDS);
    await tap(seat, 'light');
    await seat.wait(0.6);
  },
  'Low line': heavy('back'),
  async Feint(seat) {
    await inReach(seat);
    await seat.hold('heavy');
    await seat.wait(0.4);
    await seat.hold('back');
    await seat.wait(0.15);
    await seat.release('heavy');
    await seat.release('back');
    await seat.wait(1);
  },
  async Grab(seat) {
    await inReach(seat);
    await tap(seat, 'hand');
    await seat.wait(1.4);
  },
  async Throw(seat) {
    await seat.wait(0.3);
    await tap(seat, 'hand', 0.45);
    await seat.wait(1.6);
    await tap(seat, 'hand');
    await seat.wait(0.8);
  },
  'Ring-out': heavy(null),
  Recovery: recover,
};

/** A level cut from a squat of `squat` metres, with the arm hanging `drop` radians. It is across the dummy at `t` = 0.5. */
function squatting(squat, drop, t) {
  const lowered = ([x, y, ...rest]) => [x, y - squat, ...rest];
  const right = arm(multiply(multiply(yaw(-1.1 + 1.9 * t), pitch(-drop)), roll(Math.PI / 2)));
  return { head: lowered(AT_EASE.head), left: lowered(AT_EASE.left), right: lowered(right) };
}

/** Each holds its first pose for a second, which also winds a heavy up. */
export const STROKES = {
  light: (t) => ({ right: arm(multiply(yaw(-0.75 + 1.1 * ease(t, 1, 1.22)), roll(Math.PI / 2))) }),
  vertical: (t) => ({ right: arm(pitch(2.3 - 3 * ease(t, 1, 1.35))) }),
  horizontal: (t) => ({ right: arm(multiply(yaw(-2 + 3 * ease(t, 1, 1.35)), roll(Math.PI / 2))) }),
  thrust: (t) => ({ right: [0.15, 1.25, 0.25 - 0.85 * ease(t, 1, 1.25), ...pitch(0)] }),
  riposte: (t) => ({ right: arm(multiply(yaw(1.1 - 1.8 * ease(t, 0.03, 0.3)), roll(Math.PI / 2))) }),
  low: (t) => squatting(0.55, 0.4, ease(t, 1, 1.35)),
  feint: (t) => {
    const { head, left } = squatting(0.55 - 0.55 * ease(t, 1, 1.3), 0, 0);
    const [x, y, ...rest] = arm(pitch(-0.6 + 2.2 * ease(t, 1, 1.35) - 2.2 * ease(t, 1.42, 1.7)));
    return { head, left, right: [x, y + head[1] - AT_EASE.head[1], ...rest] };
  },
};

const stroke = (at) => async (seat) => {
  await seat.perform(0.1, () => at(0));
  await inReach(seat);
  await seat.perform(1.5, (t) => at(t + 0.3));
};

/** A light needs no wind-up. */
const quick = (at) => async (seat) => {
  await seat.perform(0.1, () => at(0));
  await inReach(seat);
  await seat.perform(1, (t) => at(t + 0.65));
};

const byHand = (strokes) => ({
  Move: walk,
  Light: quick(strokes.light),
  'Heavy chop': stroke(strokes.vertical),
  'Heavy sweep': stroke(strokes.horizontal),
  'Heavy thrust': stroke(strokes.thrust),
  async Block(seat) {
    await seat.perform(0.1, () => BLADE_IN_THE_WAY);
    await windUp(seat);
    await seat.wait(0.6);
  },
  async Parry(seat) {
    await seat.perform(0.1, () => parrying(0));
    await windUp(seat);
    await seat.perform(0.7, (t) => parrying(t + 0.03));
  },
  async Riposte(seat) {
    await seat.perform(0.1, () => parrying(0));
    await windUp(seat);
    await seat.perform(0.45, (t) => parrying(t + 0.03));
    const [from, to] = [parrying(0.48).right, strokes.riposte(0).right];
    await seat.perform(0.2, (t) => ({ right: from.map((value, at) => value + (to[at] - value) * ease(t, 0, 0.2)) }));
    await seat.perform(0.6, strokes.riposte);
  },
  'Low line': quick(strokes.low),
  Feint: stroke(strokes.feint),
  async Grab(seat) {
    const left = (x, z) => ({ left: [x, 1.3, z, ...pitch(0.8)] });
    await inReach(seat);
    await seat.perform(0.9, (t) => left(-0.25, -0.2 - 0.5 * ease(t, 0.1, 0.8)));
    await seat.hold('leftGrip');
    await seat.perform(0.8, (t) => left(-0.25 + 0.7 * ease(t, 0.4, 0.6), -0.7 + 0.3 * ease(t, 0.4, 0.6)));
    await seat.release('leftGrip');
  },
  async Throw(seat) {
    await seat.perform(0.3, overarm);
    await seat.hold('rightGrip');
    await seat.perform(0.67, (t) => overarm(0.7 + t));
    await seat.release('rightGrip');
    await seat.perform(1.3, (t) => overarm(1.37 + t));
    await tap(seat, 'rightGrip', 0.8);
  },
  'Ring-out': stroke(strokes.vertical),
  Recovery: recover,
});

export const BY_HAND = byHand(STROKES);

/** With a straight wrist, a controller's grip points 45° above the forearm. */
const gripped = (at) => (t) => {
  const { right, ...rest } = at(t);
  return { ...rest, right: [...right.slice(0, 3), ...multiply(right.slice(3), pitch(Math.PI / 4))] };
};

export const BY_CONTROLLER = byHand(
  Object.fromEntries(Object.entries(STROKES).map(([name, at]) => [name, gripped(at)])),
);

/** Takes the lesson to its end, and returns the title of each step that it saw passed. */
export async function takeLesson(seat, skills) {
  const passed = new Set();
  for (let tries = 0, card = await seat.card(); card; card = await seat.card()) {
    if (card.passed) passed.add(card.title);
    else if (++tries > MAX_TRIES) throw new Error(`stuck on ${JSON.stringify(card)}`);
    else await skills[card.title](seat);
    await seat.wait(card.passed ? 0.2 : FRAME_SECONDS);
  }
  return [...passed];
}

export const STEP_TITLES = Object.keys(BY_BUTTONS);
