// What a game on Rapier pays before it has any poses, combat or AI: its character controller, moving a capsule for each
// fighter along the way that the fighter went, through the same arena.

import RAPIER from '@dimforge/rapier3d-compat';
import { hullOf } from '../../src/render/physics/rapier/ground.ts';
import { add, distance, vec3 } from '../../src/sim/math/vec3.ts';
import { BODY } from '../../src/sim/movement/collision.ts';
import { STEP_METRES } from '../../src/sim/movement/slide.ts';
import { isInArena } from '../../src/sim/state/fighter.ts';
import { playThrough } from './fights.js';

await RAPIER.init();

const SKIN_METRES = 0.02;
/** A longer step than this is a respawn. */
const LEAP_METRES = 2;
/** A tick of gravity, which keeps a walker on the ground. */
const SINK_METRES = 0.003;

const centreOf = ({ position: { x, y, z } }) => vec3(x, y + BODY.height / 2 + SKIN_METRES, z);

export function stageBaseline(fight) {
  const ways = [];
  playThrough(fight, ({ fighters }) => ways.push(fighters.map((each) => (isInArena(each) ? centreOf(each) : null))));

  const physics = new RAPIER.World(vec3());
  for (const piece of fight.world.arena.pieces) physics.createCollider(hullOf(piece));
  const capsule = RAPIER.ColliderDesc.capsule(BODY.height / 2 - BODY.radius, BODY.radius);
  const capsules = fight.world.fighters.map(() => physics.createCollider(capsule));
  const controller = physics.createCharacterController(SKIN_METRES);
  controller.enableAutostep(STEP_METRES, 0.1, false);
  controller.enableSnapToGround(STEP_METRES);

  const motion = vec3();
  let tick = 0;
  function move(collider, to) {
    const from = collider.translation();
    if (tick === 0 || distance(from, to) > LEAP_METRES) return to;
    Object.assign(motion, { x: to.x - from.x, y: to.y - from.y - SINK_METRES, z: to.z - from.z });
    controller.computeColliderMovement(collider, motion);
    return add(from, from, controller.computedMovement());
  }
  return {
    rewind() {
      tick = 0;
    },
    tick() {
      for (const [id, to] of ways[tick].entries()) if (to) capsules[id].setTranslation(move(capsules[id], to));
      // Until it has stepped, the controller finds the other capsules where they were.
      physics.step();
      tick++;
    },
  };
}
