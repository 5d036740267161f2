import type { MatchScene } from '../../../match/session.ts';
import type { Phrase, Request, RoomView } from '../../../net/wire/protocol.ts';
import type { VoicePacket } from '../../../net/wire/voice-wire.ts';
import type { App } from '../../../shell/app.ts';
import { loadOrNotify } from '../../../shell/lazy-module.ts';
import { isolated } from '../../../ui/text/wording.ts';
import { type Member, othersIn } from '../room.ts';
import { Bubbles } from './bubbles.ts';
import type { Microphone } from './microphone.ts';
import { Mutes } from './mutes.ts';
import { GesturePlayer, WORDINGS } from './phrases.ts';
import type { Speakers } from './speakers.ts';

const PHRASE_SECONDS = 4;

export interface TalkLink {
  request(request: Request): void;
  sendVoice(sequence: number, opus: Uint8Array): void;
}

const loadVoice = () => import('./voice.ts');

/** Why this page can neither speak nor hear voices, if it cannot. */
export function voiceObstacle(): string | null {
  if (!globalThis.isSecureContext) return 'Voice needs a page that came over HTTPS.';
  const isAble = ['AudioContext', 'AudioEncoder', 'AudioDecoder'].every((name) => name in globalThis);
  return isAble ? null : 'This browser cannot play or send voice.';
}

/** Voice, set phrases and gestures, for one visit to a room. The code for voice is fetched once a microphone is on. */
export class Talk {
  /** It is `opening` while the browser asks its owner. */
  microphoneState: 'off' | 'opening' | 'on' = 'off';
  readonly gestures = new GesturePlayer();
  private readonly app: App;
  private readonly link: TalkLink;
  private readonly mutes = new Mutes();
  private readonly bubbles: Bubbles;
  private room: RoomView;
  private microphone: Microphone | null = null;
  /** Counts the switches, so that a microphone which opens after it was switched off is closed at once. */
  private switches = 0;
  private sequence = 0;
  private speakers: Speakers | null = null;
  private hasAskedForSpeakers = false;
  private hasEnded = false;
  /** The ids of those whose voices are heard. */
  private heard: number[] = [];
  private readonly offered = new Set<number>();
  private told = '';

  constructor(app: App, link: TalkLink, room: RoomView) {
    this.app = app;
    this.link = link;
    this.room = room;
    this.bubbles = new Bubbles(app.stage.scene);
    this.tellRoom();
    for (const member of othersIn(room)) this.offerToHear(member);
  }

  hears(member: Member): boolean {
    return this.mutes.hears(member, this.room);
  }

  setHeard(member: Member, hears: boolean): void {
    this.mutes.choose(member, hears);
    if (!hears) this.bubbles.remove(member.id);
    this.tellRoom();
    this.app.menus.refresh();
  }

  async setMicrophone(on: boolean): Promise<void> {
    const turn = ++this.switches;
    this.microphone?.close();
    this.microphone = null;
    this.showMicrophone(on ? 'opening' : 'off');
    if (!on) return;
    const voice = await loadOrNotify(this.app, loadVoice);
    if (turn !== this.switches) return;
    const fail = (reason?: string): void => {
      if (turn !== this.switches) return;
      if (reason) this.app.notices.add(reason);
      void this.setMicrophone(false);
    };
    const onPacket = (opus: Uint8Array): void => {
      if (turn === this.switches) this.link.sendVoice(this.sequence++, opus);
    };
    const microphone = await voice?.openMicrophone(this.app.audio, { onPacket, onFailed: fail });
    if (turn !== this.switches) microphone?.close();
    else if (!microphone) fail();
    else {
      this.microphone = microphone;
      this.showMicrophone('on');
    }
  }

  say(phrase: Phrase): void {
    this.link.request({ type: 'say', phrase });
    this.gestures.start(phrase);
  }

  takeRoom(room: RoomView): void {
    this.room = room;
    this.bubbles.keepOnly(room.members.map(({ id }) => id));
    for (const member of othersIn(room)) this.offerToHear(member);
    this.tellRoom();
  }

  takePhrase(id: number, phrase: Phrase): void {
    const member = this.room.members.find((each) => each.id === id);
    if (!member || this.mutes.isMuted(member)) return;
    const { label, gesture } = WORDINGS[phrase];
    const name = isolated(member.name);
    this.app.notices.add(gesture ? `${name} ${gesture.text}.` : `${name}: ${label}`, PHRASE_SECONDS);
    this.bubbles.say(id, gesture ? `*${gesture.text}*` : label, PHRASE_SECONDS);
  }

  /** The room stops sending a voice that is muted, but some may be on its way. */
  takeVoice(packet: VoicePacket): void {
    if (!this.heard.includes(packet.speaker)) return;
    this.speakers?.take(packet);
    this.bubbles.noteVoice(packet.speaker);
  }

  /** `scene` is null while the round is not what is shown. */
  update(scene: MatchScene | null, elapsedSeconds: number): void {
    const headOf = (id: number) => {
      const pose = scene?.poses[this.room.members.find((member) => member.id === id)?.slot ?? -1];
      return pose?.present ? pose.head : null;
    };
    this.gestures.update(elapsedSeconds);
    this.speakers?.update(headOf);
    this.bubbles.update(headOf, this.app.device.listener.position, elapsedSeconds);
  }

  end(): void {
    this.hasEnded = true;
    void this.setMicrophone(false);
    this.speakers?.keepOnly([]);
    this.bubbles.keepOnly([]);
  }

  /** Only once for each, so that switching a microphone on and off is no way to pester. */
  private offerToHear(member: Member): void {
    const { id, name, microphone } = member;
    if (!microphone || this.offered.has(id) || this.hears(member) || this.mutes.isMuted(member)) return;
    this.offered.add(id);
    this.app.notices.add(`${isolated(name)} has a microphone on. To hear them, open Talk in the room's menu.`);
  }

  private showMicrophone(state: Talk['microphoneState']): void {
    this.microphoneState = state;
    if (this.hasEnded) return;
    this.tellRoom();
    this.app.menus.refresh();
  }

  private tellRoom(): void {
    const heard = voiceObstacle()
      ? []
      : othersIn(this.room).filter((member) => member.microphone && this.hears(member));
    const microphone = this.microphoneState === 'on';
    this.heard = heard.map(({ id }) => id);
    this.speakers?.keepOnly(this.heard);
    if (heard.length > 0) void this.fetchSpeakers();
    // A seat that is resumed after a reload may still be shown with its microphone on.
    const isNeeded = this.told || microphone || heard.length > 0 || this.room.members[this.room.you].microphone;
    const told = `${microphone} ${this.heard}`;
    if (!isNeeded || told === this.told) return;
    this.told = told;
    this.link.request({ type: 'voice', microphone, hears: this.heard });
  }

  private async fetchSpeakers(): Promise<void> {
    if (this.hasAskedForSpeakers) return;
    this.hasAskedForSpeakers = true;
    const voice = await loadOrNotify(this.app, loadVoice);
    if (voice) this.speakers = new voice.Speakers(this.app.audio);
  }
}
