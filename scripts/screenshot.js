// `npm run screenshot` plays the built game on all three devices and saves the README's picture.
import { join } from 'node:path';
import { withGame } from '../tests/browser/rig/browser.js';
import { holding, pitch } from '../tests/browser/rig/motion.js';
import { ROOT } from '../tests/support/built-game.js';

const hasHappened = (game, kind) => async () => (await game.snapshot()).events.some((event) => event.kind === kind);

function startsAnother(game, kind) {
  const isNew = ({ tick, events }) => events.some((event) => event.kind === kind && event.tick >= tick - 1);
  return async () => isNew(await game.snapshot());
}

async function desktop(open) {
  const game = await open('mode=training', { viewport: { width: 1280, height: 720 } });
  await game.page.mouse.click(640, 360);
  await game.page.waitForTimeout(200);
  await game.page.mouse.move(1100, 290, { steps: 40 });
  await game.page.mouse.wheel(0, -200);
  await game.step(1000);
  await game.page.mouse.down({ button: 'right' });
  await game.page.mouse.up({ button: 'right' });
  await game.stepUntil('the chop', hasHappened(game, 'hit'), 1);
  await game.step(5);
  return game;
}

async function phone(open) {
  const game = await open('mode=stock&seed=3', { touch: true, viewport: { width: 844, height: 474 } });
  await game.stepUntil("the bot's swing", hasHappened(game, 'swing'), 1);
  return game;
}

async function headset(open) {
  const game = await open('mode=training&dummy=attack', { vr: true, viewport: { width: 1688, height: 700 } });
  await game.enterVR();
  const guard = {
    head: [0, 1.65, 0, ...pitch(-0.2)],
    left: [-0.42, 1.3, -0.3, ...pitch(0.8)],
    right: [0.3, 1.2, -0.4, ...pitch(0.9)],
  };
  await game.perform(holding(13, guard));
  await game.stepUntil('a fresh attack', startsAnother(game, 'windUp'), 1);
  await game.step(24);
  return game;
}

await withGame(async (open) => {
  const pictures = [];
  let page;
  for (const play of [desktop, headset, phone]) {
    const game = await play(open);
    pictures.push(`data:image/png;base64,${(await game.screenshot()).toString('base64')}`);
    page = game.page;
  }
  const sheet = await page
    .context()
    .browser()
    .newPage({ viewport: { width: 1500, height: 560 } });
  const [wide, stereo, small] = pictures;
  await sheet.setContent(`
    <body style="margin: 0; background: #1b1530; display: grid; grid-template: 277px 277px / 996px 498px; gap: 6px">
      <div style="grid-row: span 2; background: url(${wide}) center / cover"></div>
      <div style="background: url(${stereo}) left center / 200%"></div>
      <div style="background: url(${small}) center / cover"></div>
    </body>`);
  await sheet.screenshot({ path: join(ROOT, 'docs', 'screenshot.jpg'), quality: 88 });
});
