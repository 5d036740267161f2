import { expect, test } from 'vitest';
import { BODY, depthInside } from '../../src/sim/movement/collision.ts';
import { bout, content } from '../support/bout.js';

const BEARINGS = [0, 0.2, 0.9, 2.4, 4.1];

/** A fighter in the air beside the ring, who faces its middle. */
function beside(bearing, metres, height) {
  const at = [Math.sin(bearing) * metres, height, Math.cos(bearing) * metres];
  const game = bout({ using: content, fighters: [{ at, yaw: bearing }] });
  game.me.state.grounded = false;
  return game;
}

test.each(BEARINGS)('a fighter who dashes under the ring from %f meets rock, and falls clear of it', (bearing) => {
  const { world, me, runUntil, events } = beside(bearing, 7.6, -3);
  me.steer(0, 1);
  me.tap('dash');
  let deepest = 0;
  runUntil(() => {
    deepest = Math.max(deepest, depthInside(world.arena.whole, me.state.position, BODY));
    return events('ko').length > 0;
  }, 120);
  expect(deepest).toBeLessThan(0.01);
  expect(events('land')).toEqual([]);
});

test.each(BEARINGS)('a jump from under the lip at %f slides out along the rock and past the edge', (bearing) => {
  const { me, run } = beside(bearing, 7.1, -3.4);
  me.tap('jump');
  let highest = Number.NEGATIVE_INFINITY;
  run(30, () => {
    highest = Math.max(highest, me.state.position.y);
  });
  expect(highest).toBeGreaterThan(-2.8);
});
