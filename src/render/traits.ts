// Classifies specs for rendering and audio. Each class follows from a spec's numbers, never from its name.

import type { LookName } from '../content/art.ts';
import { surfaceUnder } from '../sim/movement/surfaces.ts';
import { zoneAt } from '../sim/movement/zones.ts';
import {
  ABILITY_SLOTS,
  type AbilitySpec,
  type Content,
  type EffectSpec,
  type ModifierSpec,
  NONE,
} from '../sim/specs.ts';
import type { Fighter } from '../sim/state/fighter.ts';
import { abilityIn, specOf, terrainOf, type World } from '../sim/state/world.ts';

export type GroundKind = 'stone' | 'wood' | 'metal' | 'soil' | 'snow' | 'ice' | 'mud' | 'water';

const FOOTINGS: Readonly<Record<string, GroundKind | undefined>> = {
  timber: 'wood',
  roof: 'wood',
  plates: 'metal',
  conveyor: 'metal',
  rail: 'metal',
  earth: 'soil',
  turf: 'soil',
  snow: 'snow',
} satisfies Partial<Record<LookName, GroundKind>>;

const SLIPPERY_GRIP = 0.5;

export function groundKindOf(world: World, fighter: Fighter): GroundKind {
  if (zoneAt(terrainOf(world), 'water', fighter.position)) return 'water';
  const surface = surfaceUnder(world, fighter);
  if (!surface) return 'stone';
  if (surface.grip < SLIPPERY_GRIP) return 'ice';
  if (surface.topSpeed < 1) return 'mud';
  return FOOTINGS[world.arena.pieces[fighter.motor.ground].look] ?? 'stone';
}

export type ModifierKind = 'boost' | 'launch' | 'slow' | 'stun';

export function modifierKindOf({ forbids, push, topSpeed }: ModifierSpec): ModifierKind {
  if (forbids.includes('move')) return 'stun';
  if (push.up > 0) return 'launch';
  return topSpeed < 1 ? 'slow' : 'boost';
}

export function isUnder({ content }: World, fighter: Fighter, nature: ModifierKind): boolean {
  for (const { spec } of fighter.modifiers)
    if (spec !== NONE && modifierKindOf(content.modifiers[spec]) === nature) return true;
  return false;
}

/** Whether it, or the burst that it leaves, cannot be blocked. */
export function passesGuards(content: Content, effect: EffectSpec): boolean {
  if (effect.kind === 'field') return false;
  if (effect.impact?.blockable === false) return true;
  return effect.kind === 'projectile' && effect.burst !== NONE && passesGuards(content, content.effects[effect.burst]);
}

export const isUnblockable = (content: Content, { parts }: AbilitySpec): boolean =>
  parts.some((part) => part.kind === 'release' && passesGuards(content, content.effects[part.effect]));

const ULTIMATE = ABILITY_SLOTS.indexOf('ultimate');

/** A champion is an enemy who has an ultimate. */
export const isChampion = (world: World, fighter: Fighter): boolean =>
  Boolean(specOf(world, fighter).enemy) && abilityIn(world, fighter, ULTIMATE) !== null;
