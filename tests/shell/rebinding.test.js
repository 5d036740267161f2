import { expect, test, vi } from 'vitest';
import { termsOf } from '../../src/features/lesson/terms.ts';
import { typedBy } from '../../src/input/desktop/keyboard-layout.ts';
import { flatHelpOf } from '../../src/input/flat-help.ts';
import { mayShareInput } from '../../src/settings/bindings/actions.ts';
import { ONE_HAND, TWO_HANDS } from '../../src/settings/bindings/controllers.ts';
import { GAMEPAD } from '../../src/settings/bindings/gamepad.ts';
import { nameOf } from '../../src/settings/bindings/keymaps.ts';
import { KEYS, learnLabels } from '../../src/settings/bindings/keys.ts';
import { PROFILE_KEY } from '../../src/settings/profile/profile.ts';
import { readSettings } from '../../src/settings/settings.ts';
import { arrive } from '../support/visitor.js';

vi.stubGlobal('location', new URL('http://localhost/'));

function onPage(page, options) {
  const player = arrive('', options);
  for (const label of ['Controls', page]) player.press(label);
  const bind = (action, input, slot = 0) => {
    player.item(action).press(slot);
    player.screen.listener.take(input);
  };
  return Object.assign(player, { bind, slots: (...actions) => actions.map((action) => player.item(action).slots) });
}

test.each(Object.entries({ KEYS, GAMEPAD, TWO_HANDS, ONE_HAND }))(
  'in %s no default does two things or is refused',
  (_, scheme) => {
    const inputs = Object.values(scheme.defaults).flat();
    const pairs = Object.entries(scheme.defaults).flatMap(([action, bound]) =>
      bound.map((input) => ({ action, input })),
    );
    const clashes = (a, b) => a !== b && a.input === b.input && !mayShareInput(a.action, b.action);
    expect(pairs.filter((a) => pairs.some((b) => clashes(a, b)))).toEqual([]);
    expect(inputs.filter(scheme.refusal)).toEqual([]);
  },
);

test('a new key is there on the next visit, until the defaults are brought back', () => {
  const stored = {};
  onPage('Keys', { stored }).bind('Jump', 'KeyJ', 1);
  const player = onPage('Keys', { stored });
  expect(player.slots('Jump')).toEqual([['Space', 'J']]);
  player.press('Reset');
  expect(onPage('Keys', { stored }).slots('Jump')).toEqual([['Space', '–']]);
});

test('a key that is taken is swapped, and the player is told what became of both actions', () => {
  const player = onPage('Keys');
  player.bind('Jump', 'KeyC');
  expect(player.screen.text).toBe('Jump: C. Guard: Space or Middle click.');
  player.bind('Jump', 'KeyQ', 1);
  expect(player.screen.text).toBe('Jump: C or Q. First ability: Not bound.');
  player.bind('Jump', 'KeyQ');
  expect(player.slots('Jump')).toEqual([['Q', 'C']]);
});

test.each([
  ['ControlLeft', /closes the tab/, 'Jump'],
  ['MetaRight', /shortcuts/, 'Jump'],
  ['', /which key/, 'Jump'],
  ['Escape', /always opens the menu/, 'Keys'],
])('the key %j is refused with its reason', (code, reason, title) => {
  const player = onPage('Keys');
  player.bind('Jump', code);
  expect(player.screen).toMatchObject({ text: expect.stringMatching(reason), title });
  expect(player.app.profile.settings.keys).toEqual(KEYS.defaults);
});

test("a gamepad is rebound on a phone too, in its maker's labels, and Start stays the menu's", () => {
  const player = onPage('Gamepad', { kind: 'touch' });
  player.app.changeSetting('padMake', 'playstation');
  player.bind('Jump', 'leftTrigger');
  player.bind('Guard', 'start');
  expect(player.slots('Jump', 'Guard')).toEqual([['L2'], ['Cross']]);
});

test('in VR a button is picked from a list with no grip on it, and one hand keeps bindings of its own', () => {
  const settings = { welcomed: true, taughtVr: true };
  const player = onPage('Buttons', { kind: 'vr', stored: { [PROFILE_KEY]: JSON.stringify({ version: 1, settings }) } });
  player.item('Recovery').press(0);
  expect(player.labels().join()).not.toMatch(/grip/i);
  player.press('Left trigger');
  expect(player.slots('Recovery', 'Second ability')).toEqual([['Left trigger'], ['X']]);
  player.app.changeSetting('mainHand', 'left');
  expect(player.slots('Recovery', 'Second ability')).toEqual([['Right trigger'], ['A']]);
  player.app.changeSetting('oneHanded', true);
  expect(player.slots('Recovery')).toEqual([['Hold X']]);
});

