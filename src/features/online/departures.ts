import type { RoomView } from '../../net/wire/protocol.ts';
import { isolated } from '../../ui/text/wording.ts';
import { othersIn } from './room.ts';

/** A sentence for each other member who has gone, dropped or returned between two views of a room. */
export function departures(before: RoomView, now: RoomView): string[] {
  const gone = othersIn(before).filter(({ id }) => now.members.every((each) => each.id !== id));
  const changes = othersIn(now).flatMap(({ id, name, connected }) => {
    const was = before.members.find((each) => each.id === id);
    if (!was || was.connected === connected) return [];
    return [connected ? `${isolated(name)} is back.` : `${isolated(name)} has closed the game or lost the link.`];
  });
  return [...gone.map(({ name }) => `${isolated(name)} has left.`), ...changes];
}
