import { expect, test, vi } from 'vitest';
import { ConnectionMeter } from '../../../src/features/online/connection-meter.ts';
import { hitsForLevel } from '../../../src/match/skill.ts';
import { Button } from '../../../src/sim/intent.ts';
import { NONE } from '../../../src/sim/specs.ts';
import { MAX_LAG_TICKS } from '../../../src/sim/time.ts';
import { linkToShow } from '../../../src/ui/hud/hud.ts';
import { nudge } from '../../../src/ui/menu/menu.ts';
import { layOut, MAX_PANEL_HEIGHT } from '../../../src/ui/panels/layout.ts';
import { content } from '../../support/visitor.js';
import { bannerOf, hosting, plain, useStubbedPage } from './hosting.js';

useStubbedPage();

const cellsOf = (player, label) => player.item(label).rows.map(({ cells }) => cells);
const cardsOf = ({ app }) => app.match.reader.hud.fighters.map(({ name }) => name);

async function pair() {
  const room = hosting();
  const [host, guest] = [await room.visit(), await room.visit()];
  return { ...room, room: room.host, host, guest };
}

function readyUp(run, ...players) {
  for (const { app } of players) app.activity.toggleReady();
  run(0.5);
}

test('the menu never stops the room, and closes when the match starts', async () => {
  const { host, guest, run } = await pair();
  const { world } = guest.app.match.session;
  const { tick } = world;
  guest.app.activity.pause();
  guest.press('Ready');
  run(1);
  expect([guest.app.activity.phase, world.tick > tick + 50]).toEqual(['lobby', true]);
  expect(cellsOf(guest, 'Members')).toEqual([
    ['Player 1', 'Host'],
    ['Player 2', 'You · Ready'],
  ]);
  expect(plain(bannerOf(guest).status)).toBe('Waiting for Player 1.');
  guest.press('Settings');
  readyUp(run, host);
  expect([guest.screen, guest.app.activity.phase]).toEqual([null, 'countdown']);
});

test('only the host changes the rules, and each quick step counts', async () => {
  const { host, guest, run } = await pair();
  for (const player of [host, guest]) {
    player.app.activity.pause();
    expect(player.labels().includes('Start now')).toBe(player === host);
    player.press('Rules');
  }
  for (let step = 0; step < 4; step++) nudge(host.item('Stocks'), 1);
  run(0.5);
  expect(cellsOf(guest, 'Rules')).toContainEqual(['Stocks', '7']);
});

test('a held key does not get a player thrown out for flooding', async () => {
  const { host, run, lobby } = await pair();
  host.app.activity.pause();
  host.press('Name, fighter');
  for (let repeat = 0; repeat <= 150; repeat++) {
    host.item('Name').set(`Name ${repeat}`);
    run(1 / 30);
  }
  run(0.3);
  expect(lobby.members.map(({ identity }) => identity.name)).toEqual(['Name 150', 'Player 2']);
});

test('the cards and the banner follow those who come, watch, drop and go', async () => {
  const { host, guest, run, room, visit } = await pair();
  guest.app.activity.pause();
  guest.press('Watch');
  run(0.5);
  expect([guest.screen.id, guest.app.match.session.you]).toEqual(['room', NONE]);
  expect([cardsOf(host), cardsOf(guest), bannerOf(host).spectators]).toEqual([['Player 1'], ['Player 1'], 1]);
  await visit();
  room.drop('member2');
  run(0.5);
  expect(cardsOf(host)).toEqual(['Player 1', 'Player 3']);
  expect(bannerOf(host).players[1]).toMatchObject({ name: 'Player 3', status: 'Away' });
  expect(host.app.match.reader.hud.fighters.map(({ away }) => away)).toEqual([false, true]);
});

