import { NONE } from '../specs.ts';
import type { Fighter } from '../state/fighter.ts';
import { type GameObject, OBJECTS_PER_FIGHTER, type ObjectType, objectCodec } from '../state/object.ts';
import type { World } from '../state/world.ts';

const BLANK = objectCodec.create();
const NO_OBJECTS: readonly GameObject[] = [];

/** The ids from `first` up to `end` that a fighter spawns into, or with `NONE`, that the mode does. */
export function rangeOf({ fighters, objects }: World, owner: number): { first: number; end: number } {
  const first = (owner === NONE ? fighters.length : owner) * OBJECTS_PER_FIGHTER;
  return { first, end: owner === NONE ? objects.length : first + OBJECTS_PER_FIGHTER };
}

export const isInRangeOf = (owner: number, id: number): boolean => Math.floor(id / OBJECTS_PER_FIGHTER) === owner;

/** Those of one type in a fighter's range, or with `NONE`, in the mode's. */
export function objectsOf(world: World, owner: number, type: ObjectType): readonly GameObject[] {
  const { first, end } = rangeOf(world, owner);
  let found = NO_OBJECTS;
  for (let id = first; id < end; id++) if (world.objects[id].type === type) found = [...found, world.objects[id]];
  return found;
}

/** A vacant slot or else the oldest effect, which makes room. `NONE` if the range holds only lasting things. */
function freeSlotOf(world: World, owner: number): number {
  const { objects } = world;
  const { first, end } = rangeOf(world, owner);
  let oldest = NONE;
  for (let id = first; id < end; id++) {
    const { type, ageTicks } = objects[id];
    if (type === 'vacant') return id;
    if (type === 'effect' && (oldest === NONE || ageTicks > objects[oldest].ageTicks)) oldest = id;
  }
  return oldest;
}

/** Returns the new object's id, or `NONE` if there is no room. With no `owner` it is the mode's. */
export function spawnObject(
  world: World,
  type: ObjectType,
  spec: number,
  owner: Pick<Fighter, 'id' | 'team'> | null,
): number {
  const id = freeSlotOf(world, owner?.id ?? NONE);
  if (id === NONE) return NONE;
  objectCodec.copy(world.objects[id], BLANK);
  Object.assign(world.objects[id], { type, spec, owner: owner?.id ?? NONE, team: owner?.team ?? NONE, holder: NONE });
  return id;
}

export function despawn(object: GameObject): void {
  object.type = 'vacant';
}

/** For when everyone is put back: nothing that was thrown before may still land. */
export function despawnEffects({ objects }: World): void {
  for (const object of objects) if (object.type === 'effect') despawn(object);
}

/** Takes an object out of the world, and out of any hand that has it. */
export function remove({ objects, fighters }: World, id: number): void {
  const holder = fighters[objects[id].holder];
  if (holder?.held.includes(id)) holder.held[holder.held.indexOf(id)] = NONE;
  if (holder?.item === id) holder.item = NONE;
  despawn(objects[id]);
}

/** What a fighter holds goes with it. What has left its hands does not. */
export function despawnHeld(world: World, fighter: Fighter): void {
  for (const [id, { type, holder }] of world.objects.entries())
    if (type !== 'vacant' && holder === fighter.id) remove(world, id);
  fighter.vehicle = NONE;
}
