// Every controller in the WebXR input profiles registry, worked as the game's own help says to work it.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { ControllerWatch } from '../../../src/app/vr/controller-watch.ts';
import { Button, createIntent } from '../../../src/sim/intent.ts';
import { kindOf } from '../../../xr/controls.ts';
import { ESTIMATES, quest, touchController } from '../../support/quest.js';

const LIST = createRequire(import.meta.url).resolve('@webxr-input-profiles/registry');
const read = (path) => JSON.parse(readFileSync(path, 'utf8'));
const layoutFor = ({ layouts }, hand) => layouts[Object.keys(layouts).find((hands) => hands.includes(hand))];
const PROFILES = Object.values(read(LIST))
  .map(({ path }) => read(join(dirname(LIST), 'profiles', path)))
  .filter((profile) => layoutFor(profile, 'left') && layoutFor(profile, 'right'));

/** As the specification has it, placeholders at the end of a list are left out. */
function sourceOf(profile, handedness) {
  const { mapping, buttons, axes } = layoutFor(profile, handedness).gamepad;
  return {
    ...touchController(handedness),
    profiles: [profile.profileId, ...profile.fallbackProfileIds],
    names: buttons,
    gamepad: {
      mapping,
      axes: axes.map(() => 0),
      buttons: buttons.slice(0, buttons.findLastIndex(Boolean) + 1).map(() => ({ pressed: false })),
    },
  };
}

const sourcesOf = (profile) => ['left', 'right'].map((hand) => sourceOf(profile, hand));
const isPlayable = (profile) => sourcesOf(profile).every(kindOf);

/** Does what a name such as "Hold left pad in" or "A" says. `tilt` is for one that names a stick or a pad alone. */
function obey([left, right], name, tilt) {
  const words = name.toLowerCase().split(' ');
  const { gamepad, names } = words.some((word) => ['left', 'x', 'y'].includes(word)) ? left : right;
  const push = (part) =>
    Object.assign(gamepad.buttons[names.findIndex((each) => each?.includes(part))], { pressed: true });
  const part = words.find((word) => ['pad', 'stick', 'trigger'].includes(word)) ?? `${words.at(-1)}-button`;
  const way = tilt ?? { up: [0, -0.9], down: [0, 0.9] }[words.at(-1)];
  if (way) gamepad.axes.splice(part === 'pad' ? 0 : 2, 2, ...way);
  if (part !== 'stick' || !way) push(part);
}

function resultOf(profile, nameIn, { tilt, seconds = 0.1 } = {}) {
  const sources = sourcesOf(profile);
  const { input, frame } = quest({ sources, settings: { controllerKind: kindOf(sources[0]) } });
  const intent = createIntent();
  const result = { buttons: 0, paused: false, readied: false, walked: 0, turned: false };
  frame();
  const name = nameIn(input.handset.layout);
  obey(sources, name, tilt);
  const heldFrames = 90 * (name.startsWith('Hold') ? 0.7 : seconds);
  for (let count = 0; count < heldFrames + 3; count++) {
    if (count >= heldFrames)
      for (const button of sources.flatMap(({ gamepad }) => gamepad.buttons)) button.pressed = false;
    frame();
    input.fillIntent(intent, 0);
    result.buttons |= intent.controls.buttons;
    result.paused ||= input.handset.menuPressed;
    result.readied ||= input.handset.clicked;
    result.walked = Math.max(result.walked, Math.round(intent.controls.moveForward));
    result.turned ||= input.yaw < -0.1;
  }
  return result;
}

const NOTHING = { buttons: 0, paused: false, readied: false, walked: 0, turned: false };
const named = (profiles) => profiles.map((profile) => [profile.profileId, profile]);

test('wands, Index and Windows Mixed Reality controllers are among those that play', () => {
  const kinds = Object.fromEntries(PROFILES.map((profile) => [profile.profileId, kindOf(sourceOf(profile, 'left'))]));
  expect(kinds).toMatchObject({
    'htc-vive': 'pad',
    'valve-index': 'buttonAndPad',
    'microsoft-mixed-reality': 'stickAndPad',
    'generic-trigger-squeeze-thumbstick': 'stick',
    'meta-quest-touch-plus': 'buttons',
    'generic-trigger': null,
  });
});

test.each(named(PROFILES.filter(isPlayable)))('%s does each thing, and only that, as the help says', (_, profile) => {
  const does = (nameIn, wanted, how) => expect(resultOf(profile, nameIn, how)).toEqual({ ...NOTHING, ...wanted });
  does(({ names }) => names.move, { walked: 1 }, { tilt: [0, -1] });
  does(({ names }) => names.turn, { turned: true }, { tilt: [1, 0] });
  does(({ names }) => names.menu, { paused: true });
  does(({ names }) => names.click, { readied: true });
  for (const action of ['jump', 'dash']) does(({ names }) => names[action], { buttons: Button[action] });
  for (const [slot, action] of ['primary', 'secondary', 'recovery', 'ultimate'].entries()) {
    does(({ abilityKeys }) => abilityKeys[slot], { buttons: Button[action] });
  }
});

function watching(options) {
  const { headset, frame } = quest(options);
  const watch = new ControllerWatch();
  const wait = (seconds) => {
    for (let count = 0; count < seconds * 90; count++) {
      frame();
      watch.update(headset, false, 1 / 90);
    }
    return watch;
  };
  return { headset, wait };
}

test.each(named(PROFILES.filter((profile) => !isPlayable(profile))))(
  '%s is told why not, and can leave',
  (id, profile) => {
    const { headset, wait } = watching({ sources: sourcesOf(profile) });
    expect(wait(1).prompt).toMatch(id.includes('hand') ? /^Pick up your controllers/ : /cannot be used.*thumbstick/);
    headset.selecting = true;
    expect(wait(1).exitReason).toBeNull();
    expect(wait(1).exitReason).not.toBeNull();
  },
);

test('controllers that only know which way they point are told so', () => {
  expect(watching({ report: ESTIMATES.exact(() => true) }).wait(5).prompt).toMatch(/until the headset tracks/);
  expect(watching().wait(5).prompt).toBeNull();
});

test('with nothing at all to press, VR ends by itself', () => {
  const { wait } = watching({ sources: [] });
  expect(wait(15).exitReason).toBeNull();
  expect(wait(6).exitReason).toMatch(/none was found/);
});

test('two wands that know no hand take one each', () => {
  const { headset, frame } = quest({ sources: ['none', 'none'].map(touchController) });
  frame();
  expect([headset.left.grip.position.x, headset.right.grip.position.x]).toEqual([-0.35, 0.35]);
});

test('a controller vibrates by whichever actuator its browser has', () => {
  const [pulse, playEffect] = [vi.fn(async () => {}), vi.fn(async () => {})];
  const sources = ['left', 'right'].map(touchController);
  Object.assign(sources[0].gamepad, { hapticActuators: [{ pulse }], vibrationActuator: { playEffect } });
  Object.assign(sources[1].gamepad, { vibrationActuator: { playEffect } });
  const { headset, frame } = quest({ sources });
  frame();
  for (const hand of ['left', 'right']) headset[hand].vibrator.play({ priority: 1, pulses: [[0.5, 40]] });
  expect(pulse.mock.calls).toEqual([[0.5, 40]]);
  expect(playEffect.mock.calls).toEqual([['dual-rumble', { duration: 40, strongMagnitude: 0.5, weakMagnitude: 0.5 }]]);
});
