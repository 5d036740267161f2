// A pack's fighter beside a menu, going through its moves with its hitboxes on.
import type { Catalogue } from '../../content/index.ts';
import type { Pack } from '../../content/packs/pack.ts';
import { mainWeaponsOf } from '../../content/weapons.ts';
import { entrantOf } from '../../match/match.ts';
import type { Routine } from '../../render/showcase/exhibition.ts';
import type { App } from '../../shell/app.ts';
import { optionsOf, subScreen } from '../../shell/screens/common.ts';
import { weaponOptions } from '../../shell/screens/setup/fighter-items.ts';
import { Button } from '../../sim/intent.ts';
import { DEGREE } from '../../sim/math/trig.ts';
import { choice, type Screen } from '../../ui/menu/menu.ts';

type Press = Routine['presses'][number];

const tap = (button: number, at: number, stick?: Press['stick']): Press => ({ button, from: at, to: at + 2, stick });
const hold = (button: number, to: number, stick?: Press['stick']): Press => ({ button, from: 10, to, stick });

/** Long enough for the slowest move, and to get some breath back. */
const MOVE_TICKS = 130;
const ALL = 'All in turn';

const MOVES: Readonly<Record<string, readonly Press[]>> = {
  Combo: [tap(Button.light, 10), tap(Button.light, 14), tap(Button.light, 18)],
  Chop: [tap(Button.heavy, 10)],
  Sweep: [tap(Button.heavy, 10, [1, 0])],
  Backhand: [tap(Button.heavy, 10, [-1, 0])],
  'Low sweep': [tap(Button.heavy, 10, [0, -1])],
  Thrust: [tap(Button.heavy, 10, [0, 1])],
  Guard: [hold(Button.guard, 110)],
  Bash: [hold(Button.guard, 32), tap(Button.light, 30, [0, 1])],
  'Low light': [hold(Button.crouch, 90), tap(Button.light, 30)],
  'Running heavy': [hold(Button.sprint, 62, [0, 1]), tap(Button.heavy, 60)],
  'Air light': [tap(Button.jump, 10), tap(Button.light, 22)],
  Dash: [tap(Button.dash, 10, [0, 1])],
  Standing: [],
};

function routineOf(move: string): Routine {
  const moves = move === ALL ? Object.values(MOVES) : [MOVES[move]];
  const later = (ticks: number) => (press: Press) => ({ ...press, from: press.from + ticks, to: press.to + ticks });
  return {
    ticks: moves.length * MOVE_TICKS,
    presses: moves.flatMap((presses, at) => presses.map(later(at * MOVE_TICKS))),
  };
}

/** The first of a pack's fighters with its own weapon, or else the first fighter with one of its weapons. */
export function loadoutIn(
  { roster, weapons }: Catalogue,
  { assets }: Pack,
): { fighter: string; weapon: string } | null {
  const fighter = roster.find(({ id }) => `assets/fighters/${id}.json` in assets);
  const weapon = fighter
    ? weapons[fighter.weapon]
    : mainWeaponsOf(weapons).find(({ id }) => `assets/weapons/${id}.json` in assets);
  return weapon ? { fighter: (fighter ?? roster[0]).id, weapon: weapon.id } : null;
}

/** It is built from the content of the moment, so an edit to the pack shows while it is open. */
export function previewScreen(app: App, loadout: { fighter: string; weapon: string }): () => Screen {
  const state = { ...loadout, move: ALL, degrees: 0, hitboxes: true };
  const change = (changes: Partial<typeof state>): void => {
    Object.assign(state, changes);
    app.menus.refresh();
  };
  return () => {
    const { content } = app;
    const ownWeaponOf = (id: string): string => content.weapons[fighterNamed(id).weapon].id;
    const fighterNamed = (id: string) => content.roster.find((spec) => spec.id === id) ?? content.roster[0];
    const fighter = fighterNamed(state.fighter).id;
    const weapon = mainWeaponsOf(content.weapons).some(({ id }) => id === state.weapon)
      ? state.weapon
      : ownWeaponOf(fighter);
    const { move, degrees, hitboxes } = state;
    const moves = [ALL, ...Object.keys(MOVES)].map((label) => ({ value: label, label }));
    const screen = subScreen(app, 'pack-preview', 'Preview', [
      choice('fighter', 'Fighter', optionsOf(content.roster), fighter, (id) =>
        change({ fighter: id, weapon: ownWeaponOf(id) }),
      ),
      choice('weapon', 'Weapon', weaponOptions(content), weapon, (id) => change({ weapon: id })),
      choice('move', 'Move', moves, move, (label) => change({ move: label })),
      {
        kind: 'slider',
        id: 'turn',
        label: 'Turn',
        min: -180,
        max: 180,
        step: 30,
        value: degrees,
        reading: `${degrees}°`,
        set: (value) => change({ degrees: value }),
      },
      {
        kind: 'toggle',
        id: 'hitboxes',
        label: 'Hitboxes',
        value: hitboxes,
        set: (value) => change({ hitboxes: value }),
      },
    ]);
    const figure = {
      ...entrantOf(content, 0, fighter, weapon),
      triumphant: false,
      routine: routineOf(move),
      turned: degrees * DEGREE,
      hitboxes,
    };
    return { ...screen, figure };
  };
}
