// What src/view/ can draw, by name. The names are kept here so that assets can be checked where there is no three.js.
export const FIGHTER_MODELS = ['warden', 'fuse', 'wisp', 'fletch'] as const;
export const WEAPON_MODELS = ['sword', 'hammer', 'spear', 'axe', 'dagger', 'shield', 'nothing'] as const;
export const LOOKS = ['flagstones', 'masonry', 'rock'] as const;

export type FighterModelName = (typeof FIGHTER_MODELS)[number];
export type WeaponModelName = (typeof WEAPON_MODELS)[number];
export type LookName = (typeof LOOKS)[number];
