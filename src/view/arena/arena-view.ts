import { BufferGeometry, Group, Mesh, ShaderMaterial } from 'three';
import { ARENA_PAINTS, type ArenaPalette } from '../../content/palettes.ts';
import type { ArenaSpec } from '../../sim/specs.ts';
import { fillGeometry, type MeshData, merge } from '../modelling/merge.ts';
import { once } from '../once.ts';
import { ATMOSPHERE, atmosphereUniforms } from '../shading/atmosphere.ts';
import { TOON_FRAGMENT, TOON_VERTEX, toonUniforms } from '../shading/toon.ts';
import { pieceShapes } from './looks.ts';
import { occlusionAt } from './occlusion.ts';
import { scenery } from './scenery.ts';
import { createSky } from './sky.ts';

const OCCLUSION_SHADE = 0.6;

const vertexShader = /* glsl */ `
  attribute vec4 marks;
  varying vec4 vHaze;
  ${TOON_VERTEX}
  ${ATMOSPHERE}

  void main() {
    pickTones(int(marks.x), marks.z);
    vNormal = normal;
    vHaze = hazeAt(position);
    gl_Position = projectionMatrix * viewMatrix * vec4(position, 1.0);
  }
`;

const fragmentShader = /* glsl */ `
  varying vec4 vHaze;
  ${TOON_FRAGMENT}

  void main() {
    gl_FragColor = vec4(mix(toon(normalize(vNormal)), vHaze.rgb, vHaze.a), 1.0);
  }
`;

/** The pieces and the scenery as one buffer. The same arena always comes out the same. */
export const arenaMesh = once((arena: ArenaSpec, palette: ArenaPalette): MeshData => {
  const random = { seed: 7 };
  const pieces = arena.pieces.flatMap((piece) => pieceShapes(random, arena, piece));
  for (const shape of pieces) {
    const { shadeAt } = shape;
    shape.shade((point) => shadeAt(point) + OCCLUSION_SHADE * occlusionAt(arena.whole.solids, point));
  }
  const shapes = [...pieces, ...scenery(random, arena, palette)];
  return merge(
    shapes.map((shape) => ({ shape: shape.unlined() })),
    ARENA_PAINTS,
  );
});

export class ArenaView {
  readonly root = new Group();
  private readonly meshes: Mesh<BufferGeometry, ShaderMaterial>[];

  constructor(arena: ArenaSpec, palette: ArenaPalette) {
    const swatches = ARENA_PAINTS.map((paint) => palette.swatches[paint]);
    const material = new ShaderMaterial({
      vertexShader,
      fragmentShader,
      defines: { SWATCHES: swatches.length },
      uniforms: { ...toonUniforms(swatches, palette), ...atmosphereUniforms(palette) },
    });
    const land = new Mesh(fillGeometry(new BufferGeometry(), arenaMesh(arena, palette)), material);
    land.frustumCulled = false;
    // After the fighters, who hide part of it.
    land.renderOrder = 1;
    this.meshes = [land, createSky(palette)];
    this.root.add(...this.meshes);
  }

  dispose(): void {
    for (const { geometry, material } of this.meshes) {
      geometry.dispose();
      material.dispose();
    }
  }
}
