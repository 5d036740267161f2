// A room and its clients in one process, joined by seeded links and run on a clock of our own.

import { contentForMode } from '../../src/content/expedition/index.ts';
import { RoomClient } from '../../src/net/client/room-client.ts';
import { RoomHost } from '../../src/net/room/room-host.ts';
import { mayBeLost } from '../../src/net/wire/protocol.ts';
import { createIntent, intentCodec } from '../../src/sim/intent.ts';
import { between, chance } from '../../src/sim/math/random.ts';
import { content } from './bout.js';

export const PERFECT = { roundTripMs: 0, jitterMs: 0 };
/** Each way takes 75 ms, give or take 30, and the whole link stops for 300 ms every 4 to 10 s. */
export const ROUGH = { roundTripMs: 150, jitterMs: 30, stallMs: 300, stallEveryMs: [4000, 10_000] };

/** What Wi-Fi does. The last has a burst of delay, a third of a second long, every two to four seconds. */
export const WIFI = {
  '60 ms, 2% loss': { roundTripMs: 60, jitterMs: 5, loss: 0.02 },
  '150 ms, 2% loss': { roundTripMs: 150, jitterMs: 5, loss: 0.02 },
  '150 ms, 5% loss': { roundTripMs: 150, jitterMs: 5, loss: 0.05 },
  '40 ms, with bursts to 190': {
    roundTripMs: 40,
    jitterMs: 5,
    burstRoundTripMs: 190,
    stallMs: 330,
    stallEveryMs: [2000, 4000],
  },
};

export const IDENTITY = {
  name: '',
  fighter: 'warden',
  weapon: 'sword',
  offHand: null,
  leftHanded: false,
  watching: false,
  skills: {},
};

const SERVER_TIMER_MS = 4;

/** TCP sends a lost packet again once three later ones have been acknowledged. */
const RETRANSMIT_MS = 50;

/**
 * It delays, and loses the fraction `loss`. As TCP, a loss holds up all behind it. With `udp`, intents and snapshots are
 * instead lost for good, and overtake each other.
 */
class Link {
  stalls = [];

  constructor(conditions, seed) {
    this.conditions = conditions;
    this.random = { seed };
  }

  /** The stall or the burst of delay that `ms` is in, if any. */
  spellAt(ms) {
    const { stallMs, stallEveryMs } = this.conditions;
    while (stallMs && (this.stalls.at(-1)?.from ?? 0) <= ms) {
      const from = (this.stalls.at(-1)?.to ?? 0) + between(this.random, ...stallEveryMs);
      this.stalls.push({ from, to: from + stallMs });
    }
    return this.stalls.findLast(({ from, to }) => from <= ms && ms < to);
  }

  arrivalOf(ms) {
    const { roundTripMs, jitterMs, burstRoundTripMs } = this.conditions;
    const spell = this.spellAt(ms);
    const jitter = between(this.random, -jitterMs, jitterMs);
    return spell && burstRoundTripMs
      ? ms + burstRoundTripMs / 2 + jitter
      : (spell?.to ?? ms) + roundTripMs / 2 + jitter;
  }

  lane(deliver) {
    const stream = [];
    const datagrams = [];
    const lane = {
      bytes: 0,
      messages: 0,
      send: (bytes, ms) => {
        const { roundTripMs, loss = 0, udp } = this.conditions;
        const isLost = () => loss > 0 && chance(this.random, loss);
        lane.bytes += bytes.length;
        lane.messages++;
        const packet = { bytes, at: this.arrivalOf(ms) };
        if (udp && mayBeLost(bytes)) {
          if (!isLost()) datagrams.splice(datagrams.findLastIndex(({ at }) => at <= packet.at) + 1, 0, packet);
        } else {
          while (isLost()) packet.at += roundTripMs + RETRANSMIT_MS;
          stream.push(packet);
        }
      },
      pump(ms) {
        for (const queue of [stream, datagrams])
          while (queue.length > 0 && queue[0].at <= ms) deliver(queue.shift().bytes);
      },
      waitingBytes: () => stream.reduce((sum, { bytes }) => sum + bytes.length, 0),
    };
    return lane;
  }
}

