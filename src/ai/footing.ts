// Keeping to the stage.
import type { Controls } from '../sim/intent.ts';
import { hypot } from '../sim/math/scalar.ts';
import { PI, yawOf } from '../sim/math/trig.ts';
import { addScaled, copy, distance, heading, type Vec3, vec3, yawTowards } from '../sim/math/vec3.ts';
import { BODY, depthInside, hasGroundBelow, putOnGround } from '../sim/movement/collision.ts';
import { GROUND_STOP } from '../sim/movement/steering.ts';
import type { Terrain } from '../sim/specs.ts';
import { steerAlong } from './controls.ts';
import type { Situation } from './situation.ts';

/** How far ahead it looks for the edge: beyond what it takes to stop from a sprint. */
export const WALK_PROBE_METRES = 1.5;
const PROBE_STRIDE_METRES = 0.75;
/** For each stride, ground may be this much higher or lower and still be walked on to. */
const RISE_METRES = 0.8;
const DROP_METRES = 1.6;
const STRIDE_DEPTH_METRES = RISE_METRES + DROP_METRES;
const SHELTER_METRES = 1;
const BRAKING_MARGIN_METRES = 0.4;

const _probe = vec3();
const _way = vec3();

/** The terrain without its crumbling pieces, unless the bot is still over one of them. */
export const terrainFor = ({ terrain, safeTerrain, self }: Situation): Terrain =>
  safeTerrain === terrain || hasGroundBelow(safeTerrain, self.position) ? safeTerrain : terrain;

/** Whether there is unbroken ground for some way in a direction. Ground that is about to fall does not count. */
export function isSafeAlong(situation: Situation, yaw: number, metres: number): boolean {
  const { self } = situation;
  const terrain = terrainFor(situation);
  const strides = Math.ceil(metres / PROBE_STRIDE_METRES);
  heading(_way, yaw);
  copy(_probe, self.position);
  for (let stride = 0; stride < strides; stride++) {
    addScaled(_probe, _probe, _way, metres / strides).y += RISE_METRES;
    if (!self.grounded) {
      if (!hasGroundBelow(terrain, _probe)) return false;
      _probe.y -= RISE_METRES;
      continue;
    }
    if (!putOnGround(terrain, _probe, STRIDE_DEPTH_METRES)) return false;
  }
  return true;
}

/** Whether a walk that way would end over the void. A drop to lower ground is not that, and nor is a wall. */
export function isVoidAlong(terrain: Terrain, from: Vec3, yaw: number, metres: number): boolean {
  addScaled(_probe, from, heading(_way, yaw), metres).y += RISE_METRES;
  return !hasGroundBelow(terrain, _probe) && depthInside(terrain, _probe, BODY) === 0;
}

/** Turns the view so that going this way is as quick as the style allows. */
export function faceForSpeed(out: Controls, { style: { paces } }: Situation, yaw: number): void {
  let best = 0;
  for (let eighths = 1; eighths < paces.length; eighths++) if (paces[eighths] > paces[best]) best = eighths;
  out.yaw = yaw + (best * PI) / 4;
}

export function nearestSpawnOf({ spawns }: Terrain, from: Vec3): number {
  let nearest = 0;
  for (let at = 1; at < spawns.length; at++) {
    if (distance(from, spawns[at].position) < distance(from, spawns[nearest].position)) nearest = at;
  }
  return nearest;
}

/** The nearest place that is well inside the stage. */
export const refugeOf = (terrain: Terrain, from: Vec3): Vec3 => terrain.spawns[nearestSpawnOf(terrain, from)].position;

/** Whether the ground under it is shaking, or it would be left on the very edge. */
export function isOnDoomedGround({ self: { position }, terrain, safeTerrain }: Situation): boolean {
  if (safeTerrain === terrain) return false;
  const outward = yawTowards(refugeOf(safeTerrain, position), position);
  return !hasGroundBelow(safeTerrain, position) || isVoidAlong(safeTerrain, position, outward, SHELTER_METRES);
}

/** Walks that way if it is safe. Returns whether it was. */
export function walk(out: Controls, situation: Situation, yaw: number): boolean {
  const safe = isSafeAlong(situation, yaw, WALK_PROBE_METRES);
  if (safe) steerAlong(out, yaw);
  return safe;
}

/** Walks that way, or else away from the edge. */
export function roam(out: Controls, situation: Situation, yaw: number): void {
  const { self, safeTerrain } = situation;
  if (walk(out, situation, yaw)) return;
  // On an island the nearest refuge may lie across the void.
  const inward = yawTowards(self.position, refugeOf(safeTerrain, self.position));
  if (!isVoidAlong(safeTerrain, self.position, inward, PROBE_STRIDE_METRES)) steerAlong(out, inward);
}

/** Stopping on ice takes metres. If the edge is nearer than that, the bot brakes, whatever its plan. */
export function brake(out: Controls, situation: Situation): void {
  const { self, grip } = situation;
  const { x, z } = self.velocity;
  if (!self.grounded || grip >= 1) return;
  const speed = hypot(x, z);
  const metres = (speed * speed) / (2 * GROUND_STOP * grip) + BRAKING_MARGIN_METRES;
  if (speed > 0 && !isSafeAlong(situation, yawOf(x, z), metres)) steerAlong(out, yawOf(-x, -z));
}
