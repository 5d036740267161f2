import { expect, test } from 'vitest';
import { wallFade } from '../../../src/app/vr/viewpoint/comfort.ts';
import { perchSpot } from '../../../src/app/vr/viewpoint/perch.ts';
import { heading, scale, vec3 } from '../../../src/sim/math/vec3.ts';
import { BODY, depthInside, dropToGround } from '../../../src/sim/movement/collision.ts';
import { findWayBack } from '../../../src/sim/movement/ledges.ts';
import { content } from '../../support/bout.js';

const BEARINGS = Array.from({ length: 24 }, (_, index) => (index * Math.PI) / 12);
const stagesOf = ({ whole, crumbles }) => [whole, ...crumbles.map(({ closed }) => closed)];

test.each(content.arenas)('the perch in $id is clear of every wall, at every stage', (arena) => {
  for (const terrain of stagesOf(arena)) {
    for (const yaw of BEARINGS) {
      const spot = perchSpot(vec3(), terrain, yaw);
      expect(wallFade(terrain, { ...spot, y: spot.y + 1.6 })).toBe(0);
      expect(Math.hypot(spot.x, spot.z)).toBeGreaterThan(7);
    }
  }
});

test.each(content.arenas)('the way back to $id leads to open floor, and not up a tower', (arena) => {
  for (const terrain of stagesOf(arena)) {
    for (const yaw of BEARINGS) {
      const ledge = vec3();
      findWayBack(ledge, terrain, scale(vec3(), heading(vec3(), yaw), terrain.killRadius - 1));
      expect(dropToGround(terrain, ledge, 0.02)).toBeLessThan(0.02);
      expect(depthInside(terrain, ledge, BODY)).toBeLessThan(0.02);
      expect(ledge.y).toBeLessThanOrEqual(2.5);
    }
  }
});
