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

/** The host, at a desktop, makes it one stock each, and presses any `more` buttons among the rules. */
export async function playForOneStock(host, ...more) {
  await host.page.keyboard.press('Escape');
  await click(host, 'Rules');
  for (let step = 0; step < 2; step++) await click(host, 'Stocks: previous');
  for (const name of more) await click(host, name);
  await click(host, 'Back');
  await click(host, 'Resume');
  // Requests leave at a measured pace, and a change of rules takes back everyone's readiness.
  await host.step(30);
}

/** How far `watcher` sees `walker` go, with the walker's link. Only what the server has played reaches the other page. */
export async function walk(walker, watcher, key) {
  const [x, , z] = (await watcher.opponent()).position;
  await walker.page.keyboard.down(key);
  await walker.step(30);
  await walker.page.keyboard.up(key);
  await walker.step(40);
  const { position } = await watcher.opponent();
  return { ...(await walker.snapshot()).link, metres: Math.hypot(position[0] - x, position[2] - z) };
}

async function hasHit(game) {
  const { events, you } = await game.snapshot();
  return events.some(({ kind, attacker }) => kind === 'hit' && attacker === you);
}

export async function attackUntilItHits(game, attack) {
  await game.stepUntil('a hit', () => attack().then(() => hasHit(game)), 30);
}

/** Runs in the page: for one swing's time, turns to the nearest opponent, walks up and chops. */
export function approachAndChop() {
  const { rig, clangor } = window;
  const { left, right } = rig.device.controllers;
  const FRAMES = 150;
  function beforeFrame(frame) {
    const { fighters, you, viewYaw } = clangor.snapshot();
    const me = fighters.find(({ id }) => id === you);
    const [x, , z] = me.position;
    const [[dx, dz] = [0, 0]] = fighters
      .filter(({ team }) => team !== me.team)
      .map(({ position }) => [position[0] - x, position[2] - z])
      .sort((a, b) => Math.hypot(...a) - Math.hypot(...b));
    const bearing = Math.atan2(-dx, -dz) - viewYaw;
    const aside = Math.atan2(Math.sin(bearing), Math.cos(bearing));
    const approaching = frame < 80;
    const tilt = approaching && Math.hypot(dx, dz) > 1.15 ? 0.7 : 0;
    right.updateAxes('thumbstick', approaching && Math.abs(aside) > 0.3 && frame % 8 < 4 ? -Math.sign(aside) : 0, 0);
    left.updateAxes('thumbstick', -Math.sin(aside) * tilt, -Math.cos(aside) * tilt);
    const down = approaching ? Math.max(0, 1 - frame / 50) : Math.min(1, (frame - 80) / 28);
    const angle = 2.3 - 3 * down * down * (3 - 2 * down);
    const grip = [0.05, 1.4 + 0.55 * Math.sin(angle), -0.55 * Math.cos(angle)];
    const tilted = [Math.sin(angle / 2), 0, 0, Math.cos(angle / 2)];
    rig.setPoses([0, 0, 1.65, 0, 0, 0, 0, 1, -0.35, 0.8, 0.1, -0.68, 0, 0, 0.73, ...grip, ...tilted]);
  }
  return rig.step(FRAMES, { beforeFrame });
}
