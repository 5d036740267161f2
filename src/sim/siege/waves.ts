// A Siege from its first wave to its last. The defenders are team 0, and each faction of enemies is another.
import { emit } from '../events.ts';
import { endMatch } from '../match/phases.ts';
import { NONE, type Wave } from '../specs.ts';
import { type Fighter, isInArena } from '../state/fighter.ts';
import type { SiegeRules, World } from '../state/world.ts';
import { TICKS_PER_SECOND } from '../time.ts';
import { changeCrews } from '../vehicles/crew.ts';
import { bringEnemy, bringVehicle } from './arrivals.ts';
import { isHoldingOut, revive, tendDefender } from './fallen.ts';
import { beginChoosing, chooseOffer, hasChosen, layOutOffers } from './offers.ts';

export const DEFENDERS_TEAM = 0;

const ARRIVAL_GAP_TICKS = 45;
/** Each further defender lets this many more enemies in at a time. */
const AT_ONCE_PER_DEFENDER = 2;
/** A rest lasts this long, or ends this soon after the last defender has chosen. */
const REST_TICKS = 25 * TICKS_PER_SECOND;
const READY_TICKS = 3 * TICKS_PER_SECOND;

export const waveCountOf = ({ content }: World, { plan, horde }: SiegeRules): number =>
  horde > 0 ? 1 : content.sieges[plan].waves.length;

/** The wave that is being fought or was last beaten: null before the first, and for a horde. */
export const waveOf = ({ content, siege }: World, { plan, horde }: SiegeRules): Wave | null =>
  horde > 0 ? null : (content.sieges[plan].waves[siege.wave - 1] ?? null);

function countEnemies({ fighters }: World, { defenders }: SiegeRules): number {
  let count = 0;
  for (let id = defenders; id < fighters.length; id++) if (isInArena(fighters[id])) count++;
  return count;
}

/** Those in the arena, and those yet to come. */
export const enemiesLeftOf = (world: World, rules: SiegeRules): number =>
  world.siege.size - world.siege.arrived + countEnemies(world, rules);

function countDefenders({ fighters }: World, { defenders }: SiegeRules, counts: (fighter: Fighter) => boolean): number {
  let count = 0;
  for (let id = 0; id < defenders; id++) if (fighters[id].status !== 'vacant' && counts(fighters[id])) count++;
  return count;
}

const anyone = (): boolean => true;

export function directSiege(world: World, rules: SiegeRules): void {
  const { siege, fighters } = world;
  changeCrews(world);
  for (let id = 0; id < rules.defenders; id++) tendDefender(world, fighters[id]);
  if (countDefenders(world, rules, isHoldingOut) === 0) {
    endMatch(world, fighters.slice(rules.defenders).find(isInArena)?.team ?? NONE);
  } else if (siege.resting) {
    rest(world, rules);
  } else if (siege.wave === 0) {
    beginWave(world, rules);
  } else if (enemiesLeftOf(world, rules) > 0) {
    admit(world, rules);
  } else if (siege.wave === waveCountOf(world, rules)) {
    endMatch(world, DEFENDERS_TEAM);
  } else {
    beginRest(world, rules);
  }
}

function beginWave(world: World, rules: SiegeRules): void {
  const { siege } = world;
  siege.wave++;
  siege.resting = false;
  siege.arrived = 0;
  siege.nextTicks = world.fightTicks;
  const wave = waveOf(world, rules);
  const further = countDefenders(world, rules, anyone) - 1;
  siege.size = wave ? wave.enemies.length + further * wave.reinforcements.length : rules.horde;
  emit(world, 'wave', NONE, NONE).detail = siege.wave;
  for (const [turn, vehicle] of wave?.vehicles.entries() ?? []) bringVehicle(world, vehicle, turn);
  admit(world, rules);
}

/** Reinforcements come first, so that a wave ends as it was written to. */
function nextKindOf(world: World, rules: SiegeRules): number {
  const { arrived, size } = world.siege;
  const wave = waveOf(world, rules);
  const early = wave ? wave.reinforcements : world.content.sieges[rules.plan].horde;
  const extra = size - (wave?.enemies.length ?? 0);
  return wave && arrived >= extra ? wave.enemies[arrived - extra] : early[arrived % early.length];
}

function admit(world: World, rules: SiegeRules): void {
  const { siege, fighters } = world;
  const wave = waveOf(world, rules);
  const atOnce = wave ? wave.atOnce + (countDefenders(world, rules, anyone) - 1) * AT_ONCE_PER_DEFENDER : rules.horde;
  for (let id = rules.defenders; id < fighters.length; id++) {
    if (siege.arrived === siege.size || world.fightTicks < siege.nextTicks) return;
    if (fighters[id].status !== 'vacant') continue;
    if (countEnemies(world, rules) >= atOnce) return;
    bringEnemy(world, id, nextKindOf(world, rules));
    siege.arrived++;
    if (wave) siege.nextTicks = world.fightTicks + ARRIVAL_GAP_TICKS;
  }
}

function beginRest(world: World, rules: SiegeRules): void {
  world.siege.resting = true;
  world.siege.nextTicks = world.fightTicks + REST_TICKS;
  layOutOffers(world, rules.seed);
  for (const fighter of world.fighters.slice(0, rules.defenders)) {
    fighter.stocks = Math.min(world.rules.stocks, fighter.stocks + 1);
    beginChoosing(world, fighter);
  }
  emit(world, 'rest', NONE, NONE).detail = world.siege.wave;
}

/** Everyone is healed, and whoever is down gets up for nothing. */
function rest(world: World, rules: SiegeRules): void {
  const { siege } = world;
  for (let id = 0; id < rules.defenders; id++) {
    const fighter = world.fighters[id];
    if (fighter.status === 'down') revive(world, fighter, NONE);
    fighter.percent = 0;
    chooseOffer(world, fighter);
  }
  const choosing = countDefenders(world, rules, (fighter) => !hasChosen(world, fighter));
  if (choosing === 0) siege.nextTicks = Math.min(siege.nextTicks, world.fightTicks + READY_TICKS);
  if (world.fightTicks >= siege.nextTicks) beginWave(world, rules);
}
