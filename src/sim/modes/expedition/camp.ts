// A camp heals the party and has things to sell. The first has a spell of each school to choose from instead.
import { type Gift, NONE } from '../../specs.ts';
import { playersOf } from '../../state/world.ts';
import { shuffled, streamFor } from './chart.ts';
import { drawGift, give } from './gifts.ts';
import { layOut, onArc, type Terms, termsOf } from './offers.ts';
import { type ExpeditionWorld, islandOf, STOPS_PER_REGION, setStage } from './state.ts';

const PRICES = { relic: 70, spell: 45, armour: 40, food: 20, item: 15 } as const;
/** The way on is straight ahead, with the wares to either side. */
const WARE_DEGREES = [45, -45, 85, -85, 125];
/** A camp's draws are not those of the prizes on the same island. */
const CAMP_STREAMS = 100;

export const MAX_WARES = WARE_DEGREES.length;

function waresOf(world: ExpeditionWorld): Terms[] {
  const { content, modeState } = world;
  const random = streamFor(modeState.seed, 'gifts', CAMP_STREAMS + modeState.stop);
  if (modeState.stop === 0) {
    const isBasic = (spell: number): boolean => content.spells[spell].slot < 2;
    return content.schools.map(({ spells }) => ({
      kind: 'spell',
      value: shuffled(random, spells.filter(isBasic))[0],
      group: 1,
    }));
  }
  const priced = (gift: Gift, price: number): Terms[] => {
    const drawn = drawGift(world, random, gift);
    return drawn.kind === gift.kind ? [{ ...termsOf(drawn), price }] : [];
  };
  return [
    ...(['relic', 'spell', 'armour'] as const).flatMap((kind) => priced({ kind, value: NONE }, PRICES[kind])),
    ...priced({ kind: 'item', value: content.items.findIndex(({ heals }) => heals > 0) }, PRICES.food),
    ...priced({ kind: 'item', value: NONE }, PRICES.item),
  ];
}

export function pitchCamp(world: ExpeditionWorld, wares = waresOf(world)): void {
  const { landing } = islandOf(world);
  setStage(world, 'camp');
  layOut(world, { kind: 'onward', value: 0 }, onArc(landing, 0), landing.yaw);
  for (const [at, ware] of wares.entries()) layOut(world, ware, onArc(landing, WARE_DEGREES[at]));
}

/** Each new region also gives back a stock. */
export function restParty(world: ExpeditionWorld): void {
  for (const fighter of playersOf(world)) {
    fighter.percent = 0;
    if (world.modeState.stop % STOPS_PER_REGION === 0) give(world, fighter, { kind: 'stocks', value: 1 });
  }
}
