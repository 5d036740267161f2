// Where a player has put the touch buttons. Those that they have not touched are not listed.

/** The names are stored in profiles. */
export const TOUCH_LABELS = {
  light: 'Light',
  heavy: 'Heavy',
  guard: 'Guard',
  hand: 'Hand',
  jump: 'Jump',
  dash: 'Dash',
  abilities: 'Abilities',
  crouch: 'Crouch',
  view: 'View',
  lockOn: 'Lock-on',
  menu: 'Menu',
} as const;

export type TouchButtonId = keyof typeof TOUCH_LABELS;

export const ORIENTATIONS = ['portrait', 'landscape'] as const;
export type Orientation = (typeof ORIENTATIONS)[number];

/** A button's centre, as fractions of the safe area from its top left. */
export type Spot = readonly [across: number, down: number];

/** A button has one size, and a place for each way of holding the phone. */
export interface Placing extends Partial<Readonly<Record<Orientation, Spot>>> {
  readonly scale?: number;
}

export type TouchLayout = { readonly [Id in TouchButtonId]?: Placing };

export const BUTTON_SCALES = { min: 0.7, max: 1.8, step: 0.1 } as const;

const isWithin = (value: unknown, min: number, max: number): boolean =>
  typeof value === 'number' && value >= min && value <= max;

const isSpot = (value: unknown): boolean =>
  Array.isArray(value) && value.length === 2 && value.every((fraction) => isWithin(fraction, 0, 1));

const isValidChoice = ([name, value]: [string, unknown]): boolean =>
  name === 'scale'
    ? isWithin(value, BUTTON_SCALES.min, BUTTON_SCALES.max)
    : ORIENTATIONS.includes(name as Orientation) && isSpot(value);

/** Keeps each valid position and size. */
export const readTouchLayout = (stored: unknown): TouchLayout =>
  Object.fromEntries(
    Object.entries(Object(stored))
      .filter(([id]) => Object.hasOwn(TOUCH_LABELS, id))
      .map(([id, placing]) => [id, Object.fromEntries(Object.entries(Object(placing)).filter(isValidChoice))]),
  );

/** What the screen that edits the layout asks of the buttons themselves. */
export interface Arranger {
  readonly selected: TouchButtonId;
  select(id: TouchButtonId): void;
  move(id: TouchButtonId, orientation: Orientation, spot: Spot): void;
}
