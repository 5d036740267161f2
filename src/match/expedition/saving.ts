// From a party at a camp to a save, and back.

import { InputError } from '../../content/input-error.ts';
import { LEFT, otherSide } from '../../sim/intent.ts';
import { pitchCamp } from '../../sim/modes/expedition/camp.ts';
import { hasCamp, isLair, regionAt } from '../../sim/modes/expedition/chart.ts';
import { give, tablesOfGifts } from '../../sim/modes/expedition/gifts.ts';
import { moveTo } from '../../sim/modes/expedition/journey.ts';
import { offersOf } from '../../sim/modes/expedition/offers.ts';
import { bitOf, type ExpeditionWorld, heroOf, lockRelics, type Offer } from '../../sim/modes/expedition/state.ts';
import { arm, weaponsOf } from '../../sim/objects/weapons.ts';
import { recordObjectPoses, recordPose } from '../../sim/pose/solve.ts';
import { type Content, NONE } from '../../sim/specs.ts';
import type { Fighter } from '../../sim/state/fighter.ts';
import { playersOf, specOf } from '../../sim/state/world.ts';
import type { Seat } from '../session.ts';
import { MAX_SAVED_HEROES, type RunSave, SAVE_VERSION, type SavedHero } from './save-format.ts';

type Ware = Offer & { kind: RunSave['wares'][number]['kind'] };

const waresOf = (world: ExpeditionWorld): Ware[] =>
  offersOf(world).filter((offer): offer is Ware => offer.kind !== 'onward');

function savedHeroOf(world: ExpeditionWorld, fighter: Fighter, name: string): SavedHero {
  const { content, objects, tick } = world;
  const { embers, honing, armour, belt, relics, practice } = heroOf(world, fighter);
  const weapons = weaponsOf(world, fighter);
  // What is in hand counts as being in the first free place.
  const carried = [...belt];
  if (fighter.item !== NONE && belt.includes(NONE)) carried[belt.indexOf(NONE)] = objects[fighter.item].spec;
  return {
    name,
    fighter: specOf(world, fighter).id,
    weapon: content.weapons[weapons[fighter.leadSide]].id,
    offHand: content.weapons[weapons[otherSide(fighter.leadSide)]].id,
    stocks: fighter.stocks,
    embers,
    honing,
    armour: { ...armour },
    belt: carried.map((item) => content.items[item]?.id ?? null),
    relics: relics
      .filter(({ spec }) => spec !== NONE)
      .map(({ spec, count, readyTick }) => ({
        id: content.relics[spec].id,
        count,
        waitTicks: Math.max(0, readyTick - tick),
      })),
    spells: fighter.learnt.flatMap((ability) => content.abilities[ability]?.id ?? []),
    practice: content.schools.map(({ id }, school) => ({ school: id, hits: practice[school] })),
    bought: waresOf(world).flatMap(({ takenBy }, ware) => (takenBy & bitOf(fighter) ? ware : [])),
  };
}

/** Null unless the party is at a camp. Those who are `absent` are kept for when they come back. */
export function saveOf(
  world: ExpeditionWorld,
  seats: readonly Seat[],
  absent: readonly SavedHero[] = [],
): RunSave | null {
  const { content, modeState, fightTicks } = world;
  const present = playersOf(world).map((fighter) => savedHeroOf(world, fighter, seats[fighter.id].name));
  if (modeState.stage !== 'camp' || present.length === 0) return null;
  return {
    version: SAVE_VERSION,
    seed: modeState.seed >>> 0,
    difficulty: content.difficulties[modeState.difficulty].id,
    ticks: fightTicks,
    route: modeState.route.slice(0, modeState.stop + 1).map((island) => content.islands[island].id),
    locked: content.relics.filter((_, relic) => modeState.locked[relic]).map(({ id }) => id),
    wares: waresOf(world).map(({ kind, value, price, group }) => ({
      kind,
      id: tablesOfGifts(content)[kind][value].id,
      price,
      group,
    })),
    heroes: [...present, ...absent.map((hero) => ({ ...hero, bought: [] }))].slice(0, MAX_SAVED_HEROES),
  };
}

const find = (what: string, id: string, table: readonly { readonly id: string }[]): number => {
  const index = table.findIndex((each) => each.id === id);
  if (index < 0)
    throw new InputError(`The saved run needs the ${what} ${JSON.stringify(id)}, which this game does not have`);
  return index;
};

