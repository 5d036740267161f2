import { expect, test } from 'vitest';
import { effectShapesOf } from '../../src/render/debug/effect-shapes.ts';
import { distance } from '../../src/sim/math/vec3.ts';
import { effectPosesOf } from '../support/objects.js';
import { abilityTakes, perform } from '../support/takes.js';

/** The first time that an ability leaves one effect of this kind: its spec, its place and its shapes. */
function firstOf(name, kind) {
  let found;
  perform(
    abilityTakes().find((take) => take.name.includes(name)),
    (world) => {
      const pose = effectPosesOf(world).find(({ spec }) => world.content.effects[spec].kind === kind);
      if (found || !pose) return;
      const spec = world.content.effects[pose.spec];
      found = { ...pose, spec, shapes: effectShapesOf(pose, spec) };
    },
  );
  return found;
}

test.each([
  ['/bomb/', 'projectile'],
  ['/bomb/', 'blast'],
  ['/snare-pot/', 'field'],
])('the hitbox of %s as a %s is the ball that the simulation tests', (name, kind) => {
  const { spec, position, shapes } = firstOf(name, kind);
  expect(shapes).toEqual([{ a: position, b: position, radius: spec.radius }]);
});

test("a cone's hitbox has its length and its angle", () => {
  const { spec, position, shapes } = firstOf('/flame-cone/', 'cone');
  const ribs = shapes.filter(({ a }) => distance(a, position) === 0);
  expect(ribs.length).toBeGreaterThan(3);
  for (const { b } of ribs) {
    expect(distance(position, b)).toBeCloseTo(spec.metres);
    expect(position.z - b.z).toBeCloseTo(spec.metres * Math.cos(spec.halfAngle));
  }
});
