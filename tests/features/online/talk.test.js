import { expect, test, vi } from 'vitest';
import { Mutes } from '../../../src/features/online/talk/mutes.ts';
import { Button } from '../../../src/sim/intent.ts';
import { hosting, plain, useStubbedPage } from './hosting.js';

useStubbedPage();

async function friends() {
  const room = hosting();
  vi.stubGlobal('document', { ...document, createElement: () => ({ getContext: () => null }) });
  return { ...room, ada: await room.visit(), bo: await room.visit() };
}

function openTalk(player) {
  player.app.activity.pause();
  player.press('Talk');
}

test('a phrase closes the menu and is read by the others, unless they have muted its speaker', async () => {
  const { ada, bo, run } = await friends();
  const say = (label) => {
    openTalk(ada);
    ada.press(label);
    run(0.3);
  };
  say('Good fight!');
  expect([ada.screen, bo.notices().map(plain)]).toEqual([null, expect.arrayContaining(['Player 1: Good fight!'])]);
  openTalk(bo);
  bo.press('Hear, mute');
  bo.screen.items[0].set(false);
  say('Sorry!');
  expect([ada, bo].map((player) => player.notices().some((text) => text.includes('Sorry!')))).toEqual([true, false]);
});

test("a gesture moves the player's fighter on the server, until they move it themselves", async () => {
  const { ada, lobby, run } = await friends();
  const isCrouching = () => Boolean(lobby.round.match.world.fighters[0].intent.controls.buttons & Button.crouch);
  run(1);
  openTalk(ada);
  ada.press('Kneel');
  run(0.5);
  expect(isCrouching()).toBe(true);
  ada.controls = { moveForward: 1 };
  run(0.5);
  expect(isCrouching()).toBe(false);
});

test('a page that cannot use voice says why, and offers no microphone', async () => {
  const { ada } = await friends();
  openTalk(ada);
  expect([ada.screen.text, ada.item('Microphone')]).toEqual([expect.stringContaining('HTTPS'), undefined]);
});

test('in a public room a voice is heard only once it is chosen, and a mute outlasts a return under the same name', () => {
  const [stranger, returned] = [1, 2].map((id) => ({ id, name: 'Bo' }));
  const [open, invited] = [{ isPublic: true }, { isPublic: false }];
  const mutes = new Mutes();
  expect([mutes.hears(stranger, open), mutes.hears(stranger, invited)]).toEqual([false, true]);
  mutes.choose(stranger, true);
  expect([mutes.hears(stranger, open), mutes.hears(returned, open)]).toEqual([true, false]);
  mutes.choose(stranger, false);
  expect([mutes.hears(stranger, invited), mutes.hears(returned, invited)]).toEqual([false, false]);
});
