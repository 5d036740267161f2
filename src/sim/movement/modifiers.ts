import { emit } from '../events.ts';
import { heading, set, vec3 } from '../math/vec3.ts';
import { type Forbiddable, type ModifierSpec, NONE } from '../specs.ts';
import type { Fighter } from '../state/fighter.ts';
import type { World } from '../state/world.ts';

type ModifierSlot = Fighter['modifiers'][number];

const _way = vec3();

/** `yaw` is the way that its push goes. With every slot taken, the modifier that is nearest its end makes room. */
export function addModifier(world: World, fighter: Fighter, index: number, yaw: number): void {
  const modifier = world.content.modifiers[index];
  let slot = fighter.modifiers[0];
  for (const each of fighter.modifiers) {
    if (each.spec === index) {
      if (modifier.renews) each.ticks = modifier.ticks;
      return;
    }
    if (each.ticks < slot.ticks) slot = each;
  }
  if (slot.spec !== NONE) remove(world, fighter, slot);
  slot.spec = index;
  slot.ticks = modifier.ticks;
  emit(world, 'modifierAdded', NONE, fighter.id, fighter.position).detail = index;
  // A push would change where a launch ends, so it is skipped in hitstun.
  if (fighter.status !== 'hitstun') push(fighter, modifier, yaw);
}

function push(fighter: Fighter, { push: { forward, up } }: ModifierSpec, yaw: number): void {
  const { velocity } = fighter;
  heading(_way, yaw);
  if (forward > 0) set(velocity, _way.x * forward, velocity.y, _way.z * forward);
  if (up === 0) return;
  velocity.y = up;
  fighter.grounded = false;
  fighter.motor.coyoteTicks = 0;
}

function remove(world: World, fighter: Fighter, slot: ModifierSlot): void {
  emit(world, 'modifierRemoved', NONE, fighter.id, fighter.position).detail = slot.spec;
  slot.spec = NONE;
  slot.ticks = 0;
}

export function expireModifiers(world: World, fighter: Fighter): void {
  for (const slot of fighter.modifiers) if (slot.spec !== NONE && --slot.ticks === 0) remove(world, fighter, slot);
}

export function isForbidden({ content }: World, fighter: Fighter, what: Forbiddable): boolean {
  for (const { spec } of fighter.modifiers) {
    if (spec !== NONE && content.modifiers[spec].forbids.includes(what)) return true;
  }
  return false;
}
