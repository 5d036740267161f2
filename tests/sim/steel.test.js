import { describe, expect, test } from 'vitest';
import { isSpent } from '../../src/sim/combat/strokes.ts';
import { LEFT, RIGHT } from '../../src/sim/intent.ts';
import { length } from '../../src/sim/math/vec3.ts';
import { MATERIALS } from '../../src/sim/specs.ts';
import { MAX_PRESS_TICKS } from '../../src/sim/steel/resolve.ts';
import { isDeflected } from '../../src/sim/steel/steel.ts';
import { arm, ease, multiply, pitch, roll, yaw } from '../browser/rig/motion.js';
import { bout, box, contentWithArena, FACE_TO_FACE, FLOOR, strike, WEAPONS } from '../support/bout.js';
import { depthInArena, gapBetween, solidsOf } from '../support/steel.js';

const besideWall = (look = 'masonry', fighters = [{ at: [0, 0, 0] }]) =>
  bout({ using: contentWithArena(FLOOR, { ...box([0, 2, -1.6], [6, 4, 1.2]), look }), fighters });
const steelOf = ({ state }, side = RIGHT) => state.hands[side].steel;
const cut = (from, to) => (t) => ({ right: arm(multiply(yaw(-1.7 + 2.6 * ease(t, from, to)), roll(Math.PI / 2))) });
const chop = (t) => ({ right: arm(pitch(2.3 - 3.4 * ease(t, 0.8, 1.15))) });

describe('against the arena', () => {
  test.each([
    ['masonry', 'stone'],
    ['timber', 'wood'],
  ])('a live blade that meets %s rings as %s, stays outside it, and is spent', (look, material) => {
    const game = besideWall(look);
    let deepest = 0;
    game.me.perform(1.1, (t) => {
      deepest = Math.max(deepest, depthInArena(game.world, solidsOf(game.world, 0, RIGHT)));
      return cut(0.7, 1)(t);
    });
    const [{ detail, point }, ...more] = game.events('rebound');
    expect([MATERIALS[detail], point.z, more]).toEqual([material, expect.closeTo(-1, 1), []]);
    expect([deepest < 0.01, isSpent(game.me.state.hands[RIGHT])]).toEqual([true, true]);
  });

  test('a keyed blow that meets a wall ends in a recoil', () => {
    const game = besideWall();
    game.me.tap('light');
    game.runUntil(() => game.events('rebound').length > 0, 40);
    expect(game.me.state.status).toBe('stagger');
  });

  test('the floor ends a follow-through at no cost', () => {
    const game = bout({ fighters: [{ at: [0, 0, 0], weapon: 'spear' }] });
    game.me.perform(1.2, chop);
    expect([game.events('rebound').length, game.me.state.hands[RIGHT]]).toMatchObject([
      1,
      { attack: 0, cooldownTicks: 0 },
    ]);
  });

  test('a blade turns in the fist, then the fist parts, and then it gives way and returns', () => {
    const game = besideWall();
    const seen = [];
    // Held across the body, and pushed slowly at the wall from close by.
    game.me.state.position.z = -0.6;
    game.me.perform(4, (t) => {
      const { turn, offset, ghostly } = steelOf(game.me);
      const stage = ghostly ? 'ghostly' : length(offset) > 0.1 ? 'parted' : length(turn) > 0.1 ? 'turned' : 'free';
      if (stage !== seen.at(-1)) seen.push(stage);
      return { right: [0.2, 1.2, 0.3 - 1.2 * (ease(t, 0.2, 2.2) - ease(t, 2.6, 3.6)), ...yaw(0.9)] };
    });
    expect(seen).toEqual(['free', 'turned', 'parted', 'ghostly', 'free']);
  });

  test('a blade that is dragged along a wall slides, and follows the hand exactly once it is off it', () => {
    const game = besideWall();
    game.me.perform(1.5, (t) => ({ right: [0.4 - 0.8 * ease(t, 1, 2), 1.2, -0.4 * ease(t, 0, 0.8), ...yaw(-0.4)] }));
    expect([steelOf(game.me).touching, steelOf(game.me).slideSpeed > 0.5]).toEqual(['stone', true]);
    game.me.perform(0.4, (t) => ({ right: [0, 1.2, -0.4 + t * 1.2, ...yaw(-0.4)] }));
    expect([steelOf(game.me).touching, isDeflected(steelOf(game.me))]).toEqual(['nothing', false]);
  });
});

