// A run from stop to stop. Each opens with a camp or a scene, is explored, and is left by a gate.
import { emit } from '../../events.ts';
import { areWithin } from '../../math/vec3.ts';
import { despawnEffects, rangeOf, remove } from '../../objects/pool.ts';
import { cutToPose } from '../../pose/history.ts';
import { respawn } from '../../rules/knockouts.ts';
import { withdraw } from '../../rules/roster.ts';
import { NONE } from '../../specs.ts';
import type { Fighter } from '../../state/fighter.ts';
import { playersOf } from '../../state/world.ts';
import { TICKS_PER_SECOND } from '../../time.ts';
import { DOWN_PERCENT } from '../coop/fallen.ts';
import { stow } from './belt.ts';
import { bossOf, stepBoss, wakeBoss } from './boss.ts';
import { pitchCamp, restParty } from './camp.ts';
import { hasCamp, isLair, sceneAt, waysTo } from './chart.ts';
import { clearOffers } from './offers.ts';
import { layOutGates, layOutPrizes, layOutSpoils, placeProps } from './prizes.ts';
import { stirRelics } from './relics.ts';
import { endScene, openScene } from './scenes.ts';
import { type ExpeditionWorld, enemiesOf, heroOf, islandOf, type Offer, STOPS, setStage } from './state.ts';
import { placeTroops, springAmbushes } from './troops.ts';
import { countVotes } from './votes.ts';

/** Long enough for the picture to fade. */
const LEAVING_TICKS = 50;
/** The gates are shut while an enemy is this near, unless the party has stood by them this long with no blow struck. */
export const SEALING_METRES = 10;
const STANDOFF_TICKS = 40 * TICKS_PER_SECOND;
/** Whoever is carried through a gate while down arrives with this much. */
const CARRIED_PERCENT = DOWN_PERCENT * 0.7;

/** Makes an island the present stop, with nothing on it and the heroes at its landing. */
export function moveTo(world: ExpeditionWorld, stop: number, island: number): void {
  const { content, modeState, fighters, objects } = world;
  const heroes = playersOf(world);
  clearOffers(world);
  despawnEffects(world);
  for (const fighter of heroes) stow(world, fighter, heroOf(world, fighter).belt.indexOf(NONE));
  for (const fighter of fighters)
    if (fighter.status !== 'vacant') withdraw(world, fighter, heroes.includes(fighter) ? 'out' : 'vacant');
  const { first } = rangeOf(world, NONE);
  for (const [id, { type, motion }] of objects.entries()) {
    const isOwn =
      type === 'weapon' && id < first && (motion === 'held' || id < rangeOf(world, world.rules.playerSlots).first);
    if (type !== 'vacant' && !isOwn) remove(world, id);
  }
  world.pendingHits.length = 0;
  for (const { motor } of fighters) motor.ground = NONE;

  world.island = island;
  Object.assign(modeState, { stop, hiding: 0, sealed: false, waitedTicks: 0 }).route[stop] = island;
  Object.assign(modeState.tale, { scene: sceneAt(content, modeState.seed, stop), choice: NONE, roll: 0 });
  for (const fighter of heroes) land(world, fighter);
}

function land(world: ExpeditionWorld, fighter: Fighter): void {
  const { percent } = fighter;
  respawn(world, fighter, () => Object.assign(fighter, { percent }), world.arena.whole.spawns[fighter.id]);
  cutToPose(world.poses, fighter.id, world.tick);
}

function arrive(world: ExpeditionWorld): void {
  const { content, modeState } = world;
  const stop = modeState.stop + 1;
  const { mend } = content.difficulties[modeState.difficulty];
  for (const fighter of playersOf(world))
    fighter.percent = Math.max(0, Math.min(fighter.percent, CARRIED_PERCENT) - mend);
  moveTo(world, stop, modeState.route[stop]);
  if (hasCamp(stop)) {
    restParty(world);
    pitchCamp(world);
  } else {
    openScene(world);
  }
  emit(world, 'arrive', NONE, NONE, islandOf(world).landing.position);
  for (const bearer of playersOf(world)) stirRelics(world, { on: 'arrive', bearer, spot: bearer.position });
}

function explore(world: ExpeditionWorld): void {
  clearOffers(world);
  setStage(world, 'explore');
  placeProps(world);
  emit(world, 'explore', NONE, NONE);
  world.modeState.sealed = true;
  if (isLair(world.modeState.stop)) {
    wakeBoss(world);
    return;
  }
  layOutGates(world);
  layOutPrizes(world);
  placeTroops(world);
}

function watchGates(world: ExpeditionWorld): void {
  const { modeState } = world;
  const { position } = islandOf(world).exit;
  const isNear = (fighter: Fighter): boolean => areWithin(fighter.position, position, SEALING_METRES);
  if (playersOf(world).some(isNear)) modeState.waitedTicks++;
  const sealed = modeState.waitedTicks < STANDOFF_TICKS && enemiesOf(world).some(isNear);
  if (modeState.sealed && !sealed) emit(world, 'unsealed', NONE, NONE, position);
  modeState.sealed = sealed;
}

function carryOut(world: ExpeditionWorld, { kind, value }: Offer): void {
  const { content, modeState } = world;
  if (kind === 'choice') endScene(world, value);
  if (kind !== 'gate') {
    explore(world);
    return;
  }
  modeState.route[modeState.stop + 1] = waysTo(content, modeState.seed, modeState.stop + 1)[value].island;
  setStage(world, 'leaving');
  for (const fighter of playersOf(world)) fighter.invulnerableTicks = LEAVING_TICKS;
  emit(world, 'depart', NONE, NONE, islandOf(world).exit.position);
}

function finishLair(world: ExpeditionWorld): void {
  if (world.modeState.stop === STOPS - 1) {
    setStage(world, 'won');
    return;
  }
  layOutGates(world);
  layOutSpoils(world);
}

export function journey(world: ExpeditionWorld): void {
  const { modeState, fightTicks } = world;
  if (modeState.stage === 'leaving') {
    if (fightTicks >= modeState.stageTicks + LEAVING_TICKS) arrive(world);
    return;
  }
  if (modeState.stage === 'explore') {
    springAmbushes(world);
    if (stepBoss(world)) finishLair(world);
    if (!bossOf(world)) watchGates(world);
  }
  // A vote waits while the gates are shut, so that nobody can dash in and out ahead of a pursuit.
  if (modeState.sealed && modeState.voteEndTicks > 0) modeState.voteEndTicks++;
  const winner = modeState.sealed ? null : countVotes(world);
  if (winner) carryOut(world, { ...winner });
}
