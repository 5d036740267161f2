// What a player is told once, when it is first of use.

import { BELT_ACTIONS, BELT_STAND_INS } from '../../../settings/bindings/actions.ts';
import { inputMethodOf } from '../../../settings/bindings/controls-help.ts';
import { gamepadMap, keyboardMap, nameOf } from '../../../settings/bindings/keymaps.ts';
import type { App } from '../../../shell/app.ts';
import { areWithin } from '../../../sim/math/vec3.ts';
import { SNEAK_FACTOR } from '../../../sim/modes/expedition/damage.ts';
import { type ExpeditionWorld, enemiesOf, heroOf, isExpedition } from '../../../sim/modes/expedition/state.ts';
import { ABILITY_SLOTS, NONE } from '../../../sim/specs.ts';
import type { Fighter } from '../../../sim/state/fighter.ts';
import type { World } from '../../../sim/state/world.ts';
import { TICKS_PER_SECOND } from '../../../sim/time.ts';
import { type Cue, cue } from '../../../ui/hud/hud.ts';
import { GESTURES, spellsOf } from './spells.ts';
import { taleOf } from './tale.ts';

const SENTRY_METRES = 22;
const FLICKS: Readonly<Record<number, string>> = { 0: 'right', 1: 'left', 3: 'down' };

/** Null until it is of use. */
type Hint = (app: App, world: ExpeditionWorld, self: Fighter) => string | null;

export function beltHelp({ device, profile: { settings } }: App): string {
  const [keys, pad] = [keyboardMap(settings), gamepadMap(settings)];
  return {
    vr: 'Look down, rest a hand on a thing and grip. To stow one, let go of it over an empty ring.',
    touch: 'Tap a thing on the bar to take it out, or an empty place to stow what you carry.',
    desktop: `Press ${BELT_ACTIONS.map((each) => nameOf(keys, each)).join(', ')} to take a thing out, or to stow what you carry.`,
    gamepad: `Hold ${nameOf(pad, 'belt')} and press ${BELT_STAND_INS.map((each) => nameOf(pad, each)).join(', ')} to take a thing out, or to stow one.`,
  }[inputMethodOf(device)];
}

const belt: Hint = (app, world, self) =>
  heroOf(world, self).belt.some((item) => item !== NONE) ? beltHelp(app) : null;

const spell: Hint = ({ device, profile: { settings } }, world, self) => {
  const [known] = spellsOf(world, self);
  if (!known) return null;
  const { name, slot } = known;
  const method = inputMethodOf(device);
  if (method === 'vr')
    return `Grip the amulet on your chest with your off hand, thumb up, until it wakes. Then ${GESTURES[slot]} and let go, to cast ${name}.`;
  const keymap = (method === 'gamepad' ? gamepadMap : keyboardMap)(settings);
  const how = method === 'touch' ? `flick the four icons ${FLICKS[slot]}` : nameOf(keymap, ABILITY_SLOTS[slot]);
  return `To cast ${name}: ${how}. Its school grows with each hit.`;
};

const sneak: Hint = (_, world, { position }) =>
  enemiesOf(world).some((each) => each.intent.mood === 'unaware' && areWithin(each.position, position, SENTRY_METRES))
    ? `An enemy under three dots has not noticed you. A first blow from behind does ${SNEAK_FACTOR} times the damage.`
    : null;

/** Profiles store the ids. */
const HINTS = [
  { id: 'spell', title: 'Your spell', hint: spell },
  { id: 'belt', title: 'Your belt', hint: belt },
  { id: 'sneak', title: 'Sneaking', hint: sneak },
];
const HINT_TICKS = 11 * TICKS_PER_SECOND;

/** By match, the hint that was last begun. */
const shown = new WeakMap<World, { readonly cue: Cue; readonly untilTick: number }>();

/** By match, the keys of the profile's records. Reading those is too slow for every frame. */
const toldBy = new WeakMap<World, Set<string>>();

export function hintCue(world: World): Cue | null {
  const hint = shown.get(world);
  return hint && world.tick < hint.untilTick ? hint.cue : null;
}

/** Begins one when nothing else is being told. The profile remembers each for each way of playing, since the words differ. */
export function beginHints(app: App): void {
  const { match, menus, profile, device } = app;
  const { world, you } = match.session;
  if (!isExpedition(world) || you === NONE || match.playback || menus.isOpen) return;
  if (world.modeState.stage === 'leaving' || match.reader.hud.cue.title !== '' || hintCue(world) || taleOf(world, you))
    return;
  const told = toldBy.get(world) ?? new Set(Object.keys(profile.records));
  toldBy.set(world, told);
  for (const { id, title, hint } of HINTS) {
    const key = `hint.${id}.${inputMethodOf(device)}`;
    const text = told.has(key) ? null : hint(app, world, world.fighters[you]);
    if (!text) continue;
    shown.set(world, { cue: cue(title, text, null, 'plain'), untilTick: world.tick + HINT_TICKS });
    told.add(key);
    profile.changeRecords(() => ({ [key]: true }));
    return;
  }
}
