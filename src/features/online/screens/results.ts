import type { RoomView } from '../../../net/wire/protocol.ts';
import { figuresTable, skillGained, verdictOf, winnerFigure } from '../../../shell/screens/results.ts';
import { button, type Screen } from '../../../ui/menu/menu.ts';
import { isolated } from '../../../ui/text/wording.ts';
import { awaitedIn, isAlone, nameAll, playersOf, roomStatusOf } from '../room.ts';
import type { RoomContext } from './context.ts';
import { talkButton } from './talk.ts';

function tally(room: RoomView): string {
  if (room.members[room.you].benched) return roomStatusOf(room, 'results');
  if (room.startBlocker) return room.startBlocker;
  const agreed = playersOf(room).filter(({ ready }) => ready);
  if (agreed.length === 0) return isAlone(room) ? '' : 'A rematch starts when everyone agrees.';
  const awaited = awaitedIn(room);
  if (room.startSeconds !== null)
    return `Agreed to a rematch: ${nameAll(agreed)}. It starts in ${room.startSeconds} s.`;
  return `Agreed to a rematch: ${nameAll(agreed)}.${awaited.length > 0 ? ` Waiting for ${nameAll(awaited)}.` : ''}`;
}

function absences({ room, scene }: RoomContext): string[] {
  const left = scene.seats.filter((seat) => seat.left).map(({ name }) => `${isolated(name)} has left.`);
  const away = playersOf(room)
    .filter(({ connected }) => !connected)
    .map(({ name }) => `${isolated(name)} is away.`);
  const isVersus = scene.world.mode.category === 'versus';
  const isDeserted = isVersus && left.length + away.length > 0 && isAlone(room) && !room.startBlocker;
  return [...left, ...away, ...(isDeserted ? ['A rematch would be against a bot.'] : [])];
}

export function roomResultsScreen(context: RoomContext): Screen {
  const { online, room, scene } = context;
  const { ready, watching } = room.members[room.you];
  const { title, text = '' } = verdictOf(scene, online.app.match.presentation?.hud);
  const isCoop = scene.world.mode.category === 'coop';
  const skill = isCoop ? skillGained(online.app.content, context.practiceBefore, online.app.profile.practice) : [];
  const again = isCoop ? 'Retry' : 'Rematch';
  return {
    id: 'room-results',
    look: 'outcome',
    figure: winnerFigure(scene),
    title,
    text: [text, ...skill, ...absences(context), tally(room)].join(' ').trim(),
    items: [
      figuresTable(scene),
      watching
        ? button('rematch', 'Play next', () => context.setWatching(false), true)
        : button('rematch', ready ? 'Not yet' : again, () => context.toggleReady(), true),
      button('lobby', 'Back to lobby', () => context.returnToLobby()),
      talkButton(context),
      ...(online.replays.hasReplay ? [button('watch-replay', 'Watch replay', () => context.watchReplay())] : []),
      ...online.replays.saveButtons(),
      button('leave', 'Leave', () => online.app.showTitle()),
    ],
  };
}
