import { expect } from 'vitest';
import { served, test } from '../rig/test.js';
import { freshCode } from './rooms.js';

/** Puts a room in a frame of another origin's page, as a games portal does, and presses Copy link there. */
async function copyInPortal(open, code, allow) {
  const portal = served.url.replace('127.0.0.1', 'localhost');
  const { page, faults } = await open('', {
    url: portal,
    server: served.url,
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  const link = `${served.url}?room=${code}`;
  await page.evaluate(
    (given) => document.body.replaceChildren(Object.assign(document.createElement('iframe'), given)),
    { src: link, allow: `xr-spatial-tracking; ${allow}`, width: 800, height: 380 },
  );
  const frame = await (await page.$('iframe')).contentFrame();
  await frame.waitForURL(link);
  const phase = () => frame.evaluate(() => window.rig.step(5).then(() => window.clangor?.snapshot().phase));
  await expect.poll(phase, { timeout: 60_000 }).toBe('lobby');
  await frame.evaluate(() => window.focus());
  await page.keyboard.press('Escape');
  await phase();
  await frame.getByRole('button', { name: 'Copy link' }).click();
  return { page, frame, link, faults };
}

test("inside a portal's frame the code is copied with the link", async ({ open }) => {
  const code = freshCode();
  const { page, link } = await copyInPortal(open, code, 'clipboard-write');
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toBe(`Fight me in room ${code}. ${link}`);
});

test('a frame that may not copy shows the code and the link', async ({ open }) => {
  const code = freshCode();
  const { frame, link, faults } = await copyInPortal(open, code, '');
  await expect.poll(() => frame.getByRole('dialog').textContent()).toContain(`code ${code}, or open ${link}`);
  expect(faults.splice(0)).toEqual([expect.stringContaining('Clipboard API has been blocked')]);
});
