import { describe, expect, test } from 'vitest';
import { LEFT, RIGHT } from '../../src/sim/intent.ts';
import { frontOf } from '../../src/sim/math/quat.ts';
import { addScaled, distance, dot, subtract, vec3 } from '../../src/sim/math/vec3.ts';
import { ARCS } from '../../src/sim/specs.ts';
import { arm, ease, multiply, pitch, roll, yaw } from '../browser/rig/motion.js';
import { bout, content, degrees, strike, WEAPONS } from '../support/bout.js';
import { SHIELD_IN_THE_WAY } from '../support/defences.js';

const ATTACKS = ['combo', ...ARCS, 'airLight', 'airHeavy'];
const { build } = content.fighters.find(({ id }) => id === 'warden');
const alone = (weapon, mainSide) => bout({ fighters: [{ at: [0, 0, 0], weapon, mainSide }] });
const facing = (weapon, metres, mainSide) =>
  bout({
    fighters: [
      { at: [0, 0, 0], weapon, mainSide },
      { at: [0, 0, -metres], yaw: Math.PI },
    ],
  });
const bladeOf = (puppet, side = RIGHT) => frontOf(vec3(), puppet.pose().held[side].rotation);
const chop = (t) => arm(pitch(2.3 - 3 * ease(t, 0.5, 0.85)));

describe('on a flat screen', () => {
  test.each(['hammer', 'spear'])('the second hand never leaves the haft of the %s, and no arm stretches', (weapon) => {
    for (const attack of ATTACKS) {
      const game = alone(weapon);
      strike(game, attack, () => {
        const [second, main] = game.me.pose().arms;
        const apart = subtract(vec3(), second.end, main.end);
        const along = dot(apart, bladeOf(game.me));
        expect(distance(addScaled(vec3(), main.end, bladeOf(game.me), along), second.end)).toBeLessThan(0.002);
        expect(Math.abs(along)).toBeGreaterThan(0.13);
        for (const { root, end } of [second, main]) {
          expect(distance(root, end)).toBeLessThan(build.upperArm + build.forearm + 0.002);
        }
      });
    }
  });

  test('daggers strike with either hand in turn', () => {
    const game = facing('daggers', 1.3);
    strike(game, 'combo');
    expect(game.events('hit').map(({ hand }) => hand)).toEqual([RIGHT, LEFT, RIGHT]);
  });

  test.each([
    ['sword', RIGHT, LEFT],
    ['sword', LEFT, RIGHT],
    ['hammer', RIGHT, RIGHT],
    ['spear', LEFT, LEFT],
  ])('with the %s in hand %i, a guard meets a blow with hand %i', (weapon, mainSide, guardHand) => {
    const { me, foe, run, events } = facing(weapon, 1.5, mainSide);
    me.hold('guard');
    foe.tap('heavy');
    run(50);
    expect(events('block').map((event) => event.guardHand)).toEqual([guardHand]);
  });

  test.each(WEAPONS.filter(({ offence }) => content.weapons[offence.offHand].offence === null))(
    'a left-hander with the $id is the mirror image of a right-hander',
    ({ id }) => {
      const tipsOf = (mainSide, attack) => {
        const game = alone(id, mainSide);
        const tips = [];
        // The stick picks a side of the screen, whichever hand strikes.
        strike(game, mainSide === LEFT && attack === 'horizontal' ? 'backhand' : attack, () => {
          const { arms, held } = game.me.pose();
          const { x, y, z } = addScaled(vec3(), arms[mainSide].end, bladeOf(game.me, mainSide), 1);
          tips.push({ at: vec3(mainSide === LEFT ? -x : x, y, z), state: held[mainSide].state });
        });
        return tips;
      };
      for (const attack of ATTACKS) {
        const [left, right] = [tipsOf(LEFT, attack), tipsOf(RIGHT, attack)];
        expect(left.map(({ state }) => state)).toEqual(right.map(({ state }) => state));
        expect(Math.max(...left.map(({ at }, tick) => distance(at, right[tick].at)))).toBeLessThan(0.02);
      }
    },
  );
});

