import { expect, test } from 'vitest';
import { PHRASES } from '../../../src/net/wire/protocol.ts';
import { Button } from '../../../src/sim/intent.ts';
import { NONE } from '../../../src/sim/specs.ts';
import { content } from '../../support/bout.js';
import { IDENTITY, Network, READY, roomOf, START } from '../../support/network.js';

function publicRoom(...names) {
  const network = new Network(content, true);
  const players = names.map((name) => network.join({ name, hz: 30 }));
  network.run(0.2);
  return { network, players };
}

const fightersIn = ({ client }) => client.room.round.seats.map(({ name }) => name);
const stir = (network, player) => {
  player.control = ({ controls }) => Object.assign(controls, { moveRight: Math.sin(network.ms / 100) / 2 });
};

test('a countdown starts the match without an idler, who is host no more, and is back in the next when they move', () => {
  const { network, players } = publicRoom('Idler', 'Keen');
  const [idler, keen] = players;
  keen.client.request(READY);
  network.run(10.2);
  expect([keen.client.room.round.lobby, keen.client.room.startSeconds]).toEqual([true, 10]);
  network.run(10.2);
  expect(fightersIn(keen)).toEqual(['Keen', expect.stringMatching(/ 1$/)]);
  expect(keen.client.room.members).toMatchObject([{ idle: true, host: false, slot: NONE }, { host: true }]);
  idler.control = ({ controls }) => Object.assign(controls, { yaw: network.ms / 1000, buttons: Button.lockOn });
  network.run(1);
  expect(keen.client.room.round.lobby).toBe(false);
  stir(network, idler);
  network.run(1);
  expect([keen.client.room.round.lobby, keen.client.room.members]).toMatchObject([
    true,
    [{ idle: false }, { ready: true }],
  ]);
});

test('someone who spars and never says that they are ready is in the match', () => {
  const { network, players } = publicRoom('Busy', 'Keen');
  stir(network, players[0]);
  players[1].client.request(READY);
  network.run(21);
  expect([players[1].client.room.round.lobby, fightersIn(players[1])]).toEqual([false, ['Busy', 'Keen']]);
});

test("a word at a countdown's start keeps a player in the match, and a page's own requests as it arrives do not", () => {
  const { network, players } = publicRoom('Keen', 'Chatty');
  network.run(5);
  players[0].client.request(READY);
  const idler = network.join({ name: 'Idler', hz: 30 });
  network.run(1);
  idler.client.request({ type: 'voice', microphone: false, hears: [] });
  players[1].client.request({ type: 'say', phrase: PHRASES[0] });
  network.run(20);
  expect(fightersIn(players[0])).toEqual(['Keen', 'Chatty']);
});

test('someone who readied alone fights a bot only until another comes', () => {
  const { network, players } = publicRoom('First');
  players[0].client.request(READY);
  network.run(5);
  expect([network.world.phase, network.host.lobby.vacancies > 0]).toEqual(['fight', true]);
  const second = network.join({ name: 'Second' });
  network.run(0.5);
  second.client.request(READY);
  network.run(0.5);
  expect([fightersIn(second), network.host.lobby.vacancies]).toEqual([['First', 'Second'], 0]);
});

test('a private room waits for everyone, however long', () => {
  const { network, players, ask, view } = roomOf('Host', 'Guest');
  ask(players[1], READY);
  network.run(65);
  expect([view().round.lobby, view().startSeconds, view().members[0].host]).toEqual([true, null, true]);
});

test('nobody is made to fight someone whose link is down', () => {
  const { network, players, ask, view } = roomOf('Stays', 'Gone');
  network.host.drop(players[1].id);
  ask(players[0], READY);
  expect(view(players[0]).round.seats).toMatchObject([{ name: 'Stays' }, { bot: true }]);
});

test('someone who leaves a match keeps their seat in its results', () => {
  const { network, players, ask, view } = roomOf('Stays', 'Leaves');
  ask(players[0], START);
  network.run(4);
  network.host.leave(players[1].id);
  network.run(0.2);
  expect([network.world.winner, view(players[0]).round.seats[1]]).toEqual([
    0,
    { name: 'Leaves', bot: false, left: true },
  ]);
});

test('only the host can lock the room or remove a player, and never themselves', () => {
  const { network, players, ask, view } = roomOf('Host', 'Guest');
  const [host, guest] = players;
  const [hostId, guestId] = view().members.map(({ id }) => id);
  for (const request of [
    { type: 'lock', locked: true },
    { type: 'remove', member: hostId },
  ])
    ask(guest, request);
  ask(host, { type: 'remove', member: hostId });
  expect([guest.notices.length, view().locked, view().members.length]).toEqual([2, false, 2]);
  for (const request of [
    { type: 'lock', locked: true },
    { type: 'remove', member: guestId },
  ])
    ask(host, request);
  expect([guest.expelled, view(host).members.length, network.host.lobby.vacancies]).toEqual(['removed', 1, 0]);
  expect(() => network.host.join('late', IDENTITY, {})).toThrow('locked');
  ask(host, { type: 'lock', locked: false });
  expect(network.join().id).toBeDefined();
});

test('a readiness that was meant for an earlier round is not taken for this one', () => {
  const { players, ask, view } = roomOf('Host', 'Guest');
  ask(players[1], { ...READY, round: view().round.number - 1 });
  expect(view().members[1].ready).toBe(false);
});
