import { expect, test } from 'vitest';
import { SAFE_TICKS } from '../../src/sim/hands/grabs.ts';
import { LEFT } from '../../src/sim/intent.ts';
import { length } from '../../src/sim/math/vec3.ts';
import { ease, pitch } from '../browser/rig/motion.js';
import { bout, degrees, WEAPONS } from '../support/bout.js';

const near = (first = {}, second = {}, metres = 1.4) =>
  bout({
    fighters: [
      { at: [0, 0, 0], ...first },
      { at: [0, 0, -metres], yaw: Math.PI, ...second },
    ],
  });

function grab({ me, foe, runUntil }) {
  me.tap('hand');
  runUntil(() => foe.state.status === 'held', 40);
}

/** A real off hand that goes out to the chest and closes there, and then does `after(seconds)`. */
function seize(game, after, seconds = 1) {
  const at = (x, y, z) => ({ left: [x, y, z, ...pitch(0.8)] });
  game.me.perform(0.8, (t) => at(-0.1, 1.25, -0.2 - 0.4 * ease(t, 0.1, 0.7)));
  game.me.squeeze(LEFT);
  game.run(3);
  game.me.perform(seconds, (t) => at(...after(t)));
}

const kinds = (game) => game.events('grab', 'shrug', 'throw', 'hit', 'block').map(({ kind }) => kind);

test.each(WEAPONS.map(({ id }) => id))('with a %s, a grab beats a guard', (weapon) => {
  const game = near({ weapon });
  game.foe.hold('guard');
  game.run(20);
  grab(game);
  game.run(60);
  expect(kinds(game)).toEqual(['grab', 'throw', 'hit']);
});

test.each([0, 8, 16])('a strike that begins %i ticks after a grab beats it', (ticks) => {
  const game = near();
  game.me.tap('hand');
  game.run(ticks);
  game.foe.tap('light');
  game.run(60);
  expect([game.events('grab'), game.events('hit')]).toMatchObject([[], [{ attacker: 1 }]]);
});

test('two grabs at once both fail', () => {
  const game = near();
  game.foe.hold('hand');
  game.me.tap('hand');
  game.foe.release('hand');
  game.run(60);
  expect(game.events('grab')).toEqual([]);
});

test.each([
  [1, 0, -90],
  [-1, 0, 90],
  [0, 1, 0],
])('the stick at %i, %i throws towards %i°', (right, forward, towards) => {
  const game = near();
  grab(game);
  game.me.steer(right, forward);
  game.run(20);
  const { x, z } = game.events('hit')[0].launch;
  expect(degrees(Math.atan2(-x, -z))).toBeCloseTo(towards, 0);
});

test('a throw scales with percent like any launch, and with the wait before it', () => {
  const speedOf = (percent, steers) => {
    const game = near({}, { percent });
    grab(game);
    game.me.steer(0, Number(steers));
    game.run(60);
    return length(game.events('hit')[0].launch) / (1 + game.foe.state.percent / 100);
  };
  expect(speedOf(150, false)).toBeCloseTo(speedOf(0, false), 0);
  expect(speedOf(0, true)).toBeLessThan(0.75 * speedOf(0, false));
});

function heldFor(percent, everyTicks) {
  const game = near({}, { percent }, 0.9);
  seize(game, () => [-0.1, 1.25, -0.6], 0);
  let ticks = 0;
  for (; game.foe.state.status === 'held'; ticks++) {
    game.foe[ticks % everyTicks === 1 ? 'hold' : 'release']('jump');
    game.run(1);
  }
  game.run(1);
  expect(kinds(game)).toEqual(['grab', 'shrug']);
  return ticks;
}

test('a hold lasts about a second, longer at high percent, and a struggle shortens it, though a turbo button gains no more', () => {
  expect(heldFor(0, 1)).toBeCloseTo(60, -1);
  expect(heldFor(150, 1)).toBeGreaterThan(100);
  expect(heldFor(0, 8)).toBeLessThan(40);
  expect(heldFor(0, 2)).toBeGreaterThan(24);
});

test('nobody can be grabbed again until they have had a second of control', () => {
  const game = near({}, {}, 0.9);
  seize(game, () => [-0.1, 1.25, -0.6], 1.1);
  const freed = game.events('shrug')[0].tick;
  game.run(200, (tick) => game.me.squeeze(LEFT, tick % 4 < 2));
  expect(game.events('grab')[1].tick - freed).toBeGreaterThanOrEqual(SAFE_TICKS - 1);
});

/** Drives the shield 0.55 m at the chest in `seconds`, and squeezes at this fraction of the way. */
function reachOut(game, seconds, fraction) {
  game.me.perform(0.7 + seconds, (t) => {
    game.me.squeeze(LEFT, t > 0.5 + fraction * seconds);
    return { left: [-0.15, 1.3, -0.2 - 0.55 * ease(t, 0.5, 0.5 + seconds), ...pitch(0.8)] };
  });
  return kinds(game);
}

test.each([0.5, 0.7, 0.9, 1.2])('a brisk reach with the shield hand that closes at %d of the way grabs', (fraction) => {
  for (const metres of [0.85, 1]) {
    for (const guards of [false, true]) {
      const game = near({}, {}, metres);
      if (guards) game.foe.hold('guard');
      expect(reachOut(game, 0.35, fraction)).toEqual(['grab']);
    }
  }
});

test.each([0.7, 0.9, 9])('a bash whose hand closes at %d of the way only hits', (fraction) => {
  expect(reachOut(near({}, {}, 0.9), 0.22, fraction)).toEqual(['hit']);
});

test('a real arm throws where it swings, upward too', () => {
  const game = near({}, {}, 0.9);
  seize(game, (t) => [-0.1 + 0.6 * ease(t, 0.4, 0.6), 1.25 + 0.4 * ease(t, 0.4, 0.6), -0.6]);
  const { x, y, z } = game.events('hit')[0].launch;
  expect(kinds(game)).toEqual(['grab', 'throw', 'hit']);
  expect(Math.abs(z)).toBeLessThan(0.1 * x);
  expect(y).toBeGreaterThan(0.67 * x);
});

test('a body goes with the hand that holds it, unless it wears a headset', () => {
  const draggedBy = (vr) => {
    const game = near({}, {}, 0.9);
    if (vr) game.foe.track({});
    game.run(5);
    const { x, z } = game.foe.state.position;
    seize(game, (t) => [-0.1 - 0.5 * ease(t, 0, 0.7), 1.25, -0.6], 0.8);
    expect(game.foe.state.status).toBe('held');
    return Math.hypot(game.foe.state.position.x - x, game.foe.state.position.z - z);
  };
  expect(draggedBy(false)).toBeGreaterThan(0.4);
  expect(draggedBy(true)).toBe(0);
});

test("a third fighter's hit on the holder sets the other free", () => {
  const game = bout({ fighters: [{ at: [0, 0, 0] }, { at: [0, 0, -1.4], yaw: Math.PI }, { at: [0, 0, 0.9] }] });
  grab(game);
  game.puppets[2].tap('light');
  game.runUntil(() => game.events('hit').length > 0);
  expect([game.events('hit')[0].attacker, game.foe.state.status]).toEqual([2, 'free']);
});
