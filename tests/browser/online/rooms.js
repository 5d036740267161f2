// What players do in an online room. The server keeps real time, so everything here waits for a state, never a span.
import { wordsIn } from '../rig/headset.js';

let rooms = 0;

/** The tests share a server, which keeps the seats of closed pages for a minute. */
export const freshCode = () => `T${process.pid % 10_000}X${++rooms}`;

/** Opens a page whose frames keep up with the server's, and waits for the lobby. */
export const join = (open, code, { name, ...options } = {}) =>
  open(`room=${code}`, { paced: true, phase: 'lobby', init: name && named(name), ...options });

const named = (name) => {
  const profile = JSON.stringify({ version: 1, persona: { name } });
  return `() => localStorage.setItem('clangor.profile', ${JSON.stringify(profile)})`;
};

export const buttonNamed = (game, name) => game.page.getByRole('button', { name, exact: true });
export const click = (game, name) => buttonNamed(game, name).click();
export const dialogText = async (game) => (await game.page.getByRole('dialog').allTextContents()).join();
export const bannerText = (game) => game.page.getByRole('complementary', { name: 'Room' }).textContent();

export const untilPhase = (game, ...phases) =>
  game.stepUntil(`the ${phases[0]}`, async () => phases.includes((await game.snapshot())?.phase));

export const untilFighters = (game, count) =>
  game.stepUntil(`${count} fighters`, async () => (await game.snapshot()).fighters.length === count);

export const untilText = (game, read, pattern) =>
  game.stepUntil(`${pattern}`, async () => pattern.test(await read(game)));

export const untilWords = (game, pattern) => untilText(game, wordsIn, pattern);

export async function tap(game, name, ...held) {
  const { x, y, width, height } = await buttonNamed(game, name).boundingBox();
  const finger = { id: 9, x: x + width / 2, y: y + height / 2 };
  await game.touch('touchStart', ...held, finger);
  await game.touch('touchEnd', ...(held.length > 0 ? [finger] : []));
}

/** The host, at a desktop, makes it one stock each. */
export async function playForOneStock(host) {
  await host.page.keyboard.press('Escape');
  await click(host, 'Rules');
  for (let step = 0; step < 2; step++) await click(host, 'Stocks: previous');
  await click(host, 'Back');
  await click(host, 'Resume');
  // Requests leave at a measured pace, and a change of rules takes back everyone's readiness.
  await host.step(30);
}
