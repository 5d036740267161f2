// Runs in a page, for tests/browser/imported.test.js: Node has no WebGL, and decodes no pictures.
import { OrthographicCamera, Scene, WebGLRenderer } from 'three';
import { withPacks } from '../../src/content/packs/combine.ts';
import { readPack, sourcesOf } from '../../src/content/packs/pack.ts';
import { palettesFor } from '../../src/content/palettes.ts';
import { Cast } from '../../src/render/figures/cast.ts';
import { orderWardrobe } from '../../src/render/figures/wardrobe.ts';
import { Exhibition } from '../../src/render/showcase/exhibition.ts';
import { FLAT } from './viewing.js';

const PIXELS = 200;

/** Draws a pack's hero from behind, with empty hands. Gives the pixels of each colour in the left and the right half. */
export async function coloursOf(files, team) {
  const content = withPacks([
    await readPack('trial', sourcesOf(files.map(([path, bytes]) => [path, Uint8Array.from(bytes)]))),
  ]);
  const spec = content.roster.findIndex(({ id }) => id === 'hero');
  const exhibition = new Exhibition(content, {
    team,
    leadSide: 1,
    spec,
    weapons: [content.emptyHand, content.emptyHand],
    routine: { ticks: 1, presses: [] },
  });
  await Promise.all(orderWardrobe(exhibition.world));
  exhibition.perform(0.1);
  exhibition.world.fighters[0].invulnerableTicks = 0;
  const camera = new OrthographicCamera(-1, 1, 2, 0, 1, 20);
  camera.position.z = 9;
  const cast = new Cast(exhibition.world, palettesFor('ring'));
  cast.update(exhibition, 0.1, { ...FLAT, eye: camera.position });
  const renderer = new WebGLRenderer();
  renderer.setSize(PIXELS, PIXELS);
  renderer.setClearColor('white');
  renderer.render(new Scene().add(cast.root), camera);
  const gl = renderer.getContext();
  const pixels = new Uint8Array(4 * PIXELS ** 2);
  gl.readPixels(0, 0, PIXELS, PIXELS, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  const halves = [0, 1].map(() => ({ red: 0, green: 0, blue: 0, yellow: 0, ink: 0, other: 0 }));
  for (let at = 0; at < pixels.length; at += 4) {
    const [r, g, b] = pixels.subarray(at);
    const tests = {
      ink: r + g + b < 200 && b > r && r > g,
      red: r > 2 * g && r > 2 * b,
      green: g > 4 * (r + b),
      blue: b > 4 * (r + g),
      yellow: g > 2 * b,
    };
    halves[Number((at / 4) % PIXELS >= PIXELS / 2)][Object.keys(tests).find((name) => tests[name]) ?? 'other']++;
  }
  return halves;
}
