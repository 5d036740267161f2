import { subScreen } from '../../../shell/screens/common.ts';
import { button, type Screen } from '../../../ui/menu/menu.ts';
import { isolated } from '../../../ui/text/wording.ts';
import { othersIn } from '../room.ts';
import type { RoomContext } from './context.ts';

function removalScreen(context: RoomContext, id: number, name: string): Screen {
  const { app } = context.online;
  const remove = (): void => {
    context.remove(id);
    app.menus.pop();
  };
  return subScreen(
    app,
    'removal',
    'Remove',
    [button('remove', 'Remove', remove)],
    `Remove ${isolated(name)} from the room?`,
  );
}

/** The host's say in who is in the room. */
export function admissionScreen(context: RoomContext): Screen {
  const { online, room } = context;
  return subScreen(
    online.app,
    'admission',
    'Lock, remove',
    [
      { kind: 'toggle', id: 'locked', label: 'Locked', value: room.locked, set: (locked) => context.setLocked(locked) },
      ...othersIn(room).map(({ id, name }) => ({
        kind: 'summary' as const,
        id: `remove-${id}`,
        label: isolated(name),
        value: 'Remove',
        press: () => online.app.menus.push(() => removalScreen(context, id, name)),
      })),
    ],
    'Nobody new can join a locked room. Someone who is removed can come back by its code until you lock it.',
  );
}
