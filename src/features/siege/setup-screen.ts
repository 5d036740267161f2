import { ANY } from '../../match/setup.ts';
import { hitsForLevel, levelAfter } from '../../match/skill.ts';
import type { ModeCategory } from '../../settings/profile/choices.ts';
import type { App } from '../../shell/app.ts';
import { numbered, subScreen, upTo } from '../../shell/screens/common.ts';
import { showing, weaponOptions } from '../../shell/screens/setup/fighter-items.ts';
import { choicesFor, fighterSummary } from '../../shell/screens/setup/match-setup.ts';
import { arenaItem } from '../../shell/screens/setup/rule-items.ts';
import { COOP } from '../../sim/modes/mode.ts';
import { DAMAGE_PER_SKILL } from '../../sim/modes/siege/offers.ts';
import { MAX_SKILL } from '../../sim/state/world.ts';
import { button, type ChoiceItem, choice, type Screen } from '../../ui/menu/menu.ts';
import { counted } from '../../ui/text/wording.ts';

/** Where a Siege is held until someone chooses otherwise. */
export const SIEGE_ARENA = 'sanctum';

export const SIEGE: ModeCategory = {
  id: 'siege',
  defaults: { mode: 'siege', arena: SIEGE_ARENA, foe: ANY, level: '3' },
  keys: ['arena', 'allies'],
};

export const ALLIES = numbered([0, ...upTo(COOP.maxPlayers - 1)], (count) =>
  count === 0 ? 'None' : counted(count, 'bot'),
);

function skillNote(hits: number): string {
  const level = levelAfter(hits);
  const worth = level > 0 ? `: +${Math.round(100 * level * DAMAGE_PER_SKILL)}% damage` : '';
  const next = level < MAX_SKILL ? ` Land ${counted(hitsForLevel(level + 1) - hits, 'hit')} for the next.` : '';
  return `Skill ${level} of ${MAX_SKILL}${worth}.${next}`;
}

/** The choice of a weapon, with the player's skill in each. */
export function skilledWeaponItem(
  { content, profile }: App,
  weapon: string,
  set: (weapon: string) => void,
): ChoiceItem {
  const options = weaponOptions(content).map((each) => ({
    ...each,
    note: skillNote(profile.practice[each.value] ?? 0),
  }));
  return choice('weapon', 'Weapon', options, weapon, set);
}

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
      button('start', 'Start', () => app.play(SIEGE), true),
    ],
    'Hold out through every wave, and beat the champion.',
  );
  return showing(app, setup, screen);
}
