// Fencing alone: first to five clean touches, on a railed piste. Nothing in it moves a headset's view.

import { lastTeamsStanding, leadersOf, totalOf } from '../../rules/standings.ts';
import type { GameMode } from '../../state/world.ts';
import { VERSUS, versusSetUp } from '../versus.ts';
import { watchCrowding } from './crowding.ts';
import { keepMeasure } from './footwork.ts';
import { watchPassivity } from './passivity.ts';
import { freshenLines, isStale } from './stale-lines.ts';
import { type DuelState, duelCodec, MAX_FENCERS } from './state.ts';
import { isCalled, isHalted, isSound, judgeTouch, resume, standOff } from './touches.ts';

const TOUCHES = 5;
/** Those who reach five together fence on for the lead, up to here. Sudden death would move them back to their spawns. */
const DRAWN_TOUCHES = 7;

export const duel: GameMode<DuelState> = {
  ...VERSUS,
  id: 'duel',
  name: 'Duel',
  description: 'First to five clean touches. No knockback, jumps or abilities.',
  options: ['teams'],
  limitMinutes: 10,
  onlyArena: 'piste',
  bans: ['jump', 'dash', 'abilities', 'knockback', 'hand'],
  race: { name: 'Touches', points: TOUCHES },
  state: duelCodec,

  setUp: ({ players }) => ({ ...versusSetUp(players), crumbleScale: 0 }),

  tick(world) {
    if (world.tick === world.modeState.resumeTick) resume(world);
    else if (!isCalled(world)) {
      freshenLines(world);
      watchCrowding(world);
      watchPassivity(world);
    }
  },

  isHalted,
  restrain: standOff,
  limitStep: keepMeasure,

  flawIn(world, fighter, line) {
    if (world.modeState.fencers[fighter.id].crowds) return 'crowding';
    return isStale(world, fighter, line) ? 'stale' : null;
  },

  // Nothing is knocked away here, so blows that score nothing could otherwise keep a fencer stunned for good.
  stuns: isSound,
  onHit: judgeTouch,

  result(world) {
    const left = lastTeamsStanding(world);
    // The other half of a double touch may still be on its way.
    if (left || !isHalted(world) || world.pendingHits.length > 0) return left;
    const leaders = leadersOf(world);
    const touches = totalOf(world, leaders[0]) ?? 0;
    if (leaders.length > 1) return touches >= DRAWN_TOUCHES ? [] : null;
    return touches >= TOUCHES ? leaders : null;
  },

  pointsOf: ({ modeState }, { id }) => modeState.fencers[id].touches,

  isValid: ({ fighters }) => fighters.length <= MAX_FENCERS,
};
