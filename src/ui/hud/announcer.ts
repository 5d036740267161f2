import type { MatchScene } from '../../match/session.ts';
import type { GameEvent } from '../../sim/events.ts';
import { COOP } from '../../sim/modes/mode.ts';
import { ticksLeftOf } from '../../sim/rules/referee.ts';
import { totalOf } from '../../sim/rules/standings.ts';
import { NONE } from '../../sim/specs.ts';
import type { World } from '../../sim/state/world.ts';
import { FLAW_WORDS } from '../text/flaws.ts';
import type { Message } from './hud.ts';
import type { ModeHud } from './mode-hud.ts';

interface Announcement {
  readonly text: string;
  readonly tone: Message['tone'];
  readonly seconds: number;
}

type Script = (event: GameEvent, scene: MatchScene) => Announcement | null;

const CROWD = 4;

const isCrowded = ({ fighters }: World): boolean => fighters.filter(({ status }) => status !== 'vacant').length > CROWD;

/** The score is given from the player's side, or else from the scorer's. */
const touchBanner: Script = ({ attacker, target }, { you, world }) => {
  const scorers = world.fighters[attacker].team;
  const own = you === NONE ? scorers : world.fighters[you].team;
  const others = world.fighters.map(({ team }) => (team === own ? 0 : (totalOf(world, team) ?? 0)));
  return {
    text: `${target === NONE ? 'Passivity' : 'Touch'} ${totalOf(world, own) ?? 0}–${Math.max(...others)}`,
    tone: you === NONE ? 'plain' : own === scorers ? 'good' : 'bad',
    seconds: 1.4,
  };
};

const MODE_BANNER_SECONDS = 1.6;

export function bannerFor(event: GameEvent, scene: MatchScene, modeHud?: ModeHud): Announcement | null {
  const { kind, amount, attacker, target, detail } = event;
  const { you, world } = scene;
  const isCoop = world.mode.category === 'coop';
  switch (kind) {
    case 'suddenDeath':
      return { text: 'Sudden death', tone: 'bad', seconds: 2 };
    case 'wave':
      return { text: `Wave ${detail}`, tone: 'plain', seconds: 1.6 };
    case 'rest':
      return { text: 'Wave beaten', tone: 'good', seconds: 1.6 };
    case 'count':
      // The first counts of sudden death would replace its banner before it could be read.
      if (world.suddenDeath && amount > 1) return null;
      return { text: `${Math.round(amount)}`, tone: 'plain', seconds: 0.9 };
    case 'fight':
      return { text: 'Fight!', tone: 'good', seconds: 0.7 };
    case 'resume':
      return { text: 'Fence!', tone: 'good', seconds: 0.5 };
    case 'touch':
      return touchBanner(event, scene);
    case 'ko':
      // In co-op, and in any other crowd, most knockouts are not worth announcing.
      if (isCoop || (isCrowded(world) && attacker !== you && target !== you)) return null;
      if (you === NONE) return { text: 'K.O.', tone: 'plain', seconds: 1.1 };
      if (target === you && world.rules.stocks > 0 && world.fighters[you].stocks === 0) {
        return { text: 'You are out', tone: 'bad', seconds: 2.5 };
      }
      return { text: 'K.O.', tone: target === you ? 'bad' : attacker === you ? 'good' : 'plain', seconds: 1.1 };
    case 'over':
      if (isCoop && world.winner !== COOP.team) return { text: 'Overrun', tone: 'bad', seconds: 2 };
      return { text: isCoop ? 'Victory!' : ticksLeftOf(world) <= 0 ? 'Time!' : 'Game!', tone: 'good', seconds: 2 };
    default: {
      const news = modeHud?.bannerOf?.(event, scene);
      return news ? { ...news, seconds: MODE_BANNER_SECONDS } : null;
    }
  }
}

const CALL_OUT_SECONDS = 0.8;
const NEWS_SECONDS = 1.6;

/** A headset is told of a flaw at its blade. */
function callOutForHit({ attacker, flaw, tick }: GameEvent, { world, you, events }: MatchScene): Announcement | null {
  const scored = events.some((each) => each.kind === 'touch' && each.tick === tick);
  const tellsFlaw = flaw !== 'none' && attacker === you && !world.fighters[you].intent.vr;
  const text = [tellsFlaw && FLAW_WORDS[flaw], world.mode.race && !scored && 'No touch'].filter(Boolean).join('. ');
  return text ? { text, tone: 'plain', seconds: CALL_OUT_SECONDS } : null;
}

export function callOutFor(event: GameEvent, scene: MatchScene, modeHud?: ModeHud): Announcement | null {
  const { kind, attacker, target, detail } = event;
  const { you, world } = scene;
  if (you === NONE || (attacker !== you && target !== you)) return null;
  const say = (text: string, tone: Message['tone'], seconds = CALL_OUT_SECONDS): Announcement => ({
    text,
    tone,
    seconds,
  });
  switch (kind) {
    case 'parry':
      return target === you ? say('Parry!', 'good') : say('Parried', 'bad');
    case 'hit':
      return callOutForHit(event, scene);
    case 'ko':
      return world.mode.category === 'coop' && attacker === you ? say('K.O.', 'good') : null;
    case 'clash':
      return say('Clash!', 'plain');
    case 'guardBreak':
      return target === you ? say('Guard broken', 'bad') : say('Guard break!', 'good');
    case 'disarm':
      return target === you ? say('Disarmed', 'bad') : say('Disarm!', 'good');
    case 'shrug':
      return target === you ? say('Broke free!', 'good') : say('Shrugged off', 'bad');
    case 'winded':
      return target === you ? say('Out of breath', 'bad') : null;
    case 'wreck':
      return say(`${world.content.vehicles[detail].name} wrecked`, target === you ? 'bad' : 'good', NEWS_SECONDS);
    case 'rally':
      return say(target === you ? 'On your feet!' : 'Revived!', 'good', NEWS_SECONDS);
    default: {
      const news = modeHud?.newsOf?.(event, scene);
      return news ? say(news.text, news.tone, NEWS_SECONDS) : null;
    }
  }
}

/** A larger jump between frames, either way, is a seek, after which the message no longer applies. */
const CUT_TICKS = 60;

let serial = 0;

/** Shows what its script says of each event, one message at a time: the newest wins. */
export class Announcer {
  private readonly script: Script;
  private message: Message | null = null;
  private secondsLeft = 0;
  private tick = 0;

  constructor(script: Script) {
    this.script = script;
  }

  update(scene: MatchScene, elapsedSeconds: number): Message | null {
    this.secondsLeft -= elapsedSeconds;
    if (this.secondsLeft <= 0 || Math.abs(scene.world.tick - this.tick) > CUT_TICKS) this.message = null;
    this.tick = scene.world.tick;
    for (const event of scene.events) {
      const next = this.script(event, scene);
      if (!next) continue;
      this.message = { serial: ++serial, text: next.text, tone: next.tone };
      this.secondsLeft = next.seconds;
    }
    return this.message;
  }
}
