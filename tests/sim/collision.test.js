import fc from 'fast-check';
import { expect, test } from 'vitest';
import { add, turn, vec3 } from '../../src/sim/math/vec3.ts';
import { BODY, castRay, depthInside } from '../../src/sim/movement/collision.ts';
import { moveBody } from '../../src/sim/movement/slide.ts';
import { bout, box, content, contentWithArena, FLOOR } from '../support/bout.js';

const ramp = (centre, size, yaw = 0) => ({ ...box(centre, size, yaw), shape: 'ramp' });

function walkInto(...pieces) {
  const game = bout({ using: contentWithArena(FLOOR, ...pieces) });
  game.me.steer(0, 1);
  return game;
}

test('a wall stops a walker, and one at an angle is slid along', () => {
  const square = walkInto(box([0, 2, -3], [40, 4, 1]));
  square.run(90);
  expect(square.me.state.position).toEqual({ x: 0, y: 0, z: expect.closeTo(-2.5 + BODY.radius) });
  const angled = walkInto(box([0, 2, -3], [40, 4, 1], 40));
  angled.run(120);
  expect(angled.me.state.position.x).toBeGreaterThan(2);
  expect(depthInside(angled.world.arena.whole, angled.me.state.position, BODY)).toBeLessThan(0.001);
});

test.each([
  [0.35, 0.35, 1],
  [0.5, 0, 0],
])('a ledge of %f m leaves a walker at %f m', (height, ends, steps) => {
  const { me, run, events } = walkInto(box([0, height / 2, -12], [4, height, 20]));
  run(90);
  expect(me.state.position.y).toBeCloseTo(ends);
  expect(events('stepUp')).toHaveLength(steps);
});

test('a ramp is walked up to the platform that it meets and down again, with the feet on it all the way', () => {
  const { me, run } = walkInto(ramp([0, 1, -4], [4, 2, 4]), box([0, 1, -16], [4, 2, 20]));
  const onTheSlope = () => {
    const { y, z } = me.state.position;
    expect(me.state.grounded).toBe(true);
    if (z < -2 && z > -5.5) expect(y).toBeCloseTo((-z - 2) / 2, 2);
  };
  run(100, onTheSlope);
  expect(me.state.position.y).toBeCloseTo(2);
  me.steer(0, -1);
  run(130, onTheSlope);
  expect(me.state.position.y).toBeCloseTo(0);
});

test('nobody slides down a ramp that they stand on, or walks up one that is too steep', () => {
  const standing = bout({ fighters: [{ at: [0, 3, 0] }], using: contentWithArena(ramp([0, 1, 0], [4, 2, 4])) });
  standing.run(120);
  expect(standing.me.state.position).toEqual({ x: 0, y: expect.closeTo(1), z: 0 });
  const { me, run } = walkInto(ramp([0, 4, -4], [4, 8, 3]));
  run(240);
  expect(me.state.position.y).toBeLessThan(0.5);
});

test('nobody snaps up onto a platform from below', () => {
  const { me, run } = bout({ using: contentWithArena(FLOOR, box([0, 2.6, 0], [6, 0.1, 6])) });
  me.tap('jump');
  run(60, () => expect(me.state.position.y).toBeLessThanOrEqual(2.551 - BODY.height));
  expect(me.state.position.y).toBe(0);
});

test('there is no floor beyond the platforms', () => {
  const { me, runUntil, events } = bout({ using: content });
  me.steer(0, 1);
  runUntil(() => me.state.status === 'out');
  expect(events('land')).toEqual([]);
  expect(events('ko')[0].point.y).toBeLessThan(0);
});

const share = fc.integer({ min: -1000, max: 1000 }).map((n) => n / 1000);
const speed = fc.integer({ min: 0, max: 400 }).map((n) => 10 ** (n / 100));
const launch = fc.tuple(share, share, share, speed);

test('no speed up to 10 km/s gets out of a room with 5 cm walls, or into anything in it', () => {
  const walls = [0, 60, 120, 180, 240, 300].map((yaw) => {
    const radians = (yaw * Math.PI) / 180;
    return box([5 * Math.sin(radians), 3, 5 * Math.cos(radians)], [7, 7, 0.05], yaw);
  });
  const lids = [-0.025, 6].map((y) => box([0, y, 0], [14, 0.05, 14]));
  const furniture = [
    ramp([2, 0.5, 1], [2, 1, 3], 25),
    box([-2, 1, 0], [0.05, 2, 3], 10),
    box([0, 3.5, -2], [3, 0.05, 2]),
  ];
  const using = contentWithArena(...walls, ...lids, ...furniture);
  const staysIn = (launches) => {
    const { world, me, run } = bout({ using });
    for (const [x, y, z, metresPerSecond] of launches) {
      me.state.grounded = false;
      Object.assign(me.state.knockback, { x: x * metresPerSecond, y: y * metresPerSecond, z: z * metresPerSecond });
      me.steer(z, x);
      for (let tick = 0; tick < 12; tick++) {
        run(1);
        const { position } = me.state;
        expect(Math.hypot(position.x, position.z)).toBeLessThan(5.8);
        expect(position.y > -0.001 && position.y < 4.2).toBe(true);
        expect(depthInside(world.arena.whole, position, BODY)).toBeLessThan(0.002);
      }
    }
  };
  fc.assert(fc.property(fc.array(launch, { minLength: 4, maxLength: 8 }), staysIn), { seed: 2, numRuns: 250 });
});

test.each(content.arenas)('no speed tunnels through $name', (arena) => {
  const { world, me } = bout({ using: content });
  const stops = (fromX, fromZ, toX, toZ, from, metres) => {
    const start = { x: 12 * fromX, y: 12 * from, z: 12 * fromZ };
    const solid = arena.pieces[Math.abs(Math.round(toX * 1000)) % arena.pieces.length];
    const spread = 0.2 * (1 - solid.taper / 2);
    // The middle of a ramp's box lies on its slope, and not inside it.
    const sunk = solid.shape === 'ramp' ? 0.3 * solid.size.y : 0;
    const inside = vec3(toX * spread * solid.size.x, -sunk, toZ * spread * solid.size.z);
    add(inside, turn(inside, inside, solid.yaw), solid.centre);
    const motion = Object.fromEntries(['x', 'y', 'z'].map((axis) => [axis, (inside[axis] - start[axis]) * metres]));
    Object.assign(me.state.position, start);
    me.state.grounded = false;
    moveBody({ ...world, arena }, me.state, motion);
    const unhindered = ['x', 'y', 'z'].every(
      (axis) => Math.abs(start[axis] + motion[axis] - me.state.position[axis]) < 0.01,
    );
    return !unhindered && depthInside(arena.whole, me.state.position, BODY) < 0.002;
  };
  const side = fc.constantFrom(-1, 1);
  fc.assert(fc.property(share, share, share, share, side, speed, stops), { seed: 3, numRuns: 2000 });
});

test('a ray reports how much of its way is free, allowing for its radius', () => {
  const [arena] = contentWithArena(box([0, 0, -5], [2, 2, 2])).arenas.filter(({ id }) => id === 'ring');
  const cast = (x, radius) => castRay(arena.whole, { x, y: 0, z: 0 }, { x, y: 0, z: -8 }, radius);
  expect([cast(0, 0), cast(0, 1), cast(1.5, 0)]).toEqual([0.5, 0.375, 1].map((value) => expect.closeTo(value)));
});
