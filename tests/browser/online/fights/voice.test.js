import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from 'vitest';
import { choose, wordsIn } from '../../rig/headset.js';
import { holding } from '../../rig/motion.js';
import { listenIn } from '../../rig/page/ears.js';
import { testInFull as test } from '../../rig/test.js';
import { buttonNamed, click, freshCode, join, tap, untilFighters, untilWords } from '../rooms.js';

const settings = { effectsVolume: 0, musicVolume: 0, ambienceVolume: 0 };
/** The fake microphone beeps twice a second. */
const LISTENING_MS = 1500;
const SILENCE = 1e-4;

const microphonesOf = ({ page }) => page.evaluate(() => window.rig.microphones.map(({ readyState }) => readyState));

async function listen({ page }) {
  await sleep(500);
  await page.evaluate(() => window.rig.listen());
  await sleep(LISTENING_MS);
  const ears = await page.evaluate(() => window.rig.listen());
  return { ...ears, both: ears.left + ears.right };
}

/** Turns the head until the other player is so far to its left. */
async function turn(quest, leftRadians) {
  const [{ position: own }, { position: other }] = [await quest.me(), await quest.opponent()];
  const { viewYaw } = await quest.snapshot();
  const by = Math.atan2(own[0] - other[0], own[2] - other[2]) - leftRadians - viewYaw;
  await quest.page.evaluate((radians) => {
    const { quaternion } = window.rig.device;
    const half = Math.atan2(quaternion.y, quaternion.w) + radians / 2;
    quaternion.set(0, Math.sin(half), 0, Math.cos(half));
  }, by);
  await quest.step(10);
}

test("a headset hears a phone's microphone from the correct side, and not before consent or after a mute", async ({
  open,
}) => {
  const code = freshCode();
  const quest = await join(open, code, { vr: true, paced: 45, settings, init: listenIn });
  const phone = await join(open, code, { touch: true, paced: 30, settings, init: listenIn });
  await quest.enterVR();
  await quest.perform(holding(0.1));
  await untilFighters(quest, 2);
  const live = phone.page.getByText('Mic live', { exact: true });
  const microphone = phone.page.getByRole('switch', { name: 'Microphone' });

  await tap(phone, 'Menu');
  await click(phone, 'Talk');
  expect((await listen(quest)).both).toBeLessThan(SILENCE);
  expect([await microphonesOf(phone), await live.isVisible()]).toEqual([[], false]);
  await microphone.click();
  await quest.stepUntil('a voice', async () => (await listen(quest)).both > SILENCE);
  await click(phone, 'Hello!');
  await phone.stepUntil('the sign', () => live.isVisible());

  await turn(quest, Math.PI / 2);
  const onLeft = await listen(quest);
  await turn(quest, -Math.PI / 2);
  const onRight = await listen(quest);
  expect(onLeft.left).toBeGreaterThan(1.5 * onLeft.right);
  expect(onRight.right).toBeGreaterThan(1.5 * onRight.left);

  await turn(quest, 0);
  await quest.press('left', 'y-button');
  await choose(quest, 'Talk');
  await choose(quest, 'Off', { beside: 'Microphone', rightRadians: 0.24 });
  await untilWords(quest, /Mic live/);
  await phone.stepUntil("the headset's voice", async () => (await listen(phone)).both > SILENCE);
  await choose(quest, '1 of 1', { rightRadians: 0.24 });
  expect(await wordsIn(quest)).toContain('(mic on)');
  await choose(quest, 'On', { rightRadians: 0.24 });
  expect((await listen(quest)).both).toBeLessThan(SILENCE);

  await tap(phone, 'Menu');
  await buttonNamed(phone, 'Leave').click();
  expect(await microphonesOf(phone)).toEqual(['ended']);
});
