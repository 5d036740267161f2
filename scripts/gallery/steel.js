// The `steel` sheet: strips from one eye of the emulated headset, in the built game, of a blade meeting things.
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { withGame } from '../../tests/browser/rig/browser.js';
import { openInVR } from '../../tests/browser/rig/headset.js';
import { holding } from '../../tests/browser/rig/motion.js';
import { STEEL_SCENES } from '../../tests/browser/rig/steel.js';

/** Both eyes, side by side. */
const VIEWPORT = { width: 1800, height: 900 };
/** The middle of the left eye's picture, whose lens is off-centre. */
const CROP = { x: 200, y: 80, width: 700, height: 700 };
const COLUMNS = 4;
const HZ = 90;

export const STEEL_ROWS = Object.keys(STEEL_SCENES).map((name) => `steel/${name}`);

async function film(open, { link, approach, begin, at, shotSeconds }) {
  const game = await openInVR(open, link, { viewport: VIEWPORT, settings: { vignette: 0 } });
  await approach?.(game);
  // Long enough for the reminder of the controls to go.
  await game.perform(holding(0.1, at(0)));
  await game.step(110, { hz: 10 });
  await game.perform(holding(0.3, at(0)));
  await begin?.(game);
  const strip = new PNG({ width: COLUMNS * CROP.width, height: Math.ceil(shotSeconds.length / COLUMNS) * CROP.height });
  let frame = 0;
  for (const [shot, seconds] of shotSeconds.entries()) {
    for (; frame < Math.round(seconds * HZ); frame++) await game.perform(holding(1 / HZ, at(frame / HZ)));
    const [row] = holding(1 / HZ, at(frame++ / HZ)).frames;
    await game.page.evaluate((poses) => window.rig.setPoses(poses), row);
    const picture = PNG.sync.read(await game.screenshot());
    const [x, y] = [(shot % COLUMNS) * CROP.width, Math.floor(shot / COLUMNS) * CROP.height];
    PNG.bitblt(picture, strip, CROP.x, CROP.y, CROP.width, CROP.height, x, y);
  }
  await game.page.context().close();
  if (game.faults.length > 0) throw new Error(game.faults[0]);
  return PNG.sync.write(strip);
}

/** `rows` are some of `STEEL_ROWS`. */
export async function drawSteel(rows, out) {
  await mkdir(out, { recursive: true });
  await withGame(async (open) => {
    for (const row of rows) {
      const file = join(out, `${row.replace('/', '-')}.png`);
      await writeFile(file, await film(open, STEEL_SCENES[row.split('/')[1]]));
      console.log(`${file}: ${row}`);
    }
  });
}
