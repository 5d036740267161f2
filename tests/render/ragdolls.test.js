import { Box3, Matrix4, Quaternion, Vector3 } from 'three';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { palettesFor } from '../../src/content/palettes.ts';
import { Cast } from '../../src/render/figures/cast.ts';
import { MatchView } from '../../src/render/match-view.ts';
import { isPlayUnderWay, loadPhysics } from '../../src/render/physics/load.ts';
import { MAX_RAGDOLLS } from '../../src/render/physics/rapier/ragdolls.ts';
import { emit } from '../../src/sim/events.ts';
import { Button, RIGHT } from '../../src/sim/intent.ts';
import { distance, vec3 } from '../../src/sim/math/vec3.ts';
import { bossOf } from '../../src/sim/modes/expedition/boss.ts';
import { dropToGround } from '../../src/sim/movement/collision.ts';
import { degrees } from '../support/bout.js';
import { explore } from '../support/expedition.js';
import { explode, playScene, poke, RAGDOLLS } from './body-scenes.js';
import { parade, sceneOf, slay } from './siege-scenes.js';
import { content, FLAT, figuresIn, startSession } from './viewing.js';

const makePhysics = await loadPhysics();

// Limbs and debris scatter at random, and a test must see the same fall every time.
beforeEach(() => {
  let draws = 0;
  const random = vi.spyOn(Math, 'random').mockImplementation(() => (++draws * Math.SQRT2) % 1);
  return () => random.mockRestore();
});

const placeOf = (frame) => new Vector3().setFromMatrixPosition(frame);

function castOf(world) {
  const cast = new Cast(world, palettesFor('ring'));
  const physics = makePhysics(world.arena);
  cast.usePhysics(physics);
  return { cast, physics };
}

/** Slays all but the last of `count` + 1 enemies, and returns once they have begun to fall. */
function slaughter(count = 1) {
  const game = parade(Array(count + 1).fill('levy'));
  const { cast, physics } = castOf(game.world);
  function show(ticks, before, seconds = 1 / 60) {
    for (let tick = 0; tick < ticks; tick++) {
      game.run(1);
      if (tick === 0) before?.();
      cast.update(sceneOf(game), seconds, FLAT);
    }
  }
  show(1);
  const enemies = game.enemies().slice(0, count);
  const [actor] = enemies.map(({ id }) => cast.actors[id]);
  show(2, () => enemies.forEach(slay));
  const inUse = () => physics.world.bodies.getAll().filter((body) => body.isEnabled()).length;
  return { game, cast, physics, actor, show, inUse };
}

