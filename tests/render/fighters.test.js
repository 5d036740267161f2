import { Ray, Triangle, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { withExpedition } from '../../src/content/expedition/index.ts';
import { FIGURE_PAINTS } from '../../src/content/paints.ts';
import { palettesFor } from '../../src/content/palettes.ts';
import { Actor } from '../../src/render/figures/actor.ts';
import { Cast } from '../../src/render/figures/cast.ts';
import { BONE_NAMES } from '../../src/render/models/model.ts';
import { fighterMeshes } from '../../src/render/workshop/stock.ts';
import { createCapsule, DAMAGE_BY_BONE, hurtCapsule } from '../../src/sim/pose/capsules.ts';
import { bout, field } from '../support/bout.js';
import { sceneOf } from './siege-scenes.js';
import { beyondCapsule, drawsIn, FLAT, figuresIn, pointsOf, vector } from './viewing.js';

/** A bout with one fighter of each of these specs. */
function lineUp(specs, using = field) {
  const game = bout({ using, fighters: specs.map((_, place) => ({ at: [place * 3, 0, 0] })) });
  for (const { id, state } of game.puppets)
    Object.assign(state, { spec: using.fighters.indexOf(specs[id]), health: specs[id].enemy?.health ?? 0 });
  game.run(2);
  return game;
}

/** The fighter's triangles in the arena, without those of the outline. */
function facesOf({ meshes: { body }, bones }) {
  const boneOf = (vertex) => body.marks[vertex * 4 + 1];
  const points = pointsOf(body).map((point, vertex) => vector(point).applyMatrix4(bones[boneOf(vertex)]));
  return Array.from({ length: body.triangles }, (_, face) => {
    const corners = [...body.levels[0].subarray(face * 3, face * 3 + 3)];
    return {
      triangle: new Triangle(...corners.map((vertex) => points[vertex])),
      dangles: corners.some((vertex) => boneOf(vertex) >= BONE_NAMES.length),
      team: body.marks[corners[0] * 4] === FIGURE_PAINTS.length,
    };
  });
}

const everyone = withExpedition(field);

function standing(spec) {
  const { world, me } = lineUp([spec], everyone);
  const actor = new Actor(world, me.state);
  actor.follow(me.state, me.pose(), 1 / 60);
  const capsules = Object.keys(DAMAGE_BY_BONE).map((bone) => hurtCapsule(createCapsule(), me.pose(), spec.build, bone));
  return { faces: facesOf(actor), capsules };
}

const areaOf = (faces) => faces.reduce((sum, { triangle }) => sum + triangle.getArea(), 0);
const fractionOf = (faces, counts) => areaOf(faces.filter(counts)) / areaOf(faces);

describe.each(everyone.fighters)('$id', (spec) => {
  test('has at most 4,000 triangles, and a normal at every vertex', () => {
    const { body, ownHands } = fighterMeshes(spec);
    expect(body.triangles).toBeLessThanOrEqual(4000);
    for (const { normals } of [body, ...ownHands]) {
      const lengths = Array.from({ length: normals.length / 4 }, (_, at) =>
        Math.hypot(...normals.subarray(4 * at, 4 * at + 3)),
      );
      expect(Math.min(...lengths) / 127).toBeGreaterThan(0.99);
    }
  });

  test("wears the team's colour on over a fifth of its surface", () => {
    expect(fractionOf(standing(spec).faces, ({ team }) => team)).toBeGreaterThan(0.2);
  });

  test('is drawn within 10 cm of its hurt capsules, but for fists, baggage and what dangles', () => {
    const { faces, capsules } = standing(spec);
    const isNear = ({ triangle }) =>
      capsules.some((capsule) => beyondCapsule(triangle.getMidpoint(new Vector3()), capsule) < 0.1 * spec.size);
    const body = faces.filter(({ dangles }) => !dangles);
    expect(fractionOf(body, isNear)).toBeGreaterThan(0.85);
  });

  test('fills the width of its head and its torso to within 7 cm, so that no blow lands on air', () => {
    const { faces, capsules } = standing(spec);
    const reachFrom = (centre, quarter) => {
      const ray = new Ray(vector(centre), new Vector3().setFromCylindricalCoords(1, (quarter * Math.PI) / 2, 0));
      const hits = faces.map(({ triangle: { a, b, c } }) => ray.intersectTriangle(a, b, c, false, new Vector3()));
      return Math.max(...hits.map((hit) => hit?.distanceTo(centre) ?? 0));
    };
    const [head, torso] = capsules;
    const gaps = [head, torso].flatMap(({ b, radius }) =>
      [0, 1, 2, 3].map((quarter) => radius - reachFrom(b, quarter)),
    );
    expect(Math.max(...gaps)).toBeLessThan(0.07);
  });
});

test('sixteen fighters of any mix are all drawn, each with its sword and shield, in a call for each kind of body and one for the rest', () => {
  const { world } = lineUp(Array.from({ length: 16 }, (_, place) => field.fighters[place % field.fighters.length]));
  const cast = new Cast(world, palettesFor(world.arena.id));
  cast.update(sceneOf({ world }), 1 / 60, FLAT);
  expect([drawsIn(cast.root).length, figuresIn(cast.root)]).toEqual([field.fighters.length + 1, 3 * 16]);
});
