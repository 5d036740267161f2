import { describe, expect, test } from 'vitest';
import { launch } from '../../src/sim/combat/knockback.ts';
import { isSpent } from '../../src/sim/combat/strokes.ts';
import { arm, ease, pitch, yaw } from '../browser/rig/motion.js';
import { bout, box, contentWithArena, FACE_TO_FACE, FLOOR } from '../support/bout.js';
import { BLADE_IN_THE_WAY, DUCKED, parrying, SHIELD_IN_THE_WAY } from '../support/defences.js';

const duel = () => bout({ fighters: FACE_TO_FACE });
const GUARD = arm(pitch(0.7));
const chop =
  (start, seconds = 0.35) =>
  (t) => ({ right: arm(pitch(2.3 - 3 * ease(t, start, start + seconds))) });
const hits = (game) => game.events('hit').map(({ heavy, arc }) => `${heavy ? 'heavy' : 'light'} ${arc}`);

describe('a stroke', () => {
  test.each([
    ['heavy vertical', chop(0.5)],
    ['heavy horizontal', (t) => ({ right: arm(yaw(-1.9 + 3 * ease(t, 0.5, 0.85))) })],
    ['heavy thrust', (t) => ({ right: [0.05, 1.2, 0.3 - 0.85 * ease(t, 0.5, 0.75), 0, 0, 0, 1] })],
  ])('that was wound up lands once as a %s', (result, at) => {
    const game = bout({ fighters: [FACE_TO_FACE[0], { at: [0, 0, -1.4], yaw: Math.PI }] });
    game.me.perform(1.5, at);
    expect(hits(game)).toEqual([result]);
    expect(
      game
        .events('primed', 'swing', 'heavy', 'hit')
        .slice(0, 4)
        .map(({ kind }) => kind),
    ).toEqual(['primed', 'swing', 'heavy', 'hit']);
  });

  test.each([
    [0.6, 'heavy thrust'],
    [0.33, 'light thrust'],
  ])('that thrusts %f m at someone who stands close lands as a %s', (metres, result) => {
    const game = duel();
    game.me.perform(1.2, (t) => ({ right: [0.05, 1.2, 0.1 - metres * ease(t, 0.5, 0.72), 0, 0, 0, 1] }));
    expect(hits(game)).toEqual([result]);
  });

  test('that is as wide but has had no wind-up lands as a light', () => {
    const game = duel();
    game.me.perform(1, chop(0.05));
    expect(hits(game)).toEqual(['light vertical']);
  });

  test('is broken off by leaving VR, and does not go on when the player is back', () => {
    const game = bout();
    const { me } = game;
    me.perform(0.68, chop(0.5));
    expect(me.pose().held[1].state).toBe('live');
    me.intent.vr = false;
    game.run(1);
    expect(me.state.hands[1]).toMatchObject({ attack: 0, paid: 0, windUpTicks: 0 });
    me.perform(2 / 60, () => chop(0.5)(0.72));
    expect(me.pose().held[1]).toMatchObject({ state: 'rest', attack: 0 });
  });

  test('is wound up by drawing the weapon back, which opponents see and which costs nothing', () => {
    const { me } = duel();
    me.perform(0.5, () => ({ right: GUARD }));
    expect(me.pose().held[1].state).toBe('rest');
    me.perform(0.45, (t) => ({ right: arm(pitch(0.7 + 1.6 * ease(t, 0, 0.3))) }));
    expect([me.pose().held[1].state, me.state.stamina]).toEqual(['windUp', 100]);
  });

  test('gains from speed up to 5 m/s, and no further', () => {
    const damage = (seconds) => {
      const { me, foe } = duel();
      me.perform(1.6, chop(0.5, seconds));
      return foe.state.percent;
    };
    expect(damage(0.7)).toBeLessThan(damage(0.4));
    expect(damage(0.2)).toBe(damage(0.4));
  });

  test('needs no less travel from a long arm that claims a short reach', () => {
    const reachAfter = (metres) => {
      const { me } = bout();
      me.intent.tracking.reach = 0.7;
      me.perform(1, () => {
        me.intent.tracking.reach = 0.7;
        return { left: [-0.2, 1.2, -0.1, 0, 0, 0, 1], right: [0.18, 1.42, 0.08 - metres, 0, 0, 0, 1] };
      });
      me.perform(0.5, () => ({ left: [-0.2, 1.2, -0.1, 0, 0, 0, 1], right: [0.2, 1.2, -0.1, 0, 0, 0, 1] }));
      return me.state.shownReach;
    };
    expect([0.45, 0.62, 0.9].map(reachAfter)).toEqual([0, expect.closeTo(0.92), expect.closeTo(1)]);
  });

  test('needs less travel from a player with a shorter reach', () => {
    const swings = (reach) => {
      const { me, events } = bout();
      me.intent.tracking.reach = reach;
      me.perform(0.5, (t) => ({
        left: [-0.2, 1.2, -0.1, 0, 0, 0, 1],
        right: [0.2, 1.3, -0.15 - 0.18 * ease(t, 0.1, 0.22), 0, 0, 0, 1],
      }));
      return events('swing').length;
    };
    expect([swings(0.7), swings(1)]).toEqual([1, 0]);
  });

  test('slows stick movement while it is live', () => {
    const { me } = bout();
    me.steer(0, 1);
    me.perform(0.5, chop(0.15, 0.6));
    expect([me.pose().held[1].state, me.speed()]).toEqual(['live', expect.closeTo(2.2, 1)]);
  });

  test('is not made by stick movement, turning, a dash or a launch', () => {
    const { me, run, events } = duel();
    me.track({ right: arm(pitch(0)) });
    me.steer(0.3, 1);
    run(120, (tick) => {
      me.intent.controls.yaw = 0.4 * tick;
      if (tick === 20) me.hold('dash');
      if (tick === 60) launch(me.state, { x: 0, y: 9, z: -60 });
    });
    expect(events('swing', 'hit')).toEqual([]);
  });

  test.each([
    ['light', 'hitstun'],
    ['heavy', 'move'],
  ])('that is light hurts someone who is winding up a %s, and leaves them in %s', (button, status) => {
    const { me, foe, results } = duel();
    me.perform(0.05, chop(1));
    foe.hold(button);
    me.perform(0.25, chop(0, 0.3));
    expect([results(), foe.state.percent > 0, foe.state.status]).toEqual([['hit'], true, status]);
  });

  test('is ghostly in hitstun', () => {
    const { me, results } = duel();
    me.perform(0.5, chop(1));
    launch(me.state, { x: 0, y: 0, z: 0 });
    me.perform(0.27, chop(0, 0.25));
    expect([me.pose().held[1].state, results()]).toEqual(['ghost', []]);
  });

  test('beyond human reach is not trusted', () => {
    const { me, results } = bout({ fighters: [FACE_TO_FACE[0], { at: [0, 0, -2.4] }] });
    me.perform(1, (t) => ({ right: [0.7 - 1.4 * ease(t, 0.3, 0.6), 1.3, -1.8, 0, 0, 0, 1] }));
    expect(results()).toEqual([]);
  });
});

