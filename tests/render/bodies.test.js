import { Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { palettesFor } from '../../src/content/palettes.ts';
import { Actor } from '../../src/render/figures/actor.ts';
import { Cast } from '../../src/render/figures/cast.ts';
import { MAX_STRAY_METRES } from '../../src/render/figures/footing.ts';
import { BONES } from '../../src/sim/events.ts';
import { LEFT, RIGHT, SIDES } from '../../src/sim/intent.ts';
import { facingOf } from '../../src/sim/math/quat.ts';
import { distance, vec3 } from '../../src/sim/math/vec3.ts';
import { weaponsOf } from '../../src/sim/objects/weapons.ts';
import { createCapsule, hurtCapsule } from '../../src/sim/pose/capsules.ts';
import { yaw } from '../browser/rig/motion.js';
import { bout } from '../support/bout.js';
import { giantWalking } from '../support/expedition-takes.js';
import { FEET, playScene, REACTIONS, TRACKED } from './body-scenes.js';
import { footworkOf } from './footwork.js';
import { sceneOf } from './siege-scenes.js';
import { beyondCapsule, FLAT, vector } from './viewing.js';

const BACK = vec3(0, 0, 1);

const pointOf = ({ head, neck, arms, legs }, bone) =>
  ({ head, torso: neck })[bone] ?? (bone.endsWith('Arm') ? arms : legs)[bone.startsWith('left') ? LEFT : RIGHT].joint;

/** Kicks someone who stands still. `after` lets seconds pass, and gives how far the struck place is from the pose's. */
function kicked(bone, { way = BACK, force = 1, state = {}, point } = {}) {
  const { world, me, run } = bout();
  run(8);
  Object.assign(me.state, state);
  const actor = new Actor(world, me.state);
  const pose = me.pose();
  actor.kick.strike(pose, { bone, way, force, point: point ?? pointOf(pose, bone) });
  function after(seconds) {
    actor.follow(me.state, pose, seconds);
    return vector(pointOf(actor.shown, bone)).sub(pointOf(pose, bone));
  }
  return { actor, pose, after };
}

/** Calls `watch(actors, world)` after each tick of a scene. */
function follow(scene, watch, options = FLAT) {
  let cast;
  playScene(scene, (world) => {
    cast ??= new Cast(world, palettesFor('ring'));
    cast.update(sceneOf({ world }), 1 / 60, options);
    watch(cast.actors, world);
  });
}

describe('the bone kick', () => {
  test.each(BONES)('throws the %s along the blow at once, and has it back within 0.7 s', (bone) => {
    const { after } = kicked(bone);
    expect(after(0).z).toBeGreaterThan(0.1);
    expect(after(0.6).length()).toBeLessThan(0.02);
    expect(after(0.1).length()).toBe(0);
  });

  test('grows with the blow, and is held through hitstop', () => {
    const [light, heavy] = [0.5, 1].map((force) => kicked('head', { force }).after(0).z);
    expect(heavy / light).toBeCloseTo(2, 0);
    expect(kicked('head', { state: { hitstopTicks: 12 } }).after(0.2).z).toBeGreaterThan(heavy);
    expect(kicked('head').after(0.2).z).toBeLessThan(heavy / 3);
  });

  test('turns the chest away from the side that was struck', () => {
    const turnBy = (x) => {
      const { actor, pose, after } = kicked('torso', { point: vec3(x, 1.3, -0.2) });
      after(0);
      return facingOf(actor.shown.chestRotation) - facingOf(pose.chestRotation);
    };
    expect(turnBy(-0.25)).toBeGreaterThan(0.05);
    expect(turnBy(0.25)).toBeLessThan(-0.05);
  });

  test.each(['incoming', 'live'])('bends the body but not a blade that is %s', (state) => {
    const { actor, pose, after } = kicked('rightArm');
    pose.held[RIGHT].state = state;
    after(0.03);
    expect(distance(actor.shown.neck, pose.neck)).toBeGreaterThan(0.05);
    expect(distance(actor.shown.arms[RIGHT].end, pose.arms[RIGHT].end)).toBeLessThan(1e-9);
    expect(facingOf(actor.shown.held[RIGHT].rotation)).toBeCloseTo(facingOf(pose.held[RIGHT].rotation), 4);
  });

  test.each(['light', 'block', 'guardBreak'])('shows a real %s from any distance', (name) => {
    let most = 0;
    const watch = (actors, world) => {
      const { poses } = sceneOf({ world });
      if (world.fighters[1].hitstopTicks > 0) most = Math.max(most, distance(actors[1].shown.head, poses[1].head));
    };
    follow(REACTIONS[name], watch, { ...FLAT, eye: vec3(0, 0, 200) });
    expect(most).toBeGreaterThan(0.05);
  });

  test('is forgotten when time jumps back, and wears off in a frozen fight that is stepped', () => {
    const game = bout();
    const cast = new Cast(game.world, palettesFor('ring'));
    const isMovingAfter = (ticks) => {
      cast.update(sceneOf(game), 0, FLAT);
      const [{ kick, shown }] = cast.actors;
      kick.strike(shown, { bone: 'head', way: BACK, force: 1, point: shown.head });
      game.world.tick += ticks;
      cast.update(sceneOf(game), 0, FLAT);
      return kick.isMoving;
    };
    game.run(70);
    game.world.frozen = true;
    expect([0, 5, 45, -1].map(isMovingAfter)).toEqual([true, true, false, false]);
  });
});

describe('feet', () => {
  test.each(Object.keys(FEET))('stay on the ground where they came down, and near their capsules: %s', (name) => {
    const { slid, sunk, strayed } = footworkOf(FEET[name]);
    expect(slid).toBeLessThan(0.05);
    expect(sunk).toBeLessThan(0.003);
    expect(strayed).toBeLessThan(MAX_STRAY_METRES + 1e-6);
  });

  test.each([0.4, 1])("a giant's stay planted too, with the stick at %f", (forward) => {
    const take = giantWalking(forward);
    const { slid, sunk } = footworkOf({ start: () => bout(take), play: take.play });
    expect(slid).toBeLessThan(0.05);
    expect(sunk).toBeLessThan(0.003);
  });

  test('would slide and sink on the pose alone', () => {
    const { slid, sunk } = footworkOf(FEET.slope, false);
    expect(slid).toBeGreaterThan(0.5);
    expect(sunk).toBeGreaterThan(0.02);
  });
});

describe('a tracked body', () => {
  test.each(Object.keys(TRACKED))('keeps its head and hands exact, and its arms by their capsules: %s', (name) => {
    const misses = [];
    const strays = [];
    follow(TRACKED[name], ([{ shown, spec }], world) => {
      const [pose] = sceneOf({ world }).poses;
      misses.push(distance(shown.head, pose.head));
      for (const side of SIDES) {
        const capsule = hurtCapsule(createCapsule(), pose, spec.build, side === LEFT ? 'leftArm' : 'rightArm');
        misses.push(distance(shown.arms[side].end, pose.arms[side].end));
        strays.push(
          beyondCapsule(new Vector3().lerpVectors(shown.arms[side].root, shown.arms[side].joint, 0.5), capsule),
        );
      }
    });
    expect(Math.max(...misses)).toBe(0);
    expect(Math.max(...strays)).toBeLessThan(0.07);
  });

  test('glances without turning, and comes round if the look is held', () => {
    const lags = [];
    const play = ({ me }) => me.perform(3, (seconds) => ({ head: [0, 1.65, 0, ...yaw(seconds > 0.1 ? 0.5 : 0)] }));
    follow({ ...TRACKED.looking, play }, ([{ shown }], world) => {
      lags.push(facingOf(sceneOf({ world }).poses[0].pelvisRotation) - facingOf(shown.pelvisRotation));
    });
    expect(lags[12]).toBeGreaterThan(0.4);
    expect(lags.at(-1)).toBeLessThan(0.03);
  });
});

test('a rise that a launch leaves over never looks like a jump', () => {
  const { world, me, run } = bout();
  const { rise } = world.content.weapons[weaponsOf(world, me.state)[RIGHT]].offence.stances;
  Object.assign(me.state, { status: 'hitstun', statusTicks: 3, grounded: false }).knockback.y = 40;
  run(5);
  const { y } = me.state.position;
  run(8, () => expect(me.state.animator.animation).not.toBe(rise));
  expect(me.state.status).toBe('free');
  expect(me.state.position.y).toBeGreaterThan(y);
});
