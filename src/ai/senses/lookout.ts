// What a crew sees from its hatch, besides its foe.

import { copy, levelDistance, subtract, turn, vec3 } from '../../sim/math/vec3.ts';
import { BODY } from '../../sim/movement/collision.ts';
import { isRiding, VEHICLE_HULL, vehicleOf } from '../../sim/objects/vehicles/vehicle.ts';
import { type Fighter, isInArena } from '../../sim/state/fighter.ts';
import type { World } from '../../sim/state/world.ts';
import type { Situation } from '../situation.ts';
import { hasSightOf } from './eyes.ts';

const FIELD_SIGHT_METRES = 15;
/** A field lies on the ground, and is seen by its glow this far above. */
const GLOW_METRES = 0.5;
/** It holds its fire for an ally who is this near to the line of its gun. */
const LINE_METRES = 0.6;

const _spot = vec3();

function isUnderGun({ self, mind }: Situation, turretYaw: number, ally: Fighter): boolean {
  const { x, z } = turn(_spot, subtract(_spot, ally.position, self.position), -turretYaw);
  const { radius } = isRiding(ally) ? VEHICLE_HULL : BODY;
  return z < 0 && -z < levelDistance(self.position, mind.foe.position) && Math.abs(x) < radius + LINE_METRES;
}

function lookForFields({ self, field }: Situation, world: World): void {
  for (const object of world.objects) {
    const spec = object.type === 'effect' && object.team !== self.team ? world.content.effects[object.spec] : null;
    if (spec?.kind !== 'field') continue;
    copy(_spot, object.position).y += GLOW_METRES;
    const nearest = field.radius > 0 ? levelDistance(self.position, field.position) : FIELD_SIGHT_METRES;
    if (levelDistance(self.position, _spot) >= nearest) continue;
    if (!hasSightOf(world, self, _spot)) continue;
    copy(field.position, _spot);
    field.radius = spec.radius;
  }
}

export function lookOut(situation: Situation, world: World): void {
  const { self } = situation;
  const vehicle = vehicleOf(world, self);
  const isAlly = (other: Fighter): boolean => other !== self && other.team === self.team && isInArena(other);
  situation.field.radius = 0;
  lookForFields(situation, world);
  situation.allyInLine =
    vehicle !== null &&
    world.fighters.some((other) => isAlly(other) && isUnderGun(situation, vehicle.turretYaw, other));
}
