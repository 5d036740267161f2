import { expect, test } from 'vitest';
import { distance } from '../../src/sim/math/vec3.ts';
import { NONE } from '../../src/sim/specs.ts';
import { effectShapesOf } from '../../src/view/debug/effect-shapes.ts';
import { poseAt } from '../support/poses.js';
import { abilityTakes, perform } from '../support/takes.js';

/** The first time that an ability leaves one effect of this kind: its spec, its place and its shapes. */
function firstOf(name, kind) {
  let found;
  perform(
    abilityTakes().find((take) => take.name.includes(name)),
    (world) => {
      const pose = poseAt(world, 0, world.tick);
      const effect = pose.effects.find(({ spec }) => spec !== NONE && world.content.effects[spec].kind === kind);
      if (found || !effect) return;
      const shapes = effectShapesOf(pose, world.content);
      found = structuredClone({ ...effect, spec: world.content.effects[effect.spec], shapes });
    },
  );
  return found;
}

test.each([
  ['/bomb/', 'projectile', true],
  ['/bomb/', 'blast', true],
  ['/snare-pot/', 'field', false],
])('the hitbox of %s as a %s is the ball that the simulation tests', (name, kind, hurts) => {
  const { spec, position, shapes } = firstOf(name, kind);
  expect(shapes).toEqual([{ a: position, b: position, radius: spec.radius, hurts }]);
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
