// An online room as menus and banners know it. Whatever a server says of a room fits these records.
import { NONE } from '../sim/specs.ts';
import type { World } from '../sim/state/world.ts';
import { teamInk } from './team-colour.ts';

/** Who the player is online. Ids are the content's. */
export interface Persona {
  readonly name: string;
  readonly fighter: string;
  readonly weapon: string;
}

export interface Member extends Persona {
  readonly host: boolean;
  readonly ready: boolean;
  readonly connected: boolean;
  /** Whether they would rather watch than fight. */
  readonly watching: boolean;
  /** Their fighter's id in this round, or `NONE`. */
  readonly place: number;
}

export interface RoomRules {
  readonly arena: string;
  readonly stocks: number;
  /** Bots make the number of fighters up to this. */
  readonly fillTo: number;
  readonly level: number;
}

export interface Room {
  readonly code: string;
  readonly rules: RoomRules;
  readonly members: readonly Member[];
  /** The player's own index in `members`. */
  readonly you: number;
}

export type RoomStage = 'lobby' | 'match' | 'results';

/** Keeps a name that is written from right to left from reordering the words around it. */
export const isolated = (name: string): string => `\u2068${name}\u2069`;

/** Longer lists of names are given as a number. */
const MAX_NAMED = 3;

export const nameAll = (members: readonly Member[]): string =>
  members.length > MAX_NAMED ? `${members.length} players` : members.map(({ name }) => isolated(name)).join(', ');

export const playersOf = ({ members }: Room): Member[] => members.filter(({ watching }) => !watching);

/** Those without whose word the next match does not start. */
export const awaitedIn = (room: Room): Member[] =>
  playersOf(room).filter(({ connected, ready }) => connected && !ready);

export function statusOf({ connected, watching, ready, place }: Member, stage: RoomStage): string {
  if (!connected) return 'Away';
  if (watching) return 'Watching';
  if (stage === 'match') return place === NONE ? 'Next match' : '';
  return ready ? 'Ready' : '';
}

/** In a room each place is a team of its own. */
export const inkOf = ({ place }: Member, world: World): string | undefined =>
  place === NONE ? undefined : teamInk(world, place);

/** What the room is waiting for, from the player's side. Empty while they are fighting a match. */
export function outlookOf(room: Room, stage: RoomStage): string {
  const { watching, ready, place } = room.members[room.you];
  if (watching) return 'You are watching.';
  if (stage === 'match') return place === NONE ? 'You are in the next match.' : '';
  if (Math.max(playersOf(room).length, room.rules.fillTo) < 2) return 'Waiting for an opponent.';
  const awaited = awaitedIn(room);
  if (ready) return awaited.length > 0 ? `Waiting for ${nameAll(awaited)}.` : 'Here we go.';
  return stage === 'lobby' ? 'Spar until everyone is ready.' : 'A rematch starts when everyone agrees.';
}
