import { expect, test } from 'vitest';
import { WireError } from '../../src/match/frames/bits.ts';
import { isValidEvent, isValidWorld } from '../../src/match/frames/validation.ts';
import { advanceMatch, createMatch } from '../../src/match/match.ts';
import { parseSetup } from '../../src/match/setup.ts';
import { RoomClient } from '../../src/net/client/room-client.ts';
import { Lobby } from '../../src/net/room/lobby.ts';
import { encodeServerMessage } from '../../src/net/wire/protocol.ts';
import { emit } from '../../src/sim/events.ts';
import { NONE } from '../../src/sim/specs.ts';
import { content } from '../support/bout.js';
import { IDENTITY, START } from '../support/network.js';
import { spawn } from '../support/objects.js';
import { keySnapshotOf } from '../support/wire.js';

/** Returns a function that shows a client the opening of a Siege, after `spoil` has been at it. */
function showing(spoil) {
  const lobby = new Lobby(content, 'TEST', 1);
  const member = lobby.admit('seat', IDENTITY, {});
  for (const request of [{ type: 'rules', rules: { mode: 'siege' } }, START]) lobby.grant(member, request);
  lobby.update();
  lobby.round.advance([]);
  const { world } = lobby.round.match;
  const room = structuredClone(lobby.viewFor(member));
  spoil({ room, world, tell: (kind, by, to, detail) => Object.assign(emit(world, kind, by, to), { detail }) });
  const client = new RoomClient(content, () => {}, { onRoom() {}, onSession() {}, onNotice() {} });
  return () => {
    client.receive(encodeServerMessage({ type: 'room', room }));
    client.receive(keySnapshotOf(world, room.members[0].slot, room.round.number));
  };
}

test('an unspoilt Siege is taken', () => expect(showing(({ tell }) => tell('board', NONE, 20, 0))).not.toThrow());

test.each([
  ['style', ({ room }) => Object.assign(room.round.rules, { style: 99 })],
  ['mode', ({ room }) => Object.assign(room.round.rules, { mode: 'chess' })],
  ['defender', ({ room }) => Object.assign(room.round.rules, { playerSlots: 22 })],
  ['slot', ({ room }) => Object.assign(room.members[0], { slot: 21 })],
  ['wave', ({ world }) => Object.assign(world.modeState, { wave: 99 })],
  ['offer', ({ world }) => world.modeState.offers.fill(world.objects.length)],
  ...['weapon', 'armour', 'vehicle'].map((type) => [type, ({ world }) => spawn(world, type, 99)]),
  ['effect', ({ world }) => spawn(world, 'effect', 99, {}, world.fighters[0])],
  ['caster', ({ world }) => spawn(world, 'effect', 0)],
  ['holder', ({ world }) => spawn(world, 'weapon', 0, { holder: 21 })],
  ['object in a hand', ({ world }) => world.fighters[0].held.fill(7)],
  ['vehicle that is driven', ({ world }) => Object.assign(world.fighters[0], { vehicle: world.fighters[0].held[1] })],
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
    refused.push(...world.events.filter((event) => !isValidEvent(world, event)));
    if (!isValidWorld(world)) refused.push(world.tick);
  }
  expect(refused).toEqual([]);
});
