// Scripted exchanges between two players, each of whom acts on what their own screen shows.

import { Button } from '../../src/sim/intent.ts';
import { between } from '../../src/sim/math/random.ts';
import { arm, ease, pitch } from '../browser/rig/motion.js';
import { field, RESULTS, wear } from './bout.js';
import { parrying } from './defences.js';
import { Network, stalled } from './network.js';

const press = (intent, button, down) => {
  intent.controls.buttons = Button.lockOn | (down ? Button[button] : 0);
};

const slash = (intent, { seconds }) => press(intent, 'light', seconds > 0 && seconds < 0.05);

/** Time runs from the attacker's cue. `seen` runs from when this player saw the other's wind-up, and `luck` is 0 to 1. */
export const SCRIPTS = {
  parry: {
    'with a real blade': {
      attack: slash,
      defend: (intent, { seen, luck }) => wear(intent, parrying(seen + 0.04 * luck)),
    },
    'with the guard button': {
      attack: slash,
      defend: (intent, { seen, luck }) => press(intent, 'guard', seen > 0.23 + 0.06 * luck && seen < 0.6),
    },
  },
  hit: {
    'with a real chop': {
      attack: (intent, { seconds, luck }) =>
        wear(intent, { right: arm(pitch(2.3 - 3 * ease(seconds, 0, 0.3 + 0.15 * luck))) }),
      defend: (intent) => press(intent, 'guard', false),
    },
    'with a thrown ability': {
      attack: (intent, { seconds }) => press(intent, 'secondary', seconds > 0 && seconds < 0.05),
      defend: (intent) => press(intent, 'guard', false),
    },
    // The target walks out of reach just after the attacker sees the blow land, and on the server is long gone by then.
    'on someone who is leaving': {
      attack: slash,
      defend: (intent, { seen, luck }) => {
        press(intent, 'guard', false);
        intent.controls.moveForward = seen > 0.12 + 0.1 * luck && seen < 0.7 ? -1 : 0;
      },
    },
  },
};

/** Plays one script over and over. Returns each exchange's results on the server, and whether a stall touched it. */
function* exchanges({ attack, defend }, conditions, seed) {
  const network = new Network(field);
  const [defender, attacker] = [1, 2].map((n) => network.join({ conditions, seed: seed + n, hz: n === 1 ? 90 : 60 }));
  const random = { seed };
  const turn = { cueMs: Number.POSITIVE_INFINITY, seenMs: Number.POSITIVE_INFINITY, luck: 0 };
  const clockOf = (secondsAgo) => ({
    seconds: (network.ms - turn.cueMs) / 1000 - secondsAgo,
    seen: (network.ms - turn.seenMs) / 1000 - secondsAgo,
    luck: turn.luck,
  });
  attacker.intent.controls.yaw = Math.PI;
  attacker.control = (intent, secondsAgo) => attack(intent, clockOf(secondsAgo));
  defender.control = (intent, secondsAgo) => defend(intent, clockOf(secondsAgo));
  defender.onFrame = ({ poses }) => {
    if (poses[1].held[1].state === 'windUp') turn.seenMs = Math.min(turn.seenMs, network.ms);
  };
  network.run(3);

  for (;;) {
    Object.assign(turn, {
      cueMs: Number.POSITIVE_INFINITY,
      seenMs: Number.POSITIVE_INFINITY,
      luck: between(random, 0, 1),
    });
    for (const [id, z] of [0, -between(random, 1.1, 1.3)].entries()) {
      Object.assign(network.world.fighters[id], { percent: 0, stamina: 100, readyTicks: [0, 0, 0, 0] });
      Object.assign(network.world.fighters[id].position, { x: 0, y: 0, z });
    }
    network.run(between(random, 0.8, 0.9));
    turn.cueMs = network.ms;
    network.events.length = 0;
    network.run(1.8);
    yield {
      results: network.events.filter(({ kind }) => RESULTS.includes(kind)).map(({ kind }) => kind),
      stalled: [attacker, defender].some((player) => stalled(player, turn.cueMs, turn.cueMs + 800, 150)),
    };
  }
}

/** Plays until `count` exchanges were clear of stalls, and counts those that ended in `result` and nothing else. */
export function tally(result, script, conditions, count, seed = 1) {
  const totals = { clear: 0, clearSucceeded: 0, stalled: 0, stalledSucceeded: 0 };
  for (const exchange of exchanges(script, conditions, seed)) {
    const group = exchange.stalled ? 'stalled' : 'clear';
    totals[group]++;
    totals[`${group}Succeeded`] += Number(exchange.results.join() === result);
    if (totals.clear === count) break;
  }
  return totals;
}
