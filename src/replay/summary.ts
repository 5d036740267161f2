// What `clangor replay` says of a replay. Its shape is a promise to programs: add to it, but never rename or remove.
import { idOrNull, NONE } from '../sim/specs.ts';
import { mainSideOf, playersOf, specOf, weaponOf } from '../sim/state/world.ts';
import { TICKS_PER_SECOND } from '../sim/time.ts';
import { Playback } from './playback.ts';
import type { Replay } from './recording.ts';
import { verifyReplay } from './verify.ts';

/** Plays every frame, so it throws an `InputError` if any is damaged. */
export function summarise(replay: Replay) {
  const playback = new Playback(replay);
  const { world, seats, firstTick, lastTick } = playback;
  const kos: { tick: number; percent: number; selfInflicted: boolean; target: number; attacker: number | null }[] = [];
  while (!playback.hasEnded) {
    playback.advance(1);
    for (const { kind, tick, amount, target, attacker } of playback.events) {
      if (kind !== 'ko') continue;
      const percent = Math.round(amount * 10) / 10;
      kos.push({ tick, percent, selfInflicted: attacker === NONE, target, attacker: idOrNull(attacker) });
    }
  }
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
    ...verifyReplay(replay),
  };
}

export type Summary = ReturnType<typeof summarise>;
