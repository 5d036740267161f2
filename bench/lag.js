// Scripted parries and hits through seeded links, counted over all the time, by datagrams and by the WebSocket alone.
import { latestTradeOf, SCRIPTS, snapsOf, successOf, verdictMsOf } from '../tests/support/exchanges.js';
import { WIFI } from '../tests/support/network.js';
import { report } from './report.js';

const EXCHANGES = Number(process.env.CLANGOR_EXCHANGES ?? 200);
const SNAP_MINUTES = 3;
/** Who is there besides the headset that strikes and the screen that is struck. */
const ROOMS = {
  two: [],
  'eight, with four headsets': ['vr', 'vr', 'vr', 'flat', 'flat', 'flat'],
  'eight, with seven headsets': Array(6).fill('vr'),
};

for (const udp of [true, false]) {
  for (const [name, link] of Object.entries(WIFI)) {
    const conditions = { ...link, udp };
    const [atLeast, atMost] = udp ? [95, 5] : [];
    console.log(`  ${name}, by ${udp ? 'UDP' : 'WebSocket'}`);
    report('parries by blade', successOf('parry', SCRIPTS.parry['with a real blade'], conditions, EXCHANGES), '%', {
      atLeast,
    });
    report('VR chops', successOf('hit', SCRIPTS.hit['with a real chop'], conditions, EXCHANGES), '%', { atLeast });
    report('own snaps over 10 cm', snapsOf(conditions, SNAP_MINUTES), 'a minute', { atMost });
  }
}

for (const [room, others] of Object.entries(ROOMS)) {
  console.log(`  in a room of ${room}`);
  for (const roundTripMs of [20, 150]) {
    const ms = verdictMsOf({ roundTripMs, jitterMs: 2, udp: true }, 21, others);
    report(`spark to verdict between two ${roundTripMs} ms links`, ms, 'ms', { atMost: 2 * roundTripMs + 100 });
  }
}
report('a trade begun later at 250 ms than at 20', latestTradeOf(250) - latestTradeOf(20), 'ticks', { atMost: 3 });
