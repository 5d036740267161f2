// Format 1 had no objects and no modes. A fighter held its weapons, effects, vehicle and Siege kit in itself, and the
// world's progress held a Siege's waves, offers and parked vehicles. This is the only code that knows so.
import * as v from 'valibot';
import { SIDES } from '../sim/intent.ts';
import { copy, set, type Vec3 } from '../sim/math/vec3.ts';
import { placeOffers } from '../sim/modes/siege/offers.ts';
import { isSiege, type SiegeWorld } from '../sim/modes/siege/state.ts';
import { rangeOf } from '../sim/objects/pool.ts';
import { DAMAGE_TYPES, NONE } from '../sim/specs.ts';
import { type Fighter, isInArena } from '../sim/state/fighter.ts';
import type { GameObject } from '../sim/state/object.ts';
import type { World } from '../sim/state/world.ts';
import type { RecordingLayout, StoredField } from './recording.ts';

const EFFECTS = 5;
const PARKED = 3;

const storedSchema = v.looseObject({
  seats: v.array(v.unknown()),
  layout: v.looseObject({}),
  rules: v.looseObject({
    stocks: v.number(),
    timeTicks: v.number(),
    siege: v.nullable(v.object({ horde: v.number(), defenders: v.number(), seed: v.number() })),
  }),
});

/** What is malformed is left as it is, for today's schema to name. */
export function migrateFormat1(manifest: Record<string, unknown>): Record<string, unknown> {
  if (!v.is(storedSchema, manifest)) return manifest;
  const { siege, ...rules } = manifest.rules;
  const mode = siege ? 'siege' : rules.timeTicks > 0 ? 'timed' : rules.stocks > 0 ? 'stock' : 'training';
  const { horde = 0, seed = 0, defenders = manifest.seats.length } = siege ?? {};
  return {
    ...manifest,
    rules: { ...rules, mode, playerSlots: defenders, horde, seed, items: false },
    layout: { ...manifest.layout, object: [], mode: [] },
    objects: 0,
  };
}

/** Reads a stored record by path. A choice is its index. */
type Reader = (path: string) => number;

function readersOf(fields: readonly StoredField[]): (row: Int32Array, at: number) => Reader {
  const columns = new Map(fields.map(({ path }, column) => [path, column]));
  return (row, at) => (path) => {
    const column = columns.get(path);
    return column === undefined ? 0 : row[at + column] / fields[column].stepsPerUnit;
  };
}

const readVector = (out: Vec3, read: Reader, path: string): Vec3 =>
  set(out, read(`${path}.x`), read(`${path}.y`), read(`${path}.z`));

/** Each thing keeps one id from frame to frame, so that it is drawn moving and not jumping. */
function put({ objects }: World, id: number, values: Partial<GameObject>): GameObject {
  return Object.assign(objects[id], { owner: NONE, team: NONE, holder: NONE, ageTicks: 0, motion: 'none' }, values);
}

function restoreFighter(world: World, fighter: Fighter, id: number, read: Reader): void {
  const { first } = rangeOf(world, id);
  const own = { owner: id, team: fighter.team };
  for (const side of SIDES) {
    const spec = read(`.weapons[${side}]`);
    fighter.held[side] = spec === world.content.emptyHand ? NONE : first + side;
    if (fighter.held[side] !== NONE)
      put(world, first + side, { ...own, type: 'weapon', spec, holder: id, motion: 'held', hand: side });
  }
  if (!isInArena(fighter)) return;

  for (let slot = 0; slot < EFFECTS; slot++) {
    const of = (name: string): number => read(`.effects[${slot}].${name}`);
    if (of('spec') === NONE) continue;
    const spec = world.content.effects[of('spec')];
    const follows = spec?.kind === 'cone' || (spec?.kind === 'blast' && spec.follows);
    const flight = { ageTicks: of('ageTicks'), yaw: of('yaw'), pitch: of('pitch'), power: of('power') };
    const effect = put(world, first + SIDES.length + slot, { ...own, ...flight, type: 'effect', spec: of('spec') });
    effect.holder = follows ? id : NONE;
    readVector(effect.position, read, `.effects[${slot}].origin`);
  }

  const of = (name: string): number => read(`.vehicle.${name}`);
  if (of('spec') === NONE) return;
  fighter.vehicle = first + SIDES.length + EFFECTS;
  const gun = { turretYaw: of('turretYaw'), fuseTicks: of('fuseTicks'), loadedTick: of('loadedTick') };
  const hull = { spec: of('spec'), health: of('health'), yaw: of('hullYaw') };
  copy(
    put(world, fighter.vehicle, { ...own, ...gun, ...hull, type: 'vehicle', holder: id }).position,
    fighter.position,
  );
}

function restoreSiege(world: SiegeWorld, read: Reader, readers: readonly Reader[]): void {
  const state = world.modeState;
  const { first } = rangeOf(world, NONE);
  for (const name of ['wave', 'nextTicks', 'size', 'arrived'] as const) state[name] = read(`.siege.${name}`);
  state.resting = read('.siege.resting') !== 0;
  for (let slot = 0; slot < PARKED; slot++) {
    const of = (name: string): number => read(`.siege.parked[${slot}].${name}`);
    if (of('spec') === NONE) continue;
    const hull = { spec: of('spec'), health: of('health'), yaw: of('yaw'), turretYaw: of('yaw') };
    readVector(
      put(world, first + slot, { ...hull, type: 'vehicle' }).position,
      read,
      `.siege.parked[${slot}].position`,
    );
  }

  for (const number of state.offers.keys()) {
    const of = (name: string): number => read(`.siege.offers[${number}].${name}`);
    state.offers[number] = state.resting ? first + PARKED + number : NONE;
    if (state.resting)
      put(world, state.offers[number], {
        type: of('kind') === 0 ? 'weapon' : 'armour',
        spec: of('index'),
        motion: 'offered',
      });
  }
  placeOffers(world);

  for (const [id, defender] of state.defenders.slice(0, readers.length).entries()) {
    const of = readers[id];
    for (const name of ['honing', 'rewardedWave'] as const) defender[name] = of(`.kit.${name}`);
    for (const type of DAMAGE_TYPES) defender.armour[type] = of(`.kit.armour.${type}`);
    Object.assign(defender, { rallyTicks: of('.rally.ticks'), setbacks: of('.rally.setbacks') });
  }
}

/** The function adds the objects and the mode's state of a stored row to a world that has the rest of it. */
export function format1Restorer({ progress, fighter }: RecordingLayout): (world: World, row: Int32Array) => void {
  const [progressIn, fighterIn] = [readersOf(progress), readersOf(fighter)];
  return (world, row) => {
    const readers = world.fighters.map((_, id) => fighterIn(row, progress.length + id * fighter.length));
    for (const [id, read] of readers.entries()) restoreFighter(world, world.fighters[id], id, read);
    if (isSiege(world)) restoreSiege(world, progressIn(row, 0), readers);
  };
}
