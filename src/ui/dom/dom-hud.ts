import { type ControlHelp, type CueKeys, helpWithout } from '../../settings/bindings/controls-help.ts';
import type { Hud, Message, StatsReadout } from '../hud/hud.ts';
import { createAbilityBar, createCue, createStanding } from './dom-standing.ts';
import { element, visibilityOf, whenChanged } from './element.ts';
import { createFighterCard, type FighterCard } from './fighter-card.ts';
import './hud.css';
import './phone.css';

/** More cards than this shrink to fit. */
const ROOMY_CARDS = 2;
const CROWDED_CARDS = 6;

/** The names of the keys or buttons in use. */
export interface HudKeys {
  readonly hint: readonly ControlHelp[];
  readonly cueKeys: CueKeys;
  /** By slot. Null on a touch screen. */
  readonly abilityKeys: readonly string[] | null;
}

function liveRegion(className: string): HTMLElement {
  const region = element('div', className);
  region.setAttribute('aria-live', 'polite');
  return region;
}

/** Each message gets a new element, which plays its entrance again. */
const messageIn = (region: HTMLElement): ((message: Message | null) => void) =>
  whenChanged((message) => region.replaceChildren(...(message ? [element('div', message.tone, message.text)] : [])));

const figuresIn = (plate: HTMLElement): ((reading: StatsReadout | null) => void) =>
  whenChanged((reading) => {
    plate.hidden = !reading;
    plate.classList.toggle('slow', reading?.tooSlow === true);
    plate.replaceChildren(...(reading?.figures ?? []).map((text) => element('span', '', text)));
  });

/** Shows a `Hud` on a flat display. A frame on which nothing has changed writes nothing. */
export class DomHud {
  private readonly list = element('ul', 'cards');
  private readonly banner = liveRegion('banner');
  private readonly callOut = element('div', 'call-out');
  private readonly soundCue = element('div', 'sound-cue');
  private readonly hint = element('div', 'hint');
  private readonly prompt = element('div', 'prompt', 'Click to play');
  private readonly notices = liveRegion('notices');
  private readonly link = element('div', 'link');
  private readonly frames = element('div', 'frames');
  private readonly standing = createStanding();
  private readonly cue = createCue();
  private readonly abilities = createAbilityBar();
  /** For whatever stands in a column at the left. */
  readonly side = element('div', 'side', element('div', 'meters', this.link, this.frames));
  private readonly overhead = element('div', 'overhead', this.list, this.standing.root, this.cue.root, this.side);
  readonly root = element(
    'div',
    'hud',
    this.overhead,
    this.banner,
    this.callOut,
    this.soundCue,
    this.prompt,
    this.hint,
    this.abilities.root,
  );
  private cards: FighterCard[] = [];

  private readonly setPrompt = visibilityOf(this.prompt);
  private readonly setBanner = messageIn(this.banner);
  private readonly setCallOut = messageIn(this.callOut);
  private readonly setSoundCue = messageIn(this.soundCue);
  private readonly setHintShown = whenChanged((shown: boolean) => this.hint.classList.toggle('gone', !shown));
  private hinted: { lines: HudKeys['hint']; bans: Hud['bans'] } | null = null;
  private readonly setNotices = whenChanged((notices: readonly Message[]) =>
    this.notices.replaceChildren(...notices.map(({ text }) => element('p', '', text))),
  );
  private readonly setLink = figuresIn(this.link);
  private readonly setFrameStats = figuresIn(this.frames);
  private readonly setCardCount = whenChanged((count: number) => {
    this.cards = Array.from({ length: count }, createFighterCard);
    this.list.replaceChildren(...this.cards.map(({ root }) => root));
    this.list.classList.toggle('crowded', count > ROOMY_CARDS);
    this.list.classList.toggle('packed', count > CROWDED_CARDS);
  });

  constructor(parent: HTMLElement) {
    this.root.hidden = true;
    parent.append(this.root, this.notices);
  }

  draw(hud: Hud, link: StatsReadout | null, keys: HudKeys, needsClick: boolean): void {
    this.setNotices(hud.notices);
    this.setCardCount(hud.fighters.length);
    for (let at = 0; at < this.cards.length; at++) this.cards[at].draw(hud.fighters[at]);
    this.standing.draw(hud.standing);
    this.cue.draw(hud.cue, keys.cueKeys);
    this.abilities.draw(hud.abilities, hud.hidesKeys ? null : keys.abilityKeys);
    this.setBanner(hud.banner);
    this.setCallOut(hud.callOut);
    this.setSoundCue(hud.soundCue);
    this.setHint(keys.hint, hud.bans);
    this.setHintShown(hud.hint);
    this.setPrompt(needsClick);
    this.setLink(link);
    this.setFrameStats(hud.frameStats);
  }

  private setHint(lines: HudKeys['hint'], bans: Hud['bans']): void {
    if (this.hinted?.lines === lines && this.hinted.bans === bans) return;
    this.hinted = { lines, bans };
    this.hint.replaceChildren(
      ...helpWithout(lines, bans).map(({ action, how }) => element('span', '', element('kbd', '', how), action)),
    );
  }
}
