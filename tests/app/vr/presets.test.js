import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { TRAINING } from '../../../src/features/dojo/dojo-screen.ts';
import { PROFILE_KEY } from '../../../src/settings/profile/profile.ts';
import { labelOf, nudge } from '../../../src/ui/menu/menu.ts';
import { layOut } from '../../../src/ui/panels/layout.ts';
import { arrive, arriveToTrain } from '../../support/visitor.js';

beforeEach(() => vi.stubGlobal('location', new URL('http://localhost/')));
afterEach(() => vi.unstubAllGlobals());

function putOnHeadset({ app }) {
  app.activity.pause();
  app.useDevice({ ...app.device, kind: 'vr' });
}

async function inSettings(kind, ...pages) {
  const player = await arriveToTrain(undefined, { kind });
  player.app.activity.pause();
  for (const label of ['Settings', ...pages]) player.press(label);
  return player;
}

test('presets are offered once, also to a profile from before there were any, whose settings are kept', () => {
  const stored = { [PROFILE_KEY]: JSON.stringify({ version: 1, settings: { volume: 0.3 } }) };
  const player = arrive('', { stored });
  expect(player.screen.id).not.toBe('welcome');
  putOnHeadset(player);
  expect(labelOf(player.item('Comfort'))).toBe('Standard');
  nudge(player.item('Comfort'), -1);
  player.press('Continue');

  const again = arrive('', { kind: 'vr', stored });
  expect(again.screen.id).not.toBe('welcome');
  expect(again.app.profile.settings).toMatchObject({ volume: 0.3, vignette: 1, walkVignette: true });
});

test('a match that a link began goes straight on in VR, and the presets wait for the title', async () => {
  const player = await arriveToTrain();
  putOnHeadset(player);
  expect([player.screen, player.app.activity.phase]).toEqual([null, 'fight']);
  player.app.showTitle();
  expect(player.screen.id).toBe('welcome');
});

test('nothing is asked of a headset while a link is joining a room', () => {
  const player = arrive('?room=ABCD', { loadOnline: () => new Promise(() => {}) });
  putOnHeadset(player);
  expect(player.screen.id).toBe('waiting');
});

test('a match that was begun from the menus waits for the presets, and then goes on', async () => {
  const player = await arriveToTrain('');
  player.app.play(TRAINING);
  putOnHeadset(player);
  expect([player.screen.id, player.app.activity.phase]).toEqual(['welcome', 'paused']);
  player.press('Continue');
  expect([player.screen, player.app.activity.phase]).toEqual([null, 'fight']);
});

test("a change to one of a preset's settings makes the mix the player's own", async () => {
  const player = await inSettings('vr', 'Comfort');
  nudge(player.item('Vignette'), -1);
  expect(labelOf(player.item('Comfort'))).toBe('Your own');
});

test('only the settings that apply are shown', async () => {
  const player = await inSettings('vr', 'Steering');
  expect(player.labels()).toEqual(['Turning', 'Snap angle', 'Walk towards', 'Back']);
  player.item('Turning').set('smooth');
  player.app.changeSetting('oneHanded', true);
  expect(player.labels()).toEqual(['Turning', 'Turn speed', 'Back']);

  const flat = (await inSettings('touch')).labels();
  expect(flat).toEqual(expect.arrayContaining(['Slower opponents', 'Weapon hand']));
  expect(flat.filter((label) => ['Comfort', 'Steering', 'Body', 'Seated'].includes(label))).toEqual([]);
});

test.each(['', 'Sound', 'Comfort', 'Steering', 'Overlays'])(
  'the settings need no pager in a headset: %s',
  async (page) => {
    const { screen } = await (page ? inSettings('vr', page) : inSettings('vr'));
    const { cells } = layOut(screen, { page: 0, typingId: null }, (text) => text.length * 22);
    expect(cells.map(({ text }) => text)).not.toContainEqual(expect.stringMatching(/^1 of \d$/));
  },
);
