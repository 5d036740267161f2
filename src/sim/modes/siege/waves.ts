// The waves from first to last, and the rests between them.
import { emit } from '../../events.ts';
import { NONE, type Wave, type WavePlan } from '../../specs.ts';
import { isInArena } from '../../state/fighter.ts';
import { playersOf } from '../../state/world.ts';
import { TICKS_PER_SECOND } from '../../time.ts';
import { revive } from '../coop/fallen.ts';
import { bringEnemy, bringVehicle } from './arrivals.ts';
import { clearOffers, hasChosen, layOutOffers, placeOffers } from './offers.ts';
import type { SiegeWorld } from './state.ts';

const ARRIVAL_GAP_TICKS = 45;
/** Each further defender lets this many more enemies in at a time. */
const AT_ONCE_PER_DEFENDER = 2;
/** A rest lasts this long, or ends this soon after the last defender has chosen. */
const REST_TICKS = 25 * TICKS_PER_SECOND;
const READY_TICKS = 3 * TICKS_PER_SECOND;

const planOf = ({ content }: SiegeWorld): WavePlan => content.wavePlans[0];

export const waveCountOf = (world: SiegeWorld): number => (world.rules.horde > 0 ? 1 : planOf(world).waves.length);

/** The wave that is being fought or was last beaten: null before the first, and for a horde. */
export const waveOf = (world: SiegeWorld): Wave | null =>
  world.rules.horde > 0 ? null : (planOf(world).waves[world.modeState.wave - 1] ?? null);

const countEnemies = ({ fighters, rules }: SiegeWorld): number =>
  fighters.slice(rules.playerSlots).filter(isInArena).length;

/** Those in the arena, and those yet to come. */
export const enemiesLeftOf = (world: SiegeWorld): number =>
  world.modeState.size - world.modeState.arrived + countEnemies(world);

export const isLastWaveBeaten = (world: SiegeWorld): boolean =>
  world.modeState.wave === waveCountOf(world) && enemiesLeftOf(world) === 0;

export function directWaves(world: SiegeWorld): void {
  const { resting, wave } = world.modeState;
  if (resting) rest(world);
  else if (wave === 0) beginWave(world);
  else if (enemiesLeftOf(world) > 0) admit(world);
  else if (wave < waveCountOf(world)) beginRest(world);
}

function beginWave(world: SiegeWorld): void {
  const state = world.modeState;
  clearOffers(world);
  Object.assign(state, { wave: state.wave + 1, resting: false, arrived: 0, nextTicks: world.fightTicks });
  const wave = waveOf(world);
  const further = playersOf(world).length - 1;
  state.size = wave ? wave.enemies.length + further * wave.reinforcements.length : world.rules.horde;
  emit(world, 'wave', NONE, NONE).detail = state.wave;
  for (const [turn, vehicle] of wave?.vehicles.entries() ?? []) bringVehicle(world, vehicle, turn);
  admit(world);
}

/** Reinforcements come first, so that a wave ends as it was written to. */
function nextKindOf(world: SiegeWorld): number {
  const { arrived, size } = world.modeState;
  const wave = waveOf(world);
  const early = wave ? wave.reinforcements : planOf(world).horde;
  const extra = size - (wave?.enemies.length ?? 0);
  return wave && arrived >= extra ? wave.enemies[arrived - extra] : early[arrived % early.length];
}

function admit(world: SiegeWorld): void {
  const { modeState: state, fighters, rules } = world;
  const wave = waveOf(world);
  const atOnce = wave ? wave.atOnce + (playersOf(world).length - 1) * AT_ONCE_PER_DEFENDER : rules.horde;
  for (let id = rules.playerSlots; id < fighters.length; id++) {
    if (state.arrived === state.size || world.fightTicks < state.nextTicks) return;
    if (fighters[id].status !== 'vacant') continue;
    if (countEnemies(world) >= atOnce) return;
    bringEnemy(world, id, nextKindOf(world));
    state.arrived++;
    if (wave) state.nextTicks = world.fightTicks + ARRIVAL_GAP_TICKS;
  }
}

function beginRest(world: SiegeWorld): void {
  Object.assign(world.modeState, { resting: true, nextTicks: world.fightTicks + REST_TICKS });
  layOutOffers(world);
  for (const fighter of playersOf(world)) fighter.stocks = Math.min(world.rules.stocks, fighter.stocks + 1);
  emit(world, 'rest', NONE, NONE).detail = world.modeState.wave;
}

/** Everyone is healed, and whoever is down gets up for nothing. */
function rest(world: SiegeWorld): void {
  const state = world.modeState;
  const defenders = playersOf(world);
  placeOffers(world);
  for (const fighter of defenders) {
    if (fighter.status === 'down') revive(world, fighter, NONE);
    fighter.percent = 0;
  }
  if (defenders.every((fighter) => hasChosen(world, fighter))) {
    state.nextTicks = Math.min(state.nextTicks, world.fightTicks + READY_TICKS);
  }
  if (world.fightTicks >= state.nextTicks) beginWave(world);
}
