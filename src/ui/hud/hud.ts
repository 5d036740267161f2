// What is shown over a match, as records. They are rewritten in place on every frame: a display keeps the values that
// it last drew, and draws again only those that differ.

import { clamp } from '../../sim/math/scalar.ts';
import type { Ban } from '../../sim/modes/mode.ts';

export interface FighterHud {
  id: number;
  name: string;
  /** The team's, as a CSS colour. */
  colour: string;
  you: boolean;
  /** Rounded down. */
  percent: number;
  /** Null when nothing is at stake. */
  stocks: number | null;
  /** Null unless the match goes by points. */
  points: number | null;
  /** In a race, the points that win. The card then shows no percent. */
  goal: number | null;
  /** The percent at which it goes down, in a mode that has one, and whether it is down. */
  limit: number | null;
  down: boolean;
  /** From 0 to 1, in hundredths. */
  stamina: number;
  /** Is out of the match for good. */
  eliminated: boolean;
  /** Online, its player's link is down. The card says so in place of its figure. */
  away: boolean;
  /** Rises with every hit taken, or in a race with every point, so that a display can punch the number. */
  changes: number;
}

export interface AbilityHud {
  name: string;
  /** Its outline, as an SVG path 24 units square. */
  icon: string;
  /** From 0, just used, to 1, ready, in hundredths. */
  readyFraction: number;
  /** Rounded up. */
  waitSeconds: number;
}

export interface TeamHud {
  name: string;
  colour: string;
  /** Its stocks, or in a timed match its points. */
  total: number;
}

/** How the match stands. Whatever does not apply is empty. */
export interface Standing {
  /** The clock, or the wave. */
  title: string;
  urgent: boolean;
  detail: string;
  readonly teams: TeamHud[];
  champion: string;
  championHealth: number;
}

/** What the player most needs to do just now. With no title there is nothing. */
export interface Cue {
  title: string;
  /** `adviceIn` puts the player's own keys into it. */
  advice: string;
  /** How full its bar is, if it has one. */
  fraction: number | null;
  tone: Message['tone'];
}

export interface Message {
  /** Differs from message to message, even when the text is the same. */
  readonly serial: number;
  readonly text: string;
  /** From the local player's side. */
  readonly tone: 'plain' | 'good' | 'bad';
}

/** Statistics of the connection or the frame rate. The record is replaced at each reading. */
export interface StatsReadout {
  readonly figures: readonly string[];
  /** Whether the lag is beyond what the server makes up for. */
  readonly tooSlow: boolean;
  /** What is shown instead to a player who has not turned the statistics on. */
  readonly warning?: StatsReadout;
}

export interface Hud {
  /** Empty when no match is being played. */
  fighters: FighterHud[];
  /** The player's own, by slot. Empty for someone who only watches. */
  readonly abilities: AbilityHud[];
  readonly standing: Standing;
  cue: Cue;
  /** The countdown, FIGHT, K.O.: large, and one at a time. */
  banner: Message | null;
  /** A parry, a clash or a broken guard of the local player's. */
  callOut: Message | null;
  /** What has just been heard, for a player who has asked for it in words. */
  soundCue: Message | null;
  /** What the mode does without, so that its controls are not shown. */
  bans: readonly Ban[];
  /** Whether the match is young enough for a reminder of the controls. */
  hint: boolean;
  /** Whether the fighting has reached the player, so that a reminder which stands in the arena would hide it. */
  hintIsInTheWay: boolean;
  /** Sentences about the game rather than the match, oldest first. The array is replaced whenever they change. */
  notices: readonly Message[];
  /** Whether something else is teaching the controls, so that the HUD names no keys. */
  hidesKeys: boolean;
  /** Null except online. */
  link: StatsReadout | null;
  /** Null unless the player has turned on the performance overlay. */
  frameStats: StatsReadout | null;
}

export const inHundredths = (fraction: number): number => Math.round(100 * clamp(fraction, 0, 1)) / 100;

export const cue = (title: string, advice: string, fraction: number | null, tone: Cue['tone']): Cue => ({
  title,
  advice,
  fraction: fraction === null ? null : inHundredths(fraction),
  tone,
});

export const AWAY = 'Away';

export const NO_CUE: Readonly<Cue> = cue('', '', null, 'plain');

export const linkToShow = ({ link }: Hud, asked: boolean): StatsReadout | null =>
  asked ? link : (link?.warning ?? null);

/** The percent at which the bar is full and red: most knockouts have come by then. */
const DANGER_PERCENT = 150;
/** Under this fraction, a stamina bar takes a warning colour. */
export const LOW_STAMINA = 0.25;

const RACE_COLOUR = '#ffc83d';

const dangerFraction = (percent: number): number => Math.min(1, percent / DANGER_PERCENT);

/** The large figure on a card, with its bar. */
export interface Headline {
  readonly figure: number;
  /** What it is out of, if anything. */
  readonly of: number | null;
  readonly unit: string;
  readonly fraction: number;
  readonly colour: string;
}

export function headlineOf({ percent, points, goal, limit }: FighterHud): Headline {
  if (goal === null) {
    return { figure: percent, of: limit, unit: '%', fraction: dangerFraction(percent), colour: percentColour(percent) };
  }
  const figure = points ?? 0;
  return { figure, of: goal, unit: '', fraction: Math.min(1, figure / goal), colour: RACE_COLOUR };
}

/** From green through yellow to red, in a form that both CSS and three.js read. */
export const percentColour = (percent: number): string =>
  `hsl(${Math.round(120 * (1 - dangerFraction(percent)))}, 85%, 58%)`;
