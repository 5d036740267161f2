// The crowded matches in which the drawing budget is held, for the test and the benchmark alike.
import { takeCensus } from './census.js';
import { scrum } from './scrum.js';

/** The limits are for both eyes together. */
export const CROWDS = [
  { fighters: 16, query: 'mode=timed&bots=15&foe=any&level=3', calls: 50, triangles: 230_000 },
  { fighters: 64, query: 'mode=siege&bots=60&allies=3&foe=any&level=3&stocks=99', calls: 80, triangles: 500_000 },
];

/** Every plate that the settings can add to a fight. */
const settings = { frameFigures: true, soundCues: 'on', quality: 'high' };

/** Plays on until the ragdolls have loaded. */
export async function awaitPhysics({ page }) {
  while ((await page.evaluate(() => window.clangor.snapshot().phase)) === 'countdown')
    await page.evaluate(scrum, { frames: 1, hz: 5 });
  // They are fetched once the player has moved, which takes a tick even where frames are paced at 90 Hz.
  await page.evaluate(scrum, { frames: 4, hz: 5 });
  await page.waitForFunction(() => window.rig.hasPhysics, null, { polling: 50, timeout: 60_000 });
}

/** Fights in VR and then pauses. Returns the worst frame, and how many shaders were compiled once VR had been entered. */
export async function drawCrowd(open, { query, url }, arena, seconds, hz) {
  const game = await open(`${query}&arena=${arena}`, { vr: true, init: takeCensus, settings, phase: 'countdown', url });
  await game.enterVR();
  const compiled = () => game.page.evaluate(() => window.rig.compiled);
  const before = await compiled();
  await awaitPhysics(game);
  const worst = await game.page.evaluate(scrum, { frames: seconds * hz, hz });
  await game.press('left', 'y-button');
  const paused = await game.page.evaluate(() => window.rig.frame);
  return {
    game,
    ...worst,
    calls: Math.max(worst.calls, paused.calls),
    triangles: Math.max(worst.triangles, paused.triangles),
    compiled: { before, since: (await compiled()) - before },
  };
}
