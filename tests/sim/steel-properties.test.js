import { describe, expect, test } from 'vitest';
import { SIDES } from '../../src/sim/intent.ts';
import { distance, vec3 } from '../../src/sim/math/vec3.ts';
import { castRay } from '../../src/sim/movement/collision.ts';
import { toArena } from '../../src/sim/pose/play-space.ts';
import { terrainOf } from '../../src/sim/state/world.ts';
import { isDeflected } from '../../src/sim/steel/steel.ts';
import { canHurt } from '../../src/sim/swing/judge.ts';
import { box, contentWithTerrain, WEAPONS } from '../support/bout.js';
import { poseAt } from '../support/poses.js';
import { depthInArena, depthInSteel, gapToPoint, solidsOf } from '../support/steel.js';
import { fence, madeUpClip } from '../support/swordplay.js';

/** Pillars, thin screens and a low wall, so that there is always stone within a blade's length. */
const using = contentWithTerrain({
  spawns: [{ at: [0, 0, 1] }, { at: [0, 0, -1] }],
  pieces: [
    box([0, -1, 0], [40, 2, 40]),
    ...[0, 1, 2, 3, 4, 5].map((n) => box([2 * Math.sin(n), 1.5, 2 * Math.cos(n)], [n % 2 ? 0.1 : 0.5, 3, 0.6], n * 37)),
    box([0, 0.45, 3.4], [6, 0.9, 0.3]),
    ...[0, 90].flatMap((yaw) => [-4.5, 4.5].map((at) => box(yaw ? [at, 6, 0] : [0, 6, at], [9, 12, 0.4], yaw))),
  ],
});

const SEEDS = Number(process.env.CLANGOR_SEEDS ?? 2);
const MOST_SEEDS = 8;

function observe(weapon, lagTicks) {
  const seen = { inStone: 0, inSteel: 0, offHand: 0, offBlock: 0, walled: 0, sprung: 0 };
  const counts = { stone: 0, steel: 0, blocks: 0, hits: 0, free: 0, returns: 0 };
  const worst = (name, value) => {
    seen[name] = Math.max(seen[name], value);
  };
  const watch = (world) => {
    const { tick, fighters, events } = world;
    const [me, foe] = fighters;
    for (const side of SIDES) {
      const { steel, stroke } = me.hands[side];
      const pose = poseAt(world, 0, tick);
      if (!pose.present) continue;
      for (const { id } of fighters) worst('inStone', depthInArena(world, solidsOf(world, id, side)));
      worst('inSteel', depthInSteel(world, me, side, foe));
      counts.stone += steel.touching === 'stone';
      counts.steel += steel.pressTicks > 0;
      if (steel.touching === 'nothing' && !steel.ghostly) {
        counts.free++;
        worst('offHand', distance(pose.arms[side].end, toArena(vec3(), me, me.intent.tracking.grips[side].position)));
        worst('offHand', Number(isDeflected(steel)));
      }
      counts.returns += steel.ghostly;
      const struck = events.some(
        ({ kind, attacker, hand, detail }) =>
          kind === (lagTicks > 0 ? 'contact' : 'hit') && attacker === 0 && hand === side && detail < 0,
      );
      if (struck && (!canHurt(stroke) || pose.held[side].state === 'ghost')) seen.sprung++;
    }
    for (const { kind, attacker, target, point, hand, guardHand, detail } of events) {
      if (detail >= 0) continue;
      if (kind === 'block') {
        counts.blocks++;
        // The weapons met in the view of one or the other, during a tick.
        const ticks = Array.from({ length: lagTicks + 2 }, (_, ago) => tick - ago);
        worst('offBlock', Math.min(...ticks.map((at) => gapToPoint(solidsOf(world, target, guardHand, at), point))));
      } else if (kind === 'hit') {
        counts.hits++;
        const isOpen = (at) => castRay(terrainOf(world), poseAt(world, attacker, at).arms[hand].end, point) > 0.85;
        if (!Array.from({ length: lagTicks + 2 }, (_, ago) => tick - ago).some(isOpen)) seen.walled++;
      }
    }
  };
  // A short blade is seldom forced through anything, so it plays on until all has been seen.
  for (let seed = 1; seed <= SEEDS || (seed <= MOST_SEEDS && Object.values(counts).includes(0)); seed++) {
    const foe = using.roster[seed % using.roster.length].id;
    fence(madeUpClip(seed, 40), { weapon, foe, level: '4', seed: `${seed}` }, watch, { using, lagTicks });
  }
  return { seen, counts };
}

describe.each([0, 9])('seen %i ticks late', (lagTicks) => {
  test.each(WEAPONS)('the $id is solid among pillars, against a bot', ({ id }) => {
    const { seen, counts } = observe(id, lagTicks);
    expect(Object.keys(counts).filter((name) => counts[name] === 0)).toEqual([]);
    expect(seen.inStone).toBeLessThan(0.03);
    expect(seen.inSteel).toBeLessThan(0.03);
    expect(seen.offHand).toBeLessThan(0.002);
    expect(seen.offBlock).toBeLessThan(0.15);
    expect([seen.walled, seen.sprung]).toEqual([0, 0]);
  });
});
