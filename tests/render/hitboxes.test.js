import { expect, test } from 'vitest';
import { Hitboxes } from '../../src/render/debug/hitboxes.ts';
import { LineBatch } from '../../src/render/debug/line-batch.ts';
import { pointsOf, startSession } from './viewing.js';

test('a batch of lines keeps every vertex as it grows', () => {
  const lines = new LineBatch();
  const points = Array.from({ length: 1500 }, (_, x) => ({ x, y: 1, z: 2 }));
  lines.begin();
  for (const point of points) lines.addVertex(point, { r: point.x, g: point.y, b: point.z });
  lines.end();
  const { attributes, drawRange } = lines.mesh.geometry;
  for (const { array } of [attributes.position, attributes.color]) {
    expect(pointsOf({ positions: array.subarray(0, 3 * drawRange.count) })).toEqual(points);
  }
});

test("the hitboxes' buffers, which are sent whole on every frame, are under twice the size of what is drawn", () => {
  const session = startSession({ bots: '15' });
  session.advance(0.1, () => {});
  const hitboxes = new Hitboxes();
  hitboxes.update(session, true);
  const { attributes, drawRange } = hitboxes.mesh.geometry;
  expect(drawRange.count).toBeGreaterThan(16 * 6 * 100);
  expect(attributes.position.count).toBeLessThan(2 * drawRange.count);
});
