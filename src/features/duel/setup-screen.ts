import { ANY } from '../../match/setup.ts';
import type { ModeCategory } from '../../settings/profile/choices.ts';
import type { App } from '../../shell/app.ts';
import { subScreen } from '../../shell/screens/common.ts';
import { showing } from '../../shell/screens/setup/fighter-items.ts';
import { choicesFor, fighterSummary, levels, opponentSummary } from '../../shell/screens/setup/match-setup.ts';
import { duel } from '../../sim/modes/duel/duel.ts';
import { button, choice, type Screen } from '../../ui/menu/menu.ts';

export const DUEL: ModeCategory = {
  id: 'duel',
  defaults: { mode: duel.id, foe: ANY, level: '1' },
  keys: ['level', 'foe', 'rival', 'vr-bots'],
};

export const GENTLEST = 'A duel is the gentlest way into VR: nothing in it moves your view.';

export function duelScreen(app: App): Screen {
  const [setup, change] = choicesFor(app, DUEL);
  const items = [
    fighterSummary(app, DUEL),
    opponentSummary(app, DUEL),
    choice('level', 'Level', levels(app), setup.level, (level) => change({ level: Number(level) })),
    button('start', 'Fence', () => app.play(DUEL), true),
  ];
  const text = app.device.kind === 'vr' ? `First to five clean touches. ${GENTLEST}` : duel.description;
  return showing(app, setup, subScreen(app, 'duel', 'Duel', items, text));
}
