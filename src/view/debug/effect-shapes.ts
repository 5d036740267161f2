// The shapes within which abilities hit, as capsules for the debug view.
import { fromAngles, quat, rotate } from '../../sim/math/quat.ts';
import { TURN, yawOf } from '../../sim/math/trig.ts';
import { addScaled, copy, set, type Vec3, vec3 } from '../../sim/math/vec3.ts';
import { createCapsule } from '../../sim/pose/capsules.ts';
import type { Pose, PosedEffect } from '../../sim/pose/pose.ts';
import { type Capsule, type Cone, type Content, NONE } from '../../sim/specs.ts';
import { MAX_EFFECTS } from '../../sim/state/fighter.ts';

export interface EffectShape extends Capsule {
  /** False for a field, which only changes how those inside it move. */
  readonly hurts: boolean;
}

/** A cone is a cage of lines: each rib runs out from the tip, along the rim to the next, and in to the far end. */
const RIBS = 8;
const EFFECT_CAPSULES = MAX_EFFECTS * RIBS * 3;

const pool = Array.from({ length: EFFECT_CAPSULES }, () => ({ ...createCapsule(), hurts: true }));
const shapes: EffectShape[] = [];
const pointing = quat();
const rim = vec3();
const nextRim = vec3();
const end = vec3();

function addShape(a: Vec3, b: Vec3, radius: number, hurts: boolean): void {
  const shape = pool[shapes.length];
  copy(shape.a, a);
  copy(shape.b, b);
  shape.radius = radius;
  shape.hurts = hurts;
  shapes.push(shape);
}

function findRim(out: Vec3, { position, power }: PosedEffect, { halfAngle, metres }: Cone, rib: number): Vec3 {
  const around = (TURN * rib) / RIBS;
  const across = Math.sin(halfAngle);
  set(out, across * Math.cos(around), across * Math.sin(around), -Math.cos(halfAngle));
  return addScaled(out, position, rotate(out, out, pointing), metres * power);
}

function addCone(effect: PosedEffect, cone: Cone): void {
  const { position, course, power } = effect;
  fromAngles(pointing, yawOf(course.x, course.z), Math.atan2(course.y, Math.hypot(course.x, course.z)));
  addScaled(end, position, course, cone.metres * power);
  for (let rib = 0; rib < RIBS; rib++) {
    addShape(position, findRim(rim, effect, cone, rib), 0, true);
    addShape(rim, findRim(nextRim, effect, cone, rib + 1), 0, true);
    addShape(rim, end, 0, true);
  }
}

/** The list is good until the next call. */
export function effectShapesOf({ effects }: Pose, content: Content): readonly EffectShape[] {
  shapes.length = 0;
  for (const effect of effects) {
    if (effect.spec === NONE) continue;
    const spec = content.effects[effect.spec];
    if (spec.kind === 'cone') addCone(effect, spec);
    else addShape(effect.position, effect.position, spec.radius, spec.kind !== 'field');
  }
  return shapes;
}
