import { Box3, PerspectiveCamera } from 'three';
import { describe, expect, test, vi } from 'vitest';
import { FlatCamera } from '../../src/app/flat/flat-camera.ts';
import { palettesFor } from '../../src/content/palettes.ts';
import { siegeView } from '../../src/features/siege/view.ts';
import { Look } from '../../src/input/look.ts';
import { burstFor } from '../../src/render/effects/bursts.ts';
import { isAttacking } from '../../src/render/effects/threat.ts';
import { FigureBatch } from '../../src/render/figures/figure-batch.ts';
import { MatchView } from '../../src/render/match-view.ts';
import { SpriteBatch } from '../../src/render/sprites/sprite-batch.ts';
import { armourMesh, fighterMeshes, tankMeshes } from '../../src/render/workshop/stock.ts';
import { readSettings } from '../../src/settings/settings.ts';
import { Button } from '../../src/sim/intent.ts';
import { distance, vec3 } from '../../src/sim/math/vec3.ts';
import { DOWN_PERCENT, RALLY_TICKS } from '../../src/sim/modes/coop/fallen.ts';
import { COOP } from '../../src/sim/modes/mode.ts';
import { offersOf } from '../../src/sim/modes/siege/offers.ts';
import { wreck } from '../../src/sim/objects/vehicles/crew.ts';
import { MUZZLE } from '../../src/sim/objects/vehicles/gun.ts';
import { vehicleOf } from '../../src/sim/objects/vehicles/vehicle.ts';
import { createCapsule, hurtCapsule } from '../../src/sim/pose/capsules.ts';
import { board, fire, parade, park, rest, sceneOf, slay } from './siege-scenes.js';
import { content, FLAT, pointsOf, vector } from './viewing.js';

/** Plays on under a view. `show` returns the figures and sprites of the last frame. */
function watch(game) {
  const view = new MatchView(game.world, siegeView);
  return function show(ticks, before) {
    let drawn;
    for (let tick = 0; tick < ticks; tick++) {
      game.run(1);
      if (tick === 0) before?.();
      drawn = { figures: [], sprites: [] };
      const spies = tick < ticks - 1 ? [] : record(drawn);
      view.update(sceneOf(game), 1 / 60, FLAT);
      for (const spy of spies) spy.mockRestore();
    }
    return {
      figures: (mesh) => drawn.figures.filter((figure) => figure.mesh === mesh),
      sprites: (shape) => drawn.sprites.filter((sprite) => sprite.shape === shape),
    };
  };
}

const record = ({ figures, sprites }) => [
  vi.spyOn(FigureBatch.prototype, 'add').mockImplementation((mesh, finish, bones) => {
    figures.push({ ...finish, mesh, places: [bones].flat().map((bone) => vector(vec3()).applyMatrix4(bone)) });
  }),
  vi.spyOn(SpriteBatch.prototype, 'add').mockImplementation(function (shape, _, radius) {
    sprites.push({ shape, radius });
    return this;
  }),
  vi.spyOn(SpriteBatch.prototype, 'detail').mockImplementation(function (detail) {
    sprites.at(-1).detail = detail;
    return this;
  }),
];

function tankFacingMe() {
  const game = parade(['sapper'], [[0, 0, 12]]);
  park(game, vec3(), Math.PI);
  return { game, crew: game.enemies()[0], show: watch(game) };
}

