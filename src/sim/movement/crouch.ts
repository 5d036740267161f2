import { emit } from '../events.ts';
import { Button, type Intent, isHeld } from '../intent.ts';
import { isRiding, VEHICLE_HULL } from '../objects/vehicles/vehicle.ts';
import { NONE } from '../specs.ts';
import type { Fighter } from '../state/fighter.ts';
import { terrainOf, type World } from '../state/world.ts';
import { BODY, CROUCHED_BODY, depthInside, type Hull } from './collision.ts';
import { isForbidden } from './modifiers.ts';

/** A headset that is lower than this is crouching. */
const CROUCHED_EYE_METRES = 1.15;
/** A body that only brushes a wall has room to stand. */
const BRUSH_METRES = 0.002;

export const hullOf = (fighter: Fighter): Hull =>
  isRiding(fighter) ? VEHICLE_HULL : fighter.motor.crouched ? CROUCHED_BODY : BODY;

/** By the button, or in VR for real. */
export const isDucking = (intent: Intent): boolean =>
  intent.vr ? intent.tracking.head.position.y < CROUCHED_EYE_METRES : isHeld(intent, Button.crouch);

const wantsToCrouch = ({ intent, grounded, status }: Fighter): boolean =>
  grounded && (status === 'free' || status === 'guard') && isDucking(intent);

/** A fighter stays crouched under a low ceiling. */
export function crouch(world: World, fighter: Fighter): void {
  const { motor, position } = fighter;
  const wanted = wantsToCrouch(fighter) && !isForbidden(world, fighter, 'crouch');
  if (wanted === motor.crouched || (!wanted && depthInside(terrainOf(world), position, BODY) > BRUSH_METRES)) return;
  motor.crouched = wanted;
  emit(world, 'crouch', NONE, fighter.id, position).detail = Number(wanted);
}
