// A menu is described once, as records. src/ui/dom shows them on a flat screen, and src/ui/panels in a headset.
// Every string is text, never markup.

import type { Figure } from '../../render/showcase/exhibition.ts';
import type { Arranger } from '../../settings/touch-layout.ts';
import { clamp } from '../../sim/math/scalar.ts';

interface Labelled {
  /** Unique on its screen and the same after a rebuild, so that focus can stay where it was. */
  readonly id: string;
  readonly label: string;
}

export interface ButtonItem extends Labelled {
  readonly kind: 'button';
  /** What most players came to this screen for. */
  readonly primary?: boolean;
  /** Draws a newcomer's eye, without replacing the primary button. */
  readonly highlighted?: boolean;
  /** What should not compete with the ways to play. */
  readonly quiet?: boolean;
  press(): void;
}

/** A row that sums up what is chosen on another screen, and opens it. */
export interface SummaryItem extends Labelled {
  readonly kind: 'summary';
  readonly value: string;
  press(): void;
}

export interface Option {
  readonly value: string;
  readonly label: string;
  /** A sentence that is shown under it while it is chosen. */
  readonly note?: string;
}

export interface ChoiceItem extends Labelled {
  readonly kind: 'choice';
  readonly options: readonly Option[];
  /** Whether a screen that has the room also shows every option at once. */
  readonly spread?: boolean;
  readonly value: string;
  set(value: string): void;
}

export interface ToggleItem extends Labelled {
  readonly kind: 'toggle';
  readonly value: boolean;
  set(value: boolean): void;
}

export interface SliderItem extends Labelled {
  readonly kind: 'slider';
  readonly min: number;
  readonly max: number;
  readonly step: number;
  readonly value: number;
  /** The value as a player reads it, such as "80%". */
  readonly reading: string;
  set(value: number): void;
}

export interface EntryItem extends Labelled {
  readonly kind: 'entry';
  readonly value: string;
  readonly maxLength: number;
  /** For a code: the only characters that it may hold, all upper case, from which a headset builds its keypad. */
  readonly alphabet?: string;
  /** Whether `set` takes typed text whole, to find the code in it. The two limits then bind only a keypad. */
  readonly takesAnyText?: boolean;
  /** What stands in for an empty value. */
  readonly placeholder?: string;
  set(value: string): void;
  /** For an entry that its screen is there for. Typing begins at once, and Enter or a keypad's Done calls this. */
  submit?(): void;
}

/** An action, and a button for each input that it may have. */
export interface BindingItem extends Labelled {
  readonly kind: 'binding';
  readonly slots: readonly string[];
  press(slot: number): void;
}

export interface Row {
  readonly cells: readonly string[];
  /** A CSS colour for the first cell. */
  readonly colour?: string;
  /** Whether it heads the rows that follow, and adds them up. */
  readonly heads?: boolean;
  /** Whether it is the player's, which a table that scrolls starts with in view. */
  readonly own?: boolean;
}

export interface TableItem extends Labelled {
  readonly kind: 'table';
  /** Empty for a list of terms and their meanings, which needs no headings. */
  readonly columns: readonly string[];
  readonly rows: readonly Row[];
  /** Whether the terms of a list are people's names, which need more room than what is said of them. */
  readonly names?: boolean;
  /** Whether the meanings of a list are sentences, which may need two lines. */
  readonly sentences?: boolean;
}

export const MAX_RATING = 5;

/** How something compares with the rest of its kind. */
export interface RatingsItem extends Labelled {
  readonly kind: 'ratings';
  /** From 0 to `MAX_RATING`. */
  readonly ratings: readonly { readonly label: string; readonly value: number }[];
}

export type Item =
  ButtonItem | SummaryItem | ChoiceItem | ToggleItem | SliderItem | EntryItem | BindingItem | TableItem | RatingsItem;

