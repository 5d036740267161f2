// Scripted exchanges between two players, each of whom acts on what their own screen shows.

import { Button } from '../../src/sim/intent.ts';
import { between, chance } from '../../src/sim/math/random.ts';
import { median } from '../../src/sim/math/scalar.ts';
import { length } from '../../src/sim/math/vec3.ts';
import { arm, ease, pitch } from '../browser/rig/motion.js';
import { field, RESULTS, wear } from './bout.js';
import { parrying } from './defences.js';
import { Network } from './network.js';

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

/** Plays one script over and over. Returns each exchange's results on the server. */
function* exchanges({ attack, defend }, conditions, seed, others = []) {
  const network = new Network(field);
  const [defender, attacker] = [1, 2].map((n) => network.join({ conditions, seed: seed + n, hz: n === 1 ? 90 : 60 }));
  for (const device of others) {
    const other = network.join({ conditions });
    if (device === 'vr') other.control = (intent) => wear(intent, {});
  }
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
  const verdict = { sparkMs: null, ms: null };
  attacker.onFrame = ({ events }) => {
    if (events.some(({ kind }) => kind === 'contact')) verdict.sparkMs ??= network.ms;
    if (events.some(({ kind }) => RESULTS.includes(kind))) verdict.ms ??= network.ms;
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
    for (const at of others.keys()) Object.assign(network.world.fighters[2 + at].position, { x: 3 * at, y: 0, z: 10 });
    network.run(between(random, 0.8, 0.9));
    turn.cueMs = network.ms;
    network.events.length = 0;
    Object.assign(verdict, { sparkMs: null, ms: null });
    network.run(1.8);
    yield {
      results: network.events.filter(({ kind }) => RESULTS.includes(kind)).map(({ kind }) => kind),
      verdictMs: verdict.ms - verdict.sparkMs,
    };
  }
}

function take(count, script, conditions, seed, others) {
  const playing = exchanges(script, conditions, seed, others);
  return Array.from({ length: count }, () => playing.next().value);
}

/** Of `count` exchanges, whatever the link did meanwhile, the percentage that ended in `result` and nothing else. */
export const successOf = (result, script, conditions, count, seed = 1) =>
  (100 * take(count, script, conditions, seed).filter(({ results }) => results.join() === result).length) / count;

/** The median time from the attacker's spark to their hearing the verdict. `others` has the device of each bystander. */
export const verdictMsOf = (conditions, count = 21, others = []) =>
  median(take(count, SCRIPTS.hit['with a real chop'], conditions, 1, others).map(({ verdictMs }) => verdictMs));

/** How often a minute a correction moves a player by over 10 cm, who runs, turns, jumps and dashes at random. */
export function snapsOf(conditions, minutes, seed = 1) {
  const network = new Network(field);
  const player = network.join({ conditions, seed });
  const random = { seed };
  let snaps = 0;
  player.control = (intent) => {
    wear(intent, {});
    const { controls } = intent;
    const { x, z } = player.client.session.world.fighters[0].position;
    const way = Math.hypot(x, z) > 30 ? Math.atan2(-x, z) : between(random, -Math.PI, Math.PI);
    if (chance(random, 0.05)) Object.assign(controls, { moveRight: Math.sin(way), moveForward: Math.cos(way) });
    controls.buttons = (chance(random, 0.01) ? Button.jump : 0) | (chance(random, 0.01) ? Button.dash : 0);
  };
  network.run(5);
  player.onFrame = ({ correction }) => {
    snaps += length(correction) > 0.1;
  };
  network.run(60 * minutes);
  return snaps / minutes;
}

/** How many ticks after a 20 ms player's chop begins one with this round trip can begin their own, and still land it. */
export function latestTradeOf(roundTripMs) {
  const lands = (laterTicks) => {
    const network = new Network(field);
    const players = [20, roundTripMs].map((ms) => network.join({ conditions: { roundTripMs: ms, jitterMs: 0 } }));
    network.run(2);
    for (const [id, z] of [0, -1.2].entries()) Object.assign(network.world.fighters[id].position, { x: 0, y: 0, z });
    const firstTick = network.world.tick + 90;
    for (const [id, player] of players.entries()) {
      const from = firstTick + id * laterTicks;
      player.control = (intent) => press(intent, 'heavy', player.client.session.world.tick === from);
    }
    network.run(3);
    return network.events.some(({ kind, attacker }) => kind === 'hit' && attacker === 1);
  };
  return Array.from({ length: 30 }, (_, ticks) => ticks).findLast(lands) ?? -1;
}
