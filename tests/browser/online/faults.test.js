import { createServer } from 'node:http';
import serveStatic from 'serve-static';
import { expect } from 'vitest';
import { listen } from '../../../src/server/listen.ts';
import { startServer } from '../../support/built-game.js';
import { served, test } from '../rig/test.js';
import {
  bannerText,
  click,
  dialogText,
  freshCode,
  join as joinAtFullRate,
  untilFighters,
  untilPhase,
  untilText,
} from './rooms.js';

/** Nobody here has to land a blow, so few frames will do. */
const HZ = 20;

const join = (open, code, options) => joinAtFullRate(open, code, { paced: HZ, ...options });

/** The browser logs a request that fails, however well the page takes it. */
const forgive = ({ faults }, pattern) =>
  faults.splice(0, faults.length, ...faults.filter((fault) => !pattern.test(fault)));

async function staticCopy(onTestFinished) {
  const sendFile = serveStatic(served.site);
  const server = createServer((request, response) => sendFile(request, response, () => response.writeHead(404).end()));
  onTestFinished(() => server.close());
  return `http://127.0.0.1:${await listen(server, '127.0.0.1', 0)}/`;
}

test('a reload resumes the seat in a match, and someone who comes late watches it', async ({ open }) => {
  const code = freshCode();
  const [host, guest] = [await join(open, code), await join(open, code)];
  await host.page.keyboard.press('Escape');
  await click(host, 'Start now');
  await untilPhase(guest, 'countdown', 'fight');
  await guest.page.reload();
  await untilPhase(guest, 'fight');
  expect(await guest.snapshot()).toMatchObject({ you: 1, fighters: [{ stocks: 3 }, { stocks: 3, bot: false }] });

  const late = await join(open, code, { phase: 'fight' });
  expect(await late.snapshot()).toMatchObject({ you: null, fighters: [{ id: 0 }, { id: 1 }] });
  await untilText(late, bannerText, /You are in the next match/);
  await host.page.keyboard.press('Escape');
  await click(host, 'Leave');
  expect(new URL(host.page.url()).search).toBe('');
  await untilText(guest, dialogText, /Victory/);
  await click(guest, 'Back to lobby');
  await untilPhase(late, 'lobby');
  expect((await late.snapshot()).you).not.toBeNull();
});

test('a name is only ever text, and F3 shows the link', async ({ open }) => {
  const game = await open('', { paced: HZ });
  const name = '<img onerror=a>';
  await click(game, 'Online');
  await game.page.getByRole('textbox', { name: 'Name' }).fill(name);
  await click(game, 'New room');
  await untilPhase(game, 'lobby');
  await game.page.keyboard.press('F3');
  await untilText(game, ({ page }) => page.locator('.link').textContent(), /Ping \d+ ms.*Lag \d+ ms.*Mispredicted \d/);
  await game.page.keyboard.press('Escape');
  expect(await dialogText(game)).toContain(name);
  expect(await game.page.locator('img').count()).toBe(0);
});

test('a static copy with no server says so and plays locally, and joins one that its link names', async ({
  open,
  onTestFinished,
}) => {
  const [url, code] = [await staticCopy(onTestFinished), freshCode()];
  const alone = await join(open, code, { url, phase: null });
  await untilText(alone, dialogText, /No server/);
  forgive(alone, /404.*\/join/);
  await click(alone, 'Fight a bot');
  expect((await alone.snapshot()).fighters.map(({ bot }) => bot)).toEqual([false, true]);
  await alone.page.close();

  await join(open, code);
  const guest = await join(open, `${code}&server=${served.url}`, { url, server: served.url });
  await untilFighters(guest, 2);
  expect(Object.fromEntries(new URL(guest.page.url()).searchParams)).toEqual({ room: code, server: served.url });
});

test('a server that is stopped tells its players', async ({ open, onTestFinished }) => {
  const server = await startServer(served.cli);
  onTestFinished(() => server.stop());
  const game = await join(open, freshCode(), { url: server.url });
  await server.stop();
  await untilText(game, dialogText, /Room closed.*Try again/);
  expect((await game.snapshot()).phase).toBe('menu');
});
