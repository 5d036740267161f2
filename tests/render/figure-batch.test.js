import { Matrix4, NormalBlending } from 'three';
import { beforeAll, expect, test } from 'vitest';
import { palettesFor } from '../../src/content/palettes.ts';
import { FigureBatch } from '../../src/render/figures/figure-batch.ts';
import { Finish } from '../../src/render/figures/finish.ts';
import { fighterMeshes, weaponMesh } from '../../src/render/workshop/stock.ts';
import { vec3 } from '../../src/sim/math/vec3.ts';
import { content, drawsIn, figuresIn, loadLevels, viewFrom } from './viewing.js';

beforeAll(() => loadLevels(content));

const BODIES = content.roster.map((spec) => fighterMeshes(spec).body);
const WEAPONS = content.weapons.map((spec) => weaponMesh(spec).mesh).filter(({ triangles }) => triangles > 0);
const SWORD = weaponMesh(content.weapons.find(({ id }) => id === 'sword')).mesh;

/** Each of `things` is a model, how far ahead of the eye it is, and its opacity. */
function draw(batch, things, allowance) {
  batch.begin();
  for (const [model, metres, opacity = 1] of things)
    batch.add(model, new Finish().faded(opacity), new Matrix4().setPosition(0, 0, -metres));
  batch.end(viewFrom(vec3()), allowance);
  return drawsIn(batch.root);
}

const batchOf = (figures = 16) => new FigureBatch(palettesFor('ring'), figures);
const isSolid = ({ material }) =>
  !material.alphaToCoverage && !material.transparent && material.blending === NormalBlending;

test('bodies are opaque and drawn nearest first, after what is held at the eye and before other weapons', () => {
  const things = [
    [SWORD, 3],
    [BODIES[0], 6],
    [BODIES[1], 2],
    [WEAPONS[0], 0.8],
    [BODIES[2], 4],
  ];
  const draws = draw(batchOf(), things);
  const order = [WEAPONS[0], BODIES[1], BODIES[2], BODIES[0], SWORD];
  expect(draws.map(({ triangles }) => 3 * triangles)).toEqual(order.map(({ levels }) => levels[0].length));
  expect(draws.every(isSolid)).toBe(true);
});

test('a hand is drawn before the shield that it hides', () => {
  const [hand] = fighterMeshes(content.roster[0]).ownHands;
  const shield = weaponMesh(content.weapons.find(({ id }) => id === 'shield')).mesh;
  const [{ geometry, indices }] = draw(batchOf(), [
    [shield, 0.6],
    [hand, 0.6],
  ]);
  const { array } = geometry.attributes.record;
  expect(indices.filter((vertex) => array[vertex] === array[indices[0]])).toHaveLength(hand.levels[0].length);
});

test('only what is faded, or passes through the eye, is a ghost', () => {
  const solidity = (...thing) => draw(batchOf(), [thing]).map(isSolid);
  expect([solidity(SWORD, 2, 0.3), solidity(BODIES[0], 2, 0.3), solidity(SWORD, -0.4)]).toEqual([
    [false],
    [false],
    [false],
  ]);
  // The eye is well within this one's bounding sphere.
  expect(solidity(SWORD, 0.5)).toEqual([true]);
});

test('a vertex is drawn from its own streams, and each copy of a weapon has a record of its own', () => {
  const batch = batchOf();
  const [{ geometry, indices }] = draw(batch, [
    [SWORD, 2],
    [SWORD, 3],
  ]);
  const pointsOf = (positions, vertices) => Array.from(vertices, (at) => positions.subarray(3 * at, 3 * at + 3).join());
  const sword = pointsOf(SWORD.positions, SWORD.levels[0]);
  expect(pointsOf(geometry.attributes.position.array, indices)).toEqual([...sword, ...sword]);
  expect(figuresIn(batch.root)).toBe(2);
});

test('weapons that only move, or change places, upload no indices or vertices', () => {
  const batch = batchOf();
  const versionsAt = (...metres) => {
    const [{ geometry }] = draw(
      batch,
      metres.map((each, at) => [WEAPONS[at % 2], each]),
    );
    return [geometry.index.version, geometry.attributes.position.version];
  };
  const first = versionsAt(2, 3, 4, 5);
  expect(versionsAt(5, 4, 3.5, 2)).toEqual(first);
  expect(versionsAt(5, 4, 3.5, 20)).toEqual([first[0] + 1, first[1]]);
});

test('copies that are no longer needed make room for those that are', () => {
  const batch = batchOf(4);
  for (const weapon of WEAPONS) {
    draw(batch, Array(8).fill([weapon, 3]));
    expect(figuresIn(batch.root)).toBe(8);
  }
});

test('with few calls to spare, distant bodies are drawn as finely as nearer ones, and nobody is left out', () => {
  const things = BODIES.flatMap((body) => [3, 10, 20, 40].map((metres) => [body, metres]));
  const batch = batchOf();
  expect(draw(batch, things)).toHaveLength(16);
  expect(draw(batch, things, { triangles: 1e6, draws: 9 })).toHaveLength(6);
  expect(figuresIn(batch.root)).toBe(16);
});
