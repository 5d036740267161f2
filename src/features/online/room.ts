// What menus and banners say about an online room and its members.

import type { RoomView } from '../../net/wire/protocol.ts';
import { EXPEDITION } from '../../sim/modes/expedition/traits.ts';
import { COOP } from '../../sim/modes/mode.ts';
import { NONE } from '../../sim/specs.ts';
import type { World } from '../../sim/state/world.ts';
import { AWAY } from '../../ui/hud/hud.ts';
import { teamInk, teamName } from '../../ui/text/team-colour.ts';
import { isolated } from '../../ui/text/wording.ts';

export type Member = RoomView['members'][number];

export type RoomStage = 'lobby' | 'match' | 'results';

/** Longer lists of names are given as a number. */
const MAX_NAMED = 3;

export const nameAll = (members: readonly Member[]): string =>
  members.length > MAX_NAMED ? `${members.length} players` : members.map(({ name }) => isolated(name)).join(', ');

export const playersOf = ({ members }: RoomView): Member[] => members.filter(({ watching }) => !watching);

export const othersIn = ({ members, you }: RoomView): Member[] => members.filter((_, index) => index !== you);

/** Whether no other person would be in the next match. */
export const isAlone = (room: RoomView): boolean =>
  !othersIn(room).some(({ watching, connected, idle }) => !watching && connected && !idle);

/** The players who must ready up before the next match starts. */
export const awaitedIn = (room: RoomView): Member[] =>
  playersOf(room).filter(({ connected, ready, benched, idle }) => connected && !ready && !benched && !idle);

export function statusOf({ connected, watching, benched, ready, idle, slot }: Member, stage: RoomStage): string {
  if (!connected) return AWAY;
  if (stage === 'match' && slot !== NONE) return '';
  if (idle && !watching) return 'Idle';
  if (watching || benched) return 'Watching';
  if (stage === 'match') return 'Next match';
  return ready ? 'Ready' : '';
}

/** The team that they are to be in, while there is still time to change it. */
export const sideOf = ({ team }: Member, stage: RoomStage, world: World): string =>
  team === NONE || stage === 'match' ? '' : teamName(world, team);

/** The colour of their fighter. */
export const inkOf = ({ slot }: Member, world: World): string | undefined =>
  slot in world.fighters ? teamInk(world, world.fighters[slot].team) : undefined;

/** What the room is waiting for, from the player's side. Empty while they are fighting a match. */
export function roomStatusOf(room: RoomView, stage: RoomStage): string {
  const { watching, benched, ready, idle, slot } = room.members[room.you];
  if (watching) return 'You are watching.';
  if (stage === 'match' && slot !== NONE) return '';
  if (idle) return 'You seemed to be away. Move, and you are in the next match.';
  if (benched) return `You watch: only ${COOP.maxPlayers} can play this together.`;
  if (stage === 'match')
    return room.round.rules.mode === EXPEDITION.id ? 'You join at the next camp.' : 'You are in the next match.';
  if (room.startBlocker) return room.startBlocker;
  const awaited = awaitedIn(room);
  if (room.startSeconds !== null && awaited.length > 0) {
    return `The match starts in ${room.startSeconds} s.${ready ? '' : ' Move or get ready, to be in it.'}`;
  }
  if (room.isPublic && isAlone(room) && !ready)
    return 'Nobody else is here yet. Get ready, and a bot keeps you company until someone comes.';
  if (ready) return awaited.length > 0 ? `Waiting for ${nameAll(awaited)}.` : 'Here we go.';
  return stage === 'lobby' ? 'Spar until everyone is ready.' : 'A rematch starts when everyone agrees.';
}
