// Whether all that the state and the events refer to exists. They may have come from a server or a file.
import type { GameEvent } from '../../events.ts';
import { isInOrNone, NONE } from '../../specs.ts';
import { isPlayerSlot } from '../../state/world.ts';
import { COOP } from '../mode.ts';
import { waysTo } from './chart.ts';
import { isThing, tablesOfGifts } from './gifts.ts';
import { giftsOfScene } from './scenes.ts';
import { BELT_PLACES, type ExpeditionWorld, MAX_OFFERS, type Offer, regionOf, STOPS } from './state.ts';
import { isBallot } from './votes.ts';

function isValidOffer({ content, objects, modeState }: ExpeditionWorld, { kind, value, object }: Offer): boolean {
  if (kind === 'none') return true;
  if (objects[object]?.motion !== 'offered' || objects[object].type === 'vacant') return false;
  if (kind === 'onward' || kind === 'embers') return true;
  if (kind === 'gate') return value in waysTo(content, modeState.seed, modeState.stop + 1);
  if (kind === 'choice') return value in (content.scenes[modeState.tale.scene]?.choices ?? []);
  return value in tablesOfGifts(content)[kind];
}

export function isValid(world: ExpeditionWorld): boolean {
  const { content, modeState, rules, fighters, island } = world;
  const { difficulty, stop, stage, route, tale, boss, offers, heroes, firstVote, voteEndTicks } = modeState;
  return (
    rules.playerSlots <= COOP.maxPlayers &&
    fighters.length > rules.playerSlots &&
    fighters.every(({ id, status }) => status !== 'down' || isPlayerSlot(world, id)) &&
    island in content.islands &&
    difficulty in content.difficulties &&
    stop >= 0 &&
    stop < STOPS &&
    route.every((each) => isInOrNone(content.islands, each)) &&
    (stage !== 'leaving' || route[stop + 1] in content.islands) &&
    isInOrNone(content.scenes, tale.scene) &&
    (stage !== 'scene' || tale.scene !== NONE) &&
    isInOrNone(content.scenes[tale.scene]?.choices ?? [], tale.choice) &&
    giftsOfScene(world).every(({ kind, value }) => !isThing(kind) || value in tablesOfGifts(content)[kind]) &&
    isInOrNone(regionOf(world).boss.phases, boss.phase) &&
    offers.every((offer) => isValidOffer(world, offer)) &&
    (voteEndTicks === 0 || (firstVote in offers && isBallot(offers[firstVote]))) &&
    heroes.every(({ belt }) => belt.every((item) => isInOrNone(content.items, item))) &&
    heroes.every(({ relics }) => relics.every(({ spec }) => isInOrNone(content.relics, spec)))
  );
}

export function isValidEvent(world: ExpeditionWorld, { kind, attacker, target, detail }: GameEvent): boolean {
  const isHero = (id: number): boolean => id !== NONE && isPlayerSlot(world, id);
  switch (kind) {
    case 'reward':
    case 'vote':
      return isHero(target) && detail >= 0 && detail < MAX_OFFERS;
    case 'relic':
      return isHero(target) && detail in world.content.relics;
    case 'draw':
    case 'stow':
      return isHero(attacker) && detail >= 0 && detail < BELT_PLACES;
    case 'lore':
      return isHero(attacker) && detail in world.content.schools;
    case 'amulet':
      return isHero(attacker);
    case 'ambush':
    case 'phase':
      return target !== NONE;
    case 'opened':
    case 'warded':
    case 'sneak':
      return attacker !== NONE && target !== NONE;
    default:
      return kind !== 'wave' && kind !== 'rest';
  }
}
