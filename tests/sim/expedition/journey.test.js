import { describe, expect, test } from 'vitest';
import { advanceMatch, restoreMatch, saveMatch } from '../../../src/match/match.ts';
import { Button } from '../../../src/sim/intent.ts';
import { copy, distance } from '../../../src/sim/math/vec3.ts';
import { DOWN_PERCENT } from '../../../src/sim/modes/coop/fallen.ts';
import { waysTo } from '../../../src/sim/modes/expedition/chart.ts';
import { SNEAK_FACTOR } from '../../../src/sim/modes/expedition/damage.ts';
import { FALL_PERCENT } from '../../../src/sim/modes/expedition/expedition.ts';
import { clearOffers, offersOf, positionOf, refusalOf, takeOffer } from '../../../src/sim/modes/expedition/offers.ts';
import { openScene, outcomeOf } from '../../../src/sim/modes/expedition/scenes.ts';
import { enemiesOf, islandOf } from '../../../src/sim/modes/expedition/state.ts';
import { DAMAGE_BY_BONE } from '../../../src/sim/pose/capsules.ts';
import { withdraw } from '../../../src/sim/rules/roster.ts';
import { NONE } from '../../../src/sim/specs.ts';
import { firstDifference, saveWorld } from '../../../src/sim/state/save.ts';
import { content, explore, indexIn, spar, startRun } from '../../support/expedition.js';
import { giveItem } from '../../support/objects.js';

const ofKind = (world, wanted) => offersOf(world).filter(({ kind }) => kind === wanted);
const slayAll = (world) => {
  for (const enemy of enemiesOf(world)) enemy.health = 0;
};

test('a run opens at a camp with a spell of each school, of which the Hand button takes one', () => {
  const { world, you, run } = startRun();
  const tomes = ofKind(world, 'spell');
  expect(tomes.map(({ value }) => content.spells[value].school)).toEqual([0, 1, 2]);
  for (const tome of tomes) {
    copy(you.position, positionOf(world, tome));
    run(40, ({ controls }, tick) => Object.assign(controls, { buttons: tick === 3 ? Button.hand : 0 }));
  }
  expect(you.learnt.filter((ability) => ability !== NONE)).toEqual([content.spells[tomes[0].value].ability]);
});

describe('the gates', () => {
  test('are shut while an enemy is near them, and open when it is gone', () => {
    const { world, you, run, eventsOf } = explore('toll-house');
    expect(refusalOf(world, you, ofKind(world, 'gate')[0])).toBe('sealed');
    for (const enemy of enemiesOf(world))
      if (distance(enemy.position, islandOf(world).exit.position) < 11) enemy.health = 0;
    run(3);
    expect([refusalOf(world, you, ofKind(world, 'gate')[0]), eventsOf('unsealed').length]).toEqual([null, 1]);
    expect(enemiesOf(world).length).toBeGreaterThan(3);
  });

  test('open in the end for a party that an enemy out of reach would keep there', () => {
    const { world, you, foe, runUntil } = spar();
    copy(foe.position, islandOf(world).exit.position).x += 3;
    copy(you.position, islandOf(world).exit.position);
    runUntil(() => world.modeState.sealed, 5);
    expect([
      runUntil(() => !world.modeState.sealed, 30 * 60),
      runUntil(() => !world.modeState.sealed, 15 * 60),
    ]).toEqual([false, true]);
  });

  test('stay shut for a hero who only keeps out of the way of their guards', () => {
    const { world, match, you, foe, run, runUntil } = spar();
    copy(foe.position, islandOf(world).exit.position).x += 3;
    copy(you.position, islandOf(world).exit.position).x -= 3;
    run(2);
    const dodge = (_, tick) =>
      Object.assign(match.intents[foe.id].controls, { buttons: tick % 300 === 0 ? Button.light : 0 });
    expect(runUntil(() => !world.modeState.sealed, 60 * 60, dodge)).toBe(false);
  });

  test.each([
    ['the most votes', [0, 1, 1], 1],
    ['the first of two with as many', [1, 0], 1],
    ['a lone vote, once the others have been waited for', [1], 1],
  ])('lead where %s would go', (_, votes, expected) => {
    const { world, run, runUntil } = explore('toll-house', { allies: '2' }, 3);
    slayAll(world);
    run(3);
    const gates = ofKind(world, 'gate');
    for (const [id, way] of votes.entries()) takeOffer(world, world.fighters[id], gates[way].object);
    run(120);
    expect(world.modeState.stage === 'explore').toBe(votes.length < 3);
    runUntil(() => world.modeState.stop === 1, 25 * 60);
    expect(world.island).toBe(waysTo(content, world.modeState.seed, 1)[expected].island);
  });

  test('carry the whole party across, the fallen too, with its weapons and less percent', () => {
    const { world, you, run, agree } = explore('toll-house', { allies: '1' }, 2);
    const [, comrade] = world.fighters;
    slayAll(world);
    you.percent = 60;
    Object.assign(comrade, { percent: DOWN_PERCENT, stocks: 0 }).position.x += 3;
    run(40, ({ controls }, tick) => Object.assign(controls, { buttons: tick < 25 ? Button.hand : 0 }));
    run(30);
    expect([comrade.status, you.held.includes(NONE)]).toEqual(['down', true]);
    agree(ofKind(world, 'gate')[0]);
    run(52);
    expect([world.modeState.stage, you.percent, comrade.status, you.held.includes(NONE)]).toEqual([
      'scene',
      25,
      'free',
      false,
    ]);
    expect(distance(you.position, islandOf(world).landing.position)).toBeLessThan(0.1);
  });
});

