import { Ray, Vector3 } from 'three';
import { afterEach, expect, test, vi } from 'vitest';
import { withPacks } from '../../src/content/packs/combine.ts';
import { palettesFor } from '../../src/content/palettes.ts';
import { Cast } from '../../src/render/figures/cast.ts';
import { FigureBatch } from '../../src/render/figures/figure-batch.ts';
import { fighterMeshes, orderInTurn } from '../../src/render/workshop/stock.ts';
import { vec3 } from '../../src/sim/math/vec3.ts';
import { specOf } from '../../src/sim/state/world.ts';
import { AT_EASE, pitch } from '../browser/rig/motion.js';
import { bout } from '../support/bout.js';
import { like, packOf } from '../support/packs.js';
import { buildRig, CHIBI, HUMAN } from '../support/rigs.js';
import { sceneOf } from './siege-scenes.js';
import { FLAT, pointsOf, skinned, vector } from './viewing.js';

const rigs = { human: await buildRig({ shape: HUMAN }), chibi: await buildRig({ shape: CHIBI }) };
const files = Object.entries(rigs).flatMap(([id, rig]) => [
  [`models/${id}.glb`, rig],
  [`fighters/${id}.json`, like('fighters/warden', { model: `models/${id}.glb` })],
]);
const using = withPacks([await packOf(Object.fromEntries(files))]);
const PLAYABLE = using.roster;
await orderInTurn(PLAYABLE);
const EYE = vec3(...AT_EASE.head);
const hands = (left, right) => ({ left: [...left, ...pitch(1)], right: [...right, ...pitch(1)] });
const READY = hands([-0.25, 1.2, -0.4], [0.25, 1.2, -0.4]);

afterEach(() => vi.restoreAllMocks());

/** The triangles of the player's own body, as it is drawn with the hands so. */
function drawnWith(spec, poses, options) {
  const { world, me } = bout({ using, fighters: [{ at: [0, 0, 0], fighter: spec.id }] });
  me.perform(0.5, () => poses);
  const embodied = [poses.left, poses.right].map(([x, y, z, ...q]) => ({
    position: vec3(x, y, z),
    rotation: { x: q[0], y: q[1], z: q[2], w: q[3] },
    tracked: true,
  }));
  const meshes = fighterMeshes(specOf(world, me.state));
  const body = meshes.ownBody?.[options.ownBody] ?? meshes.body;
  const faces = [];
  vi.spyOn(FigureBatch.prototype, 'add').mockImplementation((mesh, _, bones) => {
    if (mesh !== body) return;
    const points = body.imported
      ? skinned(body, bones)
      : pointsOf(body).map((point, at) => vector(point).applyMatrix4(bones[body.marks[at * 4 + 1]]));
    for (let face = 0; face < body.triangles; face++)
      faces.push([...body.levels[0].subarray(face * 3, face * 3 + 3)].map((vertex) => points[vertex]));
  });
  new Cast(world, palettesFor('ring')).update(sceneOf({ world }), 1 / 60, { ...FLAT, eye: EYE, embodied, ...options });
  return faces.filter(([{ y }]) => y > -1);
}

/** The fraction of a view 60° square that they hide, looking ahead or so far down. */
function hiddenBy(faces, downRadians = 0) {
  const steps = Array.from({ length: 13 }, (_, at) => (at / 6 - 1) * Math.tan(Math.PI / 6));
  const ways = steps.flatMap((x) => steps.map((y) => new Vector3(x, y, -1).normalize()));
  const rays = ways.map((way) => new Ray(vector(EYE), way.applyAxisAngle(new Vector3(1, 0, 0), -downRadians)));
  const point = new Vector3();
  return rays.filter((ray) => faces.some((face) => ray.intersectTriangle(...face, false, point))).length / rays.length;
}

test.each(PLAYABLE)('the setting chooses how much of $id is drawn', (spec) => {
  const lowest = (ownBody) => Math.min(...drawnWith(spec, READY, { ownBody }).map(([{ y }]) => y));
  expect(lowest('hands')).toBe(Number.POSITIVE_INFINITY);
  expect(lowest('arms')).toBeGreaterThan(0.8);
  expect(lowest('body')).toBeLessThan(0.1);
});

test.each(PLAYABLE)("$id's own body leaves the view clear", (spec) => {
  const hidden = (poses, downRadians) => hiddenBy(drawnWith(spec, poses, { ownBody: 'body' }), downRadians);
  expect(hidden(READY), 'at the ready').toBe(0);
  expect(hidden(READY, 1), 'the floor ahead').toBeLessThan(0.15);
  expect(hidden(hands([-0.12, 1.6, -0.3], [0.12, 1.6, -0.3])), 'fists up').toBeLessThan(0.08);
  expect(hidden(hands([-0.1, 1.45, -0.7], [0.25, 1.2, -0.4])), 'reaching').toBeLessThan(0.08);
  expect(hidden(hands([-0.25, 1.2, -0.4], [-0.3, 1.7, -0.2])), 'across the face').toBe(0);
  expect(hidden(hands([-0.05, 1.95, -0.2], [0.05, 1.95, -0.2])), 'overhead').toBe(0);
});