describe('a ragdoll', () => {
  test('is thrown along the blow, drops its weapon, and comes to lie on the ground in one piece', () => {
    const { actor, show } = slaughter();
    show(150);
    const { hips, head, arms, legs } = actor.shown;
    expect(hips.z).toBeLessThan(-5);
    for (const { y } of [hips, head, ...[...arms, ...legs].map(({ end }) => end)]) {
      expect(y).toBeGreaterThan(-0.08);
      expect(y).toBeLessThan(0.75);
    }
    expect(placeOf(actor.weaponFrames[RIGHT]).distanceTo(arms[RIGHT].end)).toBeGreaterThan(0.01);
    expect(distance(legs[RIGHT].root, legs[RIGHT].joint)).toBeCloseTo(actor.spec.build.thigh, 3);
  });

  test('of a giant crumples from its own height, and lies on the ground and not in it', () => {
    const game = explore('the-anvil');
    const { cast, physics } = castOf(game.world);
    const show = (ticks) => {
      for (let tick = 0; tick < ticks; tick++) {
        game.run(1);
        cast.update(sceneOf(game), 1 / 60, FLAT);
      }
    };
    show(2);
    const boss = bossOf(game.world);
    const { shown, spec } = cast.actors[boss.id];
    const standing = shown.hips.y;
    game.world.modeState.boss.phase = 2;
    boss.health = 0;
    show(2);
    expect(physics.world.bodies.getAll().filter((body) => body.isEnabled()).length).toBeGreaterThan(10);
    expect(shown.hips.y / standing).toBeCloseTo(1, 0.5);
    show(150);
    for (const { y } of [shown.hips, shown.head, ...[...shown.arms, ...shown.legs].map(({ end }) => end)]) {
      expect(y / spec.size).toBeGreaterThan(-0.08);
      expect(y / spec.size).toBeLessThan(0.75);
    }
  });

  test('does not dip into the ground as it lands', () => {
    const heights = [];
    for (let fall = 0; fall < 8; fall++) {
      const { actor, show } = slaughter();
      for (let tick = 0; tick < 90; tick++) {
        show(1);
        const { arms, legs } = actor.shown;
        heights.push(...[...arms, ...legs].map(({ end }) => end.y));
      }
    }
    expect(Math.min(...heights)).toBeGreaterThan(0.02);
  });

  test('is thrown by a blast, whose pushes wait until the query that found it is over', () => {
    const { game, physics, actor, show } = slaughter();
    show(100);
    const { world } = physics;
    const calls = [];
    const query = world.intersectionsWithShape.bind(world);
    vi.spyOn(world, 'intersectionsWithShape').mockImplementation((...given) => {
      query(...given);
      calls.push('query over');
    });
    const push = world.bodies.getAll()[0].constructor.prototype.applyImpulse;
    for (const body of world.bodies.getAll()) {
      body.applyImpulse = (...given) => calls.push('push') && push.apply(body, given);
    }
    show(15, () => explode(game, { ...actor.shown.hips }));
    expect(calls.slice(0, 12)).toEqual(['query over', ...Array(11).fill('push')]);
    expect(actor.shown.hips.y).toBeGreaterThan(0.8);
  });

  test('holds still while no time passes, and is gone once time jumps back', () => {
    const { game, cast, actor, show, inUse } = slaughter();
    show(10);
    const hips = { ...actor.shown.hips };
    game.world.frozen = true;
    for (let frame = 0; frame < 10; frame++) cast.update({ ...sceneOf(game), events: [] }, 0, FLAT);
    expect(actor.shown.hips).toEqual(hips);
    expect(inUse()).toBe(13);
    game.world.tick--;
    cast.update({ ...sceneOf(game), events: [] }, 0, FLAT);
    expect(inUse()).toBe(0);
  });

  test('is one of a few, which are used again and cost no steps once they are gone', () => {
    const { game, physics, show, inUse } = slaughter(MAX_RAGDOLLS + 3);
    expect(inUse()).toBe(13 * MAX_RAGDOLLS);
    const made = physics.world.bodies.len();
    show(42, undefined, 0.1);
    expect(inUse()).toBe(0);
    const step = vi.spyOn(physics.world.physicsPipeline, 'step');
    show(5);
    expect(step).not.toHaveBeenCalled();
    show(2, () => slay(game.enemies().at(-1)));
    expect([inUse(), physics.world.bodies.len()]).toEqual([13, made]);
    expect(step).toHaveBeenCalled();
  });
});

test('a struck arm goes limp near the eye only, and comes back', () => {
  const straysFrom = (eye) => {
    const strays = [];
    let cast;
    playScene(poke('rightArm'), (world) => {
      cast ??= castOf(world).cast;
      const scene = sceneOf({ world });
      cast.update(scene, 1 / 60, { ...FLAT, eye });
      strays.push(distance(cast.actors[0].shown.arms[RIGHT].end, scene.poses[0].arms[RIGHT].end));
    });
    return strays;
  };
  const [near, far] = [vec3(0, 2, 3), vec3(0, 2, 15)].map(straysFrom);
  expect(near[32]).toBeGreaterThan(far[32] + 0.2);
  expect(near.at(-1)).toBe(0);
});

test('all the debris of a wreck is one figure more', () => {
  const figures = [true, false].map((hasPhysics) => {
    let cast;
    playScene(RAGDOLLS.wreck, (world) => {
      cast ??= hasPhysics ? castOf(world).cast : new Cast(world, palettesFor('ring'));
      cast.update(sceneOf({ world }), 1 / 60, FLAT);
    });
    return figuresIn(cast.root);
  });
  expect(figures[0]).toBe(figures[1] + 1);
});

