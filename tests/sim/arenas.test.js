import { describe, expect, test } from 'vitest';
import { ZONE_LOOKS } from '../../src/content/art.ts';
import { add, heading, levelDistance, turn, vec3 } from '../../src/sim/math/vec3.ts';
import { BODY, depthInside } from '../../src/sim/movement/collision.ts';
import { isInZone, topOf, zoneAt } from '../../src/sim/movement/zones.ts';
import { bout, content } from '../support/bout.js';

const arenaNamed = (name) => content.arenas.find(({ id }) => id === name);
const stagesOf = ({ whole, crumbles }) => [whole, ...crumbles.map(({ closed }) => closed)];
const LARGE = content.arenas.filter(({ crumbles }) => crumbles.length > 0);

const spanOf = ({ solids }, axis) =>
  Math.max(...solids.map(({ max }) => max[axis])) - Math.min(...solids.map(({ min }) => min[axis]));
const gapAlong = (a, b, axis) => Math.max(0, a.min[axis] - b.max[axis], b.min[axis] - a.max[axis]);
const gapBetween = (a, b, axes) => Math.hypot(...axes.map((axis) => gapAlong(a, b, axis)));

/** Everything that a chain of `leadsTo` reaches from `first`. */
function spread(first, all, leadsTo) {
  const reached = new Set(first);
  for (const from of reached) for (const to of all) if (leadsTo(from, to)) reached.add(to);
  return reached;
}

/** A fighter at `at` who faces `yaw`. */
const visit = (arena, at, yaw, fighter = 'warden') =>
  bout({ using: { ...content, arenas: [{ ...arena, id: 'ring' }] }, fighters: [{ at, yaw, fighter }] });

/** One of each set of copies: they differ only in their bearing. */
const zonesOf = (look) =>
  content.arenas.flatMap((arena) => {
    const radiusOf = ({ centre }) => Math.hypot(centre.x, centre.z).toFixed(1);
    const zones = arena.whole.zones.filter((zone) => zone.look === look);
    return [...new Map(zones.map((zone) => [radiusOf(zone), { id: arena.id, arena, zone }])).values()];
  });

const footOf = ({ centre, size }) => [centre.x, centre.y - size.y / 2, centre.z];

test.each(content.arenas)('in $id a zone is found from each of its corners, at every stage', (arena) => {
  for (const terrain of stagesOf(arena)) {
    for (const { kind, centre, size, yaw } of terrain.zones) {
      for (const [across, along] of [-0.49, 0.49].flatMap((x) => [-0.49, 0.49].map((z) => [x, z]))) {
        const feet = add(vec3(), centre, turn(vec3(), vec3(across * size.x, 0, along * size.z), yaw));
        const first = terrain.zones.find((zone) => zone.kind === kind && isInZone(zone, feet));
        expect(terrain.zones.indexOf(zoneAt(terrain, kind, feet))).toBe(terrain.zones.indexOf(first));
        expect(first).toBeDefined();
      }
    }
    expect(zoneAt(terrain, 'water', vec3(0, 500, 0))).toBeNull();
  }
});

test.each([
  ['pit', 80],
  ['cross', 60],
  ['split', 60],
  ['sanctum', 200],
])('%s is %i m square', (id, metres) => {
  for (const axis of ['x', 'z']) expect(spanOf(arenaNamed(id).whole, axis)).toBeCloseTo(metres);
});

test('between them the arenas use every surface and every kind of zone', () => {
  const surfaces = new Set(content.arenas.flatMap(({ pieces }) => pieces.map(({ surface }) => surface)));
  const looks = new Set(content.arenas.flatMap(({ whole }) => whole.zones.map(({ look }) => look)));
  expect(surfaces).toEqual(new Set(content.surfaces.keys()));
  expect(looks).toEqual(new Set(ZONE_LOOKS));
});

