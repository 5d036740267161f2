// All that a hero can be given, by a prize, a purchase or a scene.
import type { Random } from '../../math/random.ts';
import { clamp } from '../../math/scalar.ts';
import { type Content, type Gift, NONE, type SceneChoice } from '../../specs.ts';
import type { Fighter } from '../../state/fighter.ts';
import { playersOf } from '../../state/world.ts';
import { DOWN_PERCENT } from '../coop/fallen.ts';
import { addArmour, takeWeapon } from '../coop/gear.ts';
import { shuffled } from './chart.ts';
import { type ExpeditionWorld, type Hero, heroOf, THINGS } from './state.ts';

export const MAX_STOCKS = 4;
/** No scene drops a hero by itself. */
const MOST_PERCENT = DOWN_PERCENT - 10;
/** What a gift is worth when there is nothing of its kind left to give. */
export const CONSOLATION: Gift = { kind: 'embers', value: 25 };

export const tablesOfGifts = ({ weapons, armours, items, relics, spells }: Content) => ({
  weapon: weapons,
  armour: armours,
  item: items,
  relic: relics,
  spell: spells,
});

export const isThing = (kind: Gift['kind']): kind is (typeof THINGS)[number] => THINGS.some((thing) => thing === kind);

/** The most that a choice can cost in stocks. */
export const stocksStakedOn = ({ success, failure }: SceneChoice): number =>
  Math.max(0, ...[...success.gifts, ...failure.gifts].map(({ kind, value }) => (kind === 'stocks' ? -value : 0)));

const hasRelic = ({ relics }: Hero, relic: number): boolean => relics.some(({ spec }) => spec === relic);

const isWieldedByBoss = ({ regions, fighters }: Content, weapon: number): boolean =>
  regions.some(({ boss }) => boss.phases.some(({ kind }) => fighters[kind].weapon === weapon));

/** Those of a kind that are worth finding now, or null for a kind that is an amount. */
function poolOf(world: ExpeditionWorld, kind: Gift['kind']): number[] | null {
  const { content, modeState, fighters } = world;
  const among = <T>(table: readonly T[], fits: (each: T, index: number) => boolean): number[] =>
    [...table.keys()].filter((index) => fits(table[index], index));
  const isNew = (relic: number): boolean => playersOf(world).every((each) => !hasRelic(heroOf(world, each), relic));
  switch (kind) {
    case 'relic':
      return among(content.relics, (_, relic) => !modeState.locked[relic] && isNew(relic));
    case 'spell':
      return among(content.spells, ({ ability }) => !fighters[0].learnt.includes(ability));
    case 'weapon':
      return among(content.weapons, ({ offence }, weapon) => offence !== null && !isWieldedByBoss(content, weapon));
    case 'item':
      return among(content.items, ({ weapon, burden }) => weapon === NONE && burden === NONE);
    case 'armour':
      return [...content.armours.keys()];
    default:
      return null;
  }
}

/** Settles what a gift is, if that was left to chance. It will not be one that is on offer already. */
export function drawGift(world: ExpeditionWorld, random: Random, gift: Gift): Gift {
  const { kind } = gift;
  const pool = gift.value === NONE ? poolOf(world, kind) : null;
  if (!pool) return gift;
  const { offers } = world.modeState;
  const value = shuffled(random, pool).find(
    (each) => !offers.some((offer) => offer.kind === kind && offer.value === each),
  );
  return value === undefined ? CONSOLATION : { kind, value };
}

/** Whether a hero has room for a gift, and does not have it already. */
export function canReceive(world: ExpeditionWorld, fighter: Fighter, { kind, value }: Gift): boolean {
  const hero = heroOf(world, fighter);
  if (kind === 'item') return hero.belt.includes(NONE);
  if (kind === 'spell') return !fighter.learnt.includes(world.content.spells[value].ability);
  return kind !== 'relic' || (hasRelic(hero, NONE) && !hasRelic(hero, value));
}

export function give(world: ExpeditionWorld, fighter: Fighter, gift: Gift): void {
  const { content } = world;
  const hero = heroOf(world, fighter);
  const { kind, value } = canReceive(world, fighter, gift) ? gift : CONSOLATION;
  switch (kind) {
    case 'weapon':
      takeWeapon(world, fighter, hero, value);
      break;
    case 'armour':
      addArmour(hero, content.armours[value]);
      break;
    case 'item':
      hero.belt[hero.belt.indexOf(NONE)] = value;
      break;
    case 'relic':
      hero.relics[hero.relics.findIndex(({ spec }) => spec === NONE)].spec = value;
      break;
    case 'spell':
      learn(world, fighter, value);
      break;
    case 'embers':
      hero.embers = Math.max(0, hero.embers + value);
      break;
    case 'percent':
      fighter.percent = clamp(fighter.percent + value, 0, Math.max(fighter.percent, MOST_PERCENT));
      break;
    case 'stocks':
      fighter.stocks = clamp(fighter.stocks + value, 0, MAX_STOCKS);
      break;
    case 'honing':
      hero.honing = Math.max(0, hero.honing + value);
      break;
  }
}

function learn({ content }: ExpeditionWorld, fighter: Fighter, spell: number): void {
  const { slot, ability } = content.spells[spell];
  fighter.learnt[slot] = ability;
  fighter.readyTicks[slot] = 0;
}