test.each([90, 30])('at %i Hz scrap comes to rest before it fades, lying flat on a round floor', (hz) => {
  const arena = content.arenas.find(({ id }) => id === 'ring');
  const physics = makePhysics(arena);
  const resting = [];
  for (let wreck = 0; wreck < 10; wreck++) {
    physics.debris.scatter('scrap', 10, vec3(wreck - 4.5, 1, 0), 1, 3);
    for (let frame = 0; frame < 2.4 * hz; frame++) physics.step(arena.whole, 1 / hz);
    for (const { body } of physics.debris.bodies.slice(-10)) {
      const up = new Vector3(0, 1, 0).applyQuaternion(new Quaternion().copy(body.rotation()).invert());
      const tilt = degrees(Math.acos(Math.min(1, Math.max(...up.toArray().map(Math.abs)))));
      if (body.isSleeping() && tilt < 10 && body.translation().y > 0) resting.push(body);
    }
  }
  expect(resting.length).toBeGreaterThan(90);
});

describe.each([
  ['a headset', 90, 1, 30],
  ['a screen', 60, 1, 30],
  ['slow motion', 60, 0.1, 10],
])('a thrown thing in %s', (_, hz, pace, mostSteps) => {
  function fly() {
    const [arena] = content.arenas;
    const physics = makePhysics(arena);
    const step = vi.spyOn(physics.world.physicsPipeline, 'step');
    const frame = new Matrix4().setPosition(0, 500, 0);
    const loose = physics.toss(frame, new Box3().expandByPoint(vec3()), vec3(6, 0, 0));
    return Array.from({ length: 2 * hz }, () => {
      const [{ x }, steps] = [placeOf(frame), step.mock.calls.length];
      physics.step(arena.whole, pace / hz);
      loose.place(frame);
      return { speed: ((placeOf(frame).x - x) * hz) / pace, stepped: step.mock.calls.length > steps };
    }).slice(hz);
  }

  test('moves as far on each frame as its speed says', () => {
    for (const { speed } of fly()) expect(speed).toBeCloseTo(6, 1);
  });

  test(`takes at most ${mostSteps} steps a second`, () => {
    const stepped = fly().filter((frame) => frame.stepped);
    expect(stepped.length).toBeLessThanOrEqual(mostSteps);
  });
});

describe('the ground', () => {
  test.each(content.arenas)('of $id is where the simulation has it, before and after each crumble', (arena) => {
    const physics = makePhysics(arena);
    const loose = physics.toss(new Matrix4().setPosition(0, 500, 0), new Box3().expandByPoint(vec3()), vec3());
    const gaps = [];
    for (const terrain of [arena.whole, ...arena.crumbles.map(({ fallen }) => fallen), arena.whole]) {
      physics.step(terrain, 1 / 20);
      for (const { centre } of arena.pieces) {
        const origin = vec3(centre.x + 0.113, 60, centre.z + 0.071);
        const drop = Math.min(100, dropToGround(terrain, origin, 100, { radius: 0, height: 0 }));
        const hit = physics.world.castRay({ origin, dir: vec3(0, -1, 0) }, 100, true);
        gaps.push(Math.abs((hit?.timeOfImpact ?? 100) - drop));
      }
    }
    expect(Math.max(...gaps)).toBeLessThan(0.01);
    loose.end();
    physics.dispose();
  });
});

test('physics is freed with its view, and never made for one that is gone', () => {
  const { world } = startSession();
  const make = vi.fn(makePhysics);
  const [early, late] = [new MatchView(world), new MatchView(world)];
  early.usePhysics(make);
  const free = vi.spyOn(make.mock.results[0].value.world, 'free');
  for (const view of [early, late]) view.dispose();
  late.usePhysics(make);
  expect(free).toHaveBeenCalledOnce();
  expect(make).toHaveBeenCalledOnce();
});

test('play is under way once the player moves or swings in the fight', () => {
  const game = parade(['levy']);
  const { world, me } = game;
  expect(isPlayUnderWay(sceneOf(game))).toBe(false);
  // A phone starts with lock-on, and first person with the other.
  me.intent.controls.buttons = Button.lockOn | Button.strafe;
  expect(isPlayUnderWay(sceneOf(game))).toBe(false);
  expect(isPlayUnderWay({ ...sceneOf(game), events: [emit({ tick: 0, events: [] }, 'swing', me.id, -1)] })).toBe(true);
  me.intent.controls.moveForward = 1;
  expect(isPlayUnderWay(sceneOf(game))).toBe(true);
  world.phase = 'countdown';
  expect(isPlayUnderWay(sceneOf(game))).toBe(false);
});
