import { expect, test } from 'vitest';
import { NONE } from '../../../src/sim/specs.ts';
import { content } from '../../support/bout.js';
import { IDENTITY, READY, roomOf, START } from '../../support/network.js';

const rules = (changes) => ({ type: 'rules', rules: changes });
const team = (number) => ({ type: 'team', team: number });
const teamsIn = ({ client }) => client.session.world.fighters.map((fighter) => fighter.team);

test('every rule reaches the match, which has as many places as fighters', () => {
  const { players, ask, network } = roomOf('Ada', 'Bo');
  const style = content.styles.length - 1;
  const chosen = { mode: 'timed', arena: 'pit', minutes: 2, suddenDeath: false, dashTicks: 24, fillTo: 16 };
  ask(players[0], rules({ ...chosen, style: content.styles[style].id }));
  const sparring = players[1].client.session.world;
  expect([sparring.arena.id, sparring.rules]).toMatchObject(['pit', { style, dashTicks: 24, crumbleScale: 0 }]);
  ask(players[0], START);
  const { world, seats } = players[1].client.session;
  expect(world.rules).toMatchObject({ stocks: 0, timeTicks: 7200, suddenDeath: false, dashTicks: 24, style });
  expect([seats.length, seats.filter(({ bot }) => bot).length]).toEqual([16, 14]);
  expect(world.fighters[15].position).toEqual(network.world.fighters[15].position);
});

test('the arena crumbles at the pace of those who really fight', () => {
  const scaleWith = (people, fillTo) => {
    const { players, ask, network } = roomOf(...Array(people).fill(''));
    for (const request of [rules({ fillTo }), START]) ask(players[0], request);
    return network.world.rules.crumbleScale;
  };
  expect([scaleWith(2, 1), scaleWith(4, 1), scaleWith(1, 4)]).toEqual([1, 1.25, 1.25]);
});

test('teams are dealt evenly round those who pick, and bots even the sides', () => {
  const { players, ask, view } = roomOf('Ada', 'Bo', 'Cy');
  const dealt = () => view().members.map((member) => member.team);
  expect(dealt()).toEqual([NONE, NONE, NONE]);
  ask(players[0], rules({ teams: 2, fillTo: 6 }));
  expect(dealt()).toEqual([0, 1, 0]);
  ask(players[1], team(0));
  expect(dealt()).toEqual([1, 0, 0]);
  for (const player of players) ask(player, team(1));
  ask(players[0], START);
  expect(teamsIn(players[2])).toEqual([1, 1, 1, 0, 0, 0]);
});

test('a match needs two teams, and starts once it has them', () => {
  const { players, ask, view } = roomOf('Ada', 'Bo');
  ask(players[0], rules({ teams: 3 }));
  for (const request of [team(2), READY]) for (const player of players) ask(player, request);
  ask(players[0], START);
  expect([view().round.lobby, view().startBlocker]).toEqual([true, expect.stringMatching(/needs two teams/)]);
  expect(players[0].notices).toEqual([view().startBlocker]);
  ask(players[1], team(NONE));
  expect(teamsIn(players[0])).toEqual([2, 0]);
});

test('a pick is forgotten with its team', () => {
  const { players, ask, view } = roomOf('Ada', 'Bo');
  for (const request of [rules({ teams: 4 }), team(3), rules({ teams: 2 })]) ask(players[0], request);
  expect(view().members[0]).toMatchObject({ pickedTeam: NONE, team: 0 });
});

const identity = (changes) => ({ type: 'identity', identity: { ...IDENTITY, ...changes } });

test.each([
  [rules({ mode: 'training' }), /mode cannot be "training"; choose from stock, timed, duel, siege/],
  [rules({ style: 'odd', stocks: 9 }), /style.*"odd"; choose from/],
  [rules({ stocks: 0 }), /stocks .* from 1 to 99/],
  [rules({ minutes: 1.5 }), /minutes .* from 1 to 30/],
  [rules({ teams: 1 }), /teams .* choose from 0, 2, 3, 4/],
  [rules({ dashTicks: 61 }), /dash .* to 60/],
  [rules({ fillTo: 17 }), /fillTo .* from 1 to 16/],
  [rules({ allies: 4 }), /allies .* from 0 to 3/],
  [rules({ level: 1e21 }), /level .* from 1 to 5/],
  [team(2), /team cannot be "2"/],
  [team(0.5), /team cannot be "0.5"/],
  [identity({ fighter: content.fighters.at(-1).id }), /fighter .* choose from/],
  [identity({ skills: { sword: 11 } }), /skill with the sword .* from 0 to 10/],
  [identity({ skills: { sword: 2.5 } }), /skill with the sword/],
  [identity({ skills: { spoon: 1 } }), /"spoon"; choose from/],
])('%j is refused with the valid choices, and changes nothing', (request, refusal) => {
  const { players, ask, view } = roomOf('Ada');
  ask(players[0], rules({ teams: 2 }));
  const before = view();
  ask(players[0], request);
  ask(players[0], rules({}));
  expect([players[0].notices, players[0].expelled]).toEqual([[expect.stringMatching(refusal)], undefined]);
  expect(view()).toEqual(before);
});
