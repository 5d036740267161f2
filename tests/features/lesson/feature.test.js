import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { layoutOf } from '../../../src/input/vr/layout.ts';
import { RIGHT } from '../../../src/sim/intent.ts';
import { arrive } from '../../support/visitor.js';

beforeEach(() => vi.stubGlobal('location', new URL('http://localhost/')));
afterEach(() => vi.unstubAllGlobals());

const cardOf = (player) => player.app.activity.card ?? null;

async function inLesson(options) {
  const player = arrive('', options);
  player.controls = {};
  await player.press('Learn to fight');
  return player;
}

function skip(player, what) {
  player.app.activity.pause();
  player.press(what);
  player.frame(0.1);
}

test('the lesson heads the title until it is turned down, on each device apart, and can be taken again', async () => {
  const stored = {};
  skip(await inLesson({ stored }), 'Skip the lesson');
  const again = arrive('', { stored });
  expect(again.labels()[0]).toBe('Fight');
  expect(arrive('', { stored, kind: 'touch' }).labels().slice(0, 2)).toEqual(['Learn to fight', 'Fight']);
  await again.press('Lesson');
  expect(cardOf(again).title).toBe('Move');
});

test('a profile from before the lesson keeps its settings, and is offered it', async () => {
  const stored = { 'clangor.profile': '{"version":1,"settings":{"volume":0.3}}' };
  skip(await inLesson({ stored }), 'Skip the lesson');
  expect(JSON.parse(stored['clangor.profile'])).toEqual({ version: 1, settings: { volume: 0.3, taughtDesktop: true } });
});

test('a headset is asked once, after the presets, and never on the way into a link', () => {
  expect(arrive('?mode=stock', { kind: 'vr' }).screen).toBeNull();
  const stored = {};
  const player = arrive('', { kind: 'vr', stored });
  player.press('Continue');
  expect(player.screen.id).toBe('lesson-offer');
  player.press('Not now');
  expect([player.screen.id, arrive('', { kind: 'vr', stored }).screen.id]).toEqual(['title', 'title']);
});

test('a step that is passed gets its tick and its sound, and one that is skipped gets neither', async () => {
  const player = await inLesson();
  player.controls = { moveForward: 1 };
  player.wait(1.2);
  expect([cardOf(player).passed, player.sounds]).toEqual([true, ['success']]);
  player.controls = { moveForward: 0 };
  player.wait(3);
  skip(player, 'Skip this step');
  expect(cardOf(player).marks.slice(0, 4)).toEqual(['passed', 'skipped', 'present', 'ahead']);
  expect(player.sounds).toEqual(['success']);
});

test('the end names what was skipped, and leads straight into a fight', async () => {
  const player = await inLesson();
  while (!player.screen) skip(player, 'Skip this step');
  expect(player.screen.text).toContain('Skipped: move, light');
  player.press('Fight');
  expect([player.app.activity.phase, cardOf(player), player.app.profile.settings.taughtDesktop]).toEqual([
    'countdown',
    null,
    true,
  ]);
});

test('the card follows a change of device or of hands in mid-step', async () => {
  const player = await inLesson();
  const howOn = (kind, settings = {}) => {
    player.app.device.kind = kind;
    for (const [name, value] of Object.entries(settings)) player.app.changeSetting(name, value);
    player.frame(0.1);
    return cardOf(player).how;
  };
  expect(howOn('desktop')).toContain('W A S D');
  expect(howOn('touch')).toContain('Drag on the left half');
  expect(howOn('vr')).toContain('Push the left stick');
  expect(howOn('vr', { mainHand: 'left' })).toContain('Push the right stick');
  expect(howOn('vr', { oneHanded: true })).toContain('Push the stick forward');
  expect(howOn('vr', { oneHanded: false })).toContain('Push the right stick');
  // One controller has gone missing.
  player.app.device.layout = layoutOf(player.app.profile.settings, RIGHT, true);
  expect(howOn('vr')).toContain('Push the stick forward');
});
