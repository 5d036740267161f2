import { describe, expect, test } from 'vitest';
import { addModifier } from '../../src/sim/movement/modifiers.ts';
import { bout, box, content, contentWithArena, contentWithTerrain, FLOOR } from '../support/bout.js';

const indexOf = (table, id) => content[table].findIndex((each) => each.id === id);

function peakOf({ me, run }) {
  let peak = 0;
  me.tap('jump');
  run(150, () => {
    peak = Math.max(peak, me.state.position.y);
  });
  return peak;
}

function speedAfter({ me, run }, ticks, right = 0, forward = 1) {
  me.steer(right, forward);
  run(ticks);
  return me.speed();
}

describe('a surface', () => {
  const on = (surface) => bout({ using: contentWithArena({ ...FLOOR, surface }) });

  function slideOf(game) {
    speedAfter(game, 120);
    const from = game.me.state.position.z;
    speedAfter(game, 200, 0, 0);
    return from - game.me.state.position.z;
  }

  test('holds multipliers only', () => {
    for (const { id, ...figures } of content.surfaces) {
      expect(Object.keys(figures).sort(), id).toEqual(
        ['airControl', 'carry', 'gravity', 'grip', 'groundControl', 'jump', 'shed', 'topSpeed'].sort(),
      );
    }
  });

  test('of ice is slow to start on and slower to stop on', () => {
    expect(speedAfter(on('ice'), 8)).toBeLessThan(speedAfter(on('stone'), 8) / 2);
    expect(slideOf(on('ice'))).toBeGreaterThan(5 * slideOf(on('stone')));
  });

  test('of mud slows a run and lowers a jump', () => {
    expect(speedAfter(on('mud'), 90)).toBeCloseTo(6.4 * content.surfaces[indexOf('surfaces', 'mud')].topSpeed, 1);
    const stuck = on('mud');
    stuck.run(2);
    expect(peakOf(stuck)).toBeLessThan(0.8 * peakOf(on('stone')));
  });

  test("that is a conveyor carries towards its piece's own front", () => {
    const { me, run } = bout({ using: contentWithArena({ ...box([0, -1, 0], [40, 2, 40], 90), surface: 'conveyor' }) });
    run(61);
    expect(me.state.position.x).toBeCloseTo(-4 * content.surfaces[indexOf('surfaces', 'conveyor')].carry, 1);
  });

  test('that is a rail cannot be stood on', () => {
    const using = contentWithArena(FLOOR, { ...box([0, 0.5, 0], [0.3, 1, 8]), surface: 'rail' });
    const { me, run, events } = bout({ using, fighters: [{ at: [0, 2, 0] }] });
    run(90);
    expect(events('land').map(({ point }) => point.y)).toEqual([0]);
    expect(Math.abs(me.state.position.x)).toBeGreaterThan(0.45);
  });

  test('is reported when it changes', () => {
    const game = bout({
      using: contentWithArena(box([0, -1, 0], [4, 2, 4]), { ...box([0, -1, -12], [4, 2, 20]), surface: 'ice' }),
    });
    speedAfter(game, 60);
    expect(game.events('surface')).toMatchObject([{ detail: indexOf('surfaces', 'ice') }]);
  });
});

