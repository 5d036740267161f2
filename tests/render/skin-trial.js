// Runs in a page, for tests/browser/skinned.test.js: Node has no WebGL.
import { DataTexture, Matrix4, OrthographicCamera, Scene, WebGLRenderer } from 'three';
import { palettesFor } from '../../src/content/palettes.ts';
import { FigureBatch } from '../../src/render/figures/figure-batch.ts';
import { Finish } from '../../src/render/figures/finish.ts';
import { packFigure } from '../../src/render/modelling/pack.ts';
import { bar } from '../../src/render/modelling/solids.ts';

const PIXELS = 16;

/** A box 2 m wide that follows four bones equally, and is red on its left and blue on its right. */
function model() {
  const packed = packFigure([{ shape: bar(2, 0.1, -1, 1, 'ivory').unlined() }]);
  const vertices = packed.positions.length / 3;
  const each = (valuesOf) => Array.from({ length: vertices }, (_, vertex) => valuesOf(vertex)).flat();
  const texture = new DataTexture(Uint8Array.of(255, 0, 0, 255, 0, 0, 255, 255), 2, 1);
  texture.needsUpdate = true;
  return {
    ...packed,
    boneBoxes: Float32Array.from([0, 1, 2, 3].flatMap(() => [...packed.boneBoxes])),
    skin: { joints: Uint8Array.from(each(() => [0, 1, 2, 3])), weights: Uint8Array.from(each(() => [64, 64, 64, 63])) },
    map: { texture, uvs: Float32Array.from(each((vertex) => [(packed.positions[3 * vertex] + 1) / 2, 0.5])) },
  };
}

/** The middle row of a picture 8 m wide, in letters, with the box's bones at these places along it. */
export function rowWithBonesAt(places) {
  const renderer = new WebGLRenderer();
  renderer.setSize(PIXELS, PIXELS);
  const batch = new FigureBatch(palettesFor('ring'), 1);
  batch.begin();
  batch.add(
    model(),
    new Finish(),
    places.map((x) => new Matrix4().setPosition(x, 0, -9)),
  );
  batch.end();
  renderer.render(new Scene().add(batch.root), new OrthographicCamera(-4, 4, 4, -4, 1, 20));
  const gl = renderer.getContext();
  const row = new Uint8Array(4 * PIXELS);
  gl.readPixels(0, PIXELS / 2, PIXELS, 1, gl.RGBA, gl.UNSIGNED_BYTE, row);
  const letterAt = (_, x) => (row[4 * x] === row[4 * x + 2] ? '.' : row[4 * x] > row[4 * x + 2] ? 'r' : 'b');
  return Array.from({ length: PIXELS }, letterAt).join('');
}
