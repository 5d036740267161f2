// A vehicle with a crew is that fighter, in a move mode and a larger hull. So it is predicted, compensated for lag, sent,
// seen and given a team by all that does so for any fighter.
import type { Hull } from '../movement/collision.ts';
import { NONE, type VehicleSpec } from '../specs.ts';
import type { Fighter } from '../state/fighter.ts';
import type { World } from '../state/world.ts';

export const VEHICLE_HULL: Readonly<Hull> = { radius: 1.1, height: 2.4 };

/** The crew stands in an open hatch, this far above the ground. */
export const SEAT_METRES = 0.75;

export const isRiding = ({ vehicle }: Fighter): boolean => vehicle.spec !== NONE;

/** How far above its position a fighter's body stands. */
export const seatOf = (fighter: Fighter): number => (isRiding(fighter) ? SEAT_METRES : 0);

export const vehicleOf = ({ content }: Pick<World, 'content'>, { vehicle }: Fighter): VehicleSpec | null =>
  vehicle.spec === NONE ? null : content.vehicles[vehicle.spec];
