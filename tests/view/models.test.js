import { Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { ASSET_FILES } from '../../src/content/index.ts';
import { checkPalettes, palettesFor } from '../../src/content/palettes.ts';
import { solidOf } from '../../src/sim/movement/solids.ts';
import { arenaMesh } from '../../src/view/arena/arena-view.ts';
import { pieceShapes } from '../../src/view/arena/looks.ts';
import { occlusionAt } from '../../src/view/arena/occlusion.ts';
import { scenery } from '../../src/view/arena/scenery.ts';
import { findGround } from '../../src/view/effects/ground.ts';
import { merge } from '../../src/view/modelling/merge.ts';
import { arc, round } from '../../src/view/modelling/profiles.ts';
import { mirrored } from '../../src/view/modelling/shape.ts';
import { block, hoop, loft } from '../../src/view/modelling/solids.ts';
import { weaponMesh } from '../../src/view/models/registry.ts';
import { beyondCapsule, content, pointsOf, vector } from './viewing.js';

const beyondSolid = (point, { planes }) =>
  Math.max(...planes.map(({ normal, offset }) => vector(point).dot(normal) - offset));

const piece = (shape, centre, size, look = 'flagstones') => ({
  shape,
  centre: new Vector3(...centre),
  size: new Vector3(...size),
  yaw: 0.4,
  sides: 7,
  taper: 0,
  look,
});

describe('the modelling kit', () => {
  test('a solid faces outward whichever way its rings run, and when mirrored', () => {
    const sections = [
      [0, 1, 1],
      [2, 1, 1],
    ];
    expect(loft(round(4), sections).volume()).toBeCloseTo(4);
    expect(loft(round(4), sections.toReversed()).volume()).toBeCloseTo(4);
    expect(mirrored(loft(round(4), sections)).volume()).toBeCloseTo(4);
  });

  test('the ends of a hollow plate are closed without filling its hollow', () => {
    const halfPipe = loft(arc(0, 180, 64, 0.5), [
      [1, 1, 1],
      [2, 1, 1],
    ]);
    expect(halfPipe.volume()).toBeCloseTo((Math.PI * (1 - 0.25)) / 2, 2);
  });

  test('a hoop faces outward and has a hole', () => {
    const wireArea = 2 * 0.1 ** 2;
    expect(hoop(64, 1, 0.1).volume()).toBeCloseTo(2 * Math.PI * wireArea, 2);
    expect(hoop(8, 1, 0.1).faces.map(({ corners }) => corners.length)).toEqual(Array(32).fill(4));
  });

  test('an outline doubles the triangles of a part, unless it is unlined', () => {
    const drawn = (shape) => merge([{ shape: shape.paint('steel') }], ['steel']).indices.length;
    expect(drawn(block(1, 1, 1, 0.1))).toBe(2 * drawn(block(1, 1, 1, 0.1).unlined()));
  });
});

describe('models', () => {
  test.each(content.weapons.filter(({ guards }) => guards.length > 0))(
    '$id is drawn within 3 cm of its capsules, beyond the hilt',
    (spec) => {
      const capsules = [...spec.guards, ...(spec.offence ? [spec.offence.edge] : [])];
      const hiltMetres = spec.offence ? 0.18 : 0.06;
      const points = pointsOf(weaponMesh(spec).mesh).filter(({ z }) => z < -hiltMetres);
      const strays = points.map((point) => Math.min(...capsules.map((capsule) => beyondCapsule(point, capsule))));
      expect(Math.max(...strays)).toBeLessThan(0.03);
      if (spec.offence) expect(Math.min(...points.map(({ z }) => z))).toBeCloseTo(-spec.reachMetres);
    },
  );

  test('an unknown model or look names the file and the choices', () => {
    expect(() => weaponMesh({ ...content.weapons[0], id: 'club', model: 'log' })).toThrow(
      /assets\/weapons\/club.json: model cannot be "log"; choose from .*sword/,
    );
    expect(() => pieceShapes({ seed: 1 }, content.arenas[0], piece('box', [0, 0, 0], [1, 1, 1], 'jelly'))).toThrow(
      /look cannot be "jelly"; choose from .*flagstones/,
    );
  });
});

describe('arenas', () => {
  const floor = piece('box', [0, -0.5, 0], [20, 1, 20]);

  test.each(
    ['box', 'ramp', 'prism'].flatMap((shape) => [
      [shape, 'flagstones'],
      [shape, 'masonry'],
    ]),
  )('a %s of %s is drawn where it collides, to within 5 cm', (shape, look) => {
    const raised = piece(shape, [2, 1.5, -1], [5, 3, 6], look);
    const points = pieceShapes({ seed: 1 }, { pieces: [floor, raised] }, raised).flatMap((part) => part.points);
    expect(Math.abs(Math.max(...points.map((point) => beyondSolid(point, solidOf(raised)))))).toBeLessThan(0.05);
    expect(Math.max(...points.map(({ y }) => y))).toBeGreaterThan(2.95);
  });

  test.each(['box', 'prism'])('a tapered %s of rock fills what collides, and nothing beyond it', (shape) => {
    const crag = { ...piece(shape, [2, 1.5, -1], [5, 3, 6], 'rock'), taper: 0.6 };
    const points = pieceShapes({ seed: 1 }, { id: 'ring' }, crag).flatMap((part) => part.points);
    const beyond = points.map((point) => beyondSolid(point, solidOf(crag)));
    expect(Math.max(...beyond)).toBeLessThan(0.001);
    expect(Math.min(...beyond)).toBeGreaterThan(-0.7);
  });

  test.each(content.arenas)(
    'the scenery of $id is all in the void, and the whole is under 40,000 triangles',
    (arena) => {
      const palette = palettesFor(arena.id).arena;
      const points = scenery({ seed: 7 }, arena, palette).flatMap((shape) => shape.points);
      expect(
        points.filter(({ x, y, z }) => y > arena.whole.killHeight && Math.hypot(x, z) < arena.whole.killRadius),
      ).toEqual([]);
      expect(arenaMesh(arena, palette).triangles).toBeLessThan(40000);
    },
  );

  test('the foot of a wall is darker than open floor', () => {
    const solids = [floor, { ...piece('box', [0, 2, 0], [1, 4, 8]), yaw: 0 }].map(solidOf);
    expect(occlusionAt(solids, { x: 8, y: 0, z: 0 })).toBe(0);
    expect(occlusionAt(solids, { x: 0.6, y: 0, z: 0 })).toBeGreaterThan(0.3);
  });

  test('a shadow falls on the highest surface below, and on nothing over the void', () => {
    const solids = [floor, piece('ramp', [0, 3, 0], [4, 2, 4])].map(solidOf);
    const heightUnder = (x, y) => {
      const ground = {};
      return findGround(ground, solids, { x, y, z: 0 }) ? ground.height : null;
    };
    expect(heightUnder(0, 6)).toBeCloseTo(3);
    expect(heightUnder(0, 1)).toBeCloseTo(0);
    expect(heightUnder(15, 1)).toBeNull();
  });
});

describe('palettes', () => {
  const ARENA = 'assets/palettes/arena.json';

  test('a wrong colour names its file and field', () => {
    const files = { ...ASSET_FILES, [ARENA]: ASSET_FILES[ARENA].replace(/"zenith": "#\w+"/, '"zenith": "blue"') };
    expect(() => palettesFor('ring', files)).toThrow(`${ARENA}: sky.zenith cannot be "blue"; give a colour`);
  });

  test('those of every arena can be checked before anything is drawn', () => {
    const files = { ...ASSET_FILES, 'assets/palettes/arena-ring.json': '{}' };
    expect(() => checkPalettes(content.arenas, files)).toThrow('assets/palettes/arena-ring.json: sky is missing');
  });

  test('an arena may have a palette of its own', () => {
    const own = JSON.stringify({ ...JSON.parse(ASSET_FILES[ARENA]), fogMetres: 11 });
    const files = { ...ASSET_FILES, 'assets/palettes/arena-bog.json': own };
    expect(palettesFor('bog', files).arena.fogMetres).toBe(11);
    expect(palettesFor('ring', files).arena.fogMetres).not.toBe(11);
  });

  // Without one kind of cone, red and green fall on one axis. These are the shares of red and green on it.
  test.each([
    ['protanopia', 0.112],
    ['deuteranopia', 0.293],
  ])('no two of the first eight teams look alike with %s', (_, redShare) => {
    const seen = palettesFor('ring')
      .figures.teams.slice(0, 8)
      .map(({ tones }) => {
        const [red, green, blue] = tones[1].map((share) => share ** 2.2);
        return [redShare * red + (1 - redShare) * green, blue].map((light) => light ** (1 / 2.2));
      });
    const gaps = seen.flatMap((a, i) => seen.slice(i + 1).map((b) => Math.hypot(a[0] - b[0], a[1] - b[1])));
    expect(seen).toHaveLength(8);
    expect(Math.min(...gaps)).toBeGreaterThan(0.15);
  });
});
