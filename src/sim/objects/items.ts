// What items do: they burn down, weigh on their carrier, are eaten, and go off.
import { release, settleField } from '../abilities/effects.ts';
import { newAttackId } from '../combat/attack.ts';
import { areWithin, copy, type Vec3, vec3 } from '../math/vec3.ts';
import { addModifier } from '../movement/modifiers.ts';
import { NONE } from '../specs.ts';
import type { Fighter } from '../state/fighter.ts';
import type { World } from '../state/world.ts';
import { emitMissileEvent, waistOf } from './loose.ts';
import { remove } from './pool.ts';

/** A real hand eats what it keeps this near the mouth for this long. */
const MOUTH = { belowEyesMetres: 0.1, metres: 0.24, ticks: 15 } as const;

const _point = vec3();

/** Uses an item up, at a point. It counts for the item's owner. */
export function setOff(world: World, id: number, point: Vec3): void {
  const item = world.objects[id];
  const owner = world.fighters[item.owner];
  const { burst, heals, modifier } = world.content.items[item.spec];
  const origin = copy(vec3(), point);
  remove(world, id);
  owner.percent = Math.max(0, owner.percent - heals);
  if (modifier !== NONE) addModifier(world, owner, modifier, owner.yaw);
  if (burst === NONE) return;
  settleField(world, burst, origin);
  release(world, owner, burst, { origin, yaw: item.yaw, pitch: 0 }, newAttackId(owner), 1);
}

export function eat(world: World, fighter: Fighter): void {
  const item = world.objects[fighter.item];
  if (!item) return;
  waistOf(item.position, fighter);
  emitMissileEvent(world, 'eat', fighter.id, item).hand = item.hand;
  setOff(world, fighter.item, item.position);
}

export function burnFuse(world: World, id: number, at: Vec3): void {
  const item = world.objects[id];
  if (item.fuseTicks > 0 && --item.fuseTicks === 0) setOff(world, id, at);
}

export const carriesFood = ({ content, objects }: Pick<World, 'content' | 'objects'>, { item }: Fighter): boolean =>
  item !== NONE && content.items[objects[item].spec].trigger === 'bite';

export function carryItem(world: World, fighter: Fighter): void {
  if (fighter.item === NONE) return;
  const item = world.objects[fighter.item];
  const { burden } = world.content.items[item.spec];
  if (burden !== NONE) addModifier(world, fighter, burden, fighter.yaw);
  if (fighter.intent.vr && carriesFood(world, fighter)) {
    const { head, grips } = fighter.intent.tracking;
    copy(_point, head.position).y -= MOUTH.belowEyesMetres;
    const bites = fighter.status === 'free' && areWithin(_point, grips[item.hand].position, MOUTH.metres);
    item.ageTicks = bites ? item.ageTicks + 1 : 0;
    if (item.ageTicks >= MOUTH.ticks) eat(world, fighter);
  } else {
    burnFuse(world, fighter.item, waistOf(_point, fighter));
  }
}
