import { PHRASES } from '../../../net/wire/protocol.ts';
import { submenu, subScreen, summary } from '../../../shell/screens/common.ts';
import { type ButtonItem, button, type Item, type Screen, type ToggleItem } from '../../../ui/menu/menu.ts';
import { isolated } from '../../../ui/text/wording.ts';
import { othersIn } from '../room.ts';
import { WORDINGS } from '../talk/phrases.ts';
import { voiceObstacle } from '../talk/talk.ts';
import type { RoomContext } from './context.ts';

const MICROPHONE_TEXTS = {
  off: 'Your microphone is off.',
  opening: 'Waiting for the browser to allow the microphone…',
  on: 'Your microphone is live.',
};

function hearingScreen(context: RoomContext): Screen {
  const { online, room, talk } = context;
  const toggles = othersIn(room).map(
    (member): ToggleItem => ({
      kind: 'toggle',
      id: `hear-${member.id}`,
      label: `${isolated(member.name)}${member.microphone ? ' (mic on)' : ''}`,
      value: talk.hears(member),
      set: (hears) => talk.setHeard(member, hears),
    }),
  );
  const rule = room.isPublic
    ? 'In a public room you hear only the voices that you switch on.'
    : 'Switch someone off to mute them.';
  return subScreen(online.app, 'hearing', 'Hear, mute', toggles, toggles.length > 0 ? rule : 'Nobody else is here.');
}

function talkScreen(context: RoomContext): Screen {
  const { online, talk } = context;
  const { app } = online;
  const others = othersIn(context.room);
  const obstacle = voiceObstacle();
  const microphone: ToggleItem = {
    kind: 'toggle',
    id: 'microphone',
    label: 'Microphone',
    value: talk.microphoneState !== 'off',
    set: (on) => void talk.setMicrophone(on),
  };
  const heard = `${others.filter((member) => talk.hears(member)).length} of ${others.length}`;
  const items: Item[] = [
    ...(obstacle ? [] : [microphone]),
    summary(app, 'hearing', 'Hear, mute', heard, () => hearingScreen(context)),
    ...PHRASES.map((phrase) => button(`say-${phrase}`, WORDINGS[phrase].label, () => context.say(phrase))),
  ];
  const screen = subScreen(app, 'talk', 'Talk', items, obstacle ?? MICROPHONE_TEXTS[talk.microphoneState]);
  // Back is set apart, or it would look like one more thing to say.
  const back = { ...button('back', 'Back', () => app.menus.pop()), quiet: true };
  return { ...screen, items: [...items, back], compact: true };
}

export const talkButton = (context: RoomContext): ButtonItem =>
  submenu(context.online.app, 'talk', context.talk.microphoneState === 'on' ? 'Talk: mic live' : 'Talk', () =>
    talkScreen(context),
  );
