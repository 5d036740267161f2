import { expect, test } from 'vitest';
import { MatchView } from '../../../src/render/match-view.ts';
import { SignBatch } from '../../../src/ui/panels/sign-batch.ts';
import { bout } from '../../support/bout.js';

test('a sign in the arena is drawn first and leaves its depth, so that it covers no warning or plate before it', () => {
  const blended = [];
  new MatchView(bout().world).root.traverse((part) => part.material?.transparent && blended.push(part));
  const [scenery] = new SignBatch().root.children;
  expect(scenery.material).toMatchObject({ depthTest: true, depthWrite: true });
  expect(blended.length).toBeGreaterThan(2);
  expect(scenery.renderOrder).toBeLessThan(Math.min(...blended.map(({ renderOrder }) => renderOrder)));
});
