import {
  BufferAttribute,
  DynamicDrawUsage,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
  type ShaderMaterial,
} from 'three';
import type { EffectPalette, Rgb } from '../../content/palettes.ts';
import { clamp, inverseLerp, lerp } from '../../sim/math/scalar.ts';
import { addScaled, distance, dot, subtract, type Vec3, vec3 } from '../../sim/math/vec3.ts';
import { SKINS, type Skin, volumeMaterial } from './volume-material.ts';

/** A ball, or with a `halfAngle` the cone that is cut from it about `axis`. */
export interface VolumeShape {
  readonly centre: Vec3;
  readonly axis: Vec3;
  radiusMetres: number;
  halfAngle: number;
  skin: Skin;
  colour: Rgb;
  /** From 0, whole, to 1, gone. */
  wear: number;
  seconds: number;
  /** From 0 to 1, which is white hot. */
  heat: number;
}

export const createVolume = (): VolumeShape => ({
  centre: vec3(),
  axis: vec3(0, 1, 0),
  radiusMetres: 0,
  halfAngle: 0,
  skin: 'outline',
  colour: [0, 0, 0],
  wear: 1,
  seconds: 0,
  heat: 0,
});

const ATTRIBUTES = ['centreRadius', 'axisHalfAngle', 'colourCover', 'skinWearSecondsHeat'];
const STRIDE = 4 * ATTRIBUTES.length;
const COLUMNS = 24;
const ROWS = 16;

/** How opaque a volume may be round the eye, and the cone that sets off just under it. */
const ENGULFED_COVER = 0.12;
const OWN_CONE_COVER = 0.4;
const OWN_CONE_METRES = 1.2;
/** In radii from the middle: from here on a volume leaves enough of the view clear to be drawn in full. */
const CLEAR_RADII = 3;

const _nearest = vec3();

/** The more of the view a volume would fill, the less opaque it may be. */
export function coverOf({ centre, axis, radiusMetres, halfAngle }: VolumeShape, eye: Vec3): number {
  if (halfAngle === 0)
    return lerp(ENGULFED_COVER, 1, inverseLerp(distance(eye, centre) / radiusMetres, 1.1, CLEAR_RADII));
  if (distance(eye, centre) < OWN_CONE_METRES) return OWN_CONE_COVER;
  const along = clamp(dot(subtract(_nearest, eye, centre), axis), 0.1, radiusMetres);
  const radii = distance(eye, addScaled(_nearest, centre, axis, along)) / (along * Math.tan(halfAngle));
  return lerp(ENGULFED_COVER, 1, inverseLerp(radii, 1.1, CLEAR_RADII));
}

/** Its far side comes first and then its near side, so that each volume blends in order with no sorting. */
function createGrid(): InstancedBufferGeometry {
  const points: number[] = [];
  const outside: number[] = [];
  for (let row = 0; row <= ROWS; row++) {
    for (let column = 0; column <= COLUMNS; column++) {
      const [here, above] = [points.length / 3, points.length / 3 + COLUMNS + 1];
      points.push(column / COLUMNS, row / ROWS, 0);
      if (row < ROWS && column < COLUMNS) outside.push(here, here + 1, above, here + 1, above + 1, above);
    }
  }
  const geometry = new InstancedBufferGeometry().setIndex([...[...outside].reverse(), ...outside]);
  return geometry.setAttribute('position', new BufferAttribute(new Float32Array(points), 3));
}

/** Blasts, flames and fields, listed afresh on every frame and drawn in one call. */
export class VolumeBatch {
  readonly mesh: Mesh<InstancedBufferGeometry, ShaderMaterial>;
  private readonly buffer: InstancedInterleavedBuffer;

  constructor(capacity: number, colours: EffectPalette) {
    this.buffer = new InstancedInterleavedBuffer(new Float32Array(capacity * STRIDE), STRIDE).setUsage(
      DynamicDrawUsage,
    );
    const geometry = createGrid();
    for (const [index, name] of ATTRIBUTES.entries()) {
      geometry.setAttribute(name, new InterleavedBufferAttribute(this.buffer, 4, index * 4));
    }
    geometry.instanceCount = 0;
    this.mesh = new Mesh(geometry, volumeMaterial(colours));
    this.mesh.frustumCulled = false;
  }

  begin(): void {
    this.mesh.geometry.instanceCount = 0;
  }

  add(volume: VolumeShape, eye: Vec3): void {
    const { geometry } = this.mesh;
    if (geometry.instanceCount === this.buffer.count) return;
    const { centre, axis, colour } = volume;
    const at = geometry.instanceCount++ * STRIDE;
    this.write(at, centre.x, centre.y, centre.z, volume.radiusMetres);
    this.write(at + 4, axis.x, axis.y, axis.z, volume.halfAngle);
    this.write(at + 8, colour[0], colour[1], colour[2], coverOf(volume, eye));
    this.write(at + 12, SKINS.indexOf(volume.skin), volume.wear, volume.seconds, volume.heat);
  }

  end(): void {
    this.buffer.needsUpdate = this.mesh.geometry.instanceCount > 0;
  }

  dispose(): void {
    this.mesh.geometry.dispose();
    this.mesh.material.dispose();
  }

  private write(at: number, x: number, y: number, z: number, w: number): void {
    const { array } = this.buffer;
    array[at] = x;
    array[at + 1] = y;
    array[at + 2] = z;
    array[at + 3] = w;
  }
}
