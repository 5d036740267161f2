import { ease, multiply, pitch, roll, yaw } from './motion.js';

/** The game lowers a weapon by 20° from the controller's grip. */
const gripping = ([x, y, z, ...blade]) => [x, y, z, ...multiply(blade, pitch(Math.PI / 9))];
const looking = (down, left = 0) => [0, 1.65, 0, ...multiply(yaw(left), pitch(-down))];
const spread = (from, to) => Array.from({ length: 8 }, (_, shot) => from + ((to - from) * shot) / 7);

async function walk(game, right, up, isThere) {
  await game.tilt('left', right, up);
  await game.stepUntil('the place', async () => isThere((await game.me()).position), 2);
  await game.tilt('left', 0, 0);
  await game.step(20);
}

const between = (from, to, t) => from.map((value, at) => value + (to[at] - value) * t);
/** A fist, and a blade that is turned left, raised and rolled by so many radians. */
const blade = ([x, y, z, left, up, rolled]) =>
  gripping([x, y, z, ...multiply(multiply(yaw(left), pitch(up)), roll(rolled))]);
/** Eases from each pose to the next, by the time that comes with it. */
const path =
  (first, ...keys) =>
  (t) =>
    blade(keys.reduce((pose, [from, to, next]) => between(pose, next, ease(t, from, to)), first));

const guarding = path([-0.42, 1.15, -0.33, 0.2, 1.35, 0]);
const wiping = path(
  [0.38, 1.5, -0.15, 1, 0.35, 1.57],
  [0.05, 0.4, [0.3, 1.5, -0.45, 0.9, 0.3, 1.57]],
  [0.35, 0.85, [0.3, 1.1, -0.45, 0.95, 0.25, 1.57]],
);
const hewing = path(
  [0.35, 1.55, 0, -0.2, 1.5, 0],
  [0.1, 0.32, [0.3, 1.4, -0.45, 0.55, 0.25, 0.6]],
  [0.36, 0.7, [0.25, 1.2, -0.42, 0.6, 0.05, 0.6]],
);
const cutting = path([0.55, 1.35, -0.05, -1, 0.5, 1.2], [0.1, 0.42, [0, 1.15, -0.5, 0.9, 0.05, 1.4]]);

/** `begin` waits for the moment from which `at` runs. */
export const STEEL_SCENES = {
  'blade-on-blade': {
    link: 'mode=training&dummy=attack',
    async begin(game) {
      const { tick } = await game.snapshot();
      const hasWoundUp = ({ events }) => events.some((each) => each.kind === 'windUp' && each.tick > tick);
      await game.stepUntil('the wind-up', async () => hasWoundUp(await game.snapshot()), 1);
    },
    at: (t) => ({ head: looking(0.1, 0.5), right: guarding(t) }),
    shotSeconds: [0.22, 0.29, 0.32, 0.35, 0.38, 0.42, 0.48, 0.58],
  },
  'down-a-shield': {
    link: 'mode=training&dummy=guard',
    at: (t) => ({ head: looking(0.3), right: wiping(t) }),
    shotSeconds: spread(0.2, 0.7),
  },
  'on-a-wall': {
    link: 'mode=training&arena=piste&bots=0',
    approach: (game) => walk(game, 0, 0.6, ([, , z]) => z < -5.95),
    at: (t) => ({ head: looking(0.1), right: hewing(t) }),
    shotSeconds: [0.2, 0.24, 0.27, 0.3, 0.35, 0.45, 0.55, 0.65],
  },
  'into-a-body': {
    link: 'mode=training&rival=daggers',
    at: (t) => ({ head: looking(0.25, -0.15), right: cutting(t) }),
    shotSeconds: spread(0.24, 0.44),
  },
};
