import { ANY } from '../../match/setup.ts';
import type { ModeCategory } from '../../settings/profile/choices.ts';
import type { App } from '../../shell/app.ts';
import { subScreen } from '../../shell/screens/common.ts';
import { ALLIES, skilledWeaponItem } from '../../shell/screens/setup/coop-items.ts';
import { showing } from '../../shell/screens/setup/fighter-items.ts';
import { choicesFor, fighterSummary } from '../../shell/screens/setup/match-setup.ts';
import { arenaItem, itemsToggle } from '../../shell/screens/setup/rule-items.ts';
import { siege } from '../../sim/modes/siege/siege.ts';
import { button, choice, type Screen } from '../../ui/menu/menu.ts';

export const SIEGE: ModeCategory = {
  id: 'siege',
  defaults: { mode: siege.id, arena: siege.homeArena, foe: ANY, level: '3' },
  keys: ['arena', 'allies', 'items'],
};

export function siegeScreen(app: App): Screen {
  const [setup, change] = choicesFor(app, SIEGE);
  const screen = subScreen(
    app,
    'siege',
    'Siege',
    [
      arenaItem(app.content, setup, change),
      fighterSummary(app, SIEGE),
      choice('allies', 'Allies', ALLIES, setup.allies, (allies) => change({ allies: Number(allies) })),
      skilledWeaponItem(app, setup.weapon, (weapon) => change({ weapon })),
      itemsToggle(setup, change),
      button('start', 'Start', () => app.play(SIEGE), true),
    ],
    'Hold out through every wave, and beat the champion.',
  );
  return showing(app, setup, screen);
}
