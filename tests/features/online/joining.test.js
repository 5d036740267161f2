import { expect, test, vi } from 'vitest';
import { inviteLink, serverAddress } from '../../../src/features/online/address.ts';
import { ConnectionError } from '../../../src/net/transport/connection.ts';
import { PROFILE_KEY } from '../../../src/settings/profile/profile.ts';
import { arrive } from '../../support/visitor.js';
import { hosting, settle, stubPage, useStubbedPage } from './hosting.js';

useStubbedPage();

const refusing = (kind) => ({ answer: () => Promise.reject(new ConnectionError(kind, 'Because.')) });

async function goOnline(visit, options) {
  const player = await visit('', options);
  player.press('Online');
  await settle();
  return player;
}

test('a link leads straight into the lobby, and the address holds the room until the player leaves', async () => {
  const { visit, lobby } = hosting();
  const player = await visit('?room=test&mode=training');
  expect([player.screen, player.app.activity.phase, location.search]).toEqual([null, 'lobby', '?room=TEST']);
  player.app.activity.pause();
  player.press('Leave');
  expect([player.screen.id, player.app.activity.phase, location.search, lobby.members]).toEqual([
    'title',
    'menu',
    '',
    [],
  ]);
});

test.each(['', 'a b', 'é', 'A'.repeat(13)])('the code %j is answered with the valid form', async (code) => {
  const player = await hosting().visit(`?room=${code}`);
  expect([player.screen.text, player.asked]).toEqual([expect.stringMatching(/1 to 12 letters/), []]);
});

test('the server is the one in the link, else the one in the page, else the page itself; invitations keep it', () => {
  const found = (href, serverInPage) => {
    stubPage(href, serverInPage);
    return [serverAddress(), new URL(inviteLink('AB')).search];
  };
  expect(found('https://a.test/game/index.html?seed=1', '')).toEqual(['https://a.test/game/', '?room=AB']);
  expect(found('https://a.test/', 'https://b.test')).toEqual(['https://b.test', '?room=AB']);
  expect(found('https://a.test/?server=https://c.test', 'https://b.test')).toEqual([
    'https://c.test',
    '?room=AB&server=https%3A%2F%2Fc.test',
  ]);
});

test('the name is kept for the next visit, and a weapon that no longer exists gives way to the default', async () => {
  const stored = { [PROFILE_KEY]: JSON.stringify({ version: 1, persona: { weapon: 'trebuchet' } }) };
  const { visit } = hosting();
  (await goOnline(visit, { stored })).item('Name').set('Zoë');
  const player = await goOnline(visit, { stored });
  player.press('Quick match');
  expect(player.asked).toMatchObject([{ destination: { kind: 'quick' }, identity: { name: 'Zoë', weapon: 'sword' } }]);
});

test('someone who types a code and finds nobody is told to check it', async () => {
  const { visit, run } = hosting();
  const player = await goOnline(visit);
  player.press('Join by code');
  player.press('Join');
  expect(player.screen.text).toMatch(/1 to 12 letters/);
  player.item('Code').set('TEST');
  player.item('Code').submit();
  await settle();
  run(0.3);
  expect([player.app.activity.phase, player.notices()]).toEqual(['lobby', [expect.stringMatching(/check its code/)]]);
});

test('a seat that is granted after connecting was cancelled is given back', async () => {
  let grant;
  const { visit, run, lobby } = hosting();
  const player = await visit(undefined, { answer: () => new Promise((resolve) => (grant = resolve)) });
  player.press('Cancel');
  grant();
  await settle();
  run(0.3);
  expect([player.screen.id, player.app.activity.phase, lobby.members]).toEqual(['online', 'menu', []]);
});

test.each([
  ['noServer', ['Main menu', 'Try again', 'Fight a bot']],
  ['version', ['Main menu', 'Reload']],
  ['refused', ['Main menu', 'Try again']],
])('%s is shown with its message and a way on', async (kind, ways) => {
  const player = await hosting().visit(undefined, refusing(kind));
  expect([player.screen.text, player.labels()]).toEqual([expect.stringContaining('Because.'), ways]);
});

test('a link that drops says so until it is back, and one that ends offers the same room again', async () => {
  const { visit, run } = hosting();
  const player = await goOnline(visit);
  player.press('New room');
  await settle();
  run(0.3);
  const [{ listener }] = player.asked;
  listener.onInterrupted();
  player.app.notices.update(59);
  expect(player.notices()).toEqual([expect.stringMatching(/^Reconnecting/)]);
  listener.onRestored();
  expect(player.notices()).toEqual([]);

  listener.onInterrupted();
  listener.onEnded(new ConnectionError('lost', 'Gone.'));
  expect([player.app.activity.phase, player.screen.text, player.notices()]).toEqual(['menu', 'Gone.', []]);
  player.press('Try again');
  expect(player.asked[1].destination).toEqual({ kind: 'code', code: 'TEST' });
});

test('if the online part cannot be fetched, the player is told to reload', async () => {
  vi.spyOn(console, 'error').mockImplementationOnce(() => {});
  const player = arrive('?room=A', { loadOnline: () => Promise.reject(new Error('offline')) });
  await settle();
  expect(player.labels()).toEqual(['Main menu', 'Reload']);
});

async function pasting(text) {
  const player = await goOnline(hosting().visit);
  player.press('Join by code');
  player.item('Code').set(text);
  const { text: note } = player.screen;
  player.press('Join');
  return { player, note, asked: player.asked.map(({ server, destination }) => [server, destination.code]) };
}

test.each([
  'http://localhost/?room=K7QP',
  'OLDhttp://localhost/?fbclid=a1&room=k7qp#top',
  'Fight me in room K7QP. http://localhost/?room=K7QP',
  'Fight me in room K7QP.',
  'Come! (http://localhost/?room=K7QP).',
  'localhost/?room=K7QP',
  'https://mail.test/out?u=http%3A%2F%2Flocalhost%2F%3Froom%3DK7QP&h=1',
  ' k7-qp\n',
  'ｋ７ｑｐ',
])('pasting %j joins K7QP', async (text) => {
  expect((await pasting(text)).asked).toEqual([['http://localhost/', 'K7QP']]);
});

test.each(['http://localhost/', 'http://localhost/?room=', 'game.test', 'К7QP', 'see you at eight tonight'])(
  'pasting %j, which names no room, is refused',
  async (text) => {
    const { player, asked } = await pasting(text);
    expect([player.screen.text, asked]).toEqual([expect.stringMatching(/1 to 12 letters/), []]);
  },
);

test('a pasted invitation leads to the server that it names, and one from another site says that it may not', async () => {
  expect((await pasting('https://a.test/?room=AB')).note).toMatch(/from a\.test/);
  const { asked } = await pasting('https://a.test/?room=AB&server=https%3A%2F%2Fc.test');
  expect(asked).toEqual([['https://c.test', 'AB']]);
});
