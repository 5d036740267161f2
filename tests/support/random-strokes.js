// Seeded swings of every size, speed and slant, from a flick of the wrist to a full-armed blow.
import { between, chance } from '../../src/sim/math/random.ts';
import { ease, multiply, pitch, roll, rotate } from '../browser/rig/motion.js';

const SHOULDER = [0.05, 1.4, 0];
const atArm = (q, metres) => rotate(q, [0, 0, -metres]).map((value, axis) => value + SHOULDER[axis]);

function cut(random) {
  const slant = roll(between(random, -1.6, 1.6));
  const from = between(random, 0.2, 2.4);
  const radians = between(random, 0.4, 3);
  const armMetres = chance(random, 0.15) ? 0.03 : between(random, 0.3, 0.62);
  return (share) => {
    const q = multiply(slant, pitch(from - radians * share));
    return [...atArm(q, armMetres), ...q];
  };
}

function thrust(random) {
  const metres = between(random, 0.1, 0.75);
  return (share) => [0.1, 1.3, 0.05 - metres * share, 0, 0, 0, 1];
}

/** One swing: the right grip waits at its start, swings, and rests. `at(seconds)` gives the grip. */
export function randomStroke(random) {
  const gripAt = chance(random, 0.2) ? thrust(random) : cut(random);
  const waitSeconds = between(random, 0.05, 0.7);
  const swingSeconds = between(random, 0.16, 0.75);
  return {
    seconds: waitSeconds + swingSeconds + between(random, 0.1, 0.5),
    at: (seconds) => gripAt(ease(seconds, waitSeconds, waitSeconds + swingSeconds)),
  };
}

/** The left grip on the haft behind `right`, a little off its line, so that the two together aim the weapon. */
export function onTheHaft([x, y, z, ...q]) {
  const offset = rotate(q, [0.05, 0.03, 0.22]);
  return [x + offset[0], y + offset[1], z + offset[2], ...q];
}