describe('in VR', () => {
  /** The most that the weapon lags a chop by, in degrees. `second` places the other hand, given the first. */
  function trailOf(weapon, second) {
    const { me, run } = alone(weapon);
    let widest = 0;
    for (let tick = 0; tick < 120; tick++) {
      const right = chop(tick / 60);
      me.track(second ? { right, left: second(right) } : { right });
      run(1);
      const grip = me.state.intent.tracking.grips[RIGHT];
      expect(distance(me.pose().arms[RIGHT].end, grip.position)).toBeLessThan(0.002);
      const lag = degrees(Math.acos(Math.min(1, dot(bladeOf(me), frontOf(vec3(), grip.rotation)))));
      widest = Math.max(widest, lag);
    }
    return { widest, left: Math.hypot(me.state.hands[RIGHT].trail.x, me.state.hands[RIGHT].trail.y) };
  }

  test('the fist is exact, and the heavier the weapon, the more it trails, until it catches up', () => {
    const [sword, axe, hammer] = ['sword', 'axe', 'hammer'].map((weapon) => trailOf(weapon));
    expect(sword.widest).toBeLessThan(4);
    expect(axe.widest).toBeGreaterThan(15);
    expect(hammer.widest).toBeGreaterThan(axe.widest + 5);
    expect(hammer.widest).toBeLessThan(46);
    expect(hammer.left).toBeLessThan(0.01);
  });

  test('a second hand on the haft steadies it', () => {
    const below = ([x, y, z, ...q]) => [0.05 + (x - 0.05) * 0.6, 1.4 + (y - 1.4) * 0.6, z * 0.6, ...q];
    expect(trailOf('hammer', below).widest).toBeLessThan(trailOf('hammer').widest * 0.6);
  });

  test('a second hand aims the spear until it is pulled well aside, and one that was never on the haft does not', () => {
    const bearingAfter = (...offsets) => {
      const { me } = alone('spear');
      for (const [i, x] of offsets.entries()) {
        const from = offsets[i - 1] ?? x;
        me.perform(0.6, (t) => ({
          right: [0, 1.2, 0, ...yaw(0)],
          left: [from + (x - from) * ease(t, 0, 0.3), 1.2, -0.5, ...yaw(0)],
        }));
      }
      return Math.round(degrees(Math.atan2(-bladeOf(me).x, -bladeOf(me).z)) / 5) * 5 + 0;
    };
    expect([bearingAfter(0, -0.29), bearingAfter(-0.29), bearingAfter(0, -0.7)]).toEqual([30, 0, 0]);
  });

  test('a thrust along the line of both hands is a thrust, however the wrist is bent', () => {
    const { me, events } = facing('spear', 2.1);
    me.perform(1.3, (t) => {
      const z = 0.4 - 0.7 * ease(t, 0.7, 0.95);
      return { right: [0, 1.2, z, ...pitch(0.8 * ease(t, 0, 0.2))], left: [0, 1.2, z - 0.45, ...pitch(0)] };
    });
    expect(events('hit').map(({ heavy, arc }) => [heavy, arc])).toEqual([[true, 'thrust']]);
  });

  test('the flat of a blade only glances, for 0.6 of the damage', () => {
    const sweep = (rolled) => {
      const { me, events } = facing('sword', 1.4);
      me.perform(1.5, (t) => ({ right: arm(multiply(yaw(-1.9 + 3 * ease(t, 0.5, 0.85)), roll(rolled))) }));
      return events('hit')[0];
    };
    const [edge, slanted, flat] = [Math.PI / 2, Math.PI / 4, 0].map(sweep);
    expect([edge.glancing, slanted.glancing, flat.glancing]).toEqual([false, false, true]);
    expect(flat.amount / edge.amount).toBeCloseTo(0.6, 1);
  });

  test.each(WEAPONS)('a left-hander lands a heavy with the $id', ({ id, reachMetres }) => {
    const { me, events } = facing(id, reachMetres + 0.35, LEFT);
    me.perform(1.5, (t) => ({ left: chop(t) }));
    expect(events('hit').map(({ heavy, glancing, hand }) => [heavy, glancing, hand])).toEqual([[true, false, LEFT]]);
  });

  test("a left-hander's shield blocks from the right hand", () => {
    const { me, foe, events } = facing('sword', 1.1, LEFT);
    foe.hold('light');
    me.perform(0.6, () => ({ right: SHIELD_IN_THE_WAY.left }));
    expect(events('block').map(({ guardHand }) => guardHand)).toEqual([RIGHT]);
  });
});
