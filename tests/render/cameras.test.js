import { PerspectiveCamera, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { FlatCamera } from '../../src/app/flat/flat-camera.ts';
import { Look } from '../../src/input/look.ts';
import { bearingOffScreen } from '../../src/render/cameras/lens.ts';
import { readSettings } from '../../src/settings/settings.ts';
import { vec3 } from '../../src/sim/math/vec3.ts';
import { solidOf, solidsAndGrid } from '../../src/sim/movement/solids.ts';
import { NONE } from '../../src/sim/specs.ts';

const ASPECTS = { wide: 16 / 9, upright: 360 / 740 };
const FLOOR = { shape: 'prism', sides: 16, centre: vec3(0, -0.5, 0), size: vec3(14, 1, 14), yaw: 0 };

/** A player at the origin who looks along -Z, and an opponent whom the test places by hand. */
function film({
  opponentAt = vec3(0, 0, -1),
  pieces = [],
  aspect = ASPECTS.wide,
  shake = true,
  size = 1,
  ...chosen
} = {}) {
  const arena = {
    whole: { ...solidsAndGrid([FLOOR, ...pieces].map(solidOf)), killHeight: -9, spawns: [{ position: vec3() }] },
  };
  const fighters = [vec3(), opponentAt].map((position, team) => {
    return { team, spec: team, position, yaw: 0, status: 'free', grounded: true, lockTarget: NONE };
  });
  const poses = fighters.map(({ position }) => ({
    present: true,
    feet: position,
    headMetres: 1.65,
    get head() {
      return vec3(position.x, position.y + this.headMetres, position.z);
    },
    get neck() {
      return vec3(position.x, position.y + this.headMetres - 0.2, position.z);
    },
  }));
  const settings = readSettings({ screenShake: shake, ...chosen });
  const scene = {
    world: { arena, crumbled: 0, fighters, content: { fighters: [{ size: 1 }, { size }] } },
    poses,
    you: 0,
    events: [],
  };
  const camera = new PerspectiveCamera(60, aspect);
  const look = new Look();
  const flat = new FlatCamera(camera, look);
  flat.begin(scene);
  const run = (seconds, hz = 60) => {
    for (let frame = 0; frame < Math.round(seconds * hz); frame++) flat.update(scene, settings, false, 1 / hz);
  };
  run(1);
  const sees = ({ x, y, z }, height = 0) => bearingOffScreen(camera, vec3(x, y + height, z)) === null;
  return { scene, flat, camera, look, run, sees, player: fighters[0] };
}

test.each(Object.entries(ASPECTS))(
  'on a %s screen, an opponent at 1 m is not hidden behind the player',
  (_, aspect) => {
    const { camera, sees, player } = film({ aspect });
    const { x, y, z } = camera.position;
    // Where the line of sight to the opponent's head passes the player, whose own head is at 1.65 m.
    const share = z / (z + 1);
    expect(Math.hypot(x * (1 - share), (y - 1.65) * (1 - share))).toBeGreaterThan(0.45);
    expect([sees(player.position), sees(player.position, 2)]).toEqual([true, true]);
  },
);

test('a wall pulls the camera in at once, and it eases out afterwards', () => {
  const { scene, camera, run } = film();
  const open = camera.position.z;
  const { whole } = scene.world.arena;
  const { solids } = whole;
  const wall = solidOf({ shape: 'box', centre: vec3(0, 3, 2.5), size: vec3(10, 6, 1), yaw: 0 });
  Object.assign(whole, solidsAndGrid([...solids, wall]));
  run(1 / 60);
  expect(camera.position.z).toBeLessThan(2);
  Object.assign(whole, solidsAndGrid(solids));
  run(1 / 60);
  expect(camera.position.z).toBeLessThan(2.2);
  run(2);
  expect(camera.position.z).toBeCloseTo(open);
});

test('looking up never puts the camera under the floor', () => {
  const { camera, look, run } = film();
  look.turn(0, 3, { sensitivity: 1, invertLook: false });
  run(1);
  expect(camera.position.y).toBeGreaterThan(0.1);
});

test('a jump is followed smoothly, with the player always in view', () => {
  const { camera, player, run, sees } = film();
  player.grounded = false;
  for (let tick = 1; tick < 50; tick++) {
    const [seconds, before] = [tick / 60, camera.position.y];
    player.position.y = 16 * seconds - 19 * seconds ** 2;
    run(1 / 60);
    expect(Math.abs(camera.position.y - before)).toBeLessThan(0.2);
    expect(sees(player.position, 1.6)).toBe(true);
  }
});

test.each(Object.entries(ASPECTS))('on a %s screen, a launch any way keeps player and edge in view', (_, aspect) => {
  for (let eighth = 0; eighth < 8; eighth++) {
    const { player, look, run, sees } = film({ aspect });
    const at = (metres) =>
      vec3(metres * Math.sin((eighth * Math.PI) / 4), 0, metres * Math.cos((eighth * Math.PI) / 4));
    player.grounded = false;
    for (let metres = 0; metres < 12; metres += 0.25) {
      Object.assign(player.position, at(metres), { y: 0.5 });
      run(1 / 60);
    }
    run(0.3);
    expect([eighth, sees(player.position, 1), sees(at(7)), look.yaw]).toEqual([eighth, true, true, 0]);
  }
});

test('lock-on brings the view round to its target alike at any frame rate', () => {
  const yaws = [30, 144].map((hz) => {
    const { player, look, run } = film({ opponentAt: vec3(3, 0, 0) });
    player.lockTarget = 1;
    run(0.5, hz);
    return look.yaw;
  });
  expect(yaws[0]).toBeCloseTo(yaws[1], 1);
  expect(yaws[0]).toBeLessThan(-1.4);
});

test('a player who is out watches those who are left', () => {
  const opponentAt = vec3(5, 0, 4);
  const { scene, run, sees } = film({ opponentAt });
  expect(sees(opponentAt, 1)).toBe(false);
  scene.poses[0].present = false;
  run(3);
  expect(sees(opponentAt, 1)).toBe(true);
});

test('a hit shakes the picture briefly, never the aim, and not at all when shake is off', () => {
  const jolts = [true, false].map((shake) => {
    const { scene, camera, look, run } = film({ shake });
    const still = camera.position.clone();
    scene.events = [{ kind: 'hit', attacker: 1, target: 0, heavy: true }];
    run(1 / 60);
    const metres = camera.position.distanceTo(still);
    scene.events = [];
    run(0.5);
    expect([camera.position.distanceTo(still), look.yaw]).toEqual([expect.closeTo(0, 6), 0]);
    return metres;
  });
  expect(jolts[0]).toBeGreaterThan(0.005);
  expect(jolts[1]).toBeCloseTo(0, 6);
});

test('something behind and to the right is pointed at down and to the right', () => {
  const bearing = bearingOffScreen(film().camera, vec3(5, 1, 9));
  expect(bearing).toBeGreaterThan(Math.PI / 2);
  expect(bearing).toBeLessThan(Math.PI);
});

test.each([
  [{}, 1],
  [{ shoulder: 'off' }, -1],
  [{ mainHand: 'left' }, -1],
])('with %o the camera is on the side %i of the player', (chosen, side) => {
  expect(Math.sign(film(chosen).camera.position.x)).toBe(side);
});

test.each(['weapon', 'off'])('over the %s shoulder, a duel is in the middle third of a wide screen', (shoulder) => {
  const { camera, scene } = film({ shoulder });
  for (const { head } of scene.poses) expect(Math.abs(new Vector3().copy(head).project(camera).x)).toBeLessThan(1 / 3);
});

test('with the lens shifted, what is pointed at is exactly what is off the screen', () => {
  const { camera, sees } = film();
  for (let x = -12; x <= 12; x++) {
    expect(sees(vec3(x, 1, -2)), `${x}`).toBe(Math.abs(new Vector3(x, 1, -2).project(camera).x) <= 1);
  }
});

function inFirstPerson(options) {
  const filming = film(options);
  filming.look.firstPerson = true;
  filming.run(1);
  return filming;
}

test('the view is switched in mid-air without a turn or a leap, and ends inside the head', () => {
  const { camera, flat, look, player, run } = film();
  Object.assign(look, { yaw: 1, pitch: 0.3 });
  Object.assign(player, { grounded: false }).position.y = 2;
  run(1);
  expect(flat.isInside).toBe(false);
  look.firstPerson = true;
  for (let frame = 0; frame < 20; frame++) {
    const before = camera.position.clone();
    run(1 / 60);
    expect(camera.position.distanceTo(before)).toBeLessThan(0.8);
    expect(camera.rotation.y).toBe(1);
  }
  expect([flat.isInside, camera.rotation.x]).toEqual([true, expect.closeTo(0.3)]);
  expect(camera.position.distanceTo(vec3(0, 3.65, 0))).toBeLessThan(0.3);
});

test('in first person a bobbing head leaves the view still, and a crouch lowers it smoothly', () => {
  const { camera, scene, run } = inFirstPerson();
  const standing = camera.position.y;
  const heights = (metresAt) =>
    Array.from({ length: 60 }, (_, frame) => {
      scene.poses[0].headMetres = metresAt(frame);
      run(1 / 60);
      return camera.position.y - standing;
    });
  expect(Math.max(...heights((frame) => 1.65 + 0.05 * Math.sin(frame / 3)).map(Math.abs))).toBeLessThan(0.005);
  const crouching = heights(() => 1.1);
  expect(crouching[0]).toBeGreaterThan(-0.15);
  expect(crouching[20]).toBeLessThan(-0.45);
});

test('in first person a stair is climbed over several frames, and a jump is followed exactly', () => {
  const { camera, player, run } = inFirstPerson();
  const standing = camera.position.y;
  player.position.y = 0.3;
  run(1 / 60);
  expect(camera.position.y - standing).toBeLessThan(0.1);
  run(1);
  Object.assign(player, { grounded: false }).position.y = 1;
  run(1 / 60);
  expect(camera.position.y - standing).toBeCloseTo(1);
});

test('in first person lock-on keeps a target overhead in view', () => {
  const opponentAt = vec3(2, 3, 0);
  const { player, run, sees } = inFirstPerson({ opponentAt });
  player.lockTarget = 1;
  run(1.5);
  expect(sees(opponentAt, 1.65)).toBe(true);
});

test('a first-person player who is knocked out watches from outside', () => {
  const { flat, scene, run, sees } = inFirstPerson({ opponentAt: vec3(5, 0, 4) });
  scene.poses[0].present = false;
  run(3);
  expect([flat.isInside, sees(vec3(5, 0, 4), 1)]).toEqual([false, true]);
});

test('the camera draws back from a giant, until both its raised weapon and the feet of the player are in view', () => {
  const opponentAt = vec3(0, 0, -2.5);
  const seen = [1, 2.2]
    .map((size) => film({ opponentAt, size }))
    .map(({ sees }) => [sees(vec3()), sees(opponentAt, 5)]);
  expect(seen).toEqual([
    [true, false],
    [true, true],
  ]);
});
