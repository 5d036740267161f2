import { describe, expect, test } from 'vitest';
import { seatPlayer } from '../../../src/match/match.ts';
import { emit } from '../../../src/sim/events.ts';
import { RIGHT } from '../../../src/sim/intent.ts';
import { bossOf, fullHealthOf } from '../../../src/sim/modes/expedition/boss.ts';
import { offersOf } from '../../../src/sim/modes/expedition/offers.ts';
import { enemiesOf, regionOf } from '../../../src/sim/modes/expedition/state.ts';
import { NONE } from '../../../src/sim/specs.ts';
import { blindBeatsBoss, content, explore } from '../../support/expedition.js';
import { poseAt } from '../../support/poses.js';
import { CHOP, CIRCLING_CHOP, HEAD_SWEEP } from '../../support/tactics.js';

const LAIRS = ['belfry-green', 'last-gate', 'the-anvil'];

function facing(lair) {
  const game = explore(lair);
  const { world, you, match } = game;
  const boss = bossOf(world);
  seatPlayer(match, boss.id, '', { kind: 'person' });
  const hit = { move: 0, effect: NONE, missile: NONE, hand: RIGHT };
  const factor = () =>
    world.mode.damageFactorOf(world, { attacker: you, target: boss, hit, impact: {} }) * regionOf(world).toughness;
  return { ...game, boss, factor, lets: regionOf(world).boss.ward.lets };
}

test('the Toller is warded until it has been parried, more often in each phase', () => {
  const { world, you, boss, factor, lets, run } = facing('belfry-green');
  const parriesToOpen = () => {
    let parries = 0;
    for (; factor() < 1; parries++) world.mode.onEvent(world, emit(world, 'parry', boss.id, you.id));
    run(300);
    expect(factor()).toBeCloseTo(lets);
    boss.health -= 0.35 * fullHealthOf(world);
    run(1);
    return parries;
  };
  expect([parriesToOpen(), parriesToOpen(), parriesToOpen()]).toEqual([1, 2, 3]);
});

test('the Bulwark is warded from the front alone', () => {
  const { you, boss, factor, lets } = facing('last-gate');
  expect(factor()).toBeCloseTo(lets);
  you.position.z = boss.position.z - 2;
  expect(factor()).toBeCloseTo(1);
});

test('nothing reaches a boss from a perch', () => {
  const { you, factor } = facing('last-gate');
  you.position.y = 6;
  expect(factor()).toBe(0);
});

test('the Colossus is over twice as tall as a hero, and each fall costs it most of a third', () => {
  const { world, boss, you, runUntil } = facing('the-anvil');
  expect(poseAt(world, boss.id, world.tick).head.y).toBeGreaterThan(2 * poseAt(world, you.id, world.tick).head.y);
  let falls = 0;
  for (; world.phase !== 'over'; falls++) {
    boss.position.x = 30;
    runUntil(() => boss.status === 'out', 300);
    runUntil(() => boss.status === 'free' || boss.status === 'stagger' || world.phase === 'over', 300);
  }
  expect([falls, world.winner]).toEqual([4, 0]);
});

test('a beaten boss takes its followers with it, and leaves gates and a choice of relics', () => {
  const { world, boss, run } = facing('last-gate');
  for (const fraction of [0.6, 0.3]) {
    boss.health = fraction * fullHealthOf(world);
    run(1);
  }
  expect(enemiesOf(world).length).toBe(4);
  boss.health = 0;
  run(4);
  expect([enemiesOf(world), offersOf(world).map(({ kind }) => kind)]).toEqual([
    [],
    ['gate', 'gate', 'relic', 'relic', 'relic'],
  ]);
});

describe.each(LAIRS)('in %s', (lair) => {
  test('every attack warns for over a third of a second, and reaches someone who stands still', () => {
    const { world, you, run, eventsOf } = explore(lair);
    const boss = bossOf(world);
    const { phases } = regionOf(world).boss;
    const { actions } = content.weapons[content.fighters[boss.spec].weapon].offence;
    const arts = phases.flatMap(({ kind }) =>
      content.fighters[kind].abilities.flatMap((at) => content.abilities[at] ?? []),
    );
    const blows = ['light', 'horizontal', 'vertical', 'thrust'].map((action) => content.moves[actions[action]]);
    expect(Math.min(...[...blows, ...arts].map(({ startupTicks }) => startupTicks))).toBeGreaterThanOrEqual(22);
    run(3600, () => {
      you.percent = 0;
    });
    const hits = eventsOf('hit').filter(({ target }) => target === you.id);
    expect(hits.filter(({ detail }) => detail === NONE).length).toBeGreaterThan(eventsOf('swing').length / 2);
  });

  test.each([CHOP, HEAD_SWEEP, CIRCLING_CHOP, { weapon: 'daggers', pattern: 'lights', seconds: 0.6, metres: 1.2 }])(
    'no blind tactic wins: %#',
    (tactic) => {
      expect(blindBeatsBoss(tactic, lair, 1).won).toBe(false);
    },
  );
});
