import { MATCHES, replayOf } from './commands.js';
import { visiting } from './visit.js';

const LINKS = {
  'a duel': 'mode=stock&arena=ring&bots=1',
  '16 fighters': 'mode=timed&arena=split&bots=15&foe=any',
  'a Siege of 64': 'mode=siege&arena=sanctum&bots=63',
};
const FIGHT_SECONDS = 60;

const hasBegun = ({ phase }) => phase === 'countdown' || phase === 'fight';
const isFighting = ({ phase }) => phase === 'fight';
const TITLE = { query: '', loaded: ({ phase }) => phase === 'menu' };

const each = (cases, name, measure) =>
  Object.fromEntries(cases.map((key) => [`${name}, ${key}`, { measure: (target) => measure(target, key) }]));

const load = (target, link) =>
  visiting(target, link, async ({ loadedMs, longestSince }) => ({
    wait: loadedMs,
    'longest task': await longestSince(0),
  }));

/** The keys start the sound and the physics. Then the minute's replay is saved. */
const firstMinute = (target, match) =>
  visiting(target, { query: `${LINKS[match]}&stocks=99`, loaded: isFighting }, async (visit) => {
    const { page, loadedMs, click, tasksSince, longestSince } = visit;
    for (let second = 0; second < FIGHT_SECONDS; second++) {
      await page.keyboard.press(second % 2 ? 'KeyA' : 'KeyD', { delay: 100 });
      await page.waitForTimeout(900);
    }
    const stalled = (await tasksSince(loadedMs)).reduce((sum, ms) => sum + ms, 0);
    const figures = { 'longest task': await longestSince(loadedMs), 'all long tasks': stalled };
    await page.keyboard.press('Escape');
    const saving = page.waitForEvent('download');
    await click('Save replay');
    await saving;
    return { ...figures, 'saving it': await page.evaluate(() => performance.now() - window.rig.actedMs) };
  });

const STARTS = { Fight: ['Fight'], Siege: ['Siege', 'Start'] };

const start = (target, mode) =>
  visiting(target, TITLE, ({ click, time }) =>
    time(async () => {
      for (const name of STARTS[mode]) await click(name);
    }, hasBegun),
  );

const enterVR = (target, match) =>
  visiting(target, { query: LINKS[match], loaded: isFighting, vr: true }, ({ click, time }) =>
    time(
      () => click('Enter VR'),
      ({ device }) => device === 'vr',
    ),
  );

async function watch(target, match) {
  const file = await replayOf(target, match);
  return visiting(target, TITLE, async ({ page, click, time }) => {
    await click('Replays');
    const open = async () => {
      const choosing = page.waitForEvent('filechooser');
      await click('Open a file');
      await (await choosing).setFiles(file);
    };
    const opened = await time(open, ({ tick }) => document.querySelector('[aria-label=Timeline]') && tick > 1);
    await page.keyboard.press('Space');
    const bar = page.getByRole('slider', { name: 'Timeline' });
    const position = { x: 0.9 * (await bar.boundingBox()).width, y: 4 };
    const from = await page.evaluate(() => window.clangor.snapshot().tick);
    const scrubbed = await time(() => bar.click({ position }), `({ tick }) => tick > ${from + 300}`);
    return { ...opened, scrubbing: scrubbed.wait };
  });
}

export const PAGES = {
  'first load, the title': { measure: (target) => load(target, TITLE) },
  ...each(Object.keys(LINKS), 'link to countdown', (target, match) =>
    load(target, { query: LINKS[match], loaded: hasBegun }),
  ),
  ...each(Object.keys(STARTS), 'start from the title', start),
  ...each(Object.keys(LINKS), 'entering VR', enterVR),
  ...each(['a duel', '16 fighters'], 'first minute', firstMinute),
  ...each(Object.keys(MATCHES), 'opening a replay', watch),
};
