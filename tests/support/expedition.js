import { withExpedition } from '../../src/content/expedition/index.ts';
import { advanceMatch, createMatch, seatPlayer } from '../../src/match/match.ts';
import { parseSetup } from '../../src/match/setup.ts';
import { pitchCamp } from '../../src/sim/modes/expedition/camp.ts';
import { hasCamp, waysTo } from '../../src/sim/modes/expedition/chart.ts';
import { moveTo } from '../../src/sim/modes/expedition/journey.ts';
import { offersOf, takeOffer } from '../../src/sim/modes/expedition/offers.ts';
import { openScene } from '../../src/sim/modes/expedition/scenes.ts';
import { STOPS_PER_REGION } from '../../src/sim/modes/expedition/state.ts';
import { playersOf } from '../../src/sim/state/world.ts';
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
