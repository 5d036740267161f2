import { CAUTION_TICKS, PASSIVE_TICKS, pressersOf } from '../../sim/modes/duel/passivity.ts';
import { isDuel } from '../../sim/modes/duel/state.ts';
import { isCalled } from '../../sim/modes/duel/touches.ts';
import { cue } from '../../ui/hud/hud.ts';
import type { ModeHud } from '../../ui/hud/mode-hud.ts';

export const duelHud: ModeHud = {
  cueFor({ world, you }) {
    if (!isDuel(world) || isCalled(world)) return null;
    const ticksLeft = PASSIVE_TICKS - world.modeState.fencedTicks;
    if (ticksLeft > CAUTION_TICKS) return null;
    const isAhead = pressersOf(world).every(({ team }) => team === world.fighters[you].team);
    const advice = isAhead ? 'Keep pressing, and the touch is yours.' : 'Advance and attack, or give away a touch.';
    return cue('Passivity', advice, ticksLeft / CAUTION_TICKS, isAhead ? 'good' : 'bad');
  },
};
