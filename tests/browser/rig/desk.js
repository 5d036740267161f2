// What the tests of keys and mouse share.
import { expect } from 'vitest';

export const isLocked = (game) => game.page.evaluate(() => document.pointerLockElement !== null);
export const phase = async (game) => (await game.snapshot()).phase;
export const eventsOf = async (game, kind) => (await game.snapshot()).events.filter((event) => event.kind === kind);

export async function takePointer(game) {
  await game.page.mouse.click(420, 200);
  await expect.poll(() => isLocked(game), { timeout: 10_000 }).toBe(true);
}