test('a late joiner watches, sees the results, and is in the rematch once all have agreed', async () => {
  const { host, guest, run, visit } = await pair();
  host.app.activity.changeRules({ stocks: 1 });
  run(0.3);
  readyUp(run, host, guest);
  const late = await visit();
  expect([late.app.match.session.you, bannerOf(late).status]).toEqual([NONE, 'You are in the next match.']);

  guest.controls = { moveForward: 1 };
  run(12);
  expect([host, guest, late].map(({ screen }) => screen.title)).toEqual(['Victory', 'Defeat', 'Results']);
  expect(cellsOf(late, 'Results')).toEqual(cellsOf(host, 'Results'));
  for (const player of [host, late]) player.press('Rematch');
  run(0.5);
  expect(plain(guest.screen.text)).toMatch(/rematch: Player 1, Player 3\. Waiting for Player 2\./);
  guest.press('Rematch');
  run(0.5);
  expect([late.screen, late.app.activity.phase, late.app.match.session.you]).toEqual([null, 'countdown', 2]);
});

test('a member picks a team in the room menu, and everyone sees the sides', async () => {
  const { host, guest, run } = await pair();
  host.app.activity.changeRules({ teams: 2 });
  run(0.3);
  guest.app.activity.pause();
  nudge(guest.item('Your team'), 1);
  run(0.3);
  expect(bannerOf(host)).toMatchObject({
    rules: '3 stocks, 2 teams',
    players: [{ status: 'Azure' }, { status: 'Crimson' }],
  });
});

test('the host picks Siege in the rules, and a fifth player is told why they watch', async () => {
  const { host, run, visit } = await pair();
  const fifth = [await visit(), await visit(), await visit()].at(-1);
  host.app.activity.pause();
  host.press('Rules');
  host.item('Match').set('siege');
  run(0.3);
  expect(host.labels()).toEqual([
    'Match',
    'Arena',
    'Stocks',
    'Allies',
    'Bot level',
    'Items',
    'Dash',
    'Style',
    'Back',
    'Lock, remove',
  ]);
  expect(host.item('Arena').value).toBe('sanctum');
  expect(bannerOf(fifth)).toMatchObject({ ready: null, status: 'You watch: only 4 can play this together.' });
});

test('a level of skill that is gained in one Siege is told of, and counts in the retry', async () => {
  const { visit, run, lobby } = hosting();
  const player = await visit();
  const { app } = player;
  const swordSkill = () => lobby.round.match.world.skills[0][content.weapons.findIndex(({ id }) => id === 'sword')];
  app.activity.changeRules({ mode: 'siege' });
  run(0.3);
  readyUp(run, player);
  const { world } = lobby.round.match;
  world.phase = 'fight';
  for (let hits = 1; hits < hitsForLevel(1); hits++) app.profile.practise('sword');
  for (let press = 0; app.profile.skills.sword === 0 && press < 100; press++) {
    player.controls = { buttons: Button.lockOn | (press % 2 === 0 ? Button.light : 0) };
    run(0.2);
  }
  expect(swordSkill()).toBe(0);
  Object.assign(world.fighters[0], { stocks: 0, status: 'down' });
  run(3);
  expect([player.screen.title, player.screen.text]).toEqual(['Overrun', expect.stringMatching(/Sword skill up to 1/)]);
  player.press('Retry');
  run(0.3);
  expect([app.activity.phase, swordSkill()]).toEqual(['countdown', 1]);
});

test("the server's refusal is shown", async () => {
  const { visit, run } = hosting();
  const alone = await visit();
  alone.app.activity.changeRules({ fillTo: 1 });
  alone.app.activity.startMatch();
  run(0.5);
  expect(alone.notices()).toEqual([expect.stringMatching(/needs two fighters/)]);
});