/** Throws an `InputError` if a save cannot be resumed with this content, which must have the Expedition. */
export function checkSave(content: Content, { difficulty, route, wares, heroes }: RunSave): void {
  find('difficulty', difficulty, content.difficulties);
  const islands = route.map((id) => content.islands[find('island', id, content.islands)]);
  const isInOrder = islands.every(
    ({ region, kind }, stop) => region === regionAt(stop) && (kind === 'lair') === isLair(stop),
  );
  if (!isInOrder || !hasCamp(route.length - 1))
    throw new InputError('The saved run is damaged: its route does not lead to a camp');
  for (const { kind, id } of wares) find(kind, id, tablesOfGifts(content)[kind]);
  for (const { weapon, offHand, belt, relics, spells, practice } of heroes) {
    for (const id of [weapon, offHand]) find('weapon', id, content.weapons);
    for (const item of belt) if (item !== null) find('item', item, content.items);
    for (const { id } of relics) find('relic', id, content.relics);
    for (const id of spells) find('spell', id, content.spells);
    for (const { school } of practice) find('school', school, content.schools);
  }
}

function equip(world: ExpeditionWorld, fighter: Fighter, saved: SavedHero): void {
  const { content } = world;
  const { embers, honing, armour } = saved;
  const hero = Object.assign(heroOf(world, fighter), { embers, honing });
  const weapons = [saved.weapon, saved.offHand].map((id) => find('weapon', id, content.weapons));
  arm(world, fighter, fighter.leadSide === LEFT ? weapons : weapons.toReversed());
  Object.assign(hero.armour, armour);
  fighter.stocks = saved.stocks;
  for (const [place, item] of saved.belt.entries())
    hero.belt[place] = item === null ? NONE : find('item', item, content.items);
  for (const [at, { id, count, waitTicks }] of saved.relics.entries())
    Object.assign(hero.relics[at], {
      spec: find('relic', id, content.relics),
      count,
      readyTick: world.tick + waitTicks,
    });
  for (const id of saved.spells) give(world, fighter, { kind: 'spell', value: find('spell', id, content.spells) });
  for (const { school, hits } of saved.practice) hero.practice[find('school', school, content.schools)] = hits;
  for (const [ware, offer] of waresOf(world).entries())
    if (saved.bought.includes(ware)) offer.takenBy |= bitOf(fighter);
  recordPose(world, fighter);
}

/** A newcomer keeps its own weapons, and is given as much else as the first hero has but for its belt and purse. */
function kitForNewcomer(world: ExpeditionWorld, fighter: Fighter, like: SavedHero): SavedHero {
  const { weapon, offHand } = savedHeroOf(world, fighter, '');
  return { ...like, weapon, offHand, embers: 0, belt: [] };
}

/**
 * Puts a world that has just been made, and whose heroes are seated, at a saved camp. Each hero gets the kit that was saved
 * under its name, or else one that is left over. Returns those that nobody has taken.
 */
export function resumeRun(world: ExpeditionWorld, seats: readonly Seat[], save: RunSave): SavedHero[] {
  const { content, modeState } = world;
  checkSave(content, save);
  const route = save.route.map((id) => find('island', id, content.islands));
  Object.assign(modeState, {
    seed: save.seed | 0,
    difficulty: find('difficulty', save.difficulty, content.difficulties),
  });
  Object.assign(modeState.route, route);
  lockRelics(world, save.locked);
  world.fightTicks = save.ticks;
  moveTo(world, route.length - 1, route[route.length - 1]);
  pitchCamp(
    world,
    save.wares.map(({ kind, id, price, group }) => ({
      kind,
      value: find(kind, id, tablesOfGifts(content)[kind]),
      price,
      group,
    })),
  );

  const left = [...save.heroes];
  const claim = (at: number): SavedHero | undefined => (at < 0 ? undefined : left.splice(at, 1)[0]);
  const heroes = playersOf(world);
  const named = heroes.map(({ id }) => claim(left.findIndex(({ name }) => name === seats[id].name)));
  for (const [at, fighter] of heroes.entries())
    equip(world, fighter, named[at] ?? claim(0) ?? kitForNewcomer(world, fighter, save.heroes[0]));
  recordObjectPoses(world);
  return left;
}
