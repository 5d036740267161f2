// A player with the page's own connection, prediction and interpolation, on a network that keeps failing them.
import { setTimeout as sleep } from 'node:timers/promises';
import { RoomClient } from '../../src/net/client/room-client.ts';
import { connect } from '../../src/net/transport/colyseus-connection.ts';
import { Kind } from '../../src/net/wire/protocol.ts';
import { between, nextRandom } from '../../src/sim/math/random.ts';
import { NONE } from '../../src/sim/specs.ts';
import { content } from '../../tests/support/bout.js';
import { mash } from '../../tests/support/chaos.js';
import { createStorage, IDENTITY } from '../../tests/support/network.js';
import { openRelay } from '../../tests/support/relay.js';
import { brawler, weaponFor } from '../brawl.js';

const ROOM_MODES = content.modes.filter(({ category }) => category !== 'training').map(({ id }) => id);

/** Longer than it takes both ends to notice. */
const SILENCE_MS = 6000;
const RETURN_MS = 20_000;
/** Long enough for bots to bake an arena's navigation meshes. */
const BAKING_MS = 12_000;

/** A seat's key names the server's address, and each page reaches the server by a relay of its own. */
function storageAcrossRelays() {
  const storage = createStorage();
  const byRoom = (use) => (key, value) => use(key.split(' ').at(-1), value);
  return { getItem: byRoom(storage.getItem), setItem: byRoom(storage.setItem), removeItem: byRoom(storage.removeItem) };
}

/** `observer` is told of every `snapshot`, `deed` and `fault`. */
export async function createVisitor(server, number, observer) {
  const random = { seed: number };
  const pick = (choices) => choices[Math.floor(nextRandom(random) * choices.length)];
  let relay = await openRelay(server);
  const storage = storageAcrossRelays();
  const identity = {
    ...IDENTITY,
    name: `Visitor ${number}`,
    fighter: pick(content.roster).id,
    weapon: weaponFor(number),
  };
  const swing = brawler(number, () => visit.client.session.world.fighters[visit.client.session.you]);
  const isSwinging = () => number % 2 === 0 && visit.client.session.you !== NONE;
  const source = (intent) => (isSwinging() ? swing(intent) : mash(random, intent));
  let visit = null;

  async function enter(code) {
    const entered = { code, isUp: true, connection: null };
    const ignore = () => {};
    const listener = { onRoom: ignore, onSession: ignore, onNotice: ignore };
    entered.client = new RoomClient(content, (bytes) => entered.connection?.send(bytes), listener);
    entered.connection = await connect({
      server: relay.url,
      destination: { kind: 'code', code },
      identity,
      storage,
      listener: {
        onBytes(bytes) {
          try {
            entered.client.receive(bytes);
          } catch (error) {
            observer.fault(error);
            throw error;
          }
          if (bytes[0] === Kind.snapshot) observer.snapshot(entered.client);
        },
        onInterrupted: () => Object.assign(entered, { isUp: false }),
        onRestored: () => Object.assign(entered, { isUp: true }),
        // A page that was reloaded lives on here, cut off, until it gives up.
        onEnded: (trouble) => visit === entered && observer.fault(trouble),
      },
    });
    visit = entered;
  }

  /** Whoever comes back must find their own slot, unless the round has changed meanwhile. */
  async function dropAndReturn(drop) {
    const seatOf = ({ room }) => ({ round: room.round.number, slot: room.members[room.you].slot });
    const before = seatOf(visit.client);
    await drop();
    const deadlineMs = performance.now() + RETURN_MS;
    do await sleep(500);
    while (!(visit.isUp && visit.client.room) && performance.now() < deadlineMs);
    if (!visit.isUp) throw new Error(`visitor ${number} did not get back`);
    const after = seatOf(visit.client);
    if (after.round === before.round && before.slot !== NONE && after.slot !== before.slot) {
      throw new Error(`visitor ${number} came back to slot ${after.slot}, not ${before.slot}`);
    }
  }

  const deeds = {
    cut: () => dropAndReturn(() => relay.cut()),
    silenced: () =>
      dropAndReturn(async () => {
        relay.silence();
        await sleep(SILENCE_MS);
        relay.restore();
      }),
    reloaded: () =>
      dropAndReturn(async () => {
        const { code } = visit;
        visit = null;
        relay.close();
        relay = await openRelay(server);
        await enter(code);
      }),
    left() {
      visit.connection.leave();
      visit = null;
    },
  };

  function start(mode, arena, fillTo) {
    const rules = { mode, arena: arena.id, stocks: 1, minutes: 1, fillTo };
    for (const request of [{ type: 'lobby' }, { type: 'rules', rules }, { type: 'start' }])
      visit.client.request(request);
  }

  function host({ client }) {
    if (!client.room?.members[client.room.you].host) return;
    if (!client.room.round.lobby && client.session?.world.phase !== 'over' && nextRandom(random) < 0.8) return;
    start(pick(ROOM_MODES), pick(content.arenas), pick([2, 6]));
  }

  return {
    frame(seconds) {
      try {
        visit?.client.session?.advance(seconds, source);
      } catch (error) {
        observer.fault(error);
      }
    },
    /** Plays each mode on an arena against bots, in a room of its own. */
    async tour(arena) {
      await enter(`TOUR${number}`);
      while (!visit.client.room) await sleep(100);
      for (const mode of ROOM_MODES) {
        start(mode, arena, 2);
        await sleep(BAKING_MS);
      }
      deeds.left();
    },
    /** Comes and goes until `endMs`, each time to the room that `codeOf` names then. */
    async roam(endMs, codeOf) {
      while (performance.now() < endMs) {
        const deed = visit ? pick(Object.keys(deeds)) : 'joined';
        await Promise.resolve(visit ? deeds[deed]() : enter(codeOf())).catch(observer.fault);
        observer.deed(deed);
        await sleep(between(random, 4000, 12_000));
        if (visit) host(visit);
      }
      if (visit) deeds.left();
      await sleep(500);
      relay.close();
    },
  };
}
