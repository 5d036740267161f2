import type { Ban } from '../../sim/modes/mode.ts';

export type DeviceKind = 'vr' | 'desktop' | 'touch';

/** What is in the player's hands. A gamepad may stand in for the keys or the touch screen. */
export type InputMethod = DeviceKind | 'gamepad';

export const inputMethodOf = (device: { readonly kind: DeviceKind; readonly usesGamepad?: boolean }): InputMethod =>
  device.usesGamepad ? 'gamepad' : device.kind;

/** One line of the controls screen, such as "Jump" and "Space". */
export interface ControlHelp {
  readonly action: string;
  readonly how: string;
}

const BANNED_ACTIONS: Record<Ban, RegExp | null> = {
  jump: /^Jump/,
  dash: /^Dash/,
  abilities: /^(Abilities|Recovery|Ultimate)/,
  knockback: null,
  hand: /^(Grab|Throw|Take|Climb)/,
};

/** The lines that are of use in a mode with these bans. */
export const helpWithout = (lines: readonly ControlHelp[], bans: readonly Ban[]): ControlHelp[] =>
  lines.filter(({ action }) => !bans.some((ban) => BANNED_ACTIONS[ban]?.test(action)));

/** What to press in an online room, to ready up and to open its menu. */
export interface RoomKeys {
  readonly ready: string;
  readonly menu: string;
}

/** What the player presses for each of the things that a cue may ask of them. */
export interface CueKeys {
  readonly move: string;
  readonly jump: string;
  readonly fire: string;
  readonly hand: string;
  /** These are ways of doing a thing, such as "shake your arms". */
  readonly struggle: string;
  readonly hurl: string;
  readonly toss: string;
  readonly eat: string;
}