describe('a tank', () => {
  const { body, gun } = tankMeshes();

  test('fills the capsule that can be hurt to within 20 cm, and its gun ends at the muzzle', () => {
    const pose = { feet: vec3(), vehicle: { spec: 0, hullYaw: 0 } };
    const { a, b, radius } = hurtCapsule(createCapsule(), pose, null, 'torso');
    const capsule = new Box3().setFromPoints([a, b]).expandByScalar(radius);
    const { min, max } = new Box3().setFromPoints(pointsOf(body));
    const gaps = [min.x - capsule.min.x, min.z - capsule.min.z, capsule.max.x - max.x, capsule.max.z - max.z];
    expect(Math.max(...gaps.map(Math.abs))).toBeLessThan(0.2);
    const barrel = new Box3().setFromPoints(pointsOf(gun));
    expect(barrel.min.z).toBeCloseTo(-MUZZLE.aheadMetres, 3);
    expect((barrel.min.y + barrel.max.y) / 2).toBeCloseTo(MUZZLE.upMetres, 2);
  });

  test("invites a crew while it is empty, and then takes that crew's colour", () => {
    const { game, crew, show } = tankFacingMe();
    const empty = show(1);
    expect(empty.figures(body).map(({ team }) => team)).toEqual([palettesFor('ring').figures.teams.length - 1]);
    expect(empty.sprites('arrow')).toHaveLength(2);
    const driven = show(20, () => board(game, crew));
    expect(driven.figures(body).map(({ team }) => team)).toEqual([crew.team]);
    expect(driven.sprites('arrow')).toEqual([]);
  });

  test('warns of a shot with its gun alone, which then recoils', () => {
    const { game, crew, show } = tankFacingMe();
    show(20, () => board(game, crew));
    expect(isAttacking(sceneOf(game), crew.id)).toBe(false);
    const lit = show(10, () => fire(game, crew));
    expect(isAttacking(sceneOf(game), crew.id)).toBe(true);
    expect([body, gun].map((mesh) => lit.figures(mesh)[0].glowFraction > 0)).toEqual([false, true]);
    const [fired] = show(vehicleOf(game.world, crew).fuseTicks + 1).figures(gun);
    expect(fired.glowFraction).toBe(0);
    expect(distance(fired.places[0], lit.figures(gun)[0].places[0])).toBeGreaterThan(0.25);
  });

  test('smokes more as it is damaged, and leaves a wreck for a while', () => {
    const { game, crew, show } = tankFacingMe();
    show(60, () => board(game, crew));
    const puffs = [130, 80, 20].map(
      (health) => show(1, () => Object.assign(vehicleOf(game.world, crew), { health })).sprites('puff').length,
    );
    expect(puffs).toEqual([0, 3, 8]);
    expect(show(30, () => wreck(game.world, crew, vehicleOf(game.world, crew), 0, 0)).figures(body)).toHaveLength(1);
    expect(show(140).figures(body)).toEqual([]);
  });
});

test('offers show until the player has chosen, and a dial fills while they stand at one', () => {
  const game = parade(
    ['levy'],
    [
      [0, 0, 9],
      [9, 0, 9],
    ],
  );
  game.enemies()[0].position.z = 3;
  const show = watch(game);
  expect(show(1).sprites('beam')).toEqual([]);
  const offered = show(1, () => rest(game));
  const armour = armourMesh(game.world.content.armours[offersOf(game.world)[1].spec]);
  expect([offered.sprites('beam').length, offered.figures(armour).length]).toEqual([3, 1]);
  show(1, () => Object.assign(game.me.position, offersOf(game.world)[1].position));
  const chosen = show(20, () => Object.assign(game.controls, { buttons: Button.hand }));
  expect([...chosen.sprites('beam'), ...chosen.figures(armour)]).toEqual([]);
});

test('a comrade who is down shows how near to stand, and how far the revival has come', () => {
  const game = parade(
    ['levy'],
    [
      [0, 0, 9],
      [5, 0, 9],
    ],
  );
  const comrade = game.world.fighters[1];
  const { sprites } = watch(game)(40, () => Object.assign(comrade, { percent: DOWN_PERCENT }));
  expect(sprites('hazard')).toEqual([
    {
      shape: 'hazard',
      radius: COOP.helpingMetres,
      detail: game.world.modeState.defenders[comrade.id].rallyTicks / RALLY_TICKS,
    },
  ]);
  expect(sprites('cross')).toHaveLength(1);
});

