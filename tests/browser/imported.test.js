import { join } from 'node:path';
import { expect } from 'vitest';
import { bundle } from '../../scripts/gallery/bundle.js';
import { ROOT } from '../support/built-game.js';
import { bytesIn, heroIn } from '../support/packs.js';
import { buildRig, picture } from '../support/rigs.js';
import { test } from './rig/test.js';

test("an imported fighter is drawn with its texture, its team's colour and an outline", async ({ browser }) => {
  const page = await browser.newPage();
  await page.addScriptTag({ content: await bundle(join(ROOT, 'tests/render/imported-trial.js'), 'trial') });
  const model = await buildRig({ texture: picture(), turn: [0, 1, 0, 0] });
  const draw = (changes, team) => {
    const files = bytesIn(heroIn(model, changes)).map(([path, bytes]) => [path, [...bytes]]);
    return page.evaluate((given) => window.trial.coloursOf(...given), [files, team]);
  };
  const [left, right] = await draw({}, 0);
  expect(Math.min(left.green, right.blue, left.red, right.red)).toBeGreaterThan(400);
  expect(Math.min(left.ink, right.ink)).toBeGreaterThan(200);
  expect(right.green + left.yellow).toBeLessThan(left.green / 10);

  const [dyed] = await draw({ teamParts: ['Cloth'] }, 2);
  expect(dyed.yellow).toBeGreaterThan(left.green + left.red / 2);
  expect(dyed.green + dyed.blue).toBe(0);
  await page.close();
});
