// Measures the feet of a scene's first fighter as they are drawn, at 120 frames a second.

import { Vector3 } from 'three';
import { Actor } from '../../src/render/figures/actor.ts';
import { limbBone } from '../../src/render/figures/skeleton.ts';
import { SIDES } from '../../src/sim/intent.ts';
import { dropToGround } from '../../src/sim/movement/collision.ts';
import { createCapsule, hurtCapsule } from '../../src/sim/pose/capsules.ts';
import { blendPose } from '../../src/sim/pose/history.ts';
import { createPose } from '../../src/sim/pose/pose.ts';
import { terrainOf } from '../../src/sim/state/world.ts';
import { playScene } from './body-scenes.js';
import { beyondCapsule } from './viewing.js';

/** A sole that is no higher than this is on the ground. */
const TOUCH_METRES = 0.005;

const heightOf = (terrain, { x, y, z }) =>
  dropToGround(terrain, { x, y: y + 0.5, z }, 9, { radius: 0, height: 0 }) - 0.5;

/** In metres: how far soles slid along the ground, their mean depth in it, and the most that an ankle left its capsule. */
export function footworkOf(scene, planted = true) {
  const pose = createPose();
  const last = [];
  const work = { slid: 0, sunk: 0, strayed: 0 };
  let actor;
  let samples = 0;
  playScene(scene, (world) => {
    const terrain = terrainOf(world);
    actor ??= new Actor(world, world.fighters[0]);
    const { build } = actor.spec;
    for (const blend of [0.5, 1]) {
      blendPose(pose, world.poses, 0, world.tick, blend);
      actor.follow(world.fighters[0], pose, 1 / 120, planted ? terrain : null);
      for (const side of SIDES) {
        const ankle = new Vector3().setFromMatrixPosition(actor.bones[limbBone(side, 'Foot')]);
        const height = heightOf(terrain, ankle) - build.ankleHeight;
        const isDown = height < TOUCH_METRES;
        if (isDown && last[side]) work.slid += Math.hypot(ankle.x - last[side].x, ankle.z - last[side].z);
        last[side] = isDown && ankle;
        work.sunk += Math.max(0, -height);
        samples++;
        const capsule = hurtCapsule(createCapsule(), pose, build, side ? 'rightLeg' : 'leftLeg');
        work.strayed = Math.max(work.strayed, beyondCapsule(ankle, capsule));
      }
    }
  });
  return { ...work, sunk: work.sunk / samples };
}
