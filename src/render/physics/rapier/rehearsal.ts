// V8 compiles each function of a WebAssembly module when it is first called, which made Rapier's first step 90 ms long.
// It shares that code among threads, so a worker plays this scene before the page plays any.
import { ColliderDesc, init, World } from '@dimforge/rapier3d-compat';
import { Box3, Matrix4, Vector3 } from 'three';
import { vec3 } from '../../../sim/math/vec3.ts';
import { Doll } from './doll.ts';
import { GROUPS } from './groups.ts';
import { StepLead } from './lead.ts';
import { LooseBody } from './loose-body.ts';

/** Long enough for everything to land. */
const STEPS = 60;

/** A ragdoll, limp limbs and a box fall on a floor, and are put away. */
export async function rehearse(): Promise<void> {
  await init();
  const world = new World(vec3(0, -18, 0));
  const lead = new StepLead();
  const corners = [-9, 9].flatMap((x) => [-2, -1].flatMap((y) => [-9, 9].flatMap((z) => [x, y, z])));
  const floor = ColliderDesc.convexHull(Float32Array.from(corners));
  if (floor) world.createCollider(floor.setCollisionGroups(GROUPS.ground));
  const dolls = [false, true].map((carried) => new Doll(world, lead, carried));
  const box = new LooseBody(world, lead);
  for (const { parts } of dolls) for (const body of parts) body.setEnabled(true);
  box.toss(new Matrix4(), new Box3(new Vector3(), new Vector3(0.2, 0.2, 0.2)), vec3(1, 0, 0));
  for (let step = 0; step < STEPS; step++) {
    dolls[1].parts[0].setNextKinematicTranslation(vec3(step / STEPS, 0, 0));
    world.step();
  }
  for (const thing of [...dolls, box]) thing.putAway();
  world.step();
  world.free();
}
