import { expect, test } from 'vitest';
import { beyond } from '../../src/render/arena/plan.ts';
import { plotsOf } from '../../src/render/arena/site.ts';
import { dressingOf } from '../../src/render/islands/island-meshes.ts';
import { content } from '../support/expedition.js';

test.each(content.islands)('nothing that dresses $id could be taken for ground, or hides a way back', (island) => {
  const plots = plotsOf(island);
  const { rims, keels, cover, islets } = dressingOf(island);
  const strays = (shapes, isRight) => shapes.flatMap(({ points }) => points).filter((point) => !isRight(point));
  const outside = ({ sides }, { x, z }) => Math.max(...sides.map((side) => beyond(side, [x, z])));
  const isUnder = (insetMetres) => (point) =>
    plots.some((plot) => point.y <= plot.top + 0.001 && outside(plot, point) <= -insetMetres);
  const isAnkleHigh = (point) => plots.some((plot) => outside(plot, point) < 0 && Math.abs(point.y - plot.top) < 0.35);

  expect([rims, keels, islets].map(({ length }) => length)).not.toContain(0);
  expect({
    rims: strays(rims, isUnder(-0.25)),
    keels: strays(keels, isUnder(2.5)),
    cover: strays(cover, isAnkleHigh),
    islets: strays(islets, ({ x, z }) => Math.hypot(x, z) > island.whole.killRadius),
  }).toEqual({ rims: [], keels: [], cover: [], islets: [] });
});
