// A vehicle is an object. While it is driven its holder moves for it, in a move mode and a larger hull, so it is predicted,
// compensated for lag, seen and given a team by all that does so for any fighter.

import type { Hull } from '../../movement/collision.ts';
import { NONE, type VehicleSpec } from '../../specs.ts';
import type { Fighter } from '../../state/fighter.ts';
import type { GameObject } from '../../state/object.ts';
import type { World } from '../../state/world.ts';
import { objectsOf } from '../pool.ts';

export const MAX_VEHICLES = 3;
export const VEHICLE_HULL: Readonly<Hull> = { radius: 1.1, height: 2.4 };

/** The crew stands in an open hatch, this far above the ground. */
export const SEAT_METRES = 0.75;

export const isRiding = ({ vehicle }: Fighter): boolean => vehicle !== NONE;

/** How far above its position a fighter's body stands. */
export const seatOf = (fighter: Fighter): number => (isRiding(fighter) ? SEAT_METRES : 0);

export const vehicleOf = ({ objects }: Pick<World, 'objects'>, { vehicle }: Fighter): GameObject | null =>
  vehicle === NONE ? null : objects[vehicle];

export const vehicleSpecOf = ({ content }: Pick<World, 'content'>, { spec }: GameObject): VehicleSpec =>
  content.vehicles[spec];

/** Those with nobody in them. Only a mode brings vehicles. */
export const parkedVehiclesOf = (world: World): GameObject[] =>
  objectsOf(world, NONE, 'vehicle').filter(({ holder }) => holder === NONE);
