import { expect, test } from 'vitest';
import { cleanName } from '../../../src/net/room/member.ts';
import { Button } from '../../../src/sim/intent.ts';
import { NONE } from '../../../src/sim/specs.ts';
import { IDENTITY, READY, roomOf } from '../../support/network.js';

const rules = (changes) => ({ type: 'rules', rules: { arena: 'ring', stocks: 1, fillTo: 2, level: 2, ...changes } });
const seated = ({ client: { session } }) =>
  session.world.fighters.filter(({ status }) => status !== 'vacant').map(({ id }) => session.seats[id]);

/** A two-player match that the first has won. */
function finishedMatch() {
  const room = roomOf('Ada', 'Bo');
  room.ask(room.players[0], rules());
  for (const player of room.players) room.ask(player, READY);
  room.players[1].intent.controls.moveForward = 1;
  room.network.runUntil(() => room.players.every(({ client }) => client.session.world.phase === 'over'));
  room.players[1].intent.controls.moveForward = 0;
  return room;
}

test('players spar freely in the lobby, and nothing is at stake', () => {
  const { network, players, view } = roomOf('Ada', 'Bo');
  players[0].intent.controls.moveForward = 1;
  network.run(1.2);
  players[0].intent.controls.buttons = Button.light;
  network.run(1);
  expect(players[1].client.session.world.fighters[1].percent).toBeGreaterThan(0);
  expect([view().round.lobby, view().round.rules.stocks]).toEqual([true, 0]);
});

test('the match starts when everyone is ready, with bots to fill', () => {
  const { players, ask, view } = roomOf('Ada', 'Bo');
  ask(players[0], rules({ fillTo: 4, stocks: 5 }));
  ask(players[0], READY);
  expect([view().round.lobby, view().members.map(({ ready }) => ready)]).toEqual([true, [true, false]]);
  ask(players[1], READY);
  expect(seated(players[1]).map(({ bot }) => bot)).toEqual([false, false, true, true]);
  expect(players[1].client.session.world).toMatchObject({ phase: 'countdown', rules: { stocks: 5 } });
});

test("rules and an early start are the host's, and new rules unready everyone", () => {
  const { players, ask, view } = roomOf('Ada', 'Bo');
  ask(players[1], READY);
  ask(players[1], { type: 'start' });
  ask(players[0], rules({ arena: 'moon' }));
  expect([players[1].notices, players[0].notices]).toEqual([
    ['Only the host can do that.'],
    [expect.stringMatching(/"moon"; choose from/)],
  ]);
  ask(players[0], rules({ stocks: 7 }));
  expect([view().rules.stocks, view().members[1].ready]).toEqual([7, false]);
  ask(players[0], { type: 'start' });
  expect(view().round.lobby).toBe(false);
});

test('a lone player with no bots is told why there is no match', () => {
  const { players, ask, view } = roomOf('Ada');
  for (const request of [rules({ fillTo: 1 }), READY, { type: 'start' }]) ask(players[0], request);
  expect([view().round.lobby, players[0].notices]).toEqual([true, [expect.stringMatching(/needs two fighters/)]]);
});

test.each([
  ['new rules', (room) => room.ask(room.players[0], rules({ stocks: 7 }))],
  ['the host leaving', (room) => room.network.host.leave(room.players[0].id)],
])('a start that the server holds back is called off by %s', (_, callOff) => {
  const room = roomOf('Ada', 'Bo');
  room.network.host.holdBack('Not yet.');
  room.ask(room.players[0], { type: 'start' });
  callOff(room);
  room.network.host.holdBack(null);
  room.network.run(0.1);
  expect(room.view().round.lobby).toBe(true);
});

test('everyone sees the same result, and a rematch needs them all', () => {
  const { players, ask, view } = finishedMatch();
  expect(players.map(({ client }) => client.session.world.winner)).toEqual([0, 0]);
  const { number } = view().round;
  ask(players[0], READY);
  expect(view().round.number).toBe(number);
  ask(players[1], READY);
  expect([view().round.number, players[0].client.session.world.phase]).toEqual([number + 1, 'countdown']);
});

test.each(['drop', 'leave'])('a rematch with a friend does not become one with a bot after a %s', (going) => {
  const { network, players, ask, view } = finishedMatch();
  const { number } = view().round;
  ask(players[0], READY);
  network.host[going](players[1].id);
  network.run(1);
  expect([view(players[0]).round.number, view(players[0]).members[0].ready]).toEqual([number, false]);
  ask(players[0], READY);
  expect(view(players[0]).round.number).toBe(number + 1);
});

test('after a match anyone may go back to the lobby, and the room does so by itself in time', () => {
  const asked = finishedMatch();
  asked.ask(asked.players[1], { type: 'lobby' });
  const waited = finishedMatch();
  waited.network.run(46);
  expect([asked.view().round.lobby, waited.view().round.lobby]).toEqual([true, true]);
});

test('someone who comes during a match watches it, and is in the next', () => {
  const { network, players, ask } = roomOf('Ada');
  ask(players[0], READY);
  const late = network.join({ name: 'Cy' });
  network.run(5);
  expect([late.client.session.you, seated(late).length]).toEqual([NONE, 2]);
  expect(late.events.map(({ kind }) => kind)).toContain('fight');
  ask(players[0], { type: 'lobby' });
  expect(late.client.session.you).toBe(1);
});

