import { describe, expect, test } from 'vitest';
import { FEINT_STAMINA } from '../../src/sim/combat/feints.ts';
import { LOSS_PER_REPEAT } from '../../src/sim/combat/repeats.ts';
import { LEFT, RIGHT } from '../../src/sim/intent.ts';
import { createCapsule, heldCapsule } from '../../src/sim/pose/capsules.ts';
import { bout, FACE_TO_FACE, moveNamed, strike, WEAPONS } from '../support/bout.js';

const STICKS = { high: [0, 0], centre: [0, 1], left: [-1, 0], right: [1, 0], low: [0, -1] };
const liveHeld = (pose) => pose.held.findIndex(({ state }) => state === 'live');

describe.each(WEAPONS)('the $id', (weapon) => {
  test.each([LEFT, RIGHT])('in hand %i strikes from where the stick says', (mainSide) => {
    for (const [line, stick] of Object.entries(STICKS)) {
      const { me, runUntil } = bout({ fighters: [{ at: [0, 0, 0], weapon: weapon.id, mainSide }] });
      me.steer(...stick);
      me.tap('heavy');
      me.steer(0, 0);
      runUntil(() => liveHeld(me.pose()) >= 0);
      const side = liveHeld(me.pose());
      expect(me.pose().held[side].line).toBe(line);
      const { x, y, z } = heldCapsule(createCapsule(), me.pose(), side, weapon.offence.edge).b;
      const comesFrom = {
        high: y > 1.7,
        centre: Math.abs(x) < 0.7 && z < -0.3,
        left: x < -0.4,
        right: x > 0.4,
        low: y < 0.5,
      };
      expect(comesFrom[line], `${line} begins at ${x}, ${y}`).toBe(true);
    }
  });
});

test('a crouch makes a light and a heavy low', () => {
  for (const button of ['light', 'heavy']) {
    const game = bout({ fighters: FACE_TO_FACE });
    game.me.hold('crouch');
    game.me.tap(button);
    game.run(60);
    expect(game.events('hit')).toMatchObject([{ line: 'low', heavy: button === 'heavy' }]);
    expect(game.events('hit')[0].bone).toMatch(/Leg/);
  }
});

describe('a held heavy', () => {
  function holding(stick) {
    const game = bout({ fighters: FACE_TO_FACE });
    game.me.steer(...stick);
    game.me.hold('heavy');
    game.run(16);
    return game;
  }

  test.each([
    ['high', 'low'],
    ['low', 'high'],
    ['right', 'left'],
    ['left', 'centre'],
  ])('turns from %s to %s for stamina, and still gives warning', (from, to) => {
    const game = holding(STICKS[from]);
    const before = game.me.state.stamina;
    game.me.steer(...STICKS[to]);
    game.runUntil(() => game.events('feint').length > 0, 10);
    expect(game.me.state.stamina).toBe(before - FEINT_STAMINA);
    game.me.release('heavy');
    expect(game.runUntil(() => game.results().length > 0)).toBeGreaterThan(12);
    expect(game.events('hit')).toMatchObject([{ line: to, heavy: true }]);
  });

  test('does not turn when the stick is let go just before the button, or without the stamina', () => {
    const early = holding(STICKS.right);
    early.me.steer(0, 0);
    early.run(5);
    early.me.release('heavy');
    const tired = holding(STICKS.right);
    tired.me.state.stamina = FEINT_STAMINA - 1;
    tired.me.steer(...STICKS.low);
    for (const game of [early, tired]) {
      game.run(8);
      game.me.release('heavy');
      game.run(60);
      expect([game.events('feint'), game.events('hit')]).toMatchObject([[], [{ line: 'right' }]]);
    }
  });

  test('turns into the guard, until the blow is on its way', () => {
    const held = holding(STICKS.high);
    held.me.hold('guard');
    held.run(60);
    expect([held.me.state.status, held.events('feint').length, held.results()]).toEqual(['guard', 1, []]);

    const late = bout({ fighters: FACE_TO_FACE });
    late.me.tap('heavy');
    late.run(moveNamed('chop').startupTicks - 4);
    late.me.hold('guard');
    late.run(30);
    expect(late.results()).toEqual(['hit']);
  });
});

test('another move in the same line counts as half a repeat', () => {
  const damageAfter = (first) => {
    const game = bout({ fighters: FACE_TO_FACE });
    strike(game, first);
    Object.assign(game.foe.state.position, { x: game.me.state.position.x, z: game.me.state.position.z - 1.1 });
    strike(game, 'low');
    return game.events('hit')[1].amount;
  };
  expect(damageAfter('lowLight') / damageAfter('light')).toBeCloseTo(1 - LOSS_PER_REPEAT / 2, 3);
});
