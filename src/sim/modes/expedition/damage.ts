// All that scales a blow on an Expedition: the region, the difficulty and the party's size, wards, skill, magic, relics and surprise.
import { isMelee } from '../../combat/pending.ts';
import { cos, DEGREE } from '../../math/trig.ts';
import { heading, liesAhead, vec3 } from '../../math/vec3.ts';
import { NONE, type RelicFactor } from '../../specs.ts';
import type { Fighter } from '../../state/fighter.ts';
import { isPlayerSlot, playersOf } from '../../state/world.ts';
import { masteryOf } from '../coop/gear.ts';
import type { LandedBlow } from '../mode.ts';
import { bossOf, furyOf, openingOf } from './boss.ts';
import { loreOf, PER_LORE, spellOfEffect } from './magic.ts';
import { type ExpeditionWorld, heroOf, regionOf } from './state.ts';

export const SNEAK_FACTOR = 3;
/** For each further hero, an enemy takes this much more to slay. A boss has no troops that come with a larger party. */
const PER_HERO = { troop: 0.25, boss: 0.7 } as const;
const BEHIND_COSINE = cos(100 * DEGREE);
export const HURT_PERCENT = 75;

const _front = vec3();

const isBehind = ({ attacker, target }: LandedBlow): boolean =>
  !liesAhead(target.position, heading(_front, target.yaw), attacker.position, BEHIND_COSINE);

/** A hero's blow from behind, at an enemy who has not yet been in the fight. `dealt` is what this blow has done so far. */
export function isSneak(world: ExpeditionWorld, blow: LandedBlow, dealt = 0): boolean {
  const { attacker, target } = blow;
  const { damageTaken, damageDealt, blocks, parries } = target.score;
  const isFresh = damageTaken === dealt && damageDealt + blocks + parries === 0;
  return (
    isFresh &&
    isPlayerSlot(world, attacker.id) &&
    !isPlayerSlot(world, target.id) &&
    target !== bossOf(world) &&
    isBehind(blow)
  );
}

function appliesTo({ of, when }: RelicFactor, blow: LandedBlow, bearer: Fighter): boolean {
  const { hit, impact, target } = blow;
  const isOf = {
    any: true,
    melee: isMelee(hit),
    light: isMelee(hit) && !impact.heavy,
    heavy: isMelee(hit) && impact.heavy,
    thrown: hit.missile !== NONE,
    spell: hit.effect !== NONE,
  };
  const holds = {
    always: true,
    behind: isBehind(blow),
    airborne: !bearer.grounded,
    hurt: bearer.percent >= HURT_PERCENT,
    staggered: target.status === 'stagger',
    crouched: bearer.motor.crouched,
  };
  return isOf[of] && holds[when];
}

function relicFactorOf(world: ExpeditionWorld, blow: LandedBlow, bearer: Fighter, side: RelicFactor['side']): number {
  return heroOf(world, bearer)
    .relics.flatMap(({ spec }) => world.content.relics[spec]?.factors ?? [])
    .filter((each) => each.side === side && appliesTo(each, blow, bearer))
    .reduce((product, { factor }) => product * factor, 1);
}

function heroesFactorOf(world: ExpeditionWorld, blow: LandedBlow): number {
  const hero = heroOf(world, blow.attacker);
  const spell = spellOfEffect(world.content, blow.hit.effect);
  const lore = spell ? 1 + PER_LORE.damage * loreOf(hero, spell.school) : 1;
  const surprise = isSneak(world, blow) ? SNEAK_FACTOR : 1;
  return masteryOf(world, blow, hero.honing) * lore * surprise * relicFactorOf(world, blow, blow.attacker, 'deals');
}

export function damageFactorOf(world: ExpeditionWorld, blow: LandedBlow): number {
  const { attacker, target } = blow;
  const region = regionOf(world);
  const difficulty = world.content.difficulties[world.modeState.difficulty];
  const [byHero, atHero] = [attacker, target].map(({ id }) => isPlayerSlot(world, id));
  const fury = attacker === bossOf(world) ? furyOf(world) : 1;
  if (atHero)
    return (byHero ? 1 : region.power * difficulty.power * fury) * relicFactorOf(world, blow, target, 'takes');
  if (!byHero) return 1;
  const isBoss = target === bossOf(world);
  const party = 1 + PER_HERO[isBoss ? 'boss' : 'troop'] * (playersOf(world).length - 1);
  const ward = isBoss ? openingOf(world, target, attacker) : 1;
  return (heroesFactorOf(world, blow) * ward) / (region.toughness * difficulty.toughness * party);
}
