import { describe, expect, test } from 'vitest';
import { withExpedition } from '../../src/content/expedition/index.ts';
import { ASSET_FILES } from '../../src/content/index.ts';
import { checkPalettes, palettesFor } from '../../src/content/palettes.ts';
import { merge } from '../../src/render/modelling/merge.ts';
import { arc, round } from '../../src/render/modelling/profiles.ts';
import { mirrored } from '../../src/render/modelling/shape.ts';
import { block, hoop, loft } from '../../src/render/modelling/solids.ts';
import { weaponMesh } from '../../src/render/workshop/stock.ts';
import { beyondCapsule, content, pointsOf } from './viewing.js';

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
  test.each(withExpedition(content).weapons.filter(({ guards }) => guards.length > 0))(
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

  test('an unknown model names the file and the choices', () => {
    expect(() => weaponMesh({ ...content.weapons[0], id: 'club', model: 'log' })).toThrow(
      /assets\/weapons\/club.json: model cannot be "log"; choose from .*sword/,
    );
  });
});

describe('palettes', () => {
  const ARENA = 'assets/palettes/arena.json';

  test('a wrong colour names its file and field', () => {
    const files = { ...ASSET_FILES, [ARENA]: ASSET_FILES[ARENA].replace(/"zenith":\s*"#\w+"/, '"zenith": "blue"') };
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

  test('a swatch that it leaves out is the common one', () => {
    const [ring, cross] = ['ring', 'cross'].map((id) => palettesFor(id).arena.swatches);
    expect(cross.boost).toEqual(ring.boost);
    expect(cross.paving).not.toEqual(ring.paving);
  });

  // Without one kind of cone, red and green fall on one axis. These are the fractions of red and green on it.
  test.each([
    ['protanopia', 0.112],
    ['deuteranopia', 0.293],
  ])('no two of the first eight teams look alike with %s', (_, redFraction) => {
    const seen = palettesFor('ring')
      .figures.teams.slice(0, 8)
      .map(({ tones }) => {
        const [red, green, blue] = tones[1].map((share) => share ** 2.2);
        return [redFraction * red + (1 - redFraction) * green, blue].map((light) => light ** (1 / 2.2));
      });
    const gaps = seen.flatMap((a, i) => seen.slice(i + 1).map((b) => Math.hypot(a[0] - b[0], a[1] - b[1])));
    expect(seen).toHaveLength(8);
    expect(Math.min(...gaps)).toBeGreaterThan(0.15);
  });
});
