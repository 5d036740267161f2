import { BufferAttribute, DoubleSide, Group, type IUniform } from 'three';
import type { Palettes } from '../../content/palettes.ts';
import { Copies } from '../figures/copies.ts';
import { FigureMaterials } from '../figures/figure-material.ts';
import { createTable } from '../figures/figure-table.ts';
import type { Sighted } from '../figures/sighted.ts';

const VARYINGS = /* glsl */ `
  varying vec2 vUv;
  varying vec4 vColourDye;
  flat varying vec4 vTeamLayer;
`;

const vertex = /* glsl */ `
  attribute vec4 joints;
  attribute vec4 weights;
  attribute vec3 texels;
  attribute vec4 colours;
  ${VARYINGS}

  mat3x4 follow() {
    vUv = texels.xy;
    vColourDye = colours;
    vTeamLayer = vec4(swatches[3 * teamSwatch() + 1].rgb, texels.z);
    return rowsOf(joints.x) * weights.x + rowsOf(joints.y) * weights.y + rowsOf(joints.z) * weights.z + rowsOf(joints.w) * weights.w;
  }
`;

const fragment = /* glsl */ `
  uniform highp sampler2DArray atlases;
  ${VARYINGS}

  vec3 facing() { return gl_FrontFacing ? vNormal : -vNormal; }

  vec3 paint(vec3 tone) {
    vec4 texel = texture(atlases, vec3(vUv, abs(vTeamLayer.w) - 1.0));
    // Capes and hair are single sheets, so both sides are drawn. The outline's hull has only the one.
    if (vTeamLayer.w < 0.0 && texel.a < 0.5 || vShineHullOpacity.y > 0.5 && !gl_FrontFacing) discard;
    vec3 colour = vColourDye.rgb * (vTeamLayer.w == 0.0 ? vec3(1.0) : texel.rgb);
    vec3 dyed = vTeamLayer.rgb * (0.6 + 0.65 * dot(colour, vec3(0.3, 0.55, 0.15)));
    // The tones are those of a paint, which darken a colour that is already finished.
    return tone * mix(1.15 * colour, dyed, over(0.5, vColourDye.a));
  }
`;

/** Room is made for this many times what is needed, so that it is seldom made again. */
const HEADROOM = 1.5;
/** For each figure: a body and two weapons, and as much again for copies that are no longer in use. */
const TEXELS_PER_FIGURE = 192;

const streamsOf = (vertices: number): Record<string, BufferAttribute> => ({
  joints: new BufferAttribute(new Uint8Array(4 * vertices), 4),
  weights: new BufferAttribute(new Uint8Array(4 * vertices), 4, true),
  texels: new BufferAttribute(new Float32Array(3 * vertices), 3),
  colours: new BufferAttribute(new Uint8Array(4 * vertices), 4, true),
});

/** Draws all the imported bodies, hands and weapons of a `FigureBatch`, however many models they are of, in two calls. */
export class ImportedFigures {
  readonly draws = 2;
  readonly root = new Group();
  private readonly table: ReturnType<typeof createTable>;
  private readonly texels: number;
  readonly materials: FigureMaterials;
  private vertices = 0;
  private copies: Copies;

  constructor(palettes: Palettes, figures: number, atlases: IUniform) {
    this.texels = figures * TEXELS_PER_FIGURE;
    this.table = createTable(this.texels);
    const settings = { side: DoubleSide, forceSinglePass: true };
    this.materials = new FigureMaterials(palettes, this.table, { vertex, fragment, uniforms: { atlases }, settings });
    this.copies = this.makeRoom(1);
  }

  /** `figures` are nearest first. */
  draw(figures: readonly Sighted[]): void {
    const needed = figures.reduce((sum, { model }) => sum + roomFor(model), 0);
    if (needed > this.vertices) {
      this.copies.root.removeFromParent();
      this.copies.dispose();
      this.copies = this.makeRoom(Math.ceil(HEADROOM * needed));
    }
    this.copies.draw(figures, this.table.image.data);
    if (figures.length > 0) this.table.needsUpdate = true;
  }

  dispose(): void {
    for (const part of [this.copies, this.materials, this.table]) part.dispose();
  }

  private makeRoom(vertices: number): Copies {
    this.vertices = vertices;
    const copies = new Copies(this.materials, vertices, this.texels, streamsOf(vertices), 0);
    this.root.add(copies.root);
    return copies;
  }
}

/** In vertices. `Copies` has room for a set number of indices to each, of which a smooth model has more. */
const roomFor = ({ positions, levels }: Sighted['model']): number =>
  Math.max(positions.length / 3, levels[0].length / Copies.INDICES_PER_VERTEX);