test('stored bindings that make no sense lose nothing else, and never leave a key doing two things', () => {
  const keys = { jump: ['KeyC'], dash: 7, light: ['ControlLeft'], heavy: ['KeyH'], view: ['KeyH'], bogus: ['KeyW'] };
  const settings = readSettings({ keys, gamepad: 'junk', twoHandButtons: { jump: ['constructor'] }, volume: 0.5 });
  expect(settings.keys).toEqual({
    ...KEYS.defaults,
    jump: ['KeyC'],
    guard: ['Mouse1'],
    heavy: ['KeyH'],
    hand: ['Tab'],
    view: [],
  });
  expect(settings).toMatchObject({ gamepad: GAMEPAD.defaults, twoHandButtons: TWO_HANDS.defaults, volume: 0.5 });
});

test('a stored touch layout keeps each place and size that makes sense', () => {
  const jump = { portrait: [0.2, 0.9], landscape: [2, 0], scale: 1.5 };
  const { touchLayout } = readSettings({ touchLayout: { jump, dash: { scale: 0 }, light: null, bogus: {} } });
  expect(touchLayout).toEqual({ jump: { portrait: [0.2, 0.9], scale: 1.5 }, dash: {}, light: {} });
});

test('one press of an AZERTY key puts Z Q S D in the help, the hint and the lesson', () => {
  const settings = readSettings({ keyLabels: learnLabels({}, typedBy({ code: 'KeyW', key: 'z' })) });
  const { controls, hint, abilityKeys, cueKeys } = flatHelpOf('desktop', settings);
  for (const text of [controls[0].how, hint[0].how, termsOf('desktop', settings).walk])
    expect(text).toContain('Z Q S D');
  expect(abilityKeys).toEqual(['A', 'E', 'R', 'F']);
  expect(cueKeys.move).toBe('Z Q S D');
});

test('labels are learnt only from what is printed on a key, and unlearnt with the layout', () => {
  const after = (labels, press) => learnLabels(labels, typedBy(press));
  expect(after({}, { code: 'Minus', key: 'ß' })).toEqual({ Minus: 'ß' });
  expect(after({ KeyY: 'Z' }, { code: 'KeyY', key: 'Y', shiftKey: true })).toEqual({});
  const silent = [
    { code: 'Digit1', key: '&' },
    { code: 'Slash', key: '?', shiftKey: true },
    { code: 'KeyE', key: '€', altKey: true },
    { code: 'Equal', key: 'Dead' },
    {},
  ];
  expect(silent.reduce(after, {})).toEqual({});
});

test('the lesson and the dojo name whatever is bound', () => {
  const settings = readSettings({ keys: { light: ['KeyJ'], slow: ['KeyO'] }, gamepad: { light: ['rightBumper'] } });
  expect(['desktop', 'gamepad'].map((tool) => termsOf(tool, settings).light)).toEqual(['Press J', 'Press RB']);
  expect(nameOf(flatHelpOf('desktop', settings).keyboard, 'slow')).toBe('O');
});

test.each([
  ['Keys', 'desktop', 'keys', { jump: ['KeyJ'] }],
  ['Gamepad', 'desktop', 'gamepad', { jump: ['north'] }],
  ['Buttons', 'vr', 'twoHandButtons', { jump: [] }],
  ['Touch layout', 'touch', 'touchLayout', { jump: { scale: 1.5 } }],
])('Reset on the page %s can be undone, even if pressed twice and left', (page, kind, name, own) => {
  const settings = { welcomed: true, taughtVr: true, [name]: own };
  const stored = { [PROFILE_KEY]: JSON.stringify({ version: 1, settings }) };
  const player = onPage(page, { kind, stored });
  expect(player.labels()).not.toContain('Undo reset');
  player.press('Reset');
  player.press('Reset');
  expect(player.app.profile.settings[name]).toEqual(readSettings({})[name]);
  player.screen.back();
  player.press(page);
  player.press('Undo reset');
  expect(arrive('', { stored }).app.profile.settings[name]).toMatchObject(own);
  expect(player.labels()).not.toContain('Undo reset');
});

test('two tabs keep the bindings of both, and the later has a key that both chose', () => {
  const stored = {};
  const [first, second] = [onPage('Keys', { stored }), onPage('Keys', { stored })];
  first.bind('Jump', 'KeyJ');
  second.bind('Guard', 'KeyK');
  first.bind('Crouch', 'KeyK');
  expect(arrive('', { stored }).app.profile.settings.keys).toMatchObject({
    jump: ['KeyJ'],
    guard: ['KeyX', 'Mouse1'],
    crouch: ['KeyK'],
  });
});

test('two tabs keep the touch buttons that each has moved', () => {
  const stored = {};
  const tabs = ['jump', 'dash'].map((id) => [id, onPage('Touch layout', { kind: 'touch', stored })]);
  for (const [id, { screen }] of tabs) screen.arranger.move(id, 'portrait', [0.5, 0.5]);
  expect(Object.keys(arrive('', { stored }).app.profile.settings.touchLayout)).toEqual(['jump', 'dash']);
});
