import { putAway } from '../../rig/headset.js';
import { CHOP, holding, mirrored } from '../../rig/motion.js';
import { test } from '../../rig/test.js';
import { freshCode, join, untilWords } from '../rooms.js';

test('one left hand holds the weapon, lands a heavy and readies up', async ({ open }) => {
  const code = freshCode();
  const game = await join(open, code, { vr: true, settings: { mainHand: 'left', oneHanded: true } });
  await game.enterVR();
  await putAway(game, 'right');
  await join(open, code);
  await game.perform(mirrored(holding(0.1)));
  await game.tilt('left', 0, 0.5);
  await game.stepUntil('the other player', async () => (await game.me()).position[2] < -1.1, 2);
  await game.tilt('left', 0, 0);
  // On a busy machine the link may lose the middle of a swing.
  await game.stepUntil('a heavy', async () => {
    await game.perform(mirrored(CHOP));
    return (await game.snapshot()).events.some(({ kind, heavy }) => kind === 'hit' && heavy);
  });
  await game.press('left', 'thumbstick');
  await untilWords(game, /Click the stick: Not ready/);
});