describe('against another fighter', () => {
  const UPRIGHT = { right: [0, 1.1, -0.5, ...pitch(Math.PI / 2)] };

  test('a blade rests on a blade without pushing it, and slips through after half a second', () => {
    const game = bout({ fighters: [FACE_TO_FACE[0], { at: [0, 0, -1.4], yaw: Math.PI }] });
    game.foe.track(UPRIGHT);
    const gaps = [];
    game.me.perform(3, (t) => {
      if (steelOf(game.me).touching === 'steel' && !isDeflected(steelOf(game.foe))) {
        gaps.push(gapBetween(solidsOf(game.world, 0, RIGHT), solidsOf(game.world, 1, RIGHT)));
      }
      return { right: [0.3 - 0.45 * ease(t, 0.5, 1.5), 1.5, -0.3, 0, 0, 0, 1] };
    });
    expect(Math.abs(gaps.length - MAX_PRESS_TICKS)).toBeLessThan(5);
    expect(Math.max(...gaps.map(Math.abs))).toBeLessThan(0.01);
    expect([game.results(), steelOf(game.me).touching]).toEqual([[], 'nothing']);
  });

  test('a live edge bites for a few ticks and cuts on through', () => {
    const game = bout({ fighters: FACE_TO_FACE });
    let ticks = 0;
    game.me.perform(1.3, (t) => {
      ticks += steelOf(game.me).holdTicks > 0;
      return cut(0.7, 1)(t);
    });
    expect([game.results(), ticks >= 2 && ticks <= 5, isDeflected(steelOf(game.me))]).toEqual([['hit'], true, false]);
  });

  test('a dead one rests on the body, and lands if its stroke then turns live', () => {
    const game = bout({ fighters: FACE_TO_FACE });
    const at = (x) => ({ right: [x, 1.55, -0.45, ...roll(Math.PI / 2)] });
    game.me.perform(1.5, (t) => at(0.5 - 0.35 * ease(t, 0.2, 1.2)));
    expect([steelOf(game.me).touching, game.results()]).toEqual(['flesh', []]);
    game.me.perform(0.4, (t) => at(0.15 - 0.55 * ease(t, 0, 0.22)));
    expect(game.results()).toEqual(['hit']);
  });

  test('a carried shield stops a real blade, at a higher cost than a raised one', () => {
    const [carried, raised] = [false, true].map((guards) => {
      const game = bout({ fighters: FACE_TO_FACE });
      if (guards) game.foe.hold('guard');
      game.me.perform(1.1, (t) => {
        const [x, y, ...rest] = cut(0.7, 1)(t).right;
        return { right: [x, y - 0.45, ...rest] };
      });
      expect(game.events('block')).toMatchObject([{ guardHand: LEFT }]);
      return (100 - game.foe.state.stamina) / game.events('block')[0].amount;
    });
    expect(carried).toBeGreaterThan(1.5 * raised);
  });

  test('a forearm blocks nothing', () => {
    const game = bout({ fighters: FACE_TO_FACE });
    // The fists are out in the slash's way, with the weapons laid back out of it.
    game.foe.track({ left: [-0.1, 0.5, 0.3, ...pitch(-1.5)], right: [-0.1, 0.95, -0.6, ...pitch(-1.5)] });
    game.run(5);
    strike(game, 'light');
    expect(game.results()).toEqual(['hit']);
  });
});

