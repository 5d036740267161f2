// What an Expedition is made from. Every number that names a thing is an index into that thing's table in `Content`.
import type { Vec3 } from '../math/vec3.ts';
import type { ArenaSpec, Spawn } from './arena.ts';

interface Described {
  readonly id: string;
  readonly name: string;
  readonly description: string;
}

export interface Troop {
  /** Its kind in `Content.fighters`. */
  readonly kind: number;
  /** It starts at the first. One is a post, and several are a round. */
  readonly beat: readonly Spawn[];
  /** It hides until a hero comes this near this point, and then hunts. */
  readonly ambush: { readonly position: Vec3; readonly radius: number } | null;
  /** It is only there for a party of at least so many, less the difficulty's `reinforcements`. */
  readonly party: number;
}

export interface IslandSpec extends ArenaSpec {
  readonly region: number;
  readonly kind: 'outpost' | 'ambush' | 'feud' | 'heights' | 'brink' | 'hoard' | 'depot' | 'lair';
  readonly landing: Spawn;
  readonly exit: Spawn;
  readonly troops: readonly Troop[];
  /** The `reward` is what the fork promised, a `cache` holds something for the belt, and a `secret` is off the way. */
  readonly prizes: readonly { readonly position: Vec3; readonly kind: 'reward' | 'cache' | 'secret' }[];
  readonly items: readonly { readonly position: Vec3; readonly item: number }[];
  readonly vehicles: readonly (Spawn & { readonly vehicle: number })[];
}

/** What keeps all but the fraction that it `lets` through off a boss: until it is parried, from the front, or always. */
export interface Ward {
  readonly kind: 'rhythm' | 'front' | 'bulk';
  readonly lets: number;
}

export interface BossPhase {
  readonly kind: number;
  /** It begins at this fraction of the boss's health. */
  readonly health: number;
  /** How many parries break a ward of `rhythm`. */
  readonly parries: number;
  readonly summons: readonly number[];
}

export interface Boss {
  /** How to beat it, in a line. */
  readonly lesson: string;
  readonly ward: Ward;
  /** The fraction of its health that a fall costs it, and the most percent that it can have. */
  readonly fallCosts: number;
  readonly maxPercent: number;
  readonly phases: readonly BossPhase[];
}

export interface RegionSpec extends Described {
  /** Factors on the damage that its enemies deal, and on what it takes to slay them. */
  readonly power: number;
  readonly toughness: number;
  readonly music: 'pasture' | 'heights' | 'foundry';
  readonly boss: Boss;
}

export interface DifficultySpec extends Described {
  readonly power: number;
  readonly toughness: number;
  /** The percent that each crossing heals. */
  readonly mend: number;
  readonly reinforcements: number;
}

export interface SchoolSpec extends Described {
  readonly spells: readonly number[];
}

/** An ability that takes the place of the one in a slot. Its id, name and description are that ability's. */
export interface SpellSpec extends Described {
  readonly ability: number;
  readonly slot: number;
  readonly school: number;
}

/** Multiplies the damage that its bearer `deals` or `takes`, for some blows. */
export interface RelicFactor {
  readonly side: 'deals' | 'takes';
  readonly factor: number;
  readonly of: 'any' | 'melee' | 'light' | 'heavy' | 'thrown' | 'spell';
  readonly when: 'always' | 'behind' | 'airborne' | 'hurt' | 'staggered' | 'crouched';
}

export type RelicMoment =
  | 'hit'
  | 'heavyHit'
  | 'thrownHit'
  | 'sneak'
  | 'slay'
  | 'hurt'
  | 'parry'
  | 'block'
  | 'evade'
  | 'dash'
  | 'airJump'
  | 'land'
  | 'grab'
  | 'hurl'
  | 'returning'
  | 'cast'
  | 'eat'
  | 'down'
  | 'arrive';

/** What a relic does on `every` so many of one kind of moment. */
export interface RelicTrigger {
  readonly on: RelicMoment;
  readonly every: number;
  readonly cooldownTicks: number;
  /** An effect, or `NONE`. One sets off for each of `yaws`, from the bearer or from where the moment happened. */
  readonly effect: number;
  readonly yaws: readonly number[];
  readonly from: 'bearer' | 'spot';
  /** For the bearer. */
  readonly modifier: number;
  readonly item: number;
  readonly heals: number;
  readonly stamina: number;
  readonly embers: number;
  readonly refreshTicks: number;
  readonly invulnerableTicks: number;
  readonly renewsAirtime: boolean;
  readonly recalls: boolean;
  readonly revives: boolean;
  /** For the other fighter in it. */
  readonly affliction: number;
  readonly staggerTicks: number;
}

export interface RelicSpec extends Described {
  readonly factors: readonly RelicFactor[];
  readonly trigger: RelicTrigger | null;
  /** The feat without which a player's own runs do not have it. */
  readonly unlockedBy: string | null;
}

/** `value` is an index for the first five, with `NONE` for one drawn at random, and otherwise an amount. */
export interface Gift {
  readonly kind: 'weapon' | 'armour' | 'item' | 'relic' | 'spell' | 'embers' | 'percent' | 'stocks' | 'honing';
  readonly value: number;
}

export interface Outcome {
  readonly text: string;
  readonly gifts: readonly Gift[];
  /** What it does to the island: some of its enemies are away, or those for a larger party are there too. */
  readonly omen: 'none' | 'thinned' | 'reinforced';
}

export interface SceneChoice {
  readonly label: string;
  /** What it will cost or may give, in a few words. */
  readonly hint: string;
  readonly price: number;
  /** The least roll of a twenty-sided die that succeeds. With 1 there is no roll. */
  readonly needs: number;
  readonly success: Outcome;
  readonly failure: Outcome;
}

export interface SceneSpec {
  readonly id: string;
  readonly name: string;
  readonly text: string;
  readonly choices: readonly SceneChoice[];
}

/** These are empty until the Expedition has been added to the content. */
export interface ExpeditionTables {
  /** These two are in the order that they are met. */
  readonly regions: readonly RegionSpec[];
  readonly difficulties: readonly DifficultySpec[];
  readonly islands: readonly IslandSpec[];
  readonly relics: readonly RelicSpec[];
  readonly schools: readonly SchoolSpec[];
  readonly spells: readonly SpellSpec[];
  readonly scenes: readonly SceneSpec[];
  /** Whatever can be offered that is no weapon, armour or item. */
  readonly tokens: readonly Pick<Described, 'id' | 'name'>[];
}
