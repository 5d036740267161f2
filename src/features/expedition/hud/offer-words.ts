// What an offer is called, on its sign and in the cue.
import type { MatchScene } from '../../../match/session.ts';
import { type Way, waysTo } from '../../../sim/modes/expedition/chart.ts';
import { refusalOf } from '../../../sim/modes/expedition/offers.ts';
import { bitOf, type ExpeditionWorld, heroOf, type Offer } from '../../../sim/modes/expedition/state.ts';
import { isBallot } from '../../../sim/modes/expedition/votes.ts';
import { assetOf } from '../../../sim/objects/kinds.ts';
import { NONE, type SceneChoice } from '../../../sim/specs.ts';
import type { Fighter } from '../../../sim/state/fighter.ts';
import { abilityIn, playersOf } from '../../../sim/state/world.ts';
import { gearWorth } from '../../../ui/hud/coop-cues.ts';
import { fighterName } from '../../../ui/text/participants.ts';
import { counted, isolated } from '../../../ui/text/wording.ts';
import { bossName, ISLAND_KINDS, within } from './places.ts';

export interface OfferWords {
  /** What sort of thing it is. */
  readonly sort: string;
  readonly name: string;
  /** A few words for its sign. */
  readonly terms: string;
}

const REWARDS: Partial<Record<Way['reward'], string>> = {
  relic: 'A relic',
  spell: 'A spell',
  armour: 'Armour',
  weapon: 'A weapon',
};

export const wayOf = ({ content, modeState }: ExpeditionWorld, { value }: Offer): Way =>
  waysTo(content, modeState.seed, modeState.stop + 1)[value];

const choiceOf = ({ content, modeState }: ExpeditionWorld, { value }: Offer): SceneChoice =>
  content.scenes[modeState.tale.scene].choices[value];

export const stakesOf = ({ price, needs }: SceneChoice): string =>
  [price > 0 && counted(price, 'ember'), needs > 1 && `Roll ${needs}+`].filter(Boolean).join(' · ');

export function wordsOf(world: ExpeditionWorld, offer: Offer): OfferWords {
  const { content, objects } = world;
  const { kind, value, price, group } = offer;
  const { name } = assetOf(content, objects[offer.object]);
  const terms = price > 0 ? counted(price, 'ember') : group === 0 ? '' : 'Take only one';
  switch (kind) {
    case 'gate': {
      const { island, reward } = wayOf(world, offer);
      const { kind, name, region } = content.islands[island];
      return {
        sort: ISLAND_KINDS[kind].name,
        name,
        terms: kind === 'lair' ? bossName(content, region) : (REWARDS[reward] ?? ''),
      };
    }
    case 'choice': {
      const choice = choiceOf(world, offer);
      return { sort: stakesOf(choice), name: choice.label, terms: choice.hint };
    }
    case 'onward':
      return { sort: '', name, terms: 'When you are ready' };
    case 'spell':
      return { sort: `${content.schools[content.spells[value].school].name} spell`, name, terms };
    case 'embers':
      return { sort: '', name: counted(value, 'ember'), terms };
    default:
      return { sort: kind === 'item' ? 'For the belt' : kind, name, terms };
  }
}

/** What would come of it, in a sentence or two. */
export function worthOf(world: ExpeditionWorld, fighter: Fighter, offer: Offer): string {
  const { content, objects } = world;
  const { kind, value } = offer;
  switch (kind) {
    case 'gate': {
      const { island, reward } = wayOf(world, offer);
      const { kind, region } = content.islands[island];
      if (kind === 'lair') return `A camp, and then ${within(bossName(content, region))}.`;
      return `${ISLAND_KINDS[kind].omen} ${REWARDS[reward]} lies there.`;
    }
    case 'choice': {
      const { hint, needs } = choiceOf(world, offer);
      return `${hint}.${needs > 1 ? ` It takes ${needs} or more on a d20.` : ''}`;
    }
    case 'onward':
      return 'What is not taken is left behind.';
    case 'spell': {
      const { description, slot } = content.spells[value];
      return `${description} It replaces ${abilityIn(world, fighter, slot)?.name ?? 'nothing'}.`;
    }
    case 'relic':
      return content.relics[value].description;
    case 'item':
      return content.items[value].description;
    case 'embers':
      return 'To spend at a camp.';
    default:
      return gearWorth(content, heroOf(world, fighter).armour, objects[offer.object]);
  }
}

/** Why a hero cannot take it: in a word or two for its sign, and in a sentence. */
export function refusalWords(world: ExpeditionWorld, fighter: Fighter, offer: Offer): readonly [string, string] | null {
  switch (refusalOf(world, fighter, offer)) {
    case 'sealed':
      return world.modeState.sealed ? ['Sealed: enemies near', 'Sealed while enemies are near.'] : null;
    case 'price':
      return [
        counted(offer.price, 'ember'),
        `It costs ${offer.price} embers, and you have ${heroOf(world, fighter).embers}.`,
      ];
    case 'stocks':
      return ['No stock', 'You have no stock to stake.'];
    case 'full':
      if (offer.kind === 'item') return ['Your belt is full', 'Your belt is full.'];
      return offer.kind === 'spell'
        ? ['Known', 'You know it already.']
        : ['No room', 'You have it already, or all that you can carry.'];
    default:
      return null;
  }
}

export const votersFor = (scene: MatchScene, offer: Offer): string =>
  playersOf(scene.world)
    .filter((each) => isBallot(offer) && offer.takenBy & bitOf(each))
    .map(({ id }) => isolated(fighterName(scene, id)))
    .join(', ');

/** A gift that the player has had, or has passed over for its rival, is gone for them. */
export const isShownTo = (world: ExpeditionWorld, you: number, offer: Offer): boolean =>
  isBallot(offer) ||
  (you === NONE ? playersOf(world) : [world.fighters[you]]).some((each) => refusalOf(world, each, offer) !== 'taken');
