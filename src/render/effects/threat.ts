// An attack that is being wound up near the local player, and the way that its blade will go.
import type { MatchScene } from '../../match/session.ts';
import { SIDES, type Side } from '../../sim/intent.ts';
import { distance, mix, type Vec3, vec3 } from '../../sim/math/vec3.ts';
import { createCapsule, heldCapsule } from '../../sim/pose/capsules.ts';
import { forecastPoses } from '../../sim/pose/forecast.ts';
import { createPose, type Held } from '../../sim/pose/pose.ts';
import { NONE } from '../../sim/specs.ts';
import { areOpponents } from '../../sim/state/fighter.ts';
import { moveOf, weaponOf } from '../../sim/state/world.ts';
import { findMenace } from '../abilities/menace.ts';

export const PATH_POINTS = 15;
/** An arm, a lunge and a step or two. */
const BEYOND_WEAPON_METRES = 2.6;

/** Of the whole arm and weapon, the part to show is that which passes this far ahead of a VR player, where they can see it. */
const MEETING_METRES = 0.6;

/** One for every other point. Those between are put on the line through their neighbours. */
const futures = Array.from({ length: (PATH_POINTS + 1) / 2 }, createPose);
const _edge = createCapsule();
const _chest = vec3();
const _menace = vec3();

const isWindingUp = ({ state }: Held): boolean => state === 'windUp' || state === 'incoming';

/** The hand with which a fighter is about to attack the local player, or null. */
export function threateningHand({ world, poses, you }: MatchScene, id: number): Side | null {
  const fighter = world.fighters[id];
  if (you === NONE || !areOpponents(world.fighters[you], fighter)) return null;
  for (const side of SIDES) {
    const rangeMetres = weaponOf(world, fighter, side).reachMetres + BEYOND_WEAPON_METRES;
    if (isWindingUp(poses[id].held[side]) && distance(poses[id].feet, poses[you].feet) <= rangeMetres) return side;
  }
  return null;
}

/** Whether a fighter is about to attack the local player, with a blade, an ability or a tank's gun. */
export const isAttacking = (scene: MatchScene, id: number): boolean =>
  threateningHand(scene, id) !== null || findMenace(_menace, scene, id) !== null;

/** From 0 as a wind-up begins to 1 as the blow is struck. A real arm gives no such notice. */
export function urgencyOf({ world }: MatchScene, id: number): number {
  const fighter = world.fighters[id];
  const move = moveOf(world, fighter);
  return move ? Math.min(1, fighter.action.ticks / move.startupTicks) : 0.5;
}

/** Fills `out` with places, in order, that the weapon will pass through on its way to and past the local player. */
export function tracePath(out: readonly Vec3[], { world, poses, you }: MatchScene, id: number, side: Side): void {
  const fighter = world.fighters[id];
  const move = moveOf(world, fighter);
  const weapon = weaponOf(world, fighter, side);
  const part = move?.blunt || !weapon.offence ? weapon.butt : weapon.offence.edge;
  mix(_chest, poses[you].hips, poses[you].neck, 0.8);
  if (!move) {
    // Nobody knows where a real arm will go, but it starts from where the weapon is held.
    const { b } = heldCapsule(_edge, poses[id], side, part);
    for (let index = 0; index < PATH_POINTS; index++) mix(out[index], b, _chest, index / (PATH_POINTS - 1));
    return;
  }
  const metres = distance(poses[id].neck, _chest) - (world.fighters[you].intent.vr ? MEETING_METRES : 0);
  forecastPoses(futures, world, fighter, move, poses[you].feet);
  for (let index = 0; index < PATH_POINTS; index += 2) {
    const future = futures[index / 2];
    const { joint, end } = future.arms[side];
    const elbow = distance(future.neck, joint);
    const fist = distance(future.neck, end);
    const tip = distance(future.neck, heldCapsule(_edge, future, side, part).b);
    if (metres < fist) mix(out[index], end, joint, Math.min(1, (fist - metres) / Math.max(fist - elbow, 0.01)));
    else mix(out[index], end, _edge.b, Math.min(1, (metres - fist) / Math.max(tip - fist, 0.01)));
    if (index > 0) mix(out[index - 1], out[index - 2], out[index], 0.5);
  }
}