describe('whatever is held can strike', () => {
  const punch = (hand, q) => (t) => ({
    [hand]: [0, 1.45, -0.2 - 0.6 * ease(t, 0.8, 1), ...q],
  });
  const BASHES = [
    ['a shield', 'sword', LEFT, punch('left', pitch(0.8))],
    ['a pommel', 'sword', RIGHT, punch('right', yaw(2.7))],
    ['a fist', 'hammer', LEFT, punch('left', pitch(0.8))],
  ];

  test.each(BASHES)('%s does little damage, and much to a guard', (_, weapon, hand, motion) => {
    const [open, guarded] = [false, true].map((guards) => {
      const game = bout({
        fighters: [
          { at: [0, 0, 0], weapon },
          { at: [0, 0, -1], yaw: Math.PI },
        ],
      });
      if (guards) game.foe.track({ left: [0, 1.45, -0.25, ...pitch(0.8)] });
      game.me.perform(1.1, motion);
      return game;
    });
    expect(open.events('hit')).toMatchObject([{ hand, heavy: false, flaw: 'none' }]);
    expect(open.foe.state.percent).toBeLessThan(6.5);
    expect([guarded.results(), guarded.foe.state.stamina < 70]).toEqual([['block'], true]);
  });

  test('a shield that is only raised is no attack, and costs nothing', () => {
    const { me, events } = bout({ fighters: FACE_TO_FACE });
    me.perform(1.5, (t) => ({ left: [-0.2, 0.9 + 0.7 * ease(t, 0.8, 1), -0.4, ...pitch(0.8)] }));
    expect([events('hit', 'swing'), me.state.stamina]).toEqual([[], 100]);
  });

  test.each(WEAPONS)('by button the $id bashes from the guard', ({ id }) => {
    const game = bout({ fighters: [{ at: [0, 0, 0], weapon: id }, FACE_TO_FACE[1]] });
    game.foe.hold('guard');
    let lowest = 100;
    strike(game, 'bash', () => {
      lowest = Math.min(lowest, game.foe.state.stamina);
    });
    expect([game.results(), lowest < 70]).toEqual([['block'], true]);
  });
});

describe('a pass that did less than it looked says why', () => {
  const flawsOf = (game) => game.events('hit', 'pass').map(({ kind, flaw }) => `${kind} ${flaw}`);
  const quick = (t) => ({ right: arm(multiply(yaw(-0.85 + 2.4 * ease(t, 0.5, 0.75)), roll(Math.PI / 2))) });
  const SETTINGS = {
    'pass winded': (state) => Object.assign(state, { stamina: 0, staminaRestTicks: 99 }),
    'pass spent': (state) => Object.assign(state.hands[RIGHT], { cooldownTicks: 99 }),
    'pass ghostly': (state) => Object.assign(state, { status: 'stagger', statusTicks: 99 }),
    'hit shaken': (state) => Object.assign(state, { status: 'hitstun', statusTicks: 99, flinching: true }),
  };

  test.each(Object.keys(SETTINGS))('%s', (expected) => {
    const game = bout({ fighters: FACE_TO_FACE });
    SETTINGS[expected](game.me.state);
    game.me.perform(1, quick);
    expect(flawsOf(game)).toEqual([expected]);
  });

  test('a light hit only shakes a real arm, and a heavy makes its weapons ghostly', () => {
    const states = ['light', 'heavy'].map((button) => {
      const game = bout({ fighters: FACE_TO_FACE });
      game.foe.track({ left: [-0.2, 0.5, 0.3, ...pitch(-1.5)], right: [0.2, 0.9, 0.3, ...yaw(3)] });
      game.me.tap(button);
      game.runUntil(() => game.results().length > 0);
      game.run(2);
      return [game.foe.state.status, game.foe.pose().held[RIGHT].solidity];
    });
    expect(states).toEqual([
      ['hitstun', 'firm'],
      ['hitstun', 'none'],
    ]);
  });
});
