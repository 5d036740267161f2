import { describe, expect, test } from 'vitest';
import { isThreat } from '../../src/sim/combat/timeline.ts';
import { NONE } from '../../src/sim/specs.ts';
import {
  bout,
  box,
  content,
  contentWith,
  contentWithArena,
  FACE_TO_FACE,
  moveNamed,
  WEAPONS,
} from '../support/bout.js';

const duel = () => bout({ fighters: FACE_TO_FACE });

/** Runs some ticks, and lists the moves that the first fighter was seen in. */
function movesDuring({ me, run }, ticks, before) {
  const attacks = new Map();
  run(ticks, (tick) => {
    const { move, attack } = me.state.action;
    if (move !== NONE) attacks.set(attack, content.moves[move].id);
    before?.(tick);
  });
  return [...attacks.values()];
}

const mash = (puppet, presses) => (tick) =>
  tick % 2 === 0 && tick < 2 * presses ? puppet.hold('light') : puppet.release('light');

describe('the light', () => {
  test('is a three-hit combo on the ground, from which there is no escape at low percent', () => {
    const game = duel();
    const moves = movesDuring(game, 150, (tick) => {
      mash(game.me, 3)(tick);
      if (game.results().length > 0) game.foe.hold('guard');
    });
    expect([moves, game.results()]).toEqual([
      ['slash', 'backslash', 'cleave'],
      ['hit', 'hit', 'hit'],
    ]);
  });

  test('queues up to two presses', () => {
    const game = bout();
    expect(movesDuring(game, 240, mash(game.me, 8))).toEqual(['slash', 'backslash', 'cleave']);
    expect(movesDuring(game, 240, mash(game.me, 2))).toEqual(['slash', 'backslash']);
  });

  test('is a single hit in the air', () => {
    const game = bout({ fighters: [{ at: [0, 90, 0] }] });
    game.run(1);
    expect(movesDuring(game, 90, mash(game.me, 3))).toEqual(['airSlash']);
  });

  test.each([
    [15, 'backslash'],
    [40, 'slash'],
  ])('pressed %i ticks after the last has ended is a %s', (ticks, id) => {
    const game = bout();
    game.me.tap('light');
    game.runUntil(() => game.me.state.status === 'free');
    game.run(ticks);
    expect(movesDuring(game, 5, mash(game.me, 1))).toEqual([id]);
  });

  test('starts its chain anew after a landing', () => {
    const game = bout({ using: contentWithArena(box([0, -1, 0], [9, 2, 9]), box([0, 2.1, 0], [9, 0.2, 9])) });
    game.me.tap('light');
    game.runUntil(() => game.me.state.status === 'free');
    game.me.tap('jump');
    expect(game.runUntil(() => game.me.state.grounded)).toBeLessThan(15);
    expect(movesDuring(game, 5, mash(game.me, 1))).toEqual(['slash']);
  });
});

describe('the heavy', () => {
  test.each([
    ['neutral', 0, 0, 'vertical'],
    ['forward', 0, 1, 'thrust'],
    ['sideways', 1, 0, 'horizontal'],
  ])('with the stick %s lands as its own arc', (_, right, forward, arc) => {
    const { me, run, events } = duel();
    me.hold('lockOn');
    me.steer(right, forward);
    me.tap('heavy');
    me.steer(0, 0);
    run(60);
    expect(events('hit')).toMatchObject([{ heavy: true, arc }]);
  });

  test.each(WEAPONS)('of the $id sweeps across the view without lock-on, whichever key picked it', ({ id }) => {
    for (const right of [-1, 1]) {
      const { me, run, events } = bout({ fighters: [{ at: [0, 0, 0], weapon: id }, FACE_TO_FACE[1]] });
      me.steer(right, 0);
      run(3);
      me.tap('heavy');
      run(70);
      expect(events('hit')).toMatchObject([{ heavy: true, arc: 'horizontal' }]);
    }
  });

  test('is charged once it has been held for 18 ticks, and lets go by itself', () => {
    const damageAfter = (ticks) => {
      const { me, run, events } = duel();
      me.hold('heavy');
      run(ticks);
      me.release('heavy');
      run(60);
      return events('hit').map(({ amount }) => amount)[0];
    };
    expect(damageAfter(17)).toBe(damageAfter(1));
    expect(damageAfter(18)).toBeGreaterThan(1.1 * damageAfter(1));
    expect(damageAfter(600)).toBeCloseTo(1.4 * damageAfter(1), 0);
  });

  test('in the air dives at 8 m/s', () => {
    const { me, run, runUntil } = bout({ fighters: [{ at: [0, 50, 0] }] });
    run(1);
    me.tap('heavy');
    runUntil(() => me.pose().held[1].state === 'live');
    expect(me.state.velocity.y).toBe(-8);
  });
});

describe('a move', () => {
  test('with the sword is 1.3 times as fast as written, yet no weapon opens in under 18 ticks', () => {
    const withSpeed = (speed) => contentWith('assets/weapons/sword.json', (sword) => Object.assign(sword, { speed }));
    const written = withSpeed(1).moves.find(({ id }) => id === 'chop');
    expect(moveNamed('chop').startupTicks).toBe(Math.round(written.startupTicks / 1.3));
    for (const { weapons, moves } of [content, withSpeed(4)]) {
      const openers = weapons.flatMap(({ offence }) => Object.values(offence?.actions ?? {}));
      for (const index of openers.filter((each) => isThreat(moves[each])))
        expect(moves[index].startupTicks).toBeGreaterThanOrEqual(18);
    }
    const { me, runUntil } = bout();
    me.tap('light');
    expect(runUntil(() => me.pose().held[1].state === 'live')).toBe(18);
  });

  test('owns the body: walking neither cancels nor turns it', () => {
    const { me, run } = bout();
    me.tap('heavy');
    me.steer(1, 0);
    run(20);
    expect([me.state.status, me.state.position.x]).toEqual(['move', 0]);
  });

  test('follows facing, not the camera, and a miss is a miss', () => {
    const { me, run, results } = bout({ fighters: [{ at: [0, 0, 0] }, { at: [0.75, 0, -1.1] }] });
    me.intent.controls.yaw = Math.atan2(-0.75, 1.1);
    me.tap('heavy');
    run(60);
    expect(results()).toEqual([]);
  });

  test('does not lunge off the stage', () => {
    const { me, run } = bout({ using: content, fighters: [{ at: [0, 0, -6.9] }] });
    run(150, mash(me, 3));
    expect([me.state.grounded, me.state.position.y]).toEqual([true, 0]);
  });

  test('costs stamina, cannot begin without it, and stamina comes back at rest', () => {
    const { me, run, events } = bout();
    me.tap('heavy');
    expect(me.state.stamina).toBe(100 - moveNamed('chop').stamina);
    run(120);
    expect(me.state.stamina).toBe(100);
    me.state.stamina = 5;
    me.tap('heavy');
    expect([me.state.status, events('winded').length]).toEqual(['free', 1]);
  });

  test.each([
    [5, 2],
    [12, 1],
  ])('pressed %i ticks before the last one ends makes %i in all', (early, count) => {
    const { me, run, events } = bout();
    const { startupTicks, activeTicks, recoveryTicks } = moveNamed('chop');
    me.tap('heavy');
    run(startupTicks + activeTicks + recoveryTicks - early - 1);
    me.tap('light');
    run(30);
    expect(events('windUp')).toHaveLength(count);
  });
});