describe.each(content.arenas)('$id', (arena) => {
  const { spawns } = arena.whole;

  test('16 can start in it, with 4 m of headroom, and the first two close together', () => {
    const tall = { ...BODY, height: 4 };
    expect(spawns.length).toBeGreaterThanOrEqual(16);
    expect(spawns.filter(({ position }) => depthInside(arena.whole, position, tall) > 0.01)).toEqual([]);
    expect(levelDistance(spawns[0].position, spawns[1].position)).toBeLessThanOrEqual(6);
  });

  test('at every stage, each piece rises from the void or is joined to the middle', () => {
    for (const { solids, killHeight } of stagesOf(arena)) {
      const footings = solids.filter(({ min, max }) => min.y <= killHeight || (min.x === -max.x && min.z === -max.z));
      const held = spread(footings, solids, (a, b) => gapBetween(a, b, ['x', 'y', 'z']) < 0.01);
      expect(solids.filter((solid) => !held.has(solid))).toEqual([]);
    }
  });

  test('at every stage, a walk, one jump or a ladder leads to all that can be stood on', () => {
    for (const { solids, zones } of stagesOf(arena)) {
      const pieceOf = ({ piece }) => arena.pieces[piece];
      const floors = solids.filter((solid) => {
        const roofed = solids.some((above) => above.min.y === solid.max.y && pieceOf(solid).look === 'column');
        return content.surfaces[pieceOf(solid).surface].shed === 0 && !roofed;
      });
      const hasLadder = (solid) =>
        zones.some((zone) => {
          const near = gapBetween(solid, { min: zone.centre, max: zone.centre }, ['x', 'z']) < 1;
          return zone.kind === 'ladder' && near && topOf(zone) === solid.max.y;
        });
      const entryOf = (solid) => (pieceOf(solid).shape === 'ramp' ? solid.min.y : solid.max.y);
      const leadsTo = (a, b) => gapBetween(a, b, ['x', 'z']) <= 4 && (entryOf(b) - a.max.y <= 2.5 || hasLadder(b));
      const reached = spread([floors[0]], floors, leadsTo);
      expect(floors.filter((floor) => !reached.has(floor)).map(pieceOf)).toEqual([]);
    }
  });
});

test.each(LARGE)('$id crumbles to a small core with 8 spawns, and nothing that stops a launch', (arena) => {
  const core = arena.crumbles.at(-1).closed;
  expect(spanOf(core, 'x')).toBeLessThan(17);
  expect(core.spawns.length).toBeGreaterThanOrEqual(8);
  expect(Math.max(...core.solids.map(({ max }) => max.y))).toBeLessThanOrEqual(0.35);
});

test.each(zonesOf('ladder'))('a ladder in $id leads to the floor at its top', ({ arena, zone }) => {
  const { me, runUntil, run } = visit(arena, footOf(zone), zone.yaw);
  run(10);
  me.steer(0, 1);
  runUntil(() => me.state.motor.mode === 'ladder', 30);
  runUntil(() => me.state.grounded && me.state.motor.mode === 'foot', 200);
  expect(me.state.position.y).toBeCloseTo(topOf(zone));
});

test.each(zonesOf('launcher'))('a launcher in $id throws everyone on to ground', ({ arena, zone }) => {
  for (const { id } of content.roster) {
    const [x, y, z] = footOf(zone);
    const ahead = heading(vec3(), zone.yaw);
    const { me, run, runUntil } = visit(arena, [x - ahead.x * 0.9, y, z - ahead.z * 0.9], zone.yaw, id);
    me.steer(0, 1);
    run(10);
    runUntil(() => me.state.grounded, 100);
    expect(me.state.position.y).toBeGreaterThanOrEqual(Math.min(y, 0));
    expect(levelDistance(me.state.position, zone.centre)).toBeGreaterThan(2);
  }
});

test.each([
  ['split', [8, -3.5, 9.5], Math.PI, -2.25],
  ['sanctum', [11, -4.2, 46], Math.PI / 2, -3],
])('a swimmer in %s can wade out', (id, at, yaw, bank) => {
  const { me, runUntil } = visit(arenaNamed(id), at, yaw);
  runUntil(() => me.state.motor.mode === 'water', 10);
  me.steer(0, 1);
  expect(runUntil(() => me.state.grounded && me.state.position.y > bank - 0.01)).toBeLessThan(180);
});

test.each([
  ['the dais', [0, -3, 26], 0, 0],
  ['a gallery', [33, -3, 0], -Math.PI / 2, 2],
])('stairs lead from the ground of the sanctum to %s', (_place, at, yaw, height) => {
  const { me, runUntil, events } = visit(arenaNamed('sanctum'), at, yaw);
  me.steer(0, 1);
  runUntil(() => me.state.position.y > height - 0.01, 240);
  expect(events('land')).toEqual([]);
});
