import { button, type Screen } from '../../menu.ts';
import { awaitedIn, nameAll, playersOf, type Room } from '../../room.ts';
import { figuresTable, verdictOf } from '../results.ts';
import type { RoomContext } from './context.ts';

function tally(room: Room): string {
  const agreed = playersOf(room).filter(({ ready }) => ready);
  if (agreed.length === 0) return 'A rematch starts when everyone agrees.';
  const awaited = awaitedIn(room);
  const rest = awaited.length > 0 ? nameAll(awaited) : 'an opponent';
  return `Agreed to a rematch: ${nameAll(agreed)}. Waiting for ${rest}.`;
}

export function roomResultsScreen(context: RoomContext): Screen {
  const { online, room, scene } = context;
  const { ready, watching } = room.members[room.you];
  const { title, text = '' } = verdictOf(scene);
  return {
    id: 'room-results',
    look: 'panel',
    compact: true,
    title,
    text: `${text} ${tally(room)}`.trim(),
    items: [
      figuresTable(scene),
      watching
        ? button('rematch', 'Play next', () => context.setWatching(false), true)
        : button('rematch', ready ? 'Not yet' : 'Rematch', () => context.toggleReady(), true),
      button('lobby', 'Back to lobby', () => context.returnToLobby()),
      button('leave', 'Leave', () => online.game.showTitle()),
    ],
  };
}
