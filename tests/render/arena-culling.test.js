import { Plane, Ray, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { palettesFor } from '../../src/content/palettes.ts';
import { ArenaView } from '../../src/render/arena/arena-view.ts';
import { PATTERNS } from '../../src/render/arena/patterns.ts';
import { vec3 } from '../../src/sim/math/vec3.ts';
import { castRay } from '../../src/sim/movement/collision.ts';
import { content, drawsIn, startSession, viewFrom } from './viewing.js';

const HALF_EYE_GAP_METRES = 0.04;

const trianglesIn = ({ draws }) =>
  draws.flatMap(({ indices }) =>
    Array.from({ length: indices.length / 3 }, (_, at) => [...indices.slice(3 * at, 3 * at + 3)]),
  );

describe.each(content.arenas)('$id', (arena) => {
  const { world } = startSession({ arena: arena.id, mode: 'timed' });
  const eyes = arena.whole.spawns.slice(0, 4).map(({ position: { x, y, z } }) => vec3(x, y + 1.6, z));

  function look(renderView, view = new ArenaView(world, palettesFor(arena.id).arena)) {
    view.update(world, 0, 0, false, renderView);
    const draws = drawsIn(view.root.children[0]);
    return { view, draws, vertices: new Set(draws.flatMap(({ indices }) => [...indices])) };
  }

  test('a headset draws under 40% of its vertices, in at most five calls for each eye', () => {
    const looks = eyes.map((eye) => look(viewFrom(eye)));
    const mean = looks.reduce((sum, { vertices }) => sum + vertices.size, 0) / looks.length;
    expect(mean).toBeLessThan(0.4 * looks[0].draws[0].geometry.attributes.position.count);
    expect(Math.max(...looks.map(({ draws }) => draws.length))).toBeLessThanOrEqual(5);
  });

  test('every triangle that is left out faces away, is out of view, or is behind something solid', () => {
    const whole = look(undefined);
    const { position } = whole.draws[0].geometry.attributes;
    const pointAt = (vertex) => new Vector3().fromBufferAttribute(position, vertex);
    for (const start of eyes) {
      // The faces were picked a step ago, and still serve.
      const eye = { ...start, x: start.x + 0.9 };
      const renderView = viewFrom(eye);
      const drawn = new Set(trianglesIn(look(renderView, look(viewFrom(start)).view)).map(String));
      const missed = trianglesIn(whole)
        .filter((corners) => !drawn.has(`${corners}`))
        .map((corners) => corners.map(pointAt))
        .filter((points) => new Plane().setFromCoplanarPoints(...points).distanceToPoint(eye) > -HALF_EYE_GAP_METRES)
        .flat()
        .filter((point) => renderView.frustum.containsPoint(point) && castRay(arena.whole, eye, point) === 1);
      expect(missed).toEqual([]);
    }
  });

  test("each triangle's shader has its pattern, and all but one shader have no other", () => {
    const { draws } = look(viewFrom(eyes[0]));
    const patternsOf = ({ material }) => PATTERNS.filter((pattern) => material.defines[`IS_${pattern}`] !== 'false');
    for (const draw of draws) {
      const drawn = new Set(
        Array.from(draw.indices, (vertex) => PATTERNS[draw.geometry.attributes.marks.getW(vertex)]),
      );
      expect(patternsOf(draw)).toEqual(expect.arrayContaining([...drawn]));
    }
    expect(draws.filter((draw) => patternsOf(draw).length > 1).length).toBeLessThanOrEqual(1);
  });

  test('a sway of the head uploads nothing', () => {
    const [eye] = eyes;
    const versionsOf = ({ draws }) => draws.map(({ geometry }) => geometry.index.version);
    const first = look(viewFrom(eye));
    const before = versionsOf(first);
    expect(versionsOf(look(viewFrom({ ...eye, x: eye.x + 0.03 }), first.view))).toEqual(before);
  });
});

test("the ring's bed of mortar is drawn after the stones that hide it", () => {
  const { world } = startSession({ arena: 'ring' });
  const view = new ArenaView(world, palettesFor('ring').arena);
  view.update(world, 0, 0, false, viewFrom(vec3(0, 1.6, 3)));
  const draws = drawsIn(view.root.children[0]);
  const { position } = draws[0].geometry.attributes;
  const down = new Ray(new Vector3(0.3, 1, -2), new Vector3(0, -1, 0));
  const heights = trianglesIn({ draws }).flatMap((corners) => {
    const points = corners.map((vertex) => new Vector3().fromBufferAttribute(position, vertex));
    return down.intersectTriangle(...points, true, new Vector3())?.y ?? [];
  });
  expect(heights.length).toBeGreaterThan(1);
  expect(heights[0]).toBe(Math.max(...heights));
});
