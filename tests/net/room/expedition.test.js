import { expect, test } from 'vitest';
import { saveOf } from '../../../src/match/expedition/saving.ts';
import { requestsToResume } from '../../../src/net/wire/protocol.ts';
import { BELT_CHORDS, Button } from '../../../src/sim/intent.ts';
import { copy, distance } from '../../../src/sim/math/vec3.ts';
import { offersOf, positionOf, takeOffer } from '../../../src/sim/modes/expedition/offers.ts';
import { enemiesOf } from '../../../src/sim/modes/expedition/state.ts';
import { NONE } from '../../../src/sim/specs.ts';
import { playersOf } from '../../../src/sim/state/world.ts';
import { content } from '../../support/expedition.js';
import { Network, READY } from '../../support/network.js';

const LAGGING = { conditions: { roundTripMs: 100, jitterMs: 0 }, hz: 60 };

function partyOf(names, requests = [], rules = {}) {
  const network = new Network();
  const players = names.map((name) => network.join({ name, ...LAGGING }));
  network.run(0.3);
  for (const request of [{ type: 'rules', rules: { mode: 'expedition', ...rules } }, ...requests])
    players[0].client.request(request);
  network.run(0.3);
  for (const { client } of players) client.request(READY);
  network.runUntil(() => players.every(({ client }) => client.session.world.mode.id === 'expedition'));
  network.run(0.5);
  return { network, players };
}

const first = (world, wanted) => offersOf(world).find(({ kind }) => kind === wanted);

function goOn(network) {
  const { world } = network;
  const { stop } = world.modeState;
  for (const kind of [world.modeState.stage === 'camp' ? 'onward' : 'choice', 'gate']) {
    const offer = offersOf(world).find((each) => each.kind === kind && each.price === 0);
    for (const fighter of playersOf(world)) takeOffer(world, fighter, offer.object);
    network.run(1.7);
    for (const enemy of enemiesOf(world)) enemy.health = 0;
    network.run(0.1);
  }
  network.runUntil(() => world.modeState.stop > stop);
  network.run(0.5);
}

test('two take a spell by hand, draw from the belt at once, and cross to the same island', () => {
  const { network, players } = partyOf(['Ann', 'Bo'], [], { difficulty: 3 });
  const { world } = network;
  const seen = () => players[1].client.session.prediction;
  copy(world.fighters[1].position, positionOf(world, first(world, 'spell')));
  world.modeState.heroes[1].belt[0] = 2;
  for (const buttons of [0, Button.hand, 0]) {
    players[1].intent.controls.buttons = buttons;
    network.run(buttons ? 0.05 : 0.8);
  }
  expect(seen().fighter.learnt.some((ability) => ability !== NONE)).toBe(true);
  players[1].intent.controls.buttons = BELT_CHORDS[0];
  network.run(0.04);
  expect([seen().fighter.item !== NONE, world.fighters[1].item]).toEqual([true, NONE]);
  goOn(network);
  for (const { client } of players) {
    const { world: shown, poses, you } = client.session;
    expect([shown.arena.id, shown.modeState.stage, shown.modeState.difficulty]).toEqual([world.arena.id, 'scene', 2]);
    expect(distance(poses[you].feet, world.fighters[you].position)).toBeLessThan(0.05);
  }
});

test('a newcomer watches until the next camp and joins there, and nobody loses anything', () => {
  const { network, players } = partyOf(['Ann']);
  goOn(network);
  const late = network.join({ name: 'Bo', ...LAGGING });
  network.world.modeState.heroes[0].honing = 7;
  goOn(network);
  expect(late.client.session.you).toBe(NONE);
  goOn(network);
  const { world } = late.client.session;
  expect([players[0].client.session.you, late.client.session.you, world.modeState.stop, world.modeState.stage]).toEqual(
    [0, 1, 3, 'camp'],
  );
  expect(world.modeState.heroes[0].honing).toBeGreaterThanOrEqual(7);
});

test("a guest's page can save a camp, and resume it as the host of another room with another friend", () => {
  const { network, players } = partyOf(['Ann', 'Bo']);
  for (let stop = 0; stop < 3; stop++) goOn(network);
  network.world.modeState.heroes[1].embers = 123;
  network.run(0.5);
  const { world, seats } = players[1].client.session;
  const save = saveOf(world, seats);
  expect(save).toEqual({ ...saveOf(network.world, seats), ticks: save.ticks });

  const other = partyOf(['Bo', 'Cy'], requestsToResume(JSON.stringify(save))).network.world;
  expect([other.mode.routeOf(other), other.modeState.heroes[0].embers]).toEqual([save.route, 123]);
});

test('a save that is damaged is refused with its cause, and costs its sender nothing', () => {
  const { network, players } = partyOf(['Ann'], requestsToResume('{"version": 7}'));
  expect([players[0].notices, players[0].expelled, network.world.modeState.stop]).toEqual([
    [expect.stringMatching(/later release/)],
    undefined,
    0,
  ]);
});

test("the day's run is the same in any room, and a new one does without what its host has not earned", () => {
  const daily = partyOf(['Ann'], [{ type: 'run', run: { kind: 'daily', seed: 20270102 } }], { difficulty: 1 }).network
    .world;
  expect([daily.modeState.seed, daily.modeState.difficulty]).toEqual([20270102, 1]);
  const { modeState } = partyOf(['Ann'], [{ type: 'run', run: { kind: 'new', locked: [content.relics[2].id] } }])
    .network.world;
  expect(modeState.locked.flatMap((isLocked, relic) => (isLocked ? relic : []))).toEqual([2]);
});

test('a page that has yet to download the Expedition joins its round once it has', async () => {
  const { network } = partyOf(['Ann']);
  const late = network.join({ name: 'Bo' });
  let arrive;
  late.download = new Promise((resolve) => {
    arrive = resolve;
  });
  network.run(1);
  expect(late.client.session).toBeNull();
  late.download = null;
  await arrive();
  network.run(0.5);
  expect([late.client.session.world.arena.id, late.client.session.you]).toEqual([network.world.arena.id, 1]);
});