describe('an enemy', () => {
  test('shows no percent, and from afar its health only once it is hurt', () => {
    const game = parade(['levy']);
    const show = watch(game);
    expect(show(1).sprites('bar')).toEqual([]);
    game.enemies()[0].health /= 2;
    const { sprites } = show(1);
    expect(sprites('bar').map(({ detail }) => detail)).toEqual([0.5]);
    expect(sprites('digit')).toEqual([]);
  });

  test('has a sign of its own for each mood', () => {
    const game = parade(['levy']);
    const show = watch(game);
    const signsOf = (mood) => {
      game.match.intents[game.enemies()[0].id].mood = mood;
      const { sprites } = show(2);
      return ['shard', 'drop', 'flag'].filter((shape) => sprites(shape).length > 0);
    };
    expect(['steady', 'warCry', 'wavering', 'fleeing'].map(signsOf)).toEqual([[], ['shard'], ['drop'], ['flag']]);
  });

  test("that is slain is thrown along the blow, lies on the ground and fades, without the void's blast", () => {
    const game = parade(['levy', 'brute']);
    const show = watch(game);
    const [levy] = game.enemies();
    const { body } = fighterMeshes(game.world.content.fighters[levy.spec]);
    const [{ places }] = show(80, () => slay(levy)).figures(body);
    expect(places[0].z).toBeLessThan(-5);
    for (const { y } of places) expect(Math.abs(y - 0.25)).toBeLessThan(0.3);
    expect(show(45).figures(body)[0].opacity).toBeLessThan(0.7);
    expect(show(30).figures(body)).toEqual([]);
    const [ko] = game.events('ko');
    const widestOf = (event) => Math.max(...burstFor(event, game.world).flatMap(([, spray]) => spray.radiusMetres));
    expect(widestOf({ ...ko, kind: 'ko', heavy: true })).toBeLessThan(
      widestOf({ ...ko, kind: 'ko', heavy: false }) / 10,
    );
  });

  test("has a model of at most 2,000 triangles that nobody else wears, on a build near the Warden's", () => {
    const warden = content.fighters.find(({ id }) => id === 'warden').build;
    for (const spec of content.fighters.filter(({ enemy }) => enemy)) {
      expect(content.fighters.filter(({ model }) => model === spec.model)).toEqual([spec]);
      expect(fighterMeshes(spec).body.triangles).toBeLessThanOrEqual(2000);
      expect([spec.build.upperArm, spec.build.forearm]).toEqual([warden.upperArm, warden.forearm]);
      for (const key in warden) expect(Math.abs(spec.build[key] / warden[key] - 1)).toBeLessThan(0.125);
    }
  });
});

test('the third-person camera draws back and up as a crowd grows, and in a tank', () => {
  const cameraOver = (game) => {
    const flat = new FlatCamera(new PerspectiveCamera(60, 16 / 9), new Look());
    flat.begin(sceneOf(game), false);
    flat.update(sceneOf(game), readSettings({}), true, 1 / 60);
    return flat.camera.position;
  };
  const [duel, few, many] = [1, 3, 6].map((count) => cameraOver(parade(Array(count).fill('levy'))));
  const game = parade(['levy']);
  park(game, vec3());
  board(game, game.me);
  game.run(20);
  for (const [near, far] of [
    [duel, few],
    [few, many],
    [duel, cameraOver(game)],
  ]) {
    expect(far.y).toBeGreaterThan(near.y + 0.8);
    expect(far.z).toBeGreaterThan(near.z + 0.3);
  }
});

test('a shaft of light marks the last three enemies and a fallen comrade, unless they are near', () => {
  const game = parade(
    ['levy', 'levy', 'levy', 'levy'],
    [
      [0, 0, 15],
      [0, 0, 0],
    ],
  );
  const show = watch(game);
  const shaftsAfter = (change) => {
    change();
    return show(3).sprites('beam').length;
  };
  expect(shaftsAfter(() => {})).toBe(0);
  expect(shaftsAfter(() => Object.assign(game.enemies()[0], { health: 0 }))).toBe(3);
  expect(shaftsAfter(() => Object.assign(game.world.fighters[1], { percent: DOWN_PERCENT }))).toBe(4);
  expect(shaftsAfter(() => Object.assign(game.me.position, { z: 2 }))).toBe(0);
});

test("a player in a tank sees the tank's health", () => {
  const game = parade(['levy'], [[0, 0, 12]]);
  const show = watch(game);
  park(game, vec3(0, 0, 12));
  board(game, game.me);
  game.run(5);
  vehicleOf(game.world, game.me).health /= 2;
  expect(
    show(1)
      .sprites('bar')
      .map(({ detail }) => detail),
  ).toEqual([0.5]);
});
