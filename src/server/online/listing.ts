// What matchmaking knows of a room, in any process.
import type { IRoomCache } from '@colyseus/core';
import type { Lobby } from '../../net/room/lobby.ts';

export interface Notice {
  readonly code: string;
  readonly version: string;
  /** The key of its edition. */
  readonly packs: string;
  /** The address that asked for it. */
  readonly maker: string;
  readonly isOpen: boolean;
  /** Those who are there to be fought. A seat that is being kept is most often a closed tab's. */
  readonly players: number;
}

export type Listing = IRoomCache<Notice>;

export const standingOf = ({ vacancies, members }: Lobby): Pick<Notice, 'isOpen' | 'players'> => ({
  isOpen: vacancies > 0,
  players: members.filter(({ identity, peer, idle }) => peer && !idle && !identity.watching).length,
});

/**
 * Whether quick match may send one more from `address`. Bookings from the addresses `coming` hold slots, but another
 * address's hold one at most, since they may never be taken up.
 */
export function hasSlotFor({ vacancies }: Lobby, address: string, coming: readonly string[]): boolean {
  const own = coming.filter((each) => each === address).length;
  const others = new Set(coming.filter((each) => each !== address)).size;
  return own + others < vacancies;
}