describe("against a flat player's slash", () => {
  function slashed(at) {
    const game = duel();
    game.me.perform(0.5, () => at(0));
    game.foe.hold('light');
    game.me.perform(0.6, at);
    return game;
  }

  test.each([
    ['blade', BLADE_IN_THE_WAY, 1],
    ['shield', SHIELD_IN_THE_WAY, 0],
  ])('a %s in its path blocks it, for stamina', (_, poses, guardHand) => {
    const { me, results, events } = slashed(() => poses);
    expect([results(), events('block')[0].guardHand, me.state.percent]).toEqual([['block'], guardHand, 0]);
    expect(me.state.stamina).toBeLessThan(95);
  });

  test('a blade on the other side, which the slash would reach only after the body, does not', () => {
    expect(slashed(() => ({ right: [0.45, 1, -0.1, ...pitch(1.5)] })).results()).toEqual(['hit']);
  });

  test('the same blade blocks when the two stand chest to chest', () => {
    const { me, foe, results } = bout({ fighters: [FACE_TO_FACE[0], { at: [0, 0, -0.8], yaw: Math.PI }] });
    foe.hold('light');
    me.perform(0.6, () => BLADE_IN_THE_WAY);
    expect(results()).toEqual(['block']);
  });

  test('ducking lets it pass', () => expect(slashed(() => DUCKED).results()).toEqual([]));

  test('striking it parries, for free, and staggers the attacker', () => {
    const { me, foe, results } = slashed(parrying);
    expect([results(), me.state.stamina, foe.state.status]).toEqual([['parry'], 100, 'stagger']);
  });

  test('the same strike made too soon is only a block', () => {
    const game = duel();
    game.me.perform(0.6, parrying);
    game.foe.hold('light');
    game.run(40);
    expect(game.results()).toEqual(['block']);
  });

  test('a blade that is waved about does not parry', () => {
    const [x, ...rest] = BLADE_IN_THE_WAY.right;
    const game = duel();
    game.run(100, (tick) => {
      game.me.track({ right: [x + 0.09 * Math.sin(tick / 2.5), ...rest] });
      if (tick === 60) game.foe.hold('light');
    });
    expect(game.results()).toEqual(['block']);
  });
});

