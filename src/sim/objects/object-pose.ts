// Where an object is on one tick. As with a fighter's pose, it follows from the state, so it is never sent.

import { courseOf, positionOfEffect } from '../abilities/trajectory.ts';
import { lerp } from '../math/scalar.ts';
import { mixAngles } from '../math/trig.ts';
import { addScaled, copy, heading, mix, normalize } from '../math/vec3.ts';
import { type Content, NONE } from '../specs.ts';
import { codec } from '../state/codec.ts';
import { type Fighter, isInArena } from '../state/fighter.ts';
import { type GameObject, MOTIONS, OBJECT_TYPES } from '../state/object.ts';
import { angle, choice, fixed, flag, integer, metres, record, type ValueOf, vector } from '../state/shape.ts';
import { TICK_SECONDS } from '../time.ts';

export const objectPoseCodec = codec(
  record({
    /** False for a vacant slot, and for whatever goes by its holder's pose. */
    present: flag(),
    type: choice(OBJECT_TYPES),
    spec: integer(),
    team: integer(),
    ageTicks: fixed(16),
    /** Its centre or a cone's tip, and the way that it is going or pointing. */
    position: vector(metres),
    course: vector(fixed(1024)),
    power: fixed(64),
    /** The rest are for what a hand can take. It is `live` while it can hurt. */
    motion: choice(MOTIONS),
    yaw: angle(12),
    pitch: angle(12),
    live: flag(),
    fuseTicks: integer(),
  }),
);

export type ObjectPose = ValueOf<typeof objectPoseCodec>;

interface Surroundings {
  readonly content: Content;
  readonly fighters: readonly Fighter[];
}

export function solveObjectPose(out: ObjectPose, { content, fighters }: Surroundings, object: GameObject): ObjectPose {
  const { type, holder } = object;
  const waits = object.motion === 'returning' && !isInArena(fighters[object.owner]);
  out.present = type === 'effect' || (type !== 'vacant' && holder === NONE && !waits);
  if (!out.present) return out;
  out.type = type;
  out.spec = object.spec;
  out.team = object.team;
  out.ageTicks = object.ageTicks;
  out.power = object.power;
  out.motion = object.motion;
  out.yaw = object.yaw;
  out.pitch = object.pitch;
  out.live = object.attack !== 0;
  out.fuseTicks = object.fuseTicks;
  if (type === 'effect') {
    positionOfEffect(out.position, content.effects[object.spec], object, fighters);
    courseOf(out.course, content.effects[object.spec], object);
  } else {
    copy(out.position, object.position);
    if (object.motion === 'none') heading(out.course, object.yaw);
    else normalize(out.course, object.velocity);
  }
  return out;
}

/** The same for something loose, `t` of the way through the latest tick, where there is no history to blend. */
export function solveObjectPoseBetween(out: ObjectPose, world: Surroundings, object: GameObject, t: number): void {
  if (solveObjectPose(out, world, object).present && object.ageTicks > 0)
    addScaled(out.position, out.position, object.velocity, (t - 1) * TICK_SECONDS);
}

/** Takes `to` back until it is only `t` of the way from `from`, unless its slot has changed hands between the two. */
export function mixObjectPoses(to: ObjectPose, from: ObjectPose, t: number): void {
  const isSame = from.present && from.type === to.type && from.spec === to.spec && from.ageTicks <= to.ageTicks;
  if (!to.present || !isSame) return;
  to.ageTicks = lerp(from.ageTicks, to.ageTicks, t);
  to.yaw = mixAngles(from.yaw, to.yaw, t);
  to.pitch = mixAngles(from.pitch, to.pitch, t);
  mix(to.position, from.position, to.position, t);
  mix(to.course, from.course, to.course, t);
}
