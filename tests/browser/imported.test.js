import { join } from 'node:path';
import { NodeIO } from '@gltf-transform/core';
import { expect } from 'vitest';
import { bundle } from '../../scripts/gallery/bundle.js';
import { ROOT } from '../support/built-game.js';
import { bytesIn, heroIn } from '../support/packs.js';
import { buildRig, picture, rigDocument } from '../support/rigs.js';
import { test } from './rig/test.js';

test("an imported fighter is drawn with its texture, its team's colour and an outline", async ({ browser }) => {
  const page = await browser.newPage();
  // A model that cannot be made is logged, and the Warden is drawn in its place.
  page.on('console', (message) => message.type() === 'error' && expect.soft(message.text()).toBe(''));
  await page.addScriptTag({ content: await bundle(join(ROOT, 'tests/render/imported-trial.js'), 'trial') });
  const model = await buildRig({ texture: picture(), turn: [0, 1, 0, 0] });
  const draw = (changes, team, glb = model) => {
    const files = bytesIn(heroIn(glb, changes)).map(([path, bytes]) => [path, [...bytes]]);
    return page.evaluate((given) => window.trial.coloursOf(...given), [files, team]);
  };
  const [left, right] = await draw({}, 0);
  expect(Math.min(left.green, right.blue, left.red, right.red)).toBeGreaterThan(400);
  expect(Math.min(left.ink, right.ink)).toBeGreaterThan(200);
  expect(right.green + left.yellow).toBeLessThan(left.green / 10);

  const [dyed] = await draw({ teamParts: ['Cloth'] }, 2);
  expect(dyed.yellow).toBeGreaterThan(left.green + left.red / 2);
  expect(dyed.green + dyed.blue).toBe(0);

  // A second skin over the first, with a texture of its own that is clear on the left and repeats.
  const document = rigDocument({ texture: picture() });
  const [mesh] = document.getRoot().listMeshes();
  const [under] = mesh.listPrimitives();
  const texture = document
    .createTexture()
    .setImage(picture([0, 0, 0, 0], [255, 255, 0, 255]))
    .setMimeType('image/png');
  const uvs = under.getAttribute('TEXCOORD_0').clone();
  uvs.setArray(uvs.getArray().map((value) => value + 2));
  const material = document.createMaterial().setBaseColorTexture(texture).setAlphaMode('MASK');
  mesh.addPrimitive(under.clone().setAttribute('TEXCOORD_0', uvs).setMaterial(material));
  const [bare, covered] = await draw({}, 0, await new NodeIO().writeBinary(document));
  expect(Math.min(bare.green, covered.yellow)).toBeGreaterThan(400);
  expect(bare.blue + covered.blue).toBeLessThan(bare.green / 10);
  await page.close();
});
