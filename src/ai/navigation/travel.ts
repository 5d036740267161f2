import type { Controls } from '../../sim/intent.ts';
import { copy, type Vec3, yawTowards } from '../../sim/math/vec3.ts';
import { steerAlong } from '../controls.ts';
import { walk } from '../footing.ts';
import type { Situation } from '../situation.ts';

/** Works the stick and the jump button so as to get to `goal`, and returns the way that it is going. */
export function travelTo(out: Controls, situation: Situation, goal: Vec3): number {
  const yaw = yawTowards(situation.self.position, copy(situation.mind.route.goal, goal));
  if (situation.safeTerrain === situation.terrain) walk(out, situation, yaw);
  else steerAlong(out, yaw);
  return yaw;
}
