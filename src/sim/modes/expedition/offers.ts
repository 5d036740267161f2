// Whatever the party takes or votes for stands on the island as an object, and is chosen by hand.
import { emit } from '../../events.ts';
import { DEGREE } from '../../math/trig.ts';
import { addScaled, copy, heading, type Vec3, vec3 } from '../../math/vec3.ts';
import { despawn, spawnObject } from '../../objects/pool.ts';
import { type Content, type Gift, NONE, type Spawn } from '../../specs.ts';
import type { Fighter } from '../../state/fighter.ts';
import { canReceive, give, stocksStakedOn } from './gifts.ts';
import { bitOf, type ExpeditionWorld, heroOf, type Offer } from './state.ts';
import { castVote, isBallot } from './votes.ts';

/** `Content.tokens` has these, then the relics, and then the spells. */
const TOKEN_NAMES = { gate: 'Gate', choice: 'Choice', onward: 'Break camp', embers: 'Embers' };
export const PLAIN_TOKENS = Object.entries(TOKEN_NAMES).map(([id, name]) => ({ id, name }));

/** Offers stand this far from a landing or an exit, which is level and clear for a step farther. */
const ARC_METRES = 3.2;

export type Terms = Pick<Offer, 'kind' | 'value'> & Partial<Pick<Offer, 'price' | 'group' | 'secret' | 'takenBy'>>;

/** So many degrees to the left of the way that `centre` faces. */
export const onArc = ({ position, yaw }: Spawn, degrees: number): Vec3 =>
  addScaled(vec3(), position, heading(vec3(), yaw + degrees * DEGREE), ARC_METRES);

const giftOf = ({ kind, value }: Offer): Gift | null =>
  kind === 'none' || kind === 'gate' || kind === 'choice' || kind === 'onward' ? null : { kind, value };

/** Only those gifts that are things can be laid out. */
export function termsOf({ kind, value }: Gift): Terms {
  if (kind === 'percent' || kind === 'stocks' || kind === 'honing') throw new Error(`${kind} cannot be offered`);
  return { kind, value };
}

function tokenOf({ relics }: Content, { kind, value }: Terms): number {
  if (kind === 'relic') return PLAIN_TOKENS.length + value;
  if (kind === 'spell') return PLAIN_TOKENS.length + relics.length + value;
  return PLAIN_TOKENS.findIndex(({ id }) => id === kind);
}

export function layOut(world: ExpeditionWorld, terms: Terms, position: Vec3, yaw = 0): void {
  const { kind, value } = terms;
  const offer = world.modeState.offers.find((each) => each.kind === 'none');
  if (!offer) throw new Error('There is no room for another offer');
  const isGear = kind === 'weapon' || kind === 'armour' || kind === 'item';
  const object = spawnObject(world, isGear ? kind : 'token', isGear ? value : tokenOf(world.content, terms), null);
  Object.assign(offer, { price: 0, group: 0, secret: false, takenBy: 0, ...terms, object });
  Object.assign(world.objects[object], { motion: 'offered', yaw });
  copy(world.objects[object].position, position);
}

export const offersOf = ({ modeState }: ExpeditionWorld): Offer[] =>
  modeState.offers.filter(({ kind }) => kind !== 'none');

export const positionOf = ({ objects }: ExpeditionWorld, { object }: Offer): Vec3 => objects[object].position;

export function clearOffers(world: ExpeditionWorld): void {
  for (const offer of offersOf(world)) {
    despawn(world.objects[offer.object]);
    offer.kind = 'none';
  }
  Object.assign(world.modeState, { voteEndTicks: 0, firstVote: NONE });
}

/** Why a hero cannot take an offer, or null if it can. */
export function refusalOf(
  world: ExpeditionWorld,
  fighter: Fighter,
  offer: Offer,
): 'taken' | 'sealed' | 'price' | 'stocks' | 'full' | null {
  const { offers, sealed, stage, tale } = world.modeState;
  const isRival = (other: Offer): boolean => other === offer || (offer.group !== 0 && other.group === offer.group);
  if (offers.some((other) => other.kind !== 'none' && isRival(other) && other.takenBy & bitOf(fighter))) return 'taken';
  if (stage === 'leaving' || (offer.kind === 'gate' && sealed)) return 'sealed';
  if (heroOf(world, fighter).embers < offer.price) return 'price';
  if (offer.kind === 'choice' && fighter.stocks < stocksStakedOn(world.content.scenes[tale.scene].choices[offer.value]))
    return 'stocks';
  const gift = giftOf(offer);
  return gift && !canReceive(world, fighter, gift) ? 'full' : null;
}

export const offerAt = ({ modeState }: ExpeditionWorld, id: number): Offer | undefined =>
  modeState.offers.find(({ kind, object }) => kind !== 'none' && object === id);

export function takeOffer(world: ExpeditionWorld, fighter: Fighter, id: number): void {
  const offer = offerAt(world, id);
  if (!offer) return;
  const gift = giftOf(offer);
  const event = emit(world, isBallot(offer) ? 'vote' : 'reward', NONE, fighter.id, positionOf(world, offer));
  event.detail = world.modeState.offers.indexOf(offer);
  if (!gift) {
    castVote(world, fighter, offer);
    return;
  }
  offer.takenBy |= bitOf(fighter);
  heroOf(world, fighter).embers -= offer.price;
  give(world, fighter, gift);
}