test('two real swings that set off together clash once, and both weapons are spent', () => {
  const { me, foe, run, results } = bout({ fighters: [FACE_TO_FACE[0], { at: [0, 0, -2.3], yaw: Math.PI }] });
  run(45, (tick) => {
    for (const puppet of [me, foe]) puppet.track({ right: arm(yaw(-1.5 + 3 * ease(tick / 60, 0.4, 0.8))) });
  });
  expect([results(), isSpent(me.state.hands[1]), isSpent(foe.state.hands[1])]).toEqual([['clash'], true, true]);
});

describe('the play space', () => {
  const standing = (x, z, q = yaw(0)) => ({
    head: [x, 1.65, z, ...q],
    left: [x - 0.3, 1, z, ...q],
    right: [x + 0.3, 1, z, ...q],
  });

  test('is entered wherever the player stands, and facing follows the head', () => {
    const { me } = bout();
    me.perform(0.2, () => standing(2, -1, yaw(1)));
    expect([me.state.position, me.state.yaw]).toEqual([{ x: 0, y: 0, z: 0 }, expect.closeTo(1)]);
    expect(me.pose().arms[1].end).toEqual({ x: expect.closeTo(0.3), y: expect.closeTo(1), z: expect.closeTo(0) });
  });

  test('a lean moves the head and leaves the feet', () => {
    const { me } = bout();
    me.perform(0.2, (t) => standing(0.3 * ease(t, 0, 0.2), 0));
    expect(me.pose().head.x).toBeCloseTo(0.3, 1);
    expect(me.state.position.x).toBeLessThan(0.06);
  });

  test('walking in the room moves the body, until a wall stops it', () => {
    const { me } = bout({ using: contentWithArena(FLOOR, box([0, 2, -2], [9, 4, 1])) });
    me.perform(3, (t) => standing(0, -1.6 * ease(t, 0, 2)));
    expect([me.state.position.z, me.pose().arms[1].end.z]).toEqual([expect.closeTo(-1.18), expect.closeTo(-1.6, 1)]);
  });

  test('a snap turn pivots on the head, and recentring moves nobody', () => {
    const { me } = bout();
    me.perform(0.2, (t) => standing(0.07 * ease(t, 0, 0.1), 0));
    const eyes = () => ['x', 'z'].map((axis) => (me.pose().arms[0].end[axis] + me.pose().arms[1].end[axis]) / 2);
    const before = eyes().map((value) => expect.closeTo(value, 2));
    me.intent.controls.yaw = 2;
    me.perform(0.1, () => standing(0.07, 0));
    expect(eyes()).toEqual(before);
    me.perform(0.1, () => standing(-1, 1.5));
    expect([eyes(), me.state.position]).toEqual([before, { x: 0, y: 0, z: 0 }]);
  });
});
