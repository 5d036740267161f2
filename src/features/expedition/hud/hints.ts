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
import { GESTURES, spellsOf } from './spells.ts';

const SENTRY_METRES = 22;
const FLICKS: Readonly<Record<number, string>> = { 0: 'right', 1: 'left', 3: 'down' };

/** Null until it is of use. */
type Hint = (app: App, world: ExpeditionWorld, self: Fighter) => string | null;

const belt: Hint = ({ device, profile: { settings } }, world, self) => {
  if (heroOf(world, self).belt.every((item) => item === NONE)) return null;
  const [keys, pad] = [keyboardMap(settings), gamepadMap(settings)];
  return {
    vr: 'It is on your belt. Look down, rest a hand on it and grip. To put a thing back, let go of it over an empty ring.',
    touch: 'It is on your belt. Tap its place on the bar to take it out, or an empty place to stow what you carry.',
    desktop: `It is on your belt. ${BELT_ACTIONS.map((each) => nameOf(keys, each)).join(', ')} take a thing out, or stow what you carry.`,
    gamepad: `It is on your belt. Hold ${nameOf(pad, 'belt')} and press ${BELT_STAND_INS.map((each) => nameOf(pad, each)).join(', ')} to take a thing out, or to stow one.`,
  }[inputMethodOf(device)];
};

const spell: Hint = ({ device, profile: { settings } }, world, self) => {
  const [known] = spellsOf(world, self);
  if (!known) return null;
  const { name, slot } = known;
  const method = inputMethodOf(device);
  if (method === 'vr')
    return `Grip the amulet on your chest with your off hand until it wakes. Then ${GESTURES[slot]} and let go, to cast ${name}.`;
  const keymap = (method === 'gamepad' ? gamepadMap : keyboardMap)(settings);
  const how = method === 'touch' ? `flick the four icons ${FLICKS[slot]}` : nameOf(keymap, ABILITY_SLOTS[slot]);
  return `To cast ${name}: ${how}. Its school grows as you cast it at enemies.`;
};

const sneak: Hint = (_, world, { position }) =>
  enemiesOf(world).some((each) => each.intent.mood === 'unaware' && areWithin(each.position, position, SENTRY_METRES))
    ? `An enemy under three dots has not noticed you. A first blow from behind does ${SNEAK_FACTOR} times the damage.`
    : null;

const HINTS = Object.entries({ spell, belt, sneak });

/** One at a time. The profile remembers each for each way of playing, since the words differ. */
export function showHints(app: App): void {
  const { match, menus, notices, profile, device } = app;
  const { world, you } = match.session;
  if (!isExpedition(world) || you === NONE || match.playback || menus.isOpen || notices.shown.length > 0) return;
  const { records } = profile;
  for (const [name, hint] of HINTS) {
    const key = `hint.${name}.${inputMethodOf(device)}`;
    const text = records[key] ? null : hint(app, world, world.fighters[you]);
    if (!text) continue;
    notices.add(text);
    profile.changeRecords(() => ({ [key]: true }));
    return;
  }
}