export interface Screen {
  readonly id: string;
  /** A `cover` shows its title as the logo. It and an `outcome` leave the arena in view. */
  readonly look: 'cover' | 'panel' | 'outcome';
  /** A fighter who stands beside the menu. */
  readonly figure?: Figure;
  /** For a screen with a table and many buttons: on a flat display they are smaller, and share rows. */
  readonly compact?: boolean;
  /** Whether a VR player's weapons stay in their hands while it is open, for a setting that moves them. */
  readonly showsWeapons?: boolean;
  readonly title: string;
  readonly text?: string;
  readonly items: readonly Item[];
  /** What Esc or a controller's back button does here, if anything. */
  readonly back?: () => void;
  /** Captures the next press on this device, which then does not operate the menu. */
  readonly listener?: { readonly to: 'keys' | 'gamepad'; take(input: string): void };
  /** Shows the touch buttons, to be dragged about. */
  readonly arranger?: Arranger;
}

export type MenuSound = 'move' | 'confirm' | 'back' | 'success';

export type Direction = 'up' | 'down' | 'left' | 'right';
export type MenuCommand = Direction | 'confirm' | 'back';

/** A menu as a gamepad sees it: navigated without a pointer. */
export interface NavigableMenu {
  readonly screen: Screen | null;
  navigate(command: MenuCommand): void;
  scroll(downPixels: number): void;
}

export const button = (id: string, label: string, press: () => void, primary = false): ButtonItem => ({
  kind: 'button',
  id,
  label,
  primary,
  press,
});

export const choice = (
  id: string,
  label: string,
  options: readonly Option[],
  value: string | number,
  set: (value: string) => void,
): ChoiceItem => ({ kind: 'choice', id, label, options, value: `${value}`, set });

export const noteOf = ({ options, value }: ChoiceItem): string | undefined =>
  options.find((option) => option.value === value)?.note;

export const awaitsTyping = (item: Item): boolean => item.kind === 'entry' && item.submit !== undefined;

export const labelOf = ({ options, value }: ChoiceItem): string =>
  options.find((option) => option.value === value)?.label ?? value;

/** Sets a slider to its nearest step. */
export function slideTo(item: SliderItem, value: number): void {
  const { min, max, step } = item;
  item.set(clamp(Number((min + Math.round((value - min) / step) * step).toFixed(6)), min, max));
}

/** Moves a choice, round and round, or a slider, as far as its ends, by one step either way. */
export function nudge(item: ChoiceItem | SliderItem, direction: -1 | 1): void {
  if (item.kind === 'slider') {
    slideTo(item, item.value + direction * item.step);
    return;
  }
  const { options, value } = item;
  const index = options.findIndex((option) => option.value === value);
  item.set(options[(index + direction + options.length) % options.length].value);
}

/** What can be typed without a keyboard, into an entry that has no alphabet of its own. */
export const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 ';

/** Without a shift key, a name gets a capital at the start of each word. */
export const withLetter = (item: EntryItem, text: string, letter: string): string =>
  acceptedText(item, text + (text === '' || text.endsWith(' ') ? letter : letter.toLowerCase()));

/** Types with four directions: up and down change the last letter, right adds one and left takes one away. */
export function spell(item: EntryItem, direction: Direction): void {
  const letters = item.alphabet ?? LETTERS;
  const typed = [...item.value];
  const rest = typed.slice(0, -1).join('');
  const last = typed.at(-1)?.toUpperCase();
  if (direction === 'left') item.set(rest);
  else if (direction === 'right' || !last) item.set(withLetter(item, item.value, letters[0]));
  else {
    const next = letters.indexOf(last) + (direction === 'down' ? 1 : -1);
    item.set(withLetter(item, rest, letters[(next + letters.length) % letters.length]));
  }
}

/** What an entry keeps of what was typed or pasted into it. */
export function acceptedText({ alphabet, maxLength }: EntryItem, typed: string): string {
  const characters = alphabet ? [...typed.toUpperCase()].filter((letter) => alphabet.includes(letter)) : [...typed];
  return characters.slice(0, maxLength).join('');
}
