import { expect, test } from 'vitest';
import { VrInput } from '../../../src/input/vr/vr-input.ts';
import { readSettings } from '../../../src/settings/settings.ts';
import { Button, createIntent } from '../../../src/sim/intent.ts';
import { TrackedPose } from '../../../xr/tracked-pose.ts';

function controller() {
  const hand = { connected: true, stick: { x: 0, y: 0 }, grip: new TrackedPose(), held: [], before: [] };
  hand.isHeld = (name) => hand.held.includes(name);
  hand.wasPressed = (name) => hand.isHeld(name) && !hand.before.includes(name);
  return hand;
}

function wearing(stored = {}) {
  const headset = { head: new TrackedPose(), left: controller(), right: controller() };
  const [input, settings, intent] = [new VrInput(headset), readSettings(stored), createIntent()];
  const player = { ...headset, input, inMenu: false };
  /** Holds these buttons, and returns for how many ticks the intent had each action. */
  player.hold = (side, held, ticks) => {
    const counts = {};
    for (let tick = 0; tick < ticks; tick++) {
      headset[side].held = held;
      input.read(settings, !player.inMenu, true, 1 / 60);
      input.fillIntent(intent, 0);
      headset[side].before = held;
      for (const [name, bit] of Object.entries(Button))
        if (intent.controls.buttons & bit) counts[name] = (counts[name] ?? 0) + 1;
    }
    return counts;
  };
  return player;
}

test.each([
  ['right', 'left'],
  ['left', 'right'],
])('the %s hand leads: its trigger is the first ability, the other the second, and no grip is any', (main, off) => {
  const { hold } = wearing({ mainHand: main });
  expect(hold(main, ['trigger', 'squeeze'], 60)).toEqual({ primary: 60 });
  expect(hold(main, ['squeeze'], 5)).toEqual({});
  expect(hold(off, ['trigger', 'squeeze'], 60)).toEqual({ secondary: 60 });
  expect([hold(off, ['lower'], 5), hold(off, [], 1)]).toEqual([{}, { recovery: 1 }]);
});

test('X held for 0.3 s is the ultimate until it is let go, and no recovery', () => {
  const { hold } = wearing();
  expect(hold('left', ['lower'], 18)).toEqual({});
  hold('left', ['lower'], 2);
  expect([hold('left', ['lower'], 30), hold('left', [], 5)]).toEqual([{ ultimate: 30 }, {}]);
});

test('with nothing bound to holding it, a button fires as it goes down', () => {
  const { hold } = wearing({ twoHandButtons: { ultimate: [] } });
  expect(hold('left', ['lower'], 40)).toEqual({ recovery: 40 });
});

test('nothing fires in a menu, nor from the pull that closes it, nor from a tap that it interrupted', () => {
  const player = wearing();
  player.hold('left', ['lower'], 3);
  player.inMenu = true;
  expect([player.hold('left', [], 3), player.hold('right', ['trigger'], 3)]).toEqual([{}, {}]);
  player.inMenu = false;
  expect(player.hold('right', ['trigger'], 30)).toEqual({});
});

test('one hand has all four abilities, and its jump and dash are never late', () => {
  const { hold, right } = wearing({ oneHanded: true });
  expect(hold('right', ['trigger'], 40)).toEqual({ primary: 40 });
  expect([hold('right', ['lower'], 25), hold('right', ['lower'], 10).recovery > 0]).toEqual([{ jump: 25 }, true]);
  expect([hold('right', ['upper'], 25), hold('right', ['upper'], 10).ultimate > 0]).toEqual([{ dash: 25 }, true]);
  right.stick.y = -1;
  expect(hold('right', ['trigger'], 40)).toEqual({ secondary: 40 });
});

test('rebound buttons do their new jobs, and the help says so', () => {
  const { hold, input } = wearing({ twoHandButtons: { jump: ['offTrigger'], secondary: ['mainLower'] } });
  expect(hold('left', ['trigger'], 2)).toEqual({ jump: 2 });
  expect(input.handset.layout.controls).toContainEqual({ action: 'Jump, dash', how: 'Left trigger, B' });
});

test('the stick that moves clicks only at rest', () => {
  const { hold, input, left } = wearing();
  const click = () => hold('left', ['stick'], 3) && hold('left', [], 1) && input.handset.offClick;
  expect(click()).toBe('tap');
  left.stick.y = 1;
  expect(click()).toBe('none');
});