export class Network {
  ms = 0;
  players = [];
  /** Everything that happened on the server. */
  events = [];

  constructor(using = content, isPublic = false) {
    this.content = using;
    this.host = new RoomHost(using, 'TEST', 1, isPublic);
  }

  get world() {
    return this.host.lobby.round.match.world;
  }

  /** `player.intent` is what they send, unless `player.control(intent, secondsAgo)` is set to fill it in. */
  join({ conditions = PERFECT, hz = 90, seed = this.players.length + 1, ...identity } = {}) {
    const player = { id: `member${this.players.length}`, hz, rate: 1, intent: createIntent(), events: [], notices: [] };
    Object.assign(player, { link: new Link(conditions, seed), frameAt: this.ms, reading: true, drawing: true });
    this.connect(player);
    this.host.join(player.id, { ...IDENTITY, ...identity }, player.peer);
    this.players.push(player);
    return player;
  }

  /** Gives the player a fresh page and a fresh link. */
  connect(player) {
    const listener = {
      onRoom() {},
      onSession() {},
      onNotice: (text) => player.notices.push(text),
      contentFor: (mode) => player.download ?? contentForMode(this.content, mode),
    };
    player.client = new RoomClient(this.content, (bytes) => player.up.send(bytes, this.ms), listener);
    player.client.useTransport(player.link.conditions.udp ? 'udp' : 'websocket');
    player.up = player.link.lane((bytes) => this.host.receive(player.id, bytes));
    player.down = player.link.lane((bytes) => player.client.receive(bytes));
    player.peer = {
      send: (bytes) => player.down.send(bytes, this.ms),
      get backlogBytes() {
        return player.reading ? 0 : player.down.waitingBytes();
      },
      kick: (misconduct) => Object.assign(player, { expelled: misconduct }),
    };
  }

  run(seconds) {
    for (const end = this.ms + seconds * 1000; this.ms < end; ) {
      this.ms++;
      for (const player of this.players) player.up.pump(this.ms);
      if (this.ms % SERVER_TIMER_MS === 0) this.serve();
      for (const player of this.players) this.play(player);
    }
  }

  runUntil(isDone, seconds = 30) {
    for (const end = this.ms + seconds * 1000; !isDone(); this.run(0.004)) {
      if (this.ms > end) throw new Error(`it did not happen in ${seconds} s`);
    }
  }

  serve() {
    const { tick } = this.world;
    this.host.advance(SERVER_TIMER_MS / 1000);
    if (this.world.tick !== tick) this.events.push(...this.world.events);
  }

  play(player) {
    if (player.reading) player.down.pump(this.ms);
    if (this.ms < player.frameAt) return;
    player.frameAt += 1000 / player.hz;
    const { session } = player.client;
    if (!session || !player.drawing) return;
    session.advance(player.rate / player.hz, (out, secondsAgo) => {
      player.control?.(player.intent, secondsAgo);
      intentCodec.copy(out, player.intent);
    });
    player.events.push(...session.events);
    player.onFrame?.(session);
  }
}

/** Whether a stall of this player's link was within `marginMs` of the span. */
export const stalled = ({ link }, fromMs, toMs, marginMs = 0) =>
  link.stalls.some(({ from, to }) => from < toMs + marginMs && to > fromMs - marginMs);

/** A room with people of these names in it. `ask` makes a request, and waits for the answer. */
export function roomOf(...names) {
  const network = new Network();
  const players = names.map((name) => network.join({ name }));
  const ask = (player, request) => {
    player.client.request(request);
    network.run(0.1);
  };
  network.run(0.1);
  return { network, players, ask, view: (player = players.at(-1)) => player.client.room };
}

export const READY = { type: 'ready', ready: true };
export const START = { type: 'start' };

/** Stands in for `sessionStorage`. A duplicated tab starts with a copy of the original's. */
export function createStorage(original) {
  const items = new Map(original?.items);
  return {
    items,
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
    removeItem: (key) => items.delete(key),
  };
}
