import { withExpedition } from '../../src/content/expedition/index.ts';
import { advanceMatch, createMatch, seatPlayer } from '../../src/match/match.ts';
import { parseSetup } from '../../src/match/setup.ts';
import { enlist } from '../../src/sim/modes/coop/enemies.ts';
import { fullHealthOf } from '../../src/sim/modes/expedition/boss.ts';
import { pitchCamp } from '../../src/sim/modes/expedition/camp.ts';
import { hasCamp, waysTo } from '../../src/sim/modes/expedition/chart.ts';
import { moveTo } from '../../src/sim/modes/expedition/journey.ts';
import { offersOf, takeOffer } from '../../src/sim/modes/expedition/offers.ts';
import { openScene } from '../../src/sim/modes/expedition/scenes.ts';
import { enemiesOf, STOPS_PER_REGION } from '../../src/sim/modes/expedition/state.ts';
import { withdraw } from '../../src/sim/rules/roster.ts';
import { NONE } from '../../src/sim/specs.ts';
import { playersOf } from '../../src/sim/state/world.ts';
import { actBlind } from './blind.js';
import { content as plain } from './bout.js';

export const content = withExpedition(plain);

export const indexIn = (table, id) => table.findIndex((each) => each.id === id);

/** A run at its first camp. The first `people` heroes stand still unless their intents are written; the rest are bots. */
export function startRun(values = {}, people = 1) {
  const match = createMatch(content, { ...parseSetup(content, { mode: 'expedition', ...values }), spectate: true });
  for (let id = 0; id < people; id++) seatPlayer(match, id, `Hero ${id + 1}`, { kind: 'person' });
  const { world } = match;
  const events = [];
  const run = (ticks, each) => {
    for (let tick = 0; tick < ticks; tick++) {
      each?.(match.intents[0], tick);
      advanceMatch(match);
      events.push(...world.events);
    }
  };
  return {
    match,
    world,
    events,
    run,
    you: world.fighters[0],
    hero: world.modeState.heroes[0],
    eventsOf: (kind) => events.filter((event) => event.kind === kind),
    /** Returns whether it came true in time. */
    runUntil(isDone, limit, each) {
      for (let tick = 0; tick < limit && !isDone(); tick++) run(1, each && ((intent) => each(intent, tick)));
      return isDone();
    },
    /** Skips to a stop's camp or scene, on the named island or else the seed's. */
    skipTo(stop, id) {
      for (let earlier = 0; earlier <= stop; earlier++)
        world.modeState.route[earlier] = waysTo(content, world.modeState.seed, earlier)[0].island;
      moveTo(world, stop, id ? indexIn(content.islands, id) : world.modeState.route[stop]);
      (hasCamp(stop) ? pitchCamp : openScene)(world);
    },
    /** Everyone votes for one offer, and the vote runs its course. */
    agree(offer = offersOf(world).find(({ kind }) => kind === 'onward')) {
      for (const fighter of playersOf(world)) takeOffer(world, fighter, offer.object);
      run(92);
    },
  };
}

/** A run that is exploring one island, with no scene before it. */
export function explore(id, values, people) {
  const game = startRun(values, people);
  const { region, kind } = content.islands[indexIn(content.islands, id)];
  game.skipTo(region * STOPS_PER_REGION + (kind === 'lair' ? STOPS_PER_REGION - 1 : 0), id);
  game.agree();
  return game;
}

/** The same, with nobody else there but for `count` enemies of one kind, who stand still in a row ahead of the first hero. */
export function spar({ count = 1, kind = 'brute', metres = 1.3, facing = Math.PI, values } = {}) {
  const game = explore('wagon-park', values);
  const { world, match, you } = game;
  for (const enemy of enemiesOf(world)) withdraw(world, enemy, 'vacant');
  Object.assign(you.position, { x: 6, y: 0, z: 0 });
  you.yaw = 0;
  const foes = Array.from({ length: count }, (_, at) => {
    const slot = world.fighters.length - 1 - at;
    seatPlayer(match, slot, '', { kind: 'person' });
    const spot = { position: { x: 6, y: 0, z: -metres * (at + 1) }, yaw: facing };
    return enlist(world, slot, indexIn(content.fighters, kind), spot);
  });
  game.run(31);
  return { ...game, foes, foe: foes[0] };
}

/** Whether one repeated tactic beats the boss of a lair, with all its stocks and two weapons' worth of honing. */
export function blindBeatsBoss(tactic, lair, seed) {
  const { match, world, hero, you } = explore(lair, { weapon: tactic.weapon, seed: `${seed}` });
  hero.honing = 2;
  Object.assign(you.position, world.arena.whole.spawns[4].position);
  const isDone = ({ modeState, tick }) => modeState.boss.phase === NONE || tick > 10 * 3600;
  actBlind(match, tactic, { hasEdge: false, isDone });
  return { won: world.modeState.boss.phase === NONE, left: world.modeState.boss.health / fullHealthOf(world) };
}
