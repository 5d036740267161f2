// What `clangor replay` says of a replay. Its shape is a promise to programs: add to it, but never rename or remove.

import { WireError } from '../match/frames/bits.ts';
import { unpackFrame } from '../match/frames/frame.ts';
import { expectValidEvents, expectValidWorld } from '../match/frames/validation.ts';
import type { GameEvent } from '../sim/events.ts';
import { idOrNull, NONE } from '../sim/specs.ts';
import { mainSideOf, playersOf, specOf, weaponOf } from '../sim/state/world.ts';
import { TICKS_PER_SECOND } from '../sim/time.ts';
import { asDamage, FrameReader } from './frame-reader.ts';
import { firstTickOf, type Replay, worldOf } from './recording.ts';
import { Verifier } from './verify.ts';

/** Reads each frame once, and checks it as a `Playback` would, but poses nobody. */
function readThrough(replay: Replay) {
  const world = worldOf(replay);
  const reader = new FrameReader(replay);
  const verifier = new Verifier(replay);
  const knockouts: GameEvent[] = [];
  let shownTick = 0;
  try {
    while (reader.next()) {
      const frame = reader.settle();
      if (reader.tick > shownTick) {
        shownTick = reader.tick;
        unpackFrame(world, frame);
        expectValidWorld(world);
        expectValidEvents(world, reader.events);
        if (shownTick > firstTickOf(replay)) knockouts.push(...reader.events.filter(({ kind }) => kind === 'ko'));
      }
      verifier.follow(reader);
    }
    if (shownTick < replay.lastTick) throw new WireError('its frames end early');
  } catch (error) {
    throw asDamage(error, reader);
  }
  return { world, knockouts, verification: verifier.result };
}

/** Reads every frame, so it throws an `InputError` if any is damaged. */
export function summarise(replay: Replay) {
  const { world, knockouts, verification } = readThrough(replay);
  const { seats, lastTick } = replay;
  const firstTick = firstTickOf(replay);
  const kos = knockouts.map(({ tick, amount, target, attacker }) => ({
    tick,
    percent: Math.round(amount * 10) / 10,
    selfInflicted: attacker === NONE,
    target,
    attacker: idOrNull(attacker),
  }));
  const seated = playersOf(world);
  return {
    gameVersion: replay.gameVersion,
    source: replay.source,
    mode: replay.mode.id,
    arena: replay.arena,
    firstTick,
    ticks: lastTick,
    seconds: Math.round((10 * (lastTick - replay.reels[0].tick)) / TICKS_PER_SECOND) / 10,
    finished: world.phase === 'over',
    winner: idOrNull(world.winner),
    hash: replay.hashes.find(({ tick }) => tick === lastTick)?.hash ?? null,
    fighters: seated.map((fighter) => ({
      id: fighter.id,
      ...seats[fighter.id],
      team: fighter.team,
      fighter: specOf(world, fighter).id,
      weapon: weaponOf(world, fighter, mainSideOf(world, fighter)).id,
      knockouts: fighter.score.knockouts,
      falls: fighter.score.falls,
    })),
    kos,
    ...verification,
  };
}

export type Summary = ReturnType<typeof summarise>;
