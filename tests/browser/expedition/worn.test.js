import { expect } from 'vitest';
import { byKeys, dressWell, resume, savedAt } from '../rig/expedition.js';
import { emulateGamepad, press } from '../rig/gamepad.js';
import { eventKinds, takePulses } from '../rig/headset.js';
import { ease, holding, pitch, scripted } from '../rig/motion.js';
import { test } from '../rig/test.js';

const SAVE = savedAt(3, {}, dressWell);

const beltOf = (game) =>
  game.page.locator('.belt .place').evaluateAll((places) => places.map(({ ariaLabel }) => ariaLabel.slice(8)));

const WAYS = {
  keys: [{}, (game, place) => game.page.keyboard.press(`Digit${place}`)],
  touch: [{ touch: true }, (game, place) => game.page.getByRole('button', { name: `Belt ${place}` }).tap()],
  gamepad: [
    { init: emulateGamepad },
    async (game, place) => {
      const hold = (value) =>
        game.page.evaluate((to) => Object.assign(window.rig.gamepads[0].buttons[13], { value: to }), value);
      await hold(1);
      await game.step(2);
      await press(game, ['X', 'Y', 'B', 'A'][place - 1]);
      await hold(0);
    },
  ],
};

for (const [way, [options, use]] of Object.entries(WAYS)) {
  test(`the belt is used by ${way}, and does nothing else`, async ({ open }) => {
    const game = await resume(open, SAVE, options);
    if (way === 'keys') await byKeys(game).ready();
    await game.step(2);
    expect(await beltOf(game)).toEqual(['Sunfruit', 'Bomb', 'Tonic', 'empty']);
    for (const place of [2, 4, 1]) {
      await use(game, place);
      await game.step(5, { hz: 20 });
    }
    await game.step(8, { hz: 5 });
    expect(await beltOf(game)).toEqual(['empty', 'empty', 'Tonic', 'Bomb']);
    expect(await eventKinds(game, ['draw', 'stow', 'eat', 'cast', 'throw', 'jump', 'dash'])).toEqual([
      'draw',
      'stow',
      'draw',
      'eat',
    ]);
    const named = await game.page
      .locator('.abilities li, .petal')
      .evaluateAll((all) => all.map((each) => each.ariaLabel ?? each.textContent).join());
    expect(named).toMatch(/Firebolt.*Backdraught.*Rising blade.*Sunfall/);
  });
}

test('in VR a hand feels the belt and draws from it, and wakes a spell that is named before it is cast', async ({
  open,
}) => {
  const game = await resume(open, SAVE, { vr: true });
  const at = (...position) => ({ left: [...position, ...pitch(1.3)] });
  const feelsLeft = async () => (await takePulses(game)).some(({ hand }) => hand === 'left');
  await game.page.keyboard.press('Escape');
  await game.enterVR();
  await game.perform(holding(0.3));

  await takePulses(game);
  await game.perform(holding(0.4, at(0, 1.35, -0.06)));
  expect(await feelsLeft()).toBe(true);
  await game.squeeze('left');
  await game.perform(holding(0.5, at(0, 1.35, -0.06)));
  await game.perform(scripted(0.5, (t) => at(0, 1.35, -0.06 - 0.45 * ease(t, 0, 0.4))));
  expect(await game.page.evaluate(() => window.rig.lettering().filter(({ text }) => text === 'Firebolt').length)).toBe(
    2,
  );
  await game.squeeze('left', 0);
  await game.step(70);

  await game.perform(holding(0.2));
  await takePulses(game);
  await game.perform(holding(0.4, at(-0.12, 1.05, -0.22)));
  expect(await feelsLeft()).toBe(true);
  await game.squeeze('left');
  await game.step(6);
  expect(await eventKinds(game, ['amulet', 'unleash', 'draw'])).toEqual(['amulet', 'unleash', 'draw']);
  expect((await game.snapshot()).objects).toContainEqual(expect.objectContaining({ kind: 'bomb', holder: 0 }));
});