test('a room holds 8 players and 8 spectators, and a spectator can take a slot that falls free', () => {
  const { network, players, ask, view } = roomOf(...Array(16).fill(''));
  expect(view().members.map(({ watching }) => watching)).toEqual([...Array(8).fill(false), ...Array(8).fill(true)]);
  expect(() => network.join()).toThrow('This room is full');
  const play = { type: 'identity', identity: IDENTITY };
  ask(players[15], play);
  ask(players[3], { type: 'identity', identity: { ...IDENTITY, watching: true } });
  ask(players[15], play);
  expect([players[15].notices, players[15].client.session.you, players[3].client.session.you]).toEqual([
    ['All 8 places are taken.'],
    3,
    NONE,
  ]);
});

test('when the host leaves, the next takes over and the match goes on', () => {
  const { network, players, ask, view } = roomOf('Ada', 'Bo', 'Cy');
  ask(players[0], { type: 'start' });
  network.run(4);
  network.host.leave(players[0].id);
  network.run(0.2);
  expect(view().members).toMatchObject([
    { name: 'Bo', host: true },
    { name: 'Cy', host: false },
  ]);
  expect([network.world.phase, seated(players[2]).map(({ name }) => name)]).toEqual(['fight', ['Bo', 'Cy']]);
});

test('a dropped player keeps their fighter, and a fresh page takes it up', () => {
  const { network, players, ask, view } = roomOf('Ada', 'Bo');
  const [player] = players;
  ask(player, { type: 'start' });
  network.run(4);
  network.world.fighters[0].percent = 42;
  network.host.drop(player.id);
  player.drawing = false;
  network.run(10);
  expect(view().members[0]).toMatchObject({ connected: false, slot: 0 });
  network.connect(player);
  network.host.resume(player.id, player.peer);
  Object.assign(player, { drawing: true }).intent.controls.moveRight = 1;
  network.run(0.6);
  expect(player.client.session.world.fighters[player.client.session.you].percent).toBe(42);
  expect(network.world.fighters[0].position.x).toBeGreaterThan(1);
});

test('nobody is nameless, and no two members share a name', () => {
  expect(
    roomOf('', 'Bo', ' \u200b', 'Bo')
      .view()
      .members.map(({ name }) => name),
  ).toEqual(['Player 1', 'Bo', 'Player 2', 'Bo 2']);
});

test.each([
  ['  Zoë \n\t Ng ', 'Zoë Ng'],
  ['<b>hi</b>', '<b>hi</b>'],
  ['a\u202eb\u0000c\ud800', 'abc'],
  ['👩‍🚀 مريم', '👩‍🚀 مريم'],
  ['⚔'.repeat(40), '⚔'.repeat(16)],
  [`x${'\u0359'.repeat(30)}y`, `x${'\u0359'.repeat(3)}y`],
  ['❤️ Bo', '❤️ Bo'],
  ['\u3164Bo\u2800\u2800Ng', 'Bo Ng'],
])('the name %j is kept as the text %j', (typed, kept) => expect(cleanName(typed)).toBe(kept));

test.each([
  ['joiners', '\u200d\u200c'],
  ['Hangul fillers', '\u3164\uffa0\u115f\u1160'],
  ['blank Braille', '\u2800'],
  ['variation selectors', '\ufe0f \u{e0100}\u180b'],
  ['marks with no letter', '\u034f\u17b4\u0301'],
  ['joiners, with a letter past its end', `${'\u200d'.repeat(16)}x`],
])('a name of %s counts as empty', (_, name) => expect(cleanName(name)).toBe(''));

test('an invisible character does not make a taken name free', () => {
  const { members } = roomOf('Bo', 'Bo\u200d').view();
  expect(members[1].name).toMatch(/ 2$/);
});

test('a number that the room gave stays through a change of weapon, and fits a name of full length', () => {
  const long = 'Abcdefghijklmnop';
  const { network, players, ask, view } = roomOf('', '', long, long);
  network.host.leave(players[0].id);
  ask(players[1], { type: 'identity', identity: { ...IDENTITY, name: '', weapon: 'spear' } });
  expect(view().members.map(({ name }) => name)).toEqual(['Player 2', long, 'Abcdefghijklmn 2']);
});

test('a request for the lobby that comes late does not end the next match', () => {
  const { network, players, ask, view } = finishedMatch();
  const { number } = view().round;
  for (const player of players) ask(player, READY);
  ask(players[0], { type: 'lobby', round: number });
  expect(network.world.phase).toBe('countdown');
  ask(players[0], { type: 'lobby', round: number + 1 });
  expect(view().round.lobby).toBe(true);
});

test('a room has vacancies only for those who could fight somebody there', () => {
  const { network, players, ask } = roomOf('Ada');
  const { host } = network;
  const vacancies = [host.lobby.vacancies];
  ask(players[0], rules({ mode: 'siege' }));
  vacancies.push(host.lobby.vacancies);
  host.drop(players[0].id);
  vacancies.push(host.lobby.vacancies);
  for (let joined = 1; joined < 16; joined++) network.join({ watching: true });
  expect([...vacancies, host.lobby.vacancies]).toEqual([7, 3, 0, 0]);
});