test("in a headset, a full room's members turn into pages and its buttons are on each", async () => {
  const { visit } = hosting();
  const player = await visit(undefined, { vr: { state: 'inside', exit() {} } });
  const { activity } = player.app;
  activity.takeRoom({ ...activity.view, members: Array(16).fill(activity.room.members[0]) });
  player.app.activity.pause();
  for (const page of [0, 1, 2]) {
    const { height, cells } = layOut(player.screen, { page, typingId: null }, (text) => text.length * 20);
    expect(height).toBeLessThanOrEqual(MAX_PANEL_HEIGHT);
    expect(cells.map(({ text }) => text)).toEqual(expect.arrayContaining(['Ready', 'Exit VR', 'Leave', '›']));
  }
});

test('lag beyond what is made up for is warned of once it lasts, and not for one stall', () => {
  const meter = new ConnectionMeter();
  const after = (seconds, lagTicks) => {
    for (let frame = 0; frame < seconds * 10; frame++) {
      meter.update({ pingSeconds: 0.25, lagTicks, mispredictions: 2, errorMetres: 0 }, 0.1);
    }
    return meter.reading.tooSlow;
  };
  const over = MAX_LAG_TICKS + 1;
  expect([after(1, over), after(3, MAX_LAG_TICKS), after(3, over), after(3, 6)]).toEqual([false, false, true, false]);
  expect(meter.reading.figures).toEqual(['Ping 250 ms', 'Lag 100 ms', 'Mispredicted 2']);
  const shown = (asked) => linkToShow({ link: meter.reading }, asked)?.figures.map((text) => text.split(' ')[0]);
  expect(shown(false)).toBeUndefined();
  after(3, over);
  expect(shown(false)).toEqual(['Ping', 'Lag']);
  expect(shown(true)).toEqual(['Ping', 'Lag', 'Mispredicted']);
});

test('a change of weapon that was lost with the link is sent again', async () => {
  const { visit, run, host, lobby } = hosting();
  const player = await visit();
  const [{ listener }] = player.asked;
  const receive = vi.spyOn(host, 'receive').mockImplementation(() => {});
  player.app.profile.changePersona({ weapon: 'spear' });
  player.app.activity.sendIdentity();
  run(0.3);
  listener.onInterrupted();
  receive.mockRestore();
  listener.onRestored();
  run(0.3);
  expect(lobby.members[0].identity.weapon).toBe('spear');
});

test('a seat that a reload finds again is told the levels that have been gained since', async () => {
  const { visit, host, lobby } = hosting();
  const { join } = host;
  host.join = (id, identity, peer) => join.call(host, id, { ...identity, skills: {} }, peer);
  const profile = { version: 1, settings: {}, practice: { sword: hitsForLevel(1) } };
  await visit(undefined, { stored: { 'clangor.profile': JSON.stringify(profile) } });
  expect(lobby.members[0].identity.skills).toMatchObject({ sword: 1 });
});

test('someone who wins because the other left is told, and sees their row', async () => {
  const { host, guest, run } = await pair();
  readyUp(run, host, guest);
  run(4);
  guest.app.showTitle();
  run(5);
  expect(plain(host.screen.text)).toContain('Player 2 has left. A rematch would be against a bot.');
  expect(cellsOf(host, 'Results').map(([name]) => name)).toEqual(['Player 1', 'Player 2']);
});

test('a Ready that the link swallowed is sent again when it is back', async () => {
  const { guest, room, run } = await pair();
  const swallow = vi.spyOn(room, 'receive').mockImplementation(() => {});
  readyUp(run, guest);
  guest.asked[0].listener.onInterrupted();
  swallow.mockRestore();
  guest.asked[0].listener.onRestored();
  run(1);
  expect(room.lobby.members[1].ready).toBe(true);
});

test('the host locks the room and removes a player from its menu', async () => {
  const { host, room, run } = await pair();
  host.app.activity.pause();
  host.press('Rules');
  host.press('Lock, remove');
  host.item('Locked').set(true);
  host.screen.items.find(({ value }) => value === 'Remove').press();
  host.press('Remove');
  run(1);
  expect([host.item('Locked').value, room.lobby.members.length]).toEqual([true, 1]);
});
