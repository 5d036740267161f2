import { scale, vec3 } from '../../sim/math/vec3.ts';
import type { Build } from '../../sim/specs.ts';
import type { MeshShape } from '../modelling/shape.ts';
import type { FighterModel } from './model.ts';

/** Models a body of this build as one `size` times smaller, and enlarges all of it, so that its girth and gear keep in proportion. */
export function enlarged(make: (build: Build) => FighterModel, build: Build, size: number): FighterModel {
  const measures = Object.entries(build).map(([measure, metres]) => ({ [measure]: metres / size }));
  const model = make(Object.assign({ ...build }, ...measures));
  const { trunk, limbs, springBones } = model;
  const parts: (readonly MeshShape[])[] = [...Object.values(trunk), ...Object.values(limbs)];
  for (const shape of new Set([...parts, ...springBones.map(({ shapes }) => shapes)].flat())) {
    const { shadeAt } = shape;
    shape.scale(size).shade((point) => shadeAt(point.clone().divideScalar(size)));
  }
  return {
    ...model,
    springBones: springBones.map((bone) => ({
      ...bone,
      joints: bone.joints.map((joint) => scale(vec3(), joint, size)),
    })),
  };
}
