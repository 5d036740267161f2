import { vec3 } from '../../sim/math/vec3.ts';
import { leavesNoRoom, ROOM_METRES } from '../../sim/modes/duel/crowding.ts';
import { CAUTION_TICKS, PASSIVE_TICKS, pressersOf } from '../../sim/modes/duel/passivity.ts';
import { STALE_TICKS } from '../../sim/modes/duel/stale-lines.ts';
import { type DuelWorld, isDuel } from '../../sim/modes/duel/state.ts';
import { findOpponent, isCalled } from '../../sim/modes/duel/touches.ts';
import type { Line } from '../../sim/specs.ts';
import { TICKS_PER_SECOND } from '../../sim/time.ts';
import { type Cue, cue } from '../../ui/hud/hud.ts';
import type { ModeHud } from '../../ui/hud/mode-hud.ts';

/** How far a halt walks a fencer back in a tick. */
const RETIRING_METRES = 2 / TICKS_PER_SECOND;

const _away = vec3();

function passivityCue(world: DuelWorld, you: number): Cue | null {
  const ticksLeft = PASSIVE_TICKS - world.modeState.fencedTicks;
  if (isCalled(world) || ticksLeft > CAUTION_TICKS) return null;
  const isAhead = pressersOf(world).every(({ team }) => team === world.fighters[you].team);
  const advice = isAhead ? 'Keep pressing, and the touch is yours.' : 'Advance and attack, or give away a touch.';
  return cue('Passivity', advice, ticksLeft / CAUTION_TICKS, isAhead ? 'good' : 'bad');
}

/** An opponent who was stunned is slow to leave, so it warns only once the rest of the halt cannot part the two. */
function crowdingCue(world: DuelWorld, you: number): Cue | null {
  const { resumeTick, fencers } = world.modeState;
  const self = world.fighters[you];
  const isDue =
    isCalled(world) &&
    leavesNoRoom(world, self) &&
    findOpponent(_away, world, self) + (resumeTick - world.tick) * RETIRING_METRES < ROOM_METRES;
  return isDue || fencers[you].crowds
    ? cue('Step back', 'You cannot score until you give your opponent room.', null, 'bad')
    : null;
}

/** A newcomer has yet to learn what a line is, so the cue names the blow. */
const BLOWS: Readonly<Record<Line, string>> = {
  high: 'Chops',
  left: 'Cuts from the left',
  right: 'Cuts from the right',
  centre: 'Thrusts',
  low: 'Low cuts',
};

function wayOutOf(line: Line, byHand: boolean): string {
  if (line === 'high') return byHand ? 'Cut from the side.' : 'Steer as you press Heavy.';
  return byHand ? 'Chop from above.' : 'Stand still and press Heavy.';
}

function staleLineCue({ modeState, fighters }: DuelWorld, you: number): Cue | null {
  const { line, staleTicks } = modeState.fencers[you];
  if (staleTicks === 0) return null;
  const advice = `${BLOWS[line]} will not score for now. ${wayOutOf(line, fighters[you].intent.vr)}`;
  return cue('Change your line', advice, staleTicks / STALE_TICKS, 'bad');
}

export const duelHud: ModeHud = {
  cueFor: ({ world, you }) =>
    isDuel(world) ? (passivityCue(world, you) ?? crowdingCue(world, you) ?? staleLineCue(world, you)) : null,
};
