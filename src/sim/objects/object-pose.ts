// Where an object is on one tick. As with a fighter's pose, it follows from the state, so it is never sent.
import { courseOf, positionOfEffect } from '../abilities/trajectory.ts';
import { lerp } from '../math/scalar.ts';
import { copy, heading, mix } from '../math/vec3.ts';
import { type Content, NONE } from '../specs.ts';
import { codec } from '../state/codec.ts';
import type { Fighter } from '../state/fighter.ts';
import { type GameObject, OBJECT_TYPES } from '../state/object.ts';
import { choice, fixed, flag, integer, metres, record, type ValueOf, vector } from '../state/shape.ts';

export const objectPoseCodec = codec(
  record({
    /** False for a vacant slot, and for a weapon or a vehicle that is part of its holder's pose. */
    present: flag(),
    type: choice(OBJECT_TYPES),
    spec: integer(),
    team: integer(),
    ageTicks: fixed(16),
    /** Its centre or a cone's tip, and the way that it is going or pointing. */
    position: vector(metres),
    course: vector(fixed(1024)),
    power: fixed(64),
  }),
);

export type ObjectPose = ValueOf<typeof objectPoseCodec>;

interface Surroundings {
  readonly content: Content;
  readonly fighters: readonly Fighter[];
}

export function solveObjectPose(out: ObjectPose, { content, fighters }: Surroundings, object: GameObject): ObjectPose {
  const { type, holder } = object;
  out.present = type === 'effect' || (type !== 'vacant' && holder === NONE);
  if (!out.present) return out;
  out.type = type;
  out.spec = object.spec;
  out.team = object.team;
  out.ageTicks = object.ageTicks;
  out.power = object.power;
  if (type === 'effect') {
    positionOfEffect(out.position, content.effects[object.spec], object, fighters);
    courseOf(out.course, content.effects[object.spec], object);
  } else {
    copy(out.position, object.position);
    heading(out.course, object.yaw);
  }
  return out;
}

/** Takes `to` back until it is only `t` of the way from `from`, unless its slot has changed hands between the two. */
export function mixObjectPoses(to: ObjectPose, from: ObjectPose, t: number): void {
  const isSame = from.present && from.type === to.type && from.spec === to.spec && from.ageTicks <= to.ageTicks;
  if (!to.present || !isSame) return;
  to.ageTicks = lerp(from.ageTicks, to.ageTicks, t);
  mix(to.position, from.position, to.position, t);
  mix(to.course, from.course, to.course, t);
}