test('a bot with a pot in its hand still votes, and goes on', () => {
  const { world, you, runUntil } = startRun({}, 0);
  giveItem(world, you, 'tar');
  expect(runUntil(() => world.modeState.stage === 'explore', 30 * 60)).toBe(true);
});

test('a fall costs percent and no stock, and leads back to near where it was', () => {
  const { world, you, runUntil } = spar({ count: 0 });
  Object.assign(you.position, { x: 25, z: -20 });
  runUntil(() => you.status === 'out', 300);
  runUntil(() => you.status === 'free', 300);
  expect([you.percent, you.stocks, you.position.z]).toEqual([FALL_PERCENT, world.rules.stocks, -20]);
});

test('the run is lost once the last hero is down with no stock', () => {
  const { world, you, run } = spar();
  Object.assign(you, { percent: DOWN_PERCENT, stocks: 0 });
  run(2);
  expect([world.phase, world.winner > 0]).toEqual(['over', true]);
});

test.each(content.scenes.map(({ id }) => id))(
  'each choice of the scene %s takes its price and tells its outcome',
  (id) => {
    const scene = indexIn(content.scenes, id);
    for (const [value, { price, needs }] of content.scenes[scene].choices.entries()) {
      const { world, hero, you, skipTo, agree } = startRun({ seed: `${scene + value}` });
      skipTo(1);
      clearOffers(world);
      world.modeState.tale.scene = scene;
      openScene(world);
      expect(refusalOf(world, you, ofKind(world, 'choice')[value])).toBe(price > 0 ? 'price' : null);
      Object.assign(hero, { embers: 100 });
      you.percent = 60;
      agree(ofKind(world, 'choice')[value]);
      const amountOf = (wanted) => outcomeOf(world).gifts.find(({ kind }) => kind === wanted)?.value ?? 0;
      expect([hero.embers, you.percent, you.stocks]).toEqual([
        100 - price + amountOf('embers'),
        60 + amountOf('percent'),
        3 + amountOf('stocks'),
      ]);
      expect([world.modeState.tale.roll > 0, world.modeState.stage]).toEqual([needs > 1, 'explore']);
    }
  },
);

test.each([
  ['mirror', ['stocks', null, null]],
  ['dice', [null, 'stocks', null]],
])('in the scene %s a hero with no stock cannot stake one', (id, refusals) => {
  const { world, hero, you, skipTo } = startRun();
  skipTo(1);
  clearOffers(world);
  world.modeState.tale.scene = indexIn(content.scenes, id);
  openScene(world);
  hero.embers = 100;
  const refusalsWith = (stocks) =>
    ofKind(world, 'choice').map((offer) => refusalOf(world, Object.assign(you, { stocks }), offer));
  expect([refusalsWith(0), refusalsWith(1)]).toEqual([refusals, [null, null, null]]);
});

