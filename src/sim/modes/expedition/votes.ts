// The party decides together. The most votes win, and of two with as many the one that was voted for first.
import type { Fighter } from '../../state/fighter.ts';
import { playersOf } from '../../state/world.ts';
import { TICKS_PER_SECOND } from '../../time.ts';
import { bitOf, type ExpeditionWorld, type Offer } from './state.ts';

/** A vote lasts this long from the first, and ends this soon after the last. A camp is not to be hurried. */
const VOTE_SECONDS = { camp: 45, other: 20, unanimous: 1.5 } as const;

export const isBallot = ({ kind }: Offer): boolean => kind === 'gate' || kind === 'choice' || kind === 'onward';

const votesFor = (world: ExpeditionWorld, { takenBy }: Offer): number =>
  playersOf(world).filter((each) => takenBy & bitOf(each)).length;

/** It takes the place of any earlier vote of the same hero. */
export function castVote({ modeState: state, fightTicks }: ExpeditionWorld, fighter: Fighter, chosen: Offer): void {
  for (const offer of state.offers) if (isBallot(offer)) offer.takenBy &= ~bitOf(fighter);
  chosen.takenBy |= bitOf(fighter);
  if (state.voteEndTicks > 0) return;
  state.voteEndTicks = fightTicks + VOTE_SECONDS[state.stage === 'camp' ? 'camp' : 'other'] * TICKS_PER_SECOND;
  state.firstVote = state.offers.indexOf(chosen);
}

/** What would win now, if anyone has voted. */
export function leaderOf(world: ExpeditionWorld): Offer | null {
  const { offers, firstVote, voteEndTicks } = world.modeState;
  if (voteEndTicks === 0) return null;
  return offers
    .filter(isBallot)
    .reduce((best, offer) => (votesFor(world, offer) > votesFor(world, best) ? offer : best), offers[firstVote]);
}

/** The winner, once the vote has ended. Nobody is waited for who cannot get there, or abstains. */
export function countVotes(world: ExpeditionWorld): Offer | null {
  const { modeState: state, fightTicks } = world;
  if (state.voteEndTicks === 0) return null;
  const voted = state.offers.filter(isBallot).reduce((bits, { takenBy }) => bits | takenBy, 0);
  if (playersOf(world).every((each) => voted & bitOf(each) || each.intent.abstains || each.status === 'down'))
    state.voteEndTicks = Math.min(state.voteEndTicks, fightTicks + VOTE_SECONDS.unanimous * TICKS_PER_SECOND);
  return fightTicks >= state.voteEndTicks ? leaderOf(world) : null;
}
