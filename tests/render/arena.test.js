import { Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { LOOKS } from '../../src/content/art.ts';
import { palettesFor } from '../../src/content/palettes.ts';
import { ArenaView } from '../../src/render/arena/arena-view.ts';
import { groundLight } from '../../src/render/arena/ground-light.ts';
import { arenaMeshes, stageParts } from '../../src/render/arena/land.ts';
import { occlusionAt } from '../../src/render/arena/occlusion.ts';
import { areaOf } from '../../src/render/arena/plan.ts';
import { scenery } from '../../src/render/arena/scenery.ts';
import { plotsOf } from '../../src/render/arena/site.ts';
import { drawBounds } from '../../src/render/debug/bounds.ts';
import { findGround, Underfoot } from '../../src/render/effects/ground.ts';
import { drawPlatforms } from '../../src/render/effects/platforms.ts';
import { islandMeshes } from '../../src/render/islands/island-meshes.ts';
import { PLATFORM_TICKS } from '../../src/sim/movement/modes/platform.ts';
import { solidOf, solidsAndGrid } from '../../src/sim/movement/solids.ts';
import { crumbleTickOf, WARNING_TICKS } from '../../src/sim/rules/crumbling.ts';
import { content as expedition } from '../support/expedition.js';
import { content, drawsIn, startSession, vector } from './viewing.js';

const beyondSolid = (point, { planes }) =>
  Math.max(...planes.map(({ normal, offset }) => vector(point).dot(normal) - offset));

const piece = (shape, centre, size, look = 'paving', more = {}) => ({
  shape,
  centre: new Vector3(...centre),
  size: new Vector3(...size),
  yaw: 0,
  sides: 7,
  taper: 0,
  surface: 0,
  falls: 0,
  look,
  ...more,
});

function partsOf(...pieces) {
  const whole = { solids: pieces.map(solidOf), zones: [], killHeight: -9 };
  return stageParts({ seed: 1 }, content, { id: 'bog', pieces, whole }, { x: 0.6, y: 0.8, z: 0 })[0];
}

const pointsIn = (parts) => parts.flatMap(({ shape }) => shape.points);
const strayOf = (parts, solid) => Math.max(...pointsIn(parts).map((point) => beyondSolid(point, solid)));
const areaIn = (parts) => -parts.reduce((sum, { shape }) => sum + areaOf(shape.points.map(({ x, z }) => [x, z])), 0);
const onLayer = (parts, name) => parts.filter(({ layer }) => layer === name);

const floor = piece('box', [0, -0.5, 0], [20, 1, 20]);

describe('pieces', () => {
  test.each(LOOKS)('%s stays within 5 cm of what collides, and reaches its top', (look) => {
    for (const shape of look === 'stairs' ? ['box', 'prism'] : look === 'rail' ? ['box'] : ['box', 'ramp', 'prism']) {
      const raised = piece(shape, [2, 1.5, -1], [5, 3, 6], look, { yaw: 0.4 });
      const parts = partsOf(raised);
      expect(strayOf(parts, solidOf(raised))).toBeLessThan(0.05);
      if (shape !== 'ramp') expect(Math.max(...pointsIn(parts).map(({ y }) => y))).toBeGreaterThan(2.95);
    }
  });

  test.each(['flagstones', 'masonry', 'timber'])('a ramp of %s reaches its top', (look) => {
    const parts = partsOf(piece('ramp', [0, 1.5, 0], [5, 3, 6], look));
    expect(Math.max(...pointsIn(parts).map(({ y }) => y))).toBeGreaterThan(2.95);
  });

  test('stairs stand less than half a riser proud of their ramp', () => {
    const ramp = piece('ramp', [0, 1.5, 0], [5, 3, 6], 'stairs');
    expect(partsOf(ramp)).toHaveLength(12);
    expect(strayOf(partsOf(ramp), solidOf(ramp))).toBeLessThan(0.125);
  });

  test.each(['box', 'prism'])('a tapered %s of rock fills what collides, and nothing beyond it', (shape) => {
    const crag = piece(shape, [2, 1.5, -1], [5, 3, 6], 'rock', { taper: 0.6, yaw: 0.4 });
    const beyond = pointsIn(partsOf(crag)).map((point) => beyondSolid(point, solidOf(crag)));
    expect(Math.max(...beyond)).toBeLessThan(0.001);
    expect(Math.min(...beyond)).toBeGreaterThan(-0.7);
  });

  test('deep ground hangs roots below the kill height, and keeps inside what collides above it', () => {
    const deep = piece('box', [0, -4.5, 0], [20, 9, 20]);
    const points = pointsIn(partsOf(deep));
    const reachable = points.filter(({ y }) => y >= -9);
    expect(Math.max(...reachable.map((point) => beyondSolid(point, solidOf(deep))))).toBeLessThan(0.01);
    expect(Math.min(...points.map(({ y }) => y))).toBeLessThan(-12);
  });

  test('an unknown look names the file and the choices', () => {
    expect(() => partsOf({ ...floor, look: 'jelly' })).toThrow(
      /bog.json: look cannot be "jelly"; choose from .*paving/,
    );
  });
});

describe('floors', () => {
  const nested = partsOf(piece('box', [0, -0.5, 0], [10, 1, 10]), { ...floor, falls: 1 });

  test('where two overlap, only the one that stays is drawn', () => {
    const tops = onLayer(nested, 'floor');
    expect(areaIn(tops)).toBeCloseTo(400, 0);
    expect(areaIn(tops.filter(({ falls }) => falls === 1))).toBeCloseTo(300, 0);
  });

  test('a ledge is marked from the warning of the crumble that makes it one', () => {
    const ledge = (stage) => areaIn(onLayer(nested, 'ledge').filter(({ from }) => from === stage));
    expect(ledge(0)).toBeCloseTo(80 * 0.5, 0);
    expect(ledge(1)).toBeCloseTo(40 * 0.5, 0);
  });

  test('a shadow lies away from the sun, and goes when what casts it falls', () => {
    const shadows = onLayer(partsOf(floor, piece('box', [0, 2, 0], [2, 4, 2], 'masonry', { falls: 2 })), 'shadow');
    expect(Math.min(...pointsIn(shadows).map(({ x }) => x))).toBeCloseTo(-4, 1);
    expect(new Set(shadows.map(({ until }) => until))).toEqual(new Set([2]));
  });

  test('the foot of a wall is darker than open floor', () => {
    const solids = [floor, piece('box', [0, 2, 0], [1, 4, 8])].map(solidOf);
    expect(occlusionAt(solids, { x: 8, y: 0, z: 0 })).toBe(0);
    expect(occlusionAt(solids, { x: 0.6, y: 0, z: 0 })).toBeGreaterThan(0.3);
  });

  test("a fighter's shadow falls on the highest surface below, and on nothing over the void", () => {
    const terrain = solidsAndGrid([floor, piece('ramp', [0, 3, 0], [4, 2, 4])].map(solidOf));
    const heightUnder = (x, y) => {
      const ground = {};
      return findGround(ground, terrain, { x, y, z: 0 }) ? ground.height : null;
    };
    expect(heightUnder(0, 6)).toBeCloseTo(3);
    expect(heightUnder(0, 1)).toBeCloseTo(0);
    expect(heightUnder(15, 1)).toBeNull();
  });

  test('it keeps up with feet that walk or rise, and with ground that falls', () => {
    const whole = solidsAndGrid([floor, piece('box', [0, 2.5, 0], [4, 1, 4])].map(solidOf));
    const fallen = solidsAndGrid([floor].map(solidOf));
    const underfoot = new Underfoot();
    const heightUnder = (terrain, x, y) => (underfoot.follow(terrain, { x, y, z: 0 }) ? underfoot.height + 0 : null);
    const ways = [
      [whole, 0, 2.6, 0],
      [whole, 0, 2.7, 3],
      [fallen, 0, 2.7, 0],
      [whole, 2.3, 2.7, 3],
      [whole, 2.5, 2.7, 0],
      [whole, 15, 2.7, null],
    ];
    expect(ways.map(([terrain, x, y]) => heightUnder(terrain, x, y))).toEqual(ways.map((way) => way[3]));
  });

  test('it is cut off at a drop, but not at a seam', () => {
    const terrain = solidsAndGrid([floor, piece('box', [20, -0.5, 0], [20, 1, 20])].map(solidOf));
    const isCutAt = (x) => {
      const ground = {};
      findGround(ground, terrain, { x: x * 0.98, y: 0, z: 0 });
      return ground.edge.normal.x * x * 1.02 > ground.edge.offset;
    };
    expect([isCutAt(-10), isCutAt(10)]).toEqual([true, false]);
  });
});

describe('the light on the ground', () => {
  function lightOf(...others) {
    const plots = plotsOf({ id: 'bog', pieces: [floor, ...others] });
    const { bytes, texels, metres } = groundLight(
      plots,
      plots.filter(({ look }) => look === 'paving'),
    );
    return (x, z) => {
      const [column, row] = [x, z].map((along) => Math.floor((along / metres + 0.5) * texels));
      const [shade, lamp] = bytes.subarray(2 * (row * texels + column));
      return { shade, lamp };
    };
  }

  test('a step darkens the floor at its foot, but not its own top', () => {
    const at = lightOf(piece('box', [5, 1, 0], [4, 2, 4]));
    expect(at(2.9, 0).shade).toBeGreaterThan(200);
    expect([at(3.5, 0).shade, at(0, 0).shade, at(0, 2.9).shade]).toEqual([0, 0, 0]);
  });

  test('a roof does not touch the floor', () => {
    expect(lightOf(piece('box', [0, 4, 0], [4, 1, 4], 'roof'))(0, 0).shade).toBe(0);
  });

  test('a lamp lights the floor round it, unless it falls before the floor does', () => {
    const lamp = piece('box', [-8, 2, 0], [1, 4, 1], 'spire');
    const at = lightOf(lamp);
    expect(at(-7, 0).lamp).toBeGreaterThan(200);
    expect(at(8, 0).lamp).toBe(0);
    expect(lightOf({ ...lamp, falls: 1 })(-7, 0)).toEqual({ shade: 0, lamp: 0 });
  });
});

describe.each([...content.arenas, ...expedition.islands])('$id', (arena) => {
  const palette = palettesFor(arena.palette, expedition.files).arena;

  test('its scenery is all in the void, and within the far plane', () => {
    const points = scenery({ seed: 7 }, arena, palette).flatMap((shape) => shape.points);
    const { killHeight, killRadius } = arena.whole;
    expect(points.filter(({ x, y, z }) => y > killHeight && Math.hypot(x, z) < killRadius)).toEqual([]);
    expect(points.filter((point) => point.length() + killRadius > 2000)).toEqual([]);
  });

  test('it keeps to its triangles', () => {
    const { solid, clear } = content.arenas.includes(arena)
      ? arenaMeshes(arena, content, palette)
      : islandMeshes(arena, expedition, palette);
    const triangles = [...solid.chunks, ...clear.chunks].reduce((sum, { indices }) => sum + indices.length / 3, 0);
    expect(triangles).toBeLessThan(arena.id === 'sanctum' ? 52000 : 40000);
  });
});

describe('crumbling, to someone who has only just joined', () => {
  function seenAt(crumble, ticksAfter) {
    const { world } = startSession({ arena: 'pit', mode: 'stock' });
    world.fightTicks = crumbleTickOf(world, crumble) + ticksAfter;
    world.crumbled = ticksAfter < 0 ? crumble - 1 : crumble;
    const view = new ArenaView(world, palettesFor('pit').arena);
    view.update(world, 0, 0);
    const draws = drawsIn(view.root.children[0]);
    const { warning, fallSeconds } = draws[0].material.uniforms;
    const firstOf = ({ geometry, indices }) =>
      indices.reduce((least, vertex) => Math.min(least, geometry.attributes.lump.getZ(vertex)), 9);
    const firstToFall = Math.min(...draws.map(firstOf));
    const firstToStand = Math.min(...draws.filter(({ material }) => !material.defines.CRUMBLES).map(firstOf));
    return { firstToFall, firstToStand, warning: warning.value, fallSeconds: fallSeconds.value };
  }

  test('the warning grows until the pieces fall', () => {
    expect(seenAt(2, -WARNING_TICKS - 1)).toMatchObject({ firstToFall: 2, firstToStand: 2, warning: 0 });
    expect(seenAt(2, -WARNING_TICKS / 2)).toMatchObject({ firstToFall: 2, firstToStand: 3, warning: 0.5 });
  });

  test('they are drawn as they fall, and then no longer', () => {
    expect(seenAt(2, 60)).toEqual({ firstToFall: 2, firstToStand: 3, warning: 0, fallSeconds: 1 });
    expect(seenAt(2, 240).firstToFall).toBe(3);
  });
});

test('the respawn platform is drawn where it bears the fighter, and fades as its time runs out', () => {
  const session = startSession();
  const { motor } = session.world.fighters[0];
  const topAt = (mode, modeTicks) => {
    Object.assign(motor, { mode, modeTicks, hold: { x: 1, y: 2, z: 3 } });
    let top = null;
    const chained = { facing: () => chained, detail: () => chained, rolled: () => chained };
    const add = (_shape, at, _radius, _colour, opacity) => {
      top = { ...at, opacity };
      return chained;
    };
    drawPlatforms({ add }, session, palettesFor('ring'));
    return top;
  };
  expect(topAt('foot', 0)).toBeNull();
  expect(topAt('platform', 0)).toMatchObject({ x: 1, y: 2, z: 3 });
  expect(topAt('platform', PLATFORM_TICKS).opacity).toBeLessThan(topAt('platform', 0).opacity / 5);
});

test('the debug view outlines every zone, and the void where it now begins', () => {
  const { closed } = content.arenas.find(({ id }) => id === 'split').crumbles[0];
  const reaches = [];
  drawBounds({ addVertex: ({ x, z }) => reaches.push(Math.hypot(x, z)) }, closed);
  expect(reaches).toHaveLength(2 * (12 * closed.zones.length + 3 * 48));
  expect(Math.max(...reaches)).toBeCloseTo(closed.killRadius);
});