describe('a sentry', () => {
  /** The gate's guard looks south from (0, 6). */
  function notices(z, buttons = 0, moveForward = 0) {
    const { world, you, run } = explore('toll-house');
    const [guard, ...others] = enemiesOf(world);
    for (const other of others) withdraw(world, other, 'vacant');
    run(30, ({ controls }) => Object.assign(controls, { buttons }));
    Object.assign(you.position, { x: 0, y: 0, z });
    run(40, ({ controls }) => Object.assign(controls, { buttons, moveForward, yaw: Math.PI }));
    return guard.intent.mood !== 'unaware';
  }

  test('sees near and ahead, sees less of someone who crouches, and hears a sprint', () => {
    expect([notices(19), notices(14), notices(14, Button.crouch), notices(10, Button.crouch)]).toEqual([
      false,
      true,
      false,
      true,
    ]);
    expect([notices(4), notices(1.5, 0, 1), notices(1, Button.sprint, 1)]).toEqual([false, false, true]);
  });

  test('takes three times as much from a first blow from behind', () => {
    const blowsAt = (facing) => {
      const { run, eventsOf } = spar({ facing });
      for (const _ of [1, 2])
        run(70, ({ controls }, tick) => Object.assign(controls, { buttons: tick === 0 ? Button.light : 0 }));
      return { first: eventsOf('hit')[0], sneaks: eventsOf('sneak').length };
    };
    const [behind, before] = [blowsAt(0), blowsAt(Math.PI)];
    const perPoint = ({ first }) => first.amount / DAMAGE_BY_BONE[first.bone];
    expect([behind.sneaks, before.sneaks]).toEqual([1, 0]);
    expect(perPoint(behind) / perPoint(before)).toBeCloseTo(SNEAK_FACTOR, 1);
  });
});

test('an ambush springs when a hero walks into it', () => {
  const { you, run, eventsOf } = explore('barrow-road');
  run(60);
  expect(eventsOf('ambush')).toEqual([]);
  Object.assign(you.position, { x: 0, z: 13 });
  run(2);
  expect(eventsOf('ambush').length).toBe(2);
});

test('two factions that are led together fight each other', () => {
  const { world, you, run, eventsOf } = explore('contested-ford');
  const rival = enemiesOf(world).find(({ spec }) => content.fighters[spec].id === 'reaver');
  Object.assign(rival.position, { x: 15, z: 0 });
  run(600);
  expect(eventsOf('hit').some(({ attacker, target }) => attacker !== you.id && target !== you.id)).toBe(true);
});

test('companions take their spells before a vote ends, and keep clear of the person who has cast it', () => {
  const { world, you, runUntil } = startRun({ allies: '3', level: '3' });
  const companions = world.fighters.slice(1, 4);
  const [onward] = ofKind(world, 'onward');
  copy(you.position, positionOf(world, onward));
  takeOffer(world, you, onward.object);
  let nearestMetres = Infinity;
  const measure = () => {
    nearestMetres = Math.min(nearestMetres, ...companions.map(({ position }) => distance(position, you.position)));
  };
  expect(runUntil(() => world.modeState.stage === 'explore', 8 * 60, measure)).toBe(true);
  expect(companions.map(({ learnt }) => learnt.some((ability) => ability !== NONE))).toEqual([true, true, true]);
  expect(nearestMetres).toBeGreaterThan(1.5);
});

test('companions follow a person and help them up', () => {
  const { world, you, runUntil } = startRun({ allies: '2', level: '3' });
  takeOffer(world, you, ofKind(world, 'onward')[0].object);
  expect(runUntil(() => world.modeState.stage === 'explore', 20 * 60)).toBe(true);
  slayAll(world);
  world.modeState.hiding = 0;
  copy(you.position, islandOf(world).exit.position);
  Object.assign(you, { percent: DOWN_PERCENT, stocks: 0 });
  runUntil(() => you.status === 'down', 5);
  expect(runUntil(() => you.status === 'free', 60 * 60)).toBe(true);
});

test('a run rewinds exactly, across a camp, a crossing and a scene', () => {
  const [{ match }, { match: again }] = [0, 1].map(() =>
    startRun({ allies: '1', level: '5', difficulty: '1', seed: '3' }, 0),
  );
  while (match.world.modeState.stop < 2) {
    restoreMatch(again, saveMatch(match));
    for (const each of [match, again]) for (let tick = 0; tick < 333; tick++) advanceMatch(each);
    expect(firstDifference(again.world, saveWorld(match.world))).toBeNull();
  }
});
