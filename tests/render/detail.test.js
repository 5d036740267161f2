import { Box3, Matrix4, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { palettesFor } from '../../src/content/palettes.ts';
import { siegeView } from '../../src/features/siege/view.ts';
import { Cast } from '../../src/render/figures/cast.ts';
import { FigureBatch } from '../../src/render/figures/figure-batch.ts';
import { Finish } from '../../src/render/figures/finish.ts';
import { MatchView } from '../../src/render/match-view.ts';
import { LEVELS } from '../../src/render/modelling/levels.ts';
import { QUALITIES } from '../../src/render/quality/qualities.ts';
import { fighterMeshes, weaponMesh } from '../../src/render/workshop/stock.ts';
import { vec3 } from '../../src/sim/math/vec3.ts';
import { litter } from '../support/objects.js';
import { ENEMY_KINDS, parade, park, sceneOf, slay } from './siege-scenes.js';
import { content, drawsIn, FLAT, figuresIn, loadLevels, startSession, trianglesIn, viewFrom } from './viewing.js';

await loadLevels(content);

const models = [
  ...content.fighters.map((spec) => [spec.id, fighterMeshes(spec).body]),
  ...content.weapons.map((spec) => [spec.id, weaponMesh(spec).mesh]),
].filter(([, { triangles }]) => triangles > 0);

describe('levels of detail', () => {
  test.each(models)('%s gets cheaper with each, and keeps its size', (_, model) => {
    const { levels, positions } = model;
    const counts = levels.map(({ length }) => length);
    expect(counts).toHaveLength(LEVELS.length + 1);
    expect(counts).toEqual(counts.toSorted((a, b) => b - a));
    expect(counts.at(-1)).toBeLessThan(counts[0] / 2);
    const [whole, ...coarser] = levels.map((indices) =>
      new Box3().setFromPoints(Array.from(indices, (vertex) => new Vector3().fromArray(positions, 3 * vertex))),
    );
    for (const [level, { min, max }] of coarser.entries()) {
      const shrunk = Math.max(...min.sub(whole.min).toArray(), ...max.negate().add(whole.max).toArray());
      expect(shrunk).toBeLessThan(LEVELS[level].keptMetres + LEVELS[level].toleranceMetres);
    }
  });

  const trianglesOf = (place, quality) => {
    const batch = new FigureBatch(palettesFor('ring'), 1);
    batch.begin();
    batch.add(
      weaponMesh(content.weapons.find(({ id }) => id === 'sword')).mesh,
      new Finish(),
      new Matrix4().setPosition(...place),
    );
    batch.end(viewFrom(vec3(), 90, quality));
    return trianglesIn(batch.root);
  };

  test('a model is coarser far off, and sooner at a low quality', () => {
    const [near, far] = [5, 20].map((metres) => trianglesOf([0, 0, -metres]));
    expect(far).toBeLessThan(near / 2);
    expect(far).toBeGreaterThan(0);
    expect(trianglesOf([0, 0, -5], QUALITIES.at(-1))).toBeLessThan(near);
  });

  test('what is out of view is left out, but not what only reaches into it', () => {
    expect([trianglesOf([0, 0, 3]), trianglesOf([8, 0, -3])]).toEqual([0, 0]);
    expect(trianglesOf([0, 0, 0.5])).toBeGreaterThan(0);
  });
});

describe('a crowd that is all in view of a headset keeps to the budget, with nobody left out', () => {
  /** For both eyes. */
  function draw(view, scene, eye) {
    view.update(scene, 1 / 90, { ...FLAT, eye });
    const [, cast] = view.root.children;
    const listed = figuresIn(cast);
    view.update({ ...scene, events: [] }, 0, { ...FLAT, eye }, 0, viewFrom(eye, 170));
    return {
      triangles: 2 * trianglesIn(view.root),
      draws: 2 * drawsIn(view.root).length,
      leftOut: listed - figuresIn(cast),
    };
  }

  test.each([0, 32])('sixteen within 5 m on the heaviest arena, with %i loose things', (things) => {
    const session = startSession({ arena: 'sanctum', bots: '15', foe: 'any' }, true);
    for (const { id, position } of session.world.fighters)
      Object.assign(position, { x: (id % 4) - 1.5, z: -(id >> 2) });
    litter(session.world, things);
    session.advance(0.05, () => {});
    const eye = vec3(0, session.poses[0].head.y, 2);
    const { triangles, draws, leftOut } = draw(new MatchView(session.world), { ...session, blend: 1 }, eye);
    expect([leftOut, triangles > 130_000]).toEqual([0, true]);
    expect(triangles).toBeLessThanOrEqual(230_000);
    expect(draws).toBeLessThanOrEqual(50);
  });

  test('a Siege of 64 within 10 m, with a tank and the slain', async () => {
    const game = parade(Array.from({ length: 63 }, (_, place) => ENEMY_KINDS[place % ENEMY_KINDS.length]));
    for (const { id, position } of game.enemies())
      Object.assign(position, { x: (id % 9) - 4, z: -1 - Math.floor(id / 9) });
    await loadLevels(game.world.content);
    park(game, vec3(8, 0, -4));
    const view = new MatchView(game.world, siegeView);
    const eye = vec3(0, 1.6, 1);
    draw(view, sceneOf(game), eye);
    for (const enemy of game.enemies().slice(0, 6)) slay(enemy);
    game.run(1);
    const { triangles, draws, leftOut } = draw(view, sceneOf(game), eye);
    expect([leftOut, triangles > 350_000]).toEqual([0, true]);
    expect(triangles).toBeLessThanOrEqual(500_000);
    expect(draws).toBeLessThanOrEqual(80);
  });
});

test('a fighter who has moved while out of view is in place on the frame that finds them again', () => {
  const session = startSession({ bots: '1' }, true);
  const cast = new Cast(session.world, palettesFor('ring'));
  const lookFrom = (z) => {
    session.advance(0.1, () => {});
    cast.pose(session, 0.1, FLAT, false, viewFrom(vec3(0, 1.6, z)));
    const [{ bones, isInView, shown }] = cast.actors;
    return { isInView, metres: new Vector3().setFromMatrixPosition(bones[0]).distanceTo(shown.hips) };
  };
  lookFrom(30);
  const unseen = Array.from({ length: 40 }, () => lookFrom(-30)).at(-1);
  expect([unseen.isInView, unseen.metres > 0.5]).toEqual([false, true]);
  expect(lookFrom(30)).toEqual({ isInView: true, metres: 0 });
});