describe('a modifier', () => {
  function given(id, game = bout()) {
    addModifier(game.world, game.me.state, indexOf('modifiers', id), 0);
    return game;
  }

  const ticksOf = (id) => content.modifiers[indexOf('modifiers', id)].ticks;
  const lasts = ({ runUntil, events }) => runUntil(() => events('modifierRemoved').length > 0);

  test.each([
    ['slow', true],
    ['stun', false],
  ])('%s lasts its time, and a repeat renews it: %s', (id, renews) => {
    const game = given(id);
    game.run(10);
    expect(lasts(given(id, game))).toBe(ticksOf(id) - (renews ? 0 : 10));
  });

  test('multiplies with any other', () => {
    expect(speedAfter(given('haste', given('slow')), 20)).toBeCloseTo(4 * 0.5 * 1.25, 1);
  });

  test('can forbid moving, jumping and crouching', () => {
    const game = given('stun');
    for (const button of ['jump', 'dash', 'crouch']) game.me.hold(button);
    expect([speedAfter(game, 30), game.events('jump', 'dash', 'crouch')]).toEqual([0, []]);
  });

  const pad = (modifier, yaw) =>
    bout({
      using: contentWithTerrain({
        pieces: [FLOOR],
        zones: [{ kind: 'modifier', modifier, look: 'speedPad', centre: [0, 0.2, 0], size: [3, 0.4, 3], yaw }],
      }),
    });

  test('from a launcher throws higher than a jump, with one push', () => {
    const game = pad('launch', 0);
    game.run(35);
    expect(game.me.state.position.y).toBeGreaterThan(5);
    expect(game.events('modifierAdded')).toHaveLength(1);
  });

  test('from a speed pad pushes the way that the pad points', () => {
    const game = pad('boost', 90);
    game.run(2);
    expect(game.me.state.velocity.x).toBeLessThan(-8);
  });
});

describe('the style', () => {
  const styled = (id) => bout({ rules: { style: indexOf('styles', id) } });
  const DIAGONAL = Math.SQRT1_2;

  test('of low gravity makes a jump last longer', () => {
    const airtimeOf = ({ me, runUntil }) => {
      me.tap('jump');
      return runUntil(() => me.state.grounded);
    };
    expect(airtimeOf(styled('low-gravity'))).toBeGreaterThan(1.7 * airtimeOf(styled('classic')));
  });

  test.each([
    ['sideways', [1, 0]],
    ['half-sideways', [DIAGONAL, DIAGONAL]],
    ['backwards', [0, -1]],
  ])('%s is quick its own way, and slow straight ahead', (id, stick) => {
    expect(speedAfter(styled(id), 20, ...stick)).toBeGreaterThan(4.5);
    expect(speedAfter(styled(id), 20)).toBeLessThan(2);
  });

  /** Hops for ten seconds, with the stick always across its course. */
  function strafedSpeedsOf(game) {
    const { me, run } = game;
    speedAfter(game, 60);
    const speeds = [];
    run(600, () => {
      const { velocity, grounded } = me.state;
      me.intent.controls.yaw = Math.atan2(-velocity.x, -velocity.z);
      me.steer(1, 0);
      grounded ? me.hold('jump') : me.release('jump');
      speeds.push(me.speed());
    });
    return speeds;
  }

  test('of bunny-hop starts at a limit, gains by air-strafing, and ends at a cap', () => {
    const { startSpeed, maxSpeed } = content.styles[indexOf('styles', 'bunny-hop')];
    const speeds = strafedSpeedsOf(styled('bunny-hop'));
    expect(speeds[1]).toBeLessThan(startSpeed + 0.1);
    expect(speeds.at(-1)).toBeCloseTo(maxSpeed, 1);
    expect(Math.max(...strafedSpeedsOf(styled('classic')))).toBeLessThan(6.5);
  });

  test('of bunny-hop surfs a slope that is too steep to stand on', () => {
    const using = contentWithArena({ shape: 'ramp', centre: [0, 0, 0], size: [200, 30, 20], look: 'flagstones' });
    const { me, run } = bout({
      using,
      rules: { style: indexOf('styles', 'bunny-hop') },
      fighters: [{ at: [0, 1, 0] }],
    });
    me.state.grounded = false;
    me.state.velocity.x = 8;
    me.steer(0, 1);
    run(120);
    expect(me.state.position.x).toBeGreaterThan(15);
    expect([me.state.grounded, me.state.position.y > -3]).toEqual([false, true]);
  });

  test('may scale time', () => {
    const using = {
      ...contentWithArena(FLOOR),
      styles: [{ ...content.styles[indexOf('styles', 'classic')], timeScale: 0.5 }],
    };
    const [slow, plain] = [
      bout({
        using: { ...using, styles: [...content.styles, ...using.styles] },
        rules: { style: content.styles.length },
      }),
      bout(),
    ];
    speedAfter(slow, 28);
    speedAfter(plain, 14);
    expect(slow.me.state.position.z).toBeCloseTo(plain.me.state.position.z, 1);
  });
});
