import { expect } from 'vitest';
import { advanceMatch } from '../../../src/match/match.ts';
import { writeReplay } from '../../../src/replay/file.ts';
import { Recorder } from '../../../src/replay/recorder.ts';
import { STOPS_PER_REGION } from '../../../src/sim/modes/expedition/state.ts';
import { content, startRun } from '../../support/expedition.js';
import { takeCensus } from '../budget/census.js';
import { awaitPhysics, CROWDS } from '../budget/crowds.js';
import { scrum } from '../budget/scrum.js';
import { byKeys, dressWell, inHeadset, leaderOf, resume, savedAt, walkableRun } from '../rig/expedition.js';
import { differences, metresBetween, picture } from '../rig/headset.js';
import { holding } from '../rig/motion.js';
import { test, testInFull } from '../rig/test.js';

async function resumeInVR(open, save, options) {
  const game = await resume(open, save, { vr: true, init: takeCensus, ...options });
  await game.page.keyboard.press('Escape');
  await game.enterVR();
  await game.perform(holding(0.1));
  return game;
}

test('a headset crosses in the dark, and arrives facing the way on with no slide, turn or compiling seen', async ({
  open,
}) => {
  const { seed, ways, islands } = walkableRun(2);
  const game = await resumeInVR(open, savedAt(0, { seed: `${seed}`, allies: '3', difficulty: '1' }));
  const leader = leaderOf(game, inHeadset(game));
  await leader.setOut();
  await leader.leaveBy(ways[1], islands[0], 'vote');
  await game.tilt('right', 1, 0);
  await game.step(5);
  await game.tilt('right', 0, 0);
  const { landing } = content.islands[islands[1]];
  expect(Math.cos((await game.snapshot()).viewYaw - landing.yaw)).toBeLessThan(0.9);

  const frames = await game.page.evaluate(async () => {
    const { rig, clangor } = window;
    const hasDeparted = () => clangor.snapshot().events.some(({ kind }) => kind === 'depart');
    for (let tries = 0; tries < 2000 && !hasDeparted(); tries++) await rig.step(1, { hz: 20 });
    const seen = [];
    await rig.step(180, {
      afterFrame: () => seen.push({ ...rig.view(), compiled: rig.compiled, tick: clangor.snapshot().tick }),
    });
    return seen;
  });
  const changes = frames.slice(1).map((frame, at) => ({
    isDark: frame.fade === 1 && frames[at].fade === 1,
    metres: metresBetween(frame.position, frames[at].position) + metresBetween(frame.forward, frames[at].forward),
    compiled: frame.compiled - frames[at].compiled,
    isHidden: frame.fade === 1,
  }));
  expect(changes.filter(({ isDark, metres }) => !isDark && metres > 0.01)).toEqual([]);
  expect(changes.filter(({ isHidden, compiled }) => !isHidden && compiled > 0)).toEqual([]);
  // Only the mixes of patterns that the last island lacked are new.
  expect(frames.at(-1).compiled - frames[0].compiled).toBeLessThan(frames[0].compiled / 3);
  expect(frames.at(-1).tick - frames[0].tick).toBeGreaterThanOrEqual(118);

  const { position, forward, fade } = frames.at(-1);
  expect(fade).toBeLessThan(0.05);
  expect(metresBetween(position, [landing.position.x, landing.position.y + 1.65, landing.position.z])).toBeLessThan(
    0.2,
  );
  expect(metresBetween(forward, [-Math.sin(landing.yaw), 0, -Math.cos(landing.yaw)])).toBeLessThan(0.02);
});

test('a replay that is opened on a fresh page follows its islands as it is scrubbed', async ({ open }) => {
  const { match, world } = startRun({ seed: '2', level: '5', allies: '3', difficulty: '1' }, 0);
  const recorder = new Recorder({ world, seats: match.seats, you: -1 }, 'local', null);
  while (world.modeState.stop === 0 || world.fightTicks < world.modeState.stageTicks + 120) {
    advanceMatch(match);
    recorder.stepped(match.intents);
  }
  const game = await open('');
  const { page } = game;
  const { press } = byKeys(game);
  await press('Replays');
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press('Open a file')]);
  await chooser.setFiles({
    name: 'run.clangor',
    mimeType: 'application/octet-stream',
    buffer: Buffer.from(await writeReplay(recorder.take())),
  });
  const bar = page.getByRole('slider', { name: 'Timeline' });
  await game.stepUntil('the viewer', () => bar.isVisible(), 1);
  await game.reach('fight');
  await page.keyboard.press('Space');

  async function lookAt(end) {
    const { width, height } = await bar.boundingBox();
    await bar.click({ position: { x: end ? width - 1 : 1, y: height / 2 } });
    await game.step(1);
    const isDark = await page.locator('.curtain').isVisible();
    await game.stepUntil('the picture', () => page.locator('.curtain').isHidden());
    await game.step(15, { hz: 5 });
    return { isDark, words: await page.locator('.tale').innerText(), picture: await picture(game) };
  }
  const [first, second, again] = [await lookAt(false), await lookAt(true), await lookAt(false)];
  const names = world.modeState.route.slice(0, 2).map((island) => content.islands[island].name.replace('The ', ''));
  expect([first, second, again]).toMatchObject(
    [false, true, true].map((isDark, at) => ({ isDark, words: expect.stringContaining(names[at % 2]) })),
  );
  expect(differences(first.picture, again.picture).length).toBeLessThan(
    differences(first.picture, second.picture).length / 2,
  );
});

const crowdOn = ({ troops, vehicles, items }) =>
  troops.filter(({ ambush }) => !ambush).length + 2 * vehicles.length + items.length / 10;

testInFull(
  'four heroes on the busiest island keep to the budget of sixteen fighters in VR, and compile no shader',
  async ({ open }) => {
    const island = content.islands.reduce((most, each) => (crowdOn(each) > crowdOn(most) ? each : most));
    const save = savedAt(
      island.region * STOPS_PER_REGION,
      { allies: '3', foe: 'any', difficulty: '6' },
      dressWell,
      island.id,
    );
    const game = await resumeInVR(open, save, {
      settings: { welcomed: true, frameFigures: true, soundCues: 'on', quality: 'high' },
    });
    const compiled = () => game.page.evaluate(() => window.rig.compiled);
    await game.step(2);
    const camp = await game.page.evaluate(() => window.rig.frame);
    const before = await compiled();
    await leaderOf(game, inHeadset(game)).setOut();
    await awaitPhysics(game);
    const worst = await game.page.evaluate(scrum, { frames: 100, hz: 5 });
    expect(worst.fighters).toBeGreaterThan(12);
    expect([(await compiled()) - before, await game.page.evaluate(() => window.rig.lateUploads)]).toEqual([0, 0]);
    expect(Math.max(camp.calls, worst.calls)).toBeLessThanOrEqual(CROWDS[0].calls);
    expect(Math.max(camp.triangles, worst.triangles)).toBeLessThanOrEqual(CROWDS[0].triangles);
  },
);
