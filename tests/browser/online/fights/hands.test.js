import { expect } from 'vitest';
import { ease, holding, overarm, pitch, scripted } from '../../rig/motion.js';
import { test } from '../../rig/test.js';
import { buttonNamed, freshCode, join, untilFighters } from '../rooms.js';

/** The page's frames go on between calls, with the hands at rest, so the grip has to be worked within the clip. */
const performGripping = (game, { frames }, hand, fromSeconds, toSeconds) =>
  game.page.evaluate(
    ([rows, hand, from, to]) =>
      window.rig.step(rows.length, {
        beforeFrame(index) {
          const [seconds] = rows[index];
          window.rig.setPoses(rows[index]);
          window.rig.device.controllers[hand].updateButtonValue('squeeze', Number(seconds >= from && seconds < to));
        },
      }),
    [frames, hand, fromSeconds, toSeconds],
  );

const THROW = scripted(1.3, (t) => overarm(0.5 + t));
const GRAB = scripted(1.3, (t) => {
  const [reach, fling] = [ease(t, 0, 0.4), ease(t, 0.9, 1.1)];
  return { left: [-0.15 + 0.7 * fling, 1.3, -0.2 - 0.55 * reach + 0.3 * fling, ...pitch(0.8)] };
});

const byHand = (game) => ({
  throw: () => performGripping(game, THROW, 'right', 0.2, 0.87),
  call: () => game.press('right', 'squeeze'),
  grab: () => performGripping(game, GRAB, 'left', 0.5, 1.2),
});

async function byTouch(game) {
  const { x, y, width, height } = await buttonNamed(game, 'Hand').boundingBox();
  async function hold(frames) {
    await game.touch('touchStart', { id: 9, x: x + width / 2, y: y + height / 2 });
    await game.step(frames);
    await game.touch('touchEnd');
    await game.step(30);
  }
  return { throw: () => hold(30), call: () => hold(1) };
}

test('a Quest grabs and throws a phone, each throws a sword and calls it back, and the other sees it', async ({
  open,
}) => {
  const code = freshCode();
  const quest = await join(open, code, { vr: true });
  const phone = await join(open, code, { touch: true });
  await quest.enterVR();
  await quest.perform(holding(0.1));
  await untilFighters(quest, 2);
  const hands = [byHand(quest), await byTouch(phone)];
  // On a busy machine the link may lose a press, so each is made until the server has played it.
  const repeat = (act, what, isDone) =>
    quest.stepUntil(what, async () => (await isDone()) || act().then(() => false), 30);
  const verbsSeenBy = async (game) =>
    (await game.snapshot()).events.filter(({ kind, target }) => /grab|throw/.test(kind) && target === 1).slice(0, 2);

  await quest.tilt('left', 0, 0.5);
  await quest.stepUntil('the phone', async () => (await quest.me()).position[2] < -1.4, 2);
  await quest.tilt('left', 0, 0);
  await repeat(hands[0].grab, 'a throw', async () => (await verbsSeenBy(phone)).length === 2);
  expect(await verbsSeenBy(phone)).toMatchObject([{ kind: 'grab' }, { kind: 'throw' }]);
  expect(await verbsSeenBy(quest)).toEqual(await verbsSeenBy(phone));

  for (const [slot, watcher] of [phone, quest].entries()) {
    const isArmed = async () =>
      (await watcher.snapshot()).objects.some(({ kind, holder }) => kind === 'sword' && holder === slot);
    await repeat(hands[slot].throw, 'an empty hand', async () => !(await isArmed()));
    await repeat(hands[slot].call, 'the sword', isArmed);
  }
});
