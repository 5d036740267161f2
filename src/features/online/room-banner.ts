import type { Catalogue } from '../../content/index.ts';
import type { RoomView } from '../../net/wire/protocol.ts';
import { rulesSummary } from '../../shell/screens/setup/rule-items.ts';
import type { World } from '../../sim/state/world.ts';
import { inkOf, playersOf, type RoomStage, roomStatusOf, sideOf, statusOf } from './room.ts';

/** What is always in view of an online room. It is replaced whenever any of it changes. */
export interface RoomBanner {
  readonly code: string;
  /** What is to be played, such as "3 stocks, 2 teams". Empty during a match. */
  readonly rules: string;
  readonly players: readonly { readonly name: string; readonly colour?: string; readonly status: string }[];
  readonly spectators: number;
  readonly status: string;
  /** Whether the player is ready. Null when they need not be. */
  readonly ready: boolean | null;
  readonly isMicrophoneLive: boolean;
}

export const MICROPHONE_LIVE = 'Mic live';

export function describeRoom(
  content: Catalogue,
  room: RoomView,
  stage: RoomStage,
  world: World,
  isMicrophoneLive: boolean,
): RoomBanner {
  const you = room.members[room.you];
  const players = playersOf(room).map((member) => ({
    name: member.name,
    colour: inkOf(member, world),
    status: statusOf(member, stage) || sideOf(member, stage, world),
  }));
  return {
    code: room.code,
    isMicrophoneLive,
    rules: stage === 'match' ? '' : rulesSummary(content, room.rules),
    players,
    spectators: room.members.length - players.length,
    status: stage === 'results' ? '' : roomStatusOf(room, stage),
    ready: stage === 'lobby' && !you.watching && !you.benched ? you.ready : null,
  };
}

export const headingOf = ({ code, rules, spectators }: RoomBanner): [title: string, aside: string] => [
  `Room ${code}`,
  [rules, spectators > 0 && `${spectators} watching`].filter(Boolean).join(' · '),
];

export const readyLabel = (ready: boolean): string => (ready ? 'Not ready' : 'Ready');
