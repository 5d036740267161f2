// What src/render/ can draw, by name. The names are kept here so that assets can be checked where there is no three.js.
/** These are a download of their own, which only a co-op match usually needs. */
export const TROOP_MODELS = [
  'levy',
  'skirmisher',
  'javelineer',
  'sapper',
  'reaver',
  'shieldBearer',
  'brute',
  'champion',
  'captain',
  'hedgeWitch',
  'rimeCaller',
  'stoker',
  'toller1',
  'toller2',
  'toller3',
  'bulwark1',
  'bulwark2',
  'bulwark3',
  'colossus1',
  'colossus2',
  'colossus3',
] as const;
export const FIGHTER_MODELS = ['warden', 'fuse', 'wisp', 'fletch', ...TROOP_MODELS] as const;
/** These come with the troops. */
export const BOSS_WEAPON_MODELS = ['clapper', 'gateSword', 'gateShield', 'pileDriver'] as const;
export const WEAPON_MODELS = [
  'sword',
  'hammer',
  'spear',
  'axe',
  'dagger',
  'shield',
  'nothing',
  ...BOSS_WEAPON_MODELS,
] as const;
export const ITEM_MODELS = ['bomb', 'barrel', 'spring', 'fruit', 'rack', 'flask', 'pot', 'mine', 'windbag'] as const;
export const LOOKS = [
  'flagstones',
  'masonry',
  'rock',
  'paving',
  'earth',
  'snow',
  'plates',
  'mosaic',
  'turf',
  'timber',
  'block',
  'ice',
  'mud',
  'conveyor',
  'stairs',
  'rail',
  'roof',
  'column',
  'spire',
  'chimney',
] as const;
export const ZONE_LOOKS = ['ladder', 'net', 'water', 'speedPad', 'slowField', 'launcher'] as const;
export const EFFECT_LOOKS = [
  'rush',
  'shockwave',
  'radiance',
  'flame',
  'bomb',
  'explosion',
  'knife',
  'cuts',
  'javelin',
  'pot',
  'snare',
  'dust',
  'shell',
  'spring',
  'firebolt',
  'hex',
  'ice',
  'icicle',
  'wind',
  'lightning',
] as const;

/** What a player may earn for the trail of their light blows. Each is a colour of the effects' palette. */
export const BLADE_COLOURS = ['jade', 'rose', 'silver', 'lime', 'lagoon', 'night'] as const;

export type BladeColour = (typeof BLADE_COLOURS)[number];
export type FighterModelName = (typeof FIGHTER_MODELS)[number];
export type TroopModelName = (typeof TROOP_MODELS)[number];
export type BossWeaponModelName = (typeof BOSS_WEAPON_MODELS)[number];
export type WeaponModelName = (typeof WEAPON_MODELS)[number];
export type ItemModelName = (typeof ITEM_MODELS)[number];
export type LookName = (typeof LOOKS)[number];
export type ZoneLookName = (typeof ZONE_LOOKS)[number];
export type EffectLookName = (typeof EFFECT_LOOKS)[number];
