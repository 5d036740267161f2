// Up to four heroes cross three regions of islands, each of which ends in a boss. journey.ts has the order of it.
import { emit, type GameEvent } from '../../events.ts';
import { areWithin, distance } from '../../math/vec3.ts';
import { respawn } from '../../rules/knockouts.ts';
import { NONE, type Spawn } from '../../specs.ts';
import type { Fighter } from '../../state/fighter.ts';
import { type GameMode, isPlayerSlot, playersOf, specOf } from '../../state/world.ts';
import { isOverrun, setBack, stepFallen } from '../coop/fallen.ts';
import { COOP } from '../mode.ts';
import { useBelt } from './belt.ts';
import { bossOf, gloat, tellBoss } from './boss.ts';
import { pitchCamp } from './camp.ts';
import { waysTo } from './chart.ts';
import { damageFactorOf, isSneak } from './damage.ts';
import { readGesture } from './gestures.ts';
import { goalOf } from './guide.ts';
import { journey, moveTo } from './journey.ts';
import { hasten, practise } from './magic.ts';
import { offerAt, refusalOf, takeOffer } from './offers.ts';
import { followReturns, stirRelics, tellRelics } from './relics.ts';
import {
  type ExpeditionState,
  type ExpeditionWorld,
  enemiesOf,
  expeditionCodec,
  heroOf,
  MAX_TROOPS,
  regionOf,
} from './state.ts';
import { EXPEDITION } from './traits.ts';
import { beatOf } from './troops.ts';
import { isValid, isValidEvent } from './validation.ts';

const STOCKS = 3;
/** A fall into the void costs this much, and leads back to the nearest place that has no enemy this near. */
export const FALL_PERCENT = 35;
const CLEAR_METRES = 6;
const RETURNING_INVULNERABLE_TICKS = 90;
const EMBERS_PER_HEALTH = 0.08;
const MOST_EMBERS = 30;

const NO_BELT: readonly number[] = [];

function refugeOf(world: ExpeditionWorld, { position }: Fighter): Spawn {
  const { spawns } = world.arena.whole;
  const isClear = (spawn: Spawn): boolean =>
    enemiesOf(world).every((each) => !areWithin(each.position, spawn.position, CLEAR_METRES));
  return (
    spawns.filter(isClear).sort((a, b) => distance(a.position, position) - distance(b.position, position))[0] ??
    spawns[0]
  );
}

/** Everyone is paid for an enemy that any hero has slain. A boss that has only fallen will be back. */
function payFor(world: ExpeditionWorld, { attacker, target }: GameEvent): void {
  const slain = world.fighters[target];
  if (
    attacker === NONE ||
    !isPlayerSlot(world, attacker) ||
    (slain === bossOf(world) && world.modeState.boss.health > 0)
  )
    return;
  const embers = Math.min(MOST_EMBERS, Math.round((specOf(world, slain).enemy?.health ?? 0) * EMBERS_PER_HEALTH));
  for (const fighter of playersOf(world)) heroOf(world, fighter).embers += embers;
}

export const expedition: GameMode<ExpeditionState> = {
  ...EXPEDITION,
  state: expeditionCodec,

  /** It opens at a camp, so there is nothing to count down to. */
  setUp: () => ({ stocks: STOCKS, timeTicks: 0, countdownTicks: 0, crumbleScale: 0, enemySlots: MAX_TROOPS }),

  begin(world, { difficulty }) {
    const { modeState, content, rules } = world;
    Object.assign(modeState, {
      seed: rules.seed | 0,
      difficulty: Math.min(difficulty, content.difficulties.length) - 1,
    });
    moveTo(world, 0, waysTo(content, modeState.seed, 0)[0].island);
    pitchCamp(world);
  },

  act(world, fighter) {
    if (!isPlayerSlot(world, fighter.id)) return;
    readGesture(world, fighter);
    useBelt(world, fighter);
  },

  onHit(world, blow, damage) {
    const { attacker, target, hit } = blow;
    world.modeState.waitedTicks = 0;
    if (target.status === 'down') setBack(heroOf(world, target));
    if (isSneak(world, blow, damage)) emit(world, 'sneak', attacker.id, target.id, hit.point);
  },

  onEvent(world, event) {
    const { kind, attacker } = event;
    tellBoss(world, event);
    tellRelics(world, event);
    if (kind === 'ko') payFor(world, event);
    if (attacker === NONE) return;
    const fighter = world.fighters[attacker];
    if (!isPlayerSlot(world, attacker)) {
      // An enemy who is near enough to strike is in no standoff, though a runner may never let it land a blow.
      if (kind === 'windUp' && !bossOf(world)) world.modeState.waitedTicks = 0;
    } else if (kind === 'unleash') hasten(world, fighter, event);
    else if (kind === 'hit') practise(world, fighter, event);
  },

  tick(world) {
    for (const bearer of playersOf(world)) {
      const wasDown = bearer.status === 'down';
      stepFallen(world, bearer, heroOf(world, bearer));
      followReturns(world, bearer);
      if (wasDown || bearer.status !== 'down') continue;
      gloat(world);
      stirRelics(world, { on: 'down', bearer, spot: bearer.position });
    }
    if (!isOverrun(world)) journey(world);
  },

  isHalted: ({ modeState }) => modeState.stage === 'leaving',

  respawn(world, fighter) {
    const state = { percent: fighter.percent + FALL_PERCENT, invulnerableTicks: RETURNING_INVULNERABLE_TICKS };
    respawn(world, fighter, () => Object.assign(fighter, state), refugeOf(world, fighter));
  },

  result(world) {
    if (world.modeState.stage === 'won') return [COOP.team];
    return isOverrun(world)
      ? enemiesOf(world)
          .slice(0, 1)
          .map(({ team }) => team)
      : null;
  },

  musicOf(world) {
    const { stage } = world.modeState;
    if (stage === 'camp' || stage === 'scene') return 'camp';
    return bossOf(world) ? 'boss' : regionOf(world).music;
  },

  pointsOf: (_world, { stocks }) => stocks,
  goalOf: (world, fighter) => (isPlayerSlot(world, fighter.id) ? goalOf(world, fighter) : null),
  beatOf,
  beltOf: (world, fighter) => (isPlayerSlot(world, fighter.id) ? heroOf(world, fighter).belt : NO_BELT),
  routeOf: ({ content, modeState }) => modeState.route.slice(0, modeState.stop + 1).map((at) => content.islands[at].id),
  damageFactorOf,
  armourBonus: (world, fighter, type) => (isPlayerSlot(world, fighter.id) ? heroOf(world, fighter).armour[type] : 0),

  mayTakeOffer(world, fighter, id) {
    const offer = offerAt(world, id);
    return offer !== undefined && isPlayerSlot(world, fighter.id) && refusalOf(world, fighter, offer) === null;
  },
  takeOffer,
  isValid,
  isValidEvent,
};
