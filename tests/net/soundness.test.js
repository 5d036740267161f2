import { expect, test } from 'vitest';
import { advanceMatch, createMatch } from '../../src/host/match.ts';
import { parseSetup } from '../../src/host/setup.ts';
import { WireError } from '../../src/net/bits.ts';
import { createFrame, packFrame } from '../../src/net/frame.ts';
import { encodeNews } from '../../src/net/protocol.ts';
import { RoomClient } from '../../src/net/room-client.ts';
import { encodeBody, encodeSnapshot } from '../../src/net/snapshot-wire.ts';
import { isSoundEvent, isSoundFighter, isSoundProgress } from '../../src/net/soundness.ts';
import { Lobby } from '../../src/server/room/lobby.ts';
import { emit } from '../../src/sim/events.ts';
import { NONE } from '../../src/sim/specs.ts';
import { content } from '../support/bout.js';
import { IDENTITY, START } from '../support/network.js';

/** Returns a function that shows a client the opening of a Siege, after `spoil` has been at it. */
function showing(spoil) {
  const lobby = new Lobby(content, 'TEST', 1);
  const member = lobby.admit(IDENTITY, {});
  for (const request of [{ type: 'rules', rules: { mode: 'siege' } }, START]) lobby.grant(member, request);
  lobby.round.advance([]);
  const { world } = lobby.round.match;
  const room = structuredClone(lobby.viewFor(member));
  spoil({ room, world, tell: (kind, by, to, detail) => Object.assign(emit(world, kind, by, to), { detail }) });
  const frame = createFrame(world.fighters.length);
  packFrame(frame, world);
  const client = new RoomClient(content, () => {}, { onRoom() {}, onSession() {}, onNotice() {} });
  return () => {
    client.receive(encodeNews({ type: 'room', room }));
    client.receive(encodeSnapshot({ tick: 0, spareTicks: 0 }, encodeBody(null, frame, world.events)));
  };
}

test('an unspoilt Siege is taken', () => expect(showing(({ tell }) => tell('board', NONE, 20, 0))).not.toThrow());

test.each([
  ['style', ({ room }) => Object.assign(room.round.rules, { style: 99 })],
  ['plan', ({ room }) => Object.assign(room.round.rules.siege, { plan: 99 })],
  ['defender', ({ room }) => Object.assign(room.round.rules.siege, { defenders: 22 })],
  ['place', ({ room }) => Object.assign(room.members[0], { place: 21 })],
  ['wave', ({ world }) => Object.assign(world.siege, { wave: 99 })],
  ['weapon on offer', ({ world }) => Object.assign(world.siege.offers[0], { index: 99 })],
  ['armour on offer', ({ world }) => Object.assign(world.siege.offers[1], { kind: 'armour', index: NONE })],
  ['parked vehicle', ({ world }) => Object.assign(world.siege.parked[2], { spec: 99 })],
  ['kind of enemy', ({ world }) => Object.assign(world.fighters[20], { spec: 99 })],
  ['team', ({ world }) => Object.assign(world.fighters[0], { team: NONE })],
  ['target', ({ tell }) => tell('jump', NONE, 21, NONE)],
  ['subject', ({ tell }) => tell('mode', NONE, NONE, 0)],
  ...['hit', 'cast', 'effect', 'mode', 'surface', 'modifierAdded', 'mood', 'reward', 'wreck', 'crumble', 'wave'].map(
    (kind) => [`detail of "${kind}"`, ({ tell }) => tell(kind, 0, 0, 999)],
  ),
])('a client refuses a %s that does not exist', (_, spoil) => expect(showing(spoil)).toThrow(WireError));

test.each([
  { mode: 'siege', allies: '3', arena: 'pit' },
  { mode: 'timed', bots: '5', foe: 'any', arena: 'sanctum' },
])('nothing that really happens is refused: %j', (values) => {
  const match = createMatch(content, { ...parseSetup(content, values), spectate: true });
  const { world } = match;
  const refused = [];
  while (world.tick < 1200) {
    advanceMatch(match);
    refused.push(...world.events.filter((event) => !isSoundEvent(world, event)));
    refused.push(...world.fighters.filter((fighter, id) => !isSoundFighter(world, fighter, id)));
    if (!isSoundProgress(world, world)) refused.push(world.tick);
  }
  expect(refused).toEqual([]);
});
