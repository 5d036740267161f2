// Ways of swinging a tracked weapon at a dummy for ten seconds.
import { between } from '../../src/sim/math/random.ts';
import { arm, ease, multiply, pitch, roll, yaw } from '../browser/rig/motion.js';
import { bout } from './bout.js';

const TICKS = 600;

/** The dummy is held where an outstretched arm lays the edge on it. `at(seconds)` gives the right grip. */
export function damageOver10Seconds(weapon, at) {
  const z = -weapon.reachMetres - 0.35;
  const { me, foe, run, world } = bout({
    fighters: [
      { at: [0, 0, 0], weapon: weapon.id },
      { at: [0, 0, z], yaw: Math.PI },
    ],
  });
  const bothHands = world.content.weapons[weapon.offence.offHand].offence !== null;
  run(TICKS, (tick) => {
    const right = at(tick / 60);
    me.track(bothHands && !at.oneHanded ? { right, left: mirrored(at(tick / 60 + 0.1)) } : { right });
    Object.assign(foe.state.position, { x: 0, y: 0, z });
    foe.state.percent = 0;
  });
  return me.state.score.damageDealt;
}

const mirrored = ([x, y, z, qx, qy, qz, qw]) => [-x, y, z, qx, -qy, -qz, qw];

/** A chop each second: raised, held for a moment, and brought down. */
export const deliberate = Object.assign((t) => arm(pitch(2.3 - 3 * (ease(t % 1, 0.2, 0.5) - ease(t % 1, 0.6, 1)))), {
  oneHanded: true,
});

/** Each keeps its edge to the front, and is centred `raised` radians above level. `sway` runs from -1 to 1. */
const PATHS = {
  across: (sway, radians, raised) => arm(multiply(multiply(yaw(sway * radians), pitch(raised)), roll(Math.PI / 2))),
  'up and down': (sway, radians, raised) => arm(pitch(raised + sway * radians)),
  jabbing: (sway, radians, raised) => [0.05, 1.4 + 0.8 * raised, -0.6 + 0.25 * radians * (1 + sway), 0, 0, 0, 1],
};

/** Every path at three sizes and three heights, each a little off its nominal figures. */
export function flails(strokesPerSecond, random) {
  return Object.entries(PATHS).flatMap(([path, gripAt]) =>
    [0.45, 0.85, 1.25].flatMap((size) =>
      [-0.25, 0, 0.22].map((raised) => {
        const radians = size * between(random, 0.9, 1.1);
        const phase = between(random, 0, 2 * Math.PI);
        return {
          name: `${path}, ${size} rad, raised ${raised}`,
          at: (t) => gripAt(Math.sin(Math.PI * strokesPerSecond * t + phase), radians, raised),
        };
      }),
    ),
  );
}

/** Whole turns of the arm, forward and backward. */
export const WINDMILLS = [-3, -2.5, -2, -1.5, 1.5, 2, 2.5, 3].map((turnsPerSecond) => ({
  name: `${turnsPerSecond} turns a second`,
  at: (t) => arm(pitch(2 * Math.PI * turnsPerSecond * t)),
}));

/** Left in the body, and stirred slowly there. */
export const HELD_IN_THE_BODY = [0, 0.2].map((radians) => ({
  name: `stirred by ${radians} rad`,
  at: (t) => arm(multiply(yaw(radians * Math.sin(6 * t)), pitch(radians * Math.cos(6 * t)))),
}));
