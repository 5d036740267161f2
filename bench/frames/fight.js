import { takeCensus } from '../../tests/browser/budget/census.js';
import { awaitPhysics, CROWDS } from '../../tests/browser/budget/crowds.js';
import { scrum } from '../../tests/browser/budget/scrum.js';
import { timeFrames } from './stopwatch.js';

const WARM_UP_FRAMES = 90 * 40;

/** A page that is isolated from other origins has a clock that steps by 5 µs, and not by 100. */
async function isolate(game) {
  const isolation = { 'cross-origin-opener-policy': 'same-origin', 'cross-origin-embedder-policy': 'require-corp' };
  await game.page.route(game.page.url(), async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, headers: { ...response.headers(), ...isolation } });
  });
  await game.page.reload();
  if (!(await game.page.evaluate(() => crossOriginIsolated))) throw new Error('the page has only a coarse clock');
}

/**
 * A fight of 16 in VR at the best quality, with sound, ragdolls and the replay's recorder running, and its code warm.
 * If it is `paced` it keeps to the wall clock. Otherwise frames follow each other at once, and the mixer, which is
 * then out of voices more often, skips more of the faint sounds.
 */
export async function warmFight(open, arena, paced) {
  const init = `(rig) => { (${takeCensus})(rig); (${timeFrames})(rig); }`;
  const options = { vr: true, watched: false, paced, phase: null, init, settings: { quality: 'high' } };
  const game = await open(`${CROWDS[0].query}&arena=${arena}&minutes=5`, options);
  await isolate(game);
  await game.reach('countdown');
  await game.enterVR();
  await awaitPhysics(game);
  await game.page.evaluate(scrum, { frames: WARM_UP_FRAMES });
  return game;
}

/** Plays on, and returns each frame's times. */
export async function timeFight({ page }, frames) {
  await page.evaluate(() => Object.assign(window.rig.times, { script: [], drawing: [] }) && null);
  await page.evaluate(scrum, { frames });
  return page.evaluate(() => window.rig.times);
}
