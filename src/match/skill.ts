// Skill with a weapon grows with the hits that a player lands with it. It counts in co-op only.
import type { GameEvent } from '../sim/events.ts';
import { sideOf } from '../sim/intent.ts';
import { type Content, NONE, type WeaponSpec } from '../sim/specs.ts';
import { MAX_SKILL, type World, weaponOf } from '../sim/state/world.ts';

/** Hits or levels, by weapon id. */
export type ByWeapon = Readonly<Record<string, number>>;

const FIRST_LEVEL_HITS = 40;

export const hitsForLevel = (level: number): number => FIRST_LEVEL_HITS * level * level;

export const levelAfter = (hits: number): number => Math.min(MAX_SKILL, Math.floor(Math.sqrt(hits / FIRST_LEVEL_HITS)));

/** One slot's entry in `World.skills`. */
export const skillsOf = ({ weapons }: Content, levels: ByWeapon): number[] => weapons.map(({ id }) => levels[id] ?? 0);

/** The weapon that an event gives a fighter practice with, if any. Sparring gives none, and nor does an ability. */
export function practisedIn(
  world: World,
  { kind, missile, attacker, detail, hand }: GameEvent,
  id: number,
): WeaponSpec | null {
  if (kind !== 'hit' || id === NONE || attacker !== id || detail !== NONE || missile !== NONE) return null;
  if (world.mode.category === 'training') return null;
  const weapon = weaponOf(world, world.fighters[id], sideOf(hand));
  return weapon.offence ? weapon : null;
}
