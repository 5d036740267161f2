import { Matrix4, Quaternion, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { readFrame } from '../../src/content/clip.ts';
import { palettesFor } from '../../src/content/palettes.ts';
import { siegeView } from '../../src/features/siege/view.ts';
import { loadDebugViews } from '../../src/render/debug/debug-layer.ts';
import { Trail } from '../../src/render/effects/trail.ts';
import { easeLag } from '../../src/render/figures/actor.ts';
import { Cast } from '../../src/render/figures/cast.ts';
import { armsOnly } from '../../src/render/figures/own-arms.ts';
import { MatchView } from '../../src/render/match-view.ts';
import { BONE_NAMES } from '../../src/render/models/model.ts';
import { isInside } from '../../src/render/view-options.ts';
import { emit } from '../../src/sim/events.ts';
import { Button, RIGHT, SIDES } from '../../src/sim/intent.ts';
import { createCapsule, heldCapsule } from '../../src/sim/pose/capsules.ts';
import { saveWorld } from '../../src/sim/state/save.ts';
import { AT_EASE, arm, ease, pitch } from '../browser/rig/motion.js';
import { FLAT, figuresIn, startSession } from './viewing.js';

const FRAME_SECONDS = 1 / 90;

function watch(session, view, frames, afterFrame = () => {}, controls = {}) {
  for (let frame = 0; frame < frames; frame++) {
    session.advance(FRAME_SECONDS, (intent) => Object.assign(intent.controls, controls));
    view.update(session, FRAME_SECONDS, FLAT);
    afterFrame();
  }
}

const castOf = ({ world }) => new Cast(world, palettesFor(world.arena.id));

function drawn(root) {
  const found = [];
  root.traverseVisible((object) => object.geometry && found.push(object));
  return found;
}

describe('what is drawn', () => {
  test('a blade that can hurt is exactly where the simulation has it, and no bone is ever lost', () => {
    const session = startSession({ bots: '3' }, true);
    const cast = castOf(session);
    const misses = [];
    let sum = 0;
    watch(session, cast, 2000, () => {
      for (const [id, pose] of session.poses.entries()) {
        const { bones, weapons, weaponFrames } = cast.actors[id];
        for (const bone of bones) sum += bone.determinant();
        const struck = session.world.fighters[id].status === 'hitstun';
        if (struck || !pose.present || pose.held[RIGHT].state !== 'live') continue;
        const { edge } = weapons[RIGHT].offence;
        const tip = new Vector3().copy(edge.b).applyMatrix4(weaponFrames[RIGHT]);
        misses.push(tip.distanceTo(heldCapsule(createCapsule(), pose, RIGHT, edge).b));
      }
    });
    expect(misses.length).toBeGreaterThan(50);
    expect(Math.max(...misses)).toBeLessThan(0.001);
    expect(sum).toBeGreaterThan(0);
  });

  test('the model turns towards its facing by 1 - exp(-10 dt), but a tracked body at once', () => {
    const { world, poses } = startSession();
    const [fighter] = world.fighters;
    expect(easeLag(2, fighter, poses[0], 0.05)).toBeCloseTo(2 * Math.exp(-0.5), 9);
    fighter.intent.vr = true;
    expect(easeLag(2, fighter, poses[0], 0.05)).toBe(0);
  });

  test('first person shows the hands where they are, and nothing of the head', () => {
    const session = startSession({ mode: 'training', bots: '0' });
    const cast = castOf(session);
    cast.update(session, FRAME_SECONDS, { ...FLAT, firstPerson: true });
    expect(figuresIn(cast.root)).toBe(3);
    const { bones } = cast.actors[0];
    const shown = BONE_NAMES.filter((_, bone) => armsOnly(bones)[bone] === bones[bone]);
    expect(shown).toEqual(['LeftForeArm', 'LeftHand', 'RightForeArm', 'RightHand']);
  });

  test("a VR player's weapons are at this frame's grips, and their body shows only from outside", () => {
    const session = startSession({ mode: 'training', bots: '0' });
    const cast = castOf(session);
    const embodied = SIDES.map((side) => ({
      position: new Vector3(side, 1.2, 9),
      rotation: new Quaternion(),
      tracked: true,
    }));
    const figures = (showOwnBody, showOwnHands = true) => {
      cast.update(session, FRAME_SECONDS, { ...FLAT, embodied, showOwnBody, showOwnHands });
      return figuresIn(cast.root);
    };
    expect(figures(false)).toBe(4);
    for (const side of SIDES) {
      expect(new Vector3().setFromMatrixPosition(cast.actors[0].weaponFrames[side])).toEqual(embodied[side].position);
    }
    expect(figures(true)).toBe(7);
    expect(figures(false, false)).toBe(0);
  });

  test("a VR player's hammer trails this frame's grip as it does in the simulation, and an empty hand holds nothing", () => {
    const session = startSession({ mode: 'training', bots: '0', weapon: 'hammer' });
    const cast = castOf(session);
    for (let tick = 0; tick < 40; tick++) {
      const { head, left, right } = { ...AT_EASE, right: arm(pitch(2.3 - 3 * ease(tick, 30, 50))) };
      session.advance(1 / 60, (intent) => {
        intent.vr = true;
        readFrame(intent.tracking, [0, ...head, ...left, ...right]);
      });
    }
    const rotation = new Quaternion().setFromAxisAngle(new Vector3(0, 1, 0), 1);
    const embodied = SIDES.map(() => ({ position: new Vector3(), rotation, tracked: true }));
    cast.update(session, FRAME_SECONDS, { ...FLAT, embodied, showOwnHands: true });

    const trail = new Quaternion().copy(session.poses[0].held[RIGHT].trail).normalize();
    const shown = new Quaternion().setFromRotationMatrix(cast.actors[0].weaponFrames[RIGHT]);
    expect(shown.angleTo(rotation)).toBeGreaterThan(0.3);
    expect(shown.angleTo(rotation.clone().multiply(trail))).toBeCloseTo(0);
    expect(figuresIn(cast.root)).toBe(3);
  });

  test('plates can be left out, and a VR player is spared the blast of their own knockout', () => {
    const sprites = (options, knockedOut = null) => {
      const session = startSession();
      const view = new MatchView(session.world);
      if (knockedOut !== null) session.events.push(emit(session.world, 'ko', 1 - knockedOut, knockedOut));
      view.update(session, FRAME_SECONDS, { ...FLAT, ...options });
      return view.root.children.find(({ renderOrder }) => renderOrder === -1).geometry.instanceCount;
    };
    const inVr = { embodied: [], showOwnHands: false };
    expect(sprites({ showPlates: false })).toBeLessThan(sprites({}));
    expect(sprites(inVr, 0)).toBe(sprites(inVr));
    expect(sprites(inVr, 1)).toBeGreaterThan(sprites(inVr));
  });

  test('the arena can be drawn without its fighters, who then come back', () => {
    const session = startSession();
    const view = new MatchView(session.world);
    const [arena] = view.root.children;
    const extras = (arenaOnly) => {
      view.update(session, FRAME_SECONDS, { ...FLAT, arenaOnly });
      return drawn(view.root).length - drawn(arena).length;
    };
    const usual = extras(false);
    expect(usual).toBeGreaterThan(0);
    expect([extras(true), extras(false)]).toEqual([0, usual]);
  });

  test('a trail follows the arc of a fast swing, and does not bridge a blink', () => {
    const reachMetres = 1;
    const trail = new Trail();
    trail.follow(new Matrix4(), reachMetres, false, false, 0);
    trail.follow(new Matrix4().makeRotationY(1), reachMetres, true, false, FRAME_SECONDS);
    const { taken } = trail;
    expect(taken).toBeGreaterThan(8);
    for (let index = 0; index < taken; index++) expect(trail.sample(index).tip.length()).toBeCloseTo(1);
    trail.follow(new Matrix4().makeTranslation(5, 0, 0), reachMetres, true, false, 2 * FRAME_SECONDS);
    expect(trail.taken).toBe(taken);
  });
});

describe('the view of a match', () => {
  test.each(['1', '15'])(
    'with %s bots of one kind, the figures take at most four draw calls, and the rest five',
    (bots) => {
      const session = startSession({ bots }, true);
      const view = new MatchView(session.world);
      watch(session, view, 500);
      const figures = drawn(view.cast.root).length;
      expect(figures).toBeLessThanOrEqual(4);
      expect(drawn(view.root).length - figures).toBeLessThanOrEqual(5);
    },
  );

  test('it changes nothing in the world', () => {
    const [watched, unwatched] = [startSession(), startSession()];
    const attack = { buttons: Button.heavy, moveForward: 1 };
    watch(watched, new MatchView(watched.world), 600, undefined, attack);
    watch(unwatched, { update() {} }, 600, undefined, attack);
    expect(saveWorld(watched.world)).toEqual(saveWorld(unwatched.world));
  });

  test('it gives back every geometry, material and texture', async () => {
    await loadDebugViews();
    const session = startSession();
    const view = new MatchView(session.world);
    view.update(session, FRAME_SECONDS, { ...FLAT, hitboxes: true });
    const held = new Set(
      drawn(view.root).flatMap(({ geometry, material }) => [
        geometry,
        material,
        ...Object.values(material.uniforms ?? {})
          .map(({ value }) => value)
          .filter((value) => value.isTexture),
      ]),
    );
    expect(held.size).toBeGreaterThan(10);
    for (const resource of held) resource.addEventListener('dispose', () => held.delete(resource));
    view.dispose();
    expect(held.size).toBe(0);
  });
});

test.each(['stock', 'siege'])('a headset with no fighter of its own, as in a replay, can watch a %s match', (mode) => {
  const session = startSession({ mode, bots: '3' }, true);
  const view = new MatchView(session.world, siegeView);
  const embodied = SIDES.map(() => ({ position: new Vector3(), rotation: new Quaternion(), tracked: true }));
  for (let frame = 0; frame < 40; frame++) {
    session.advance(0.1, () => {});
    view.update(session, 0.1, { ...FLAT, embodied });
  }
  expect(drawn(view.root).length).toBeGreaterThan(0);
  expect(isInside(session, { ...FLAT, embodied }, session.you)).toBe(false);
});
