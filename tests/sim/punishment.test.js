// What follows a hit, for either side, and what a move leads into.

import { describe, expect, test } from 'vitest';
import { MAX_COMBO_HITS } from '../../src/sim/combat/escape.ts';
import { launch } from '../../src/sim/combat/knockback.ts';
import { LOSS_PER_REPEAT } from '../../src/sim/combat/repeats.ts';
import { TECH_TICKS } from '../../src/sim/movement/tech.ts';
import { isInvulnerable } from '../../src/sim/state/fighter.ts';
import { bout, content, degrees, FACE_TO_FACE, strike, WEAPONS } from '../support/bout.js';

test.each([
  [[1, 0], 15],
  [[-1, 0], -15],
  [[0.5, 0], 7.5],
  [[0, 1], 0],
  [[0, 0], 0],
])('the stick at %o steers a launch by %s°, and changes its length by nothing', (stick, angle) => {
  const { me, run } = bout();
  launch(me.state, { x: 0, y: 0, z: -40 });
  me.steer(...stick);
  run(25);
  const { x, z } = me.state.position;
  expect(degrees(Math.atan2(x, -z))).toBeCloseTo(angle, 0);
  expect(Math.hypot(x, z)).toBeCloseTo(4.86, 1);
});

describe('a tech roll', () => {
  function landing(pressTicks) {
    const game = bout();
    game.run(60, (tick) => {
      if (tick === 0) launch(game.me.state, { x: 0, y: 10, z: -100 });
      pressTicks.includes(tick) ? game.me.hold('dash') : game.me.release('dash');
    });
    return game;
  }
  const LANDS = landing([]).events('land')[0].tick - 1;

  test('comes of a dash within 20 ticks before the landing, and of no earlier one', () => {
    const techs = (early) => landing([LANDS - early]).events('tech').length;
    expect([techs(0), techs(TECH_TICKS), techs(TECH_TICKS + 1)]).toEqual([1, 1, 0]);
  });

  test('is shut out by hammering the button', () => {
    expect(landing(Array.from({ length: 12 }, (_, press) => 4 * press)).events('tech')).toEqual([]);
  });

  test('ends the hitstun, and cannot be hit', () => {
    const { me, runUntil } = bout();
    launch(me.state, { x: 0, y: 1, z: -100 });
    me.tap('dash');
    runUntil(() => me.state.status === 'roll', 20);
    expect(isInvulnerable(me.state)).toBe(true);
    expect(runUntil(() => me.state.status === 'free')).toBe(20);
  });
});

test('a blow is weaker for each time that it is among the last nine, and others restore it', () => {
  const game = bout({ fighters: FACE_TO_FACE });
  const amountOf = (action) => {
    for (const [id, { at }] of FACE_TO_FACE.entries()) Object.assign(game.world.fighters[id].position, { z: at[2] });
    game.foe.state.percent = 0;
    strike(game, action);
    return game.events('hit').at(-1).amount;
  };
  const amounts = Array.from({ length: 11 }, () => amountOf('light'));
  for (const [repeats, amount] of amounts.entries()) {
    expect(amount / amounts[0]).toBeCloseTo(1 - LOSS_PER_REPEAT * Math.min(9, repeats), 1);
  }
  for (let other = 0; other < 9; other++) amountOf('vertical');
  expect(amountOf('light')).toBe(amounts[0]);
});

test('a combo that several take turns at lets its target go after five hits', () => {
  const around = [0, 2, 4].map((turn) => ({ at: [1.1 * Math.sin(turn), 0, 1.1 * Math.cos(turn)], yaw: turn, team: 1 }));
  const { me, puppets, run, events } = bout({ fighters: [{ at: [0, 0, 0] }, ...around] });
  let freeTicks = 0;
  run(160, (tick) => {
    for (const each of puppets.slice(1))
      (tick + 5 * each.id) % 4 === 0 && tick > 8 * each.id ? each.hold('light') : each.release('light');
    Object.assign(me.state.position, { x: 0, z: 0 });
    if (events('hit').length === MAX_COMBO_HITS && me.state.status === 'free') freeTicks++;
  });
  expect(
    events('hit', 'escape')
      .slice(0, 6)
      .map(({ kind }) => kind),
  ).toEqual([...Array(5).fill('hit'), 'escape']);
  expect(freeTicks).toBeGreaterThanOrEqual(9);
});

describe.each(WEAPONS)('with the $id', ({ id, offence: { actions } }) => {
  const armed = (foeZ = -30) =>
    bout({
      fighters: [
        { at: [0, 0, 0], weapon: id },
        { at: [0, 0, foeZ], yaw: Math.PI },
      ],
    });
  const CONTEXTS = {
    sprint: ({ me }) => {
      me.steer(0, 1);
      me.hold('sprint');
    },
    guard: ({ me }) => me.hold('guard'),
    air: ({ me }) => me.hold('jump'),
  };

  test.each(Object.keys(CONTEXTS))('light and heavy each have a move of their own in the %s', (context) => {
    for (const [button, action] of [
      ['light', 'Light'],
      ['heavy', 'Heavy'],
    ]) {
      const game = armed();
      CONTEXTS[context](game);
      game.run(3);
      game.me.tap(button);
      expect(game.me.state.action.move).toBe(actions[context + action]);
    }
    expect(new Set(Object.values(actions)).size).toBe(Object.keys(actions).length);
  });

  test('a sprinting light closes on an opponent ahead, who can still dodge it', () => {
    const results = (metres, dodges) => {
      const game = armed(-metres);
      CONTEXTS.sprint(game);
      game.run(2);
      game.me.tap('light');
      game.me.steer(0, 0);
      game.foe.steer(Number(dodges), 0);
      game.run(80, (tick) => dodges && tick === 12 && game.foe.hold('dash'));
      return game.results().includes('hit');
    };
    expect([results(3.9, false), results(3.9, true), results(7, false)]).toEqual([true, false, false]);
  });
});

test.each([
  ['light', 'dash', 'dash'],
  ['light', 'primary', 'cast'],
  ['light', 'jump', 'move'],
  ['heavy', 'dash', 'move'],
  ['heavy', 'primary', 'move'],
])("in a %s's recovery, %s leaves the status %s", (attack, button, status) => {
  const { me, run, runUntil } = bout();
  me.tap(attack);
  const { startupTicks, activeTicks } = content.moves[me.state.action.move];
  me.tap(button);
  expect(me.state.status).toBe('move');
  runUntil(() => me.state.action.ticks === startupTicks + activeTicks);
  me.tap(button);
  run(1);
  expect(me.state.status).toBe(status);
});
