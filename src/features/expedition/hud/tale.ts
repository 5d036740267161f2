// What the party is told at a landing: where it is, a scene and its choices, and what came of one.

import { scramble } from '../../../sim/math/random.ts';
import { isLair } from '../../../sim/modes/expedition/chart.ts';
import { tablesOfGifts } from '../../../sim/modes/expedition/gifts.ts';
import { offersOf } from '../../../sim/modes/expedition/offers.ts';
import { DIE_SIDES, giftsOfScene, outcomeOf } from '../../../sim/modes/expedition/scenes.ts';
import { bitOf, type ExpeditionWorld, islandOf, regionOf } from '../../../sim/modes/expedition/state.ts';
import { type Content, type Gift, NONE, type Outcome } from '../../../sim/specs.ts';
import { TICKS_PER_SECOND } from '../../../sim/time.ts';
import { honingWorth } from '../../../ui/hud/coop-cues.ts';
import type { Message } from '../../../ui/hud/hud.ts';
import { counted, signed } from '../../../ui/text/wording.ts';
import { stakesOf } from './offer-words.ts';
import { bossName, within } from './places.ts';

export interface Tale {
  readonly stage: 'camp' | 'scene' | 'outcome';
  /** Above the title. */
  readonly place: string;
  readonly title: string;
  readonly text: string;
  /** What to do next, or what was gained and lost. */
  readonly foot: string;
  readonly choices: readonly { readonly label: string; readonly terms: string }[];
  readonly die: { readonly face: number; readonly tone: Message['tone'] } | null;
}

/** A camp's tale also goes once the player has taken anything. */
const CAMP_TICKS = 18 * TICKS_PER_SECOND;
const OUTCOME_TICKS = 9 * TICKS_PER_SECOND;
/** The die tumbles for this long, and shows each face for this long. */
const ROLL_TICKS = { whole: 54, face: 9 };

const OMENS: Readonly<Record<Outcome['omen'], string[]>> = {
  none: [],
  thinned: ['Fewer enemies here'],
  reinforced: ['More enemies here'],
};

function giftWords(content: Content, { kind, value }: Gift): string {
  switch (kind) {
    case 'embers':
      return `${signed(value)} embers`;
    case 'percent':
      return value < 0 ? `Heals ${-value}%` : `Hurts ${value}%`;
    case 'stocks':
      return `${signed(value)} ${Math.abs(value) === 1 ? 'stock' : 'stocks'}`;
    case 'honing':
      return value > 0 ? honingWorth(value).slice(0, -1) : 'A duller weapon';
    default:
      return tablesOfGifts(content)[kind][value].name;
  }
}

/** A name alone does not say what a relic or a spell does. */
function giftLore(content: Content, { kind, value }: Gift): string[] {
  if (kind !== 'relic' && kind !== 'spell') return [];
  const { name, description } = tablesOfGifts(content)[kind][value];
  return [`${name}: ${description}`];
}

function campTale(world: ExpeditionWorld): Tale {
  const { content, modeState } = world;
  const [island, region] = [islandOf(world), regionOf(world)];
  const foot = modeState.stop === 0 ? 'Take a spell, then break camp.' : 'A camp heals you, and saves the run.';
  const common = { stage: 'camp', foot, choices: [], die: null } as const;
  if (!isLair(modeState.stop))
    return { ...common, place: `Camp on ${within(island.name)}`, title: region.name, text: region.description };
  const text = `${bossName(content, island.region)} waits here. ${region.boss.lesson}`;
  return { ...common, place: region.name, title: island.name, text };
}

function outcomeTale(world: ExpeditionWorld, outcome: Outcome, ticks: number): Tale {
  const { content, modeState } = world;
  const { scene, choice, roll } = modeState.tale;
  const { label, needs } = content.scenes[scene].choices[choice];
  const common = { stage: 'outcome', place: roll > 0 ? `${label}: roll ${needs}+` : label, choices: [] } as const;
  if (roll > 0 && ticks < ROLL_TICKS.whole) {
    const face = 1 + ((scramble(modeState.seed + Math.floor(ticks / ROLL_TICKS.face)) >>> 0) % DIE_SIDES);
    return { ...common, title: 'The die rolls…', text: '', foot: '', die: { face, tone: 'plain' } };
  }
  const gifts = giftsOfScene(world);
  const foot = [...gifts.map((gift) => giftWords(content, gift)), ...OMENS[outcome.omen]].join(' · ');
  const title = roll === 0 ? content.scenes[scene].name : roll >= needs ? 'Success' : 'Failure';
  return {
    ...common,
    title,
    text: [outcome.text, ...gifts.flatMap((gift) => giftLore(content, gift))].join(' '),
    foot,
    die: roll === 0 ? null : { face: roll, tone: roll >= needs ? 'good' : 'bad' },
  };
}

/** It follows from the state alone, so it is right for someone who joins late, and in a replay. */
export function taleOf(world: ExpeditionWorld, you: number): Tale | null {
  const { content, modeState, fightTicks } = world;
  const { stage, stageTicks, tale } = modeState;
  if (stage === 'camp') {
    const hasBegun = you !== NONE && offersOf(world).some(({ takenBy }) => takenBy & bitOf(world.fighters[you]));
    return hasBegun || fightTicks > stageTicks + CAMP_TICKS ? null : campTale(world);
  }
  if (stage === 'scene') {
    const { name, text, choices } = content.scenes[tale.scene];
    // In a headset the board stands before the scoreboard, which would have said so.
    const hasPrice = you !== NONE && choices.some(({ price }) => price > 0);
    const purse = hasPrice ? ` You have ${counted(modeState.heroes[you].embers, 'ember')}.` : '';
    return {
      stage,
      place: `${regionOf(world).name} · ${islandOf(world).name}`,
      title: name,
      text,
      foot: `Go to a stone to choose.${purse}`,
      choices: choices.map((each) => ({
        label: each.label,
        terms: [each.hint, stakesOf(each)].filter(Boolean).join(' · '),
      })),
      die: null,
    };
  }
  const outcome = stage === 'explore' && fightTicks < stageTicks + OUTCOME_TICKS ? outcomeOf(world) : null;
  return outcome && outcomeTale(world, outcome, fightTicks - stageTicks);
}

/** The same for as long as a tale reads the same. */
export const keyOfTale = (tale: Tale | null): string =>
  tale ? [tale.place, tale.title, tale.text, tale.foot, tale.die?.face].join('\n') : '';
