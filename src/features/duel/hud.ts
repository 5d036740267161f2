import { leavesNoRoom } from '../../sim/modes/duel/crowding.ts';
import { CAUTION_TICKS, PASSIVE_TICKS, pressersOf } from '../../sim/modes/duel/passivity.ts';
import { STALE_TICKS } from '../../sim/modes/duel/stale-lines.ts';
import { type DuelWorld, isDuel } from '../../sim/modes/duel/state.ts';
import { isCalled } from '../../sim/modes/duel/touches.ts';
import { type Cue, cue } from '../../ui/hud/hud.ts';
import type { ModeHud } from '../../ui/hud/mode-hud.ts';

/** By this long before a halt ends, an opponent who had room has used it. */
const WARNING_TICKS = 45;

function passivityCue(world: DuelWorld, you: number): Cue | null {
  const ticksLeft = PASSIVE_TICKS - world.modeState.fencedTicks;
  if (isCalled(world) || ticksLeft > CAUTION_TICKS) return null;
  const isAhead = pressersOf(world).every(({ team }) => team === world.fighters[you].team);
  const advice = isAhead ? 'Keep pressing, and the touch is yours.' : 'Advance and attack, or give away a touch.';
  return cue('Passivity', advice, ticksLeft / CAUTION_TICKS, isAhead ? 'good' : 'bad');
}

function crowdingCue(world: DuelWorld, you: number): Cue | null {
  const { resumeTick, fencers } = world.modeState;
  const isDue = isCalled(world) && resumeTick - world.tick < WARNING_TICKS && leavesNoRoom(world, world.fighters[you]);
  return isDue || fencers[you].crowds ? cue('Step back', 'Your opponent has no room to retire.', null, 'bad') : null;
}

function staleLineCue({ modeState }: DuelWorld, you: number): Cue | null {
  const { line, staleTicks } = modeState.fencers[you];
  if (staleTicks === 0) return null;
  return cue('Change your line', `The ${line} line will not score again yet.`, staleTicks / STALE_TICKS, 'bad');
}

export const duelHud: ModeHud = {
  cueFor: ({ world, you }) =>
    isDuel(world) ? (passivityCue(world, you) ?? crowdingCue(world, you) ?? staleLineCue(world, you)) : null,
};
