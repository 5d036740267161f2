import { MAX_CODE_LENGTH } from '../../../net/transport/connection.ts';
import { submenu, subScreen, summary } from '../../../shell/screens/common.ts';
import { fighterScreen, loadoutSummary } from '../../../shell/screens/setup/fighter-items.ts';
import { button, type Screen } from '../../../ui/menu/menu.ts';
import type { OnlineContext } from './context.ts';
import { nameItem } from './persona.ts';

/** Wider than the codes that a server makes, since a link may name its room as it likes. */
const CODE_KEYS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789';

export const onlineScreen = (online: OnlineContext): Screen =>
  subScreen(
    online.app,
    'online',
    'Online',
    [
      nameItem(online),
      summary(online.app, 'fighter', 'Fighter', loadoutSummary(online.app.content, online.persona), () =>
        fighterScreen(online.app, online.persona, (change) => online.changePersona(change)),
      ),
      submenu(online.app, 'code', 'Join by code', () => codeScreen(online)),
      button('new', 'New room', () => online.join({ kind: 'new' })),
      button('quick', 'Quick match', () => online.join({ kind: 'quick' }), true),
    ],
    'Headsets, desktops and phones, in one arena.',
  );

const codeScreen = (online: OnlineContext): Screen =>
  subScreen(
    online.app,
    'code',
    'Join by code',
    [
      {
        kind: 'entry',
        id: 'code',
        label: 'Code',
        value: online.code.typed,
        maxLength: MAX_CODE_LENGTH,
        alphabet: CODE_KEYS,
        takesAnyText: true,
        set: (typed) => online.typeCode(typed),
        submit: () => online.joinTyped(),
      },
      button('join', 'Join', () => online.joinTyped(), true),
    ],
    online.code.note ??
      `Anyone in the room can read you its code.${online.app.device.kind === 'vr' ? '' : ' You can also paste an invitation.'}`,
  );
