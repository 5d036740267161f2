import { describe, expect, test } from 'vitest';
import { GUARD_SPEED } from '../../src/sim/combat/guard-aim.ts';
import { distance, vec3 } from '../../src/sim/math/vec3.ts';
import { arm, ease, multiply, pitch, roll, yaw } from '../browser/rig/motion.js';
import { bout, FACE_TO_FACE, strike, WEAPONS } from '../support/bout.js';
import { gapBetween, solidsOf } from '../support/steel.js';
import { perform } from '../support/tactics.js';
import { rangeOf } from '../support/takes.js';

const COVERED = {
  standing: ['light', 'vertical', 'horizontal', 'backhand', 'thrust', 'guardLight', 'guardHeavy'],
  crouching: ['low', 'lowLight'],
};
const OPEN = { standing: ['low', 'lowLight'], crouching: ['vertical'] };

function guarded(weapon, against, stance, metres, afterTick) {
  const fighters = [
    { at: [0, 0, 0], weapon },
    { at: [0, 0, -metres], yaw: Math.PI, weapon: against },
  ];
  const game = bout({ fighters, afterTick });
  game.foe.hold('guard');
  if (stance === 'crouching') game.foe.hold('crouch');
  game.run(20);
  return game;
}

describe.each(WEAPONS)('a guard with the $id', (guard) => {
  test.each(Object.keys(COVERED))('%s, meets every keyed blow in its cover with steel on steel', (stance) => {
    const faults = [];
    for (const weapon of WEAPONS) {
      for (const action of COVERED[stance]) {
        let gap = Number.POSITIVE_INFINITY;
        const game = guarded(weapon.id, guard.id, stance, rangeOf(weapon, action) - 0.1, (world) => {
          for (const { hand, guardHand } of world.events.filter(
            ({ kind }) => kind === 'block' || kind === 'guardBreak',
          )) {
            gap = gapBetween(solidsOf(world, 0, hand), solidsOf(world, 1, guardHand));
          }
        });
        strike(game, action);
        if (gap > 0.1) faults.push(`${weapon.id} ${action}: ${game.results()} ${gap.toFixed(2)}`);
      }
    }
    expect(faults).toEqual([]);
  });

  test.each(Object.keys(OPEN))('%s, is open in the other line', (stance) => {
    const stopped = WEAPONS.flatMap((weapon) =>
      OPEN[stance].flatMap((action) => {
        const game = guarded(weapon.id, guard.id, stance, rangeOf(weapon, action) - 0.2);
        strike(game, action);
        return game.results().join() === 'hit' ? [] : [`${weapon.id} ${action}: ${game.results()}`];
      }),
    );
    expect(stopped).toEqual([]);
  });

  const sweep = (side, t, from = 1) =>
    arm(multiply(yaw(side * (-1.7 + 2.8 * ease(t, from, from + 0.3))), roll(Math.PI / 2)));
  const PLAIN = {
    'a chop': (t) => arm(pitch(2.3 - 3 * ease(t, 1, 1.35))),
    'a cut from the right': (t) => sweep(1, t),
    'a cut from the left': (t) => sweep(-1, t),
  };

  test.each(Object.keys(PLAIN))('gets to %s that a real arm shows it', (name) => {
    const results = [1, 1.2, 1.4].map((metres) => {
      const game = guarded('sword', guard.id, 'standing', metres);
      game.me.perform(1.5, (t) => ({ right: PLAIN[name](t) }));
      return game.results().join();
    });
    expect(results).toEqual(['block', 'block', 'block']);
  });

  test('standing, lets a real cut at the shins pass under', () => {
    const game = guarded('sword', guard.id, 'standing', 1.1);
    game.me.perform(1.5, (t) => {
      const q = multiply(multiply(yaw(-2 + 3 * ease(t, 1, 1.35)), pitch(-0.2)), roll(Math.PI / 2));
      const [x, y, ...rest] = arm(q);
      return { head: [0, 1.1, 0, 0, 0, 0, 1], right: [x, y - 0.85, ...rest] };
    });
    expect(game.results()).toEqual(['hit']);
  });
});

/** A real arm's first blow at a standing guard. It is held back for 1 s. */
function cutAt(weapon, metres, motion) {
  const game = guarded(weapon, weapon, 'standing', metres);
  const tactic = { rise: 0, stance: 'up', strokeSeconds: 0.2, seconds: 2, ...motion };
  game.run(85, (tick) => perform(game.me.intent, tactic, 0, Math.max(0, tick - 60) / 60));
  return game;
}

test.each([
  ['a sweep from the end of its reach', 'hammer', 1.8, { paths: ['sweep'] }],
  ['a flick beside a second dagger that is held out', 'daggers', 0.95, { paths: ['flick'], rise: -0.25 }],
  ['a thrust with a long weapon', 'spear', 1.55, { paths: ['short stab'], stance: 'down', strokeSeconds: 0.15 }],
])('a guard meets %s', (_, weapon, metres, motion) => {
  expect(cutAt(weapon, metres, motion).results()[0]).toMatch(/block|guardBreak/);
});

test('a rising cut is in the low line, however high it lands', () => {
  const game = bout({ fighters: FACE_TO_FACE });
  game.me.perform(1.5, (t) => ({ right: arm(pitch(-1 + 2.1 * ease(t, 1, 1.2))) }));
  expect(game.events('hit')).toMatchObject([{ arc: 'vertical', line: 'low' }]);
});

test('a guard moves no faster than an arm, so a feint draws it aside', () => {
  const game = guarded('sword', 'sword', 'standing', 1.2);
  let [last, fastest] = [vec3(...Object.values(game.foe.state.guard.point)), 0];
  // The blade threatens the head from above, and goes round to the hip.
  game.me.perform(1.6, (t) => {
    const { point } = game.foe.state.guard;
    [last, fastest] = [{ ...point }, Math.max(fastest, 60 * distance(last, point))];
    const [round, across] = [ease(t, 1, 1.18), ease(t, 1.1, 1.3)];
    const q = multiply(
      multiply(yaw(-1.3 * round + 2.2 * across), pitch(1.7 - 2.2 * round)),
      roll((round * Math.PI) / 2),
    );
    return { right: arm(q) };
  });
  expect(game.results()).toEqual(['hit']);
  expect(fastest).toBeLessThan(GUARD_SPEED + 0.6);
});
