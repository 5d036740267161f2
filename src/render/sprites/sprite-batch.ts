import {
  BufferAttribute,
  DynamicDrawUsage,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
  type ShaderMaterial,
} from 'three';
import type { Rgb } from '../../content/palettes.ts';
import { type Vec3, vec3 } from '../../sim/math/vec3.ts';
import type { Plane } from '../../sim/specs.ts';
import { FACINGS, type Facing, SPRITE_SHAPES, type SpriteShape, spriteMaterial } from './sprite-material.ts';

/** Where each attribute begins in a sprite's record. */
const [CENTRE, AXIS, COLOUR, SIZE, ROLL, CLIP, STRIDE] = [0, 4, 8, 12, 16, 18, 21];
/** Each attribute's offset and size. */
const LAYOUT = {
  centreShape: [CENTRE, 4],
  axisFacing: [AXIS, 4],
  colour: [COLOUR, 4],
  sizeShift: [SIZE, 4],
  rollDetail: [ROLL, 2],
  clip: [CLIP, 3],
} as const;

/** The record of a sprite that is not clipped. `shape` and `facing` are indices into `SPRITE_SHAPES` and `FACINGS`. */
export const SPRITE_RECORD = {
  centre: CENTRE,
  shape: CENTRE + 3,
  axis: AXIS,
  facing: AXIS + 3,
  colour: COLOUR,
  opacity: COLOUR + 3,
  halfWidth: SIZE,
  halfHeight: SIZE + 1,
  roll: ROLL,
  detail: ROLL + 1,
  length: CLIP,
} as const;

const UP = vec3(0, 1, 0);

/**
 * Flat shapes that are listed afresh on every frame, and drawn in that order in one call. `add` starts a sprite, and
 * the other methods change the latest one.
 */
export class SpriteBatch {
  readonly mesh: Mesh<InstancedBufferGeometry, ShaderMaterial>;
  private readonly capacity: number;
  private readonly floats: Float32Array;
  private readonly buffer: InstancedInterleavedBuffer;
  private readonly listed = { start: 0, count: 0 };
  private count = 0;
  private latest = 0;

  constructor(capacity: number, ink: Rgb) {
    this.capacity = capacity;
    // Sprites beyond the capacity are written to one spare record, which is never drawn.
    this.floats = new Float32Array((capacity + 1) * STRIDE);
    this.buffer = new InstancedInterleavedBuffer(this.floats, STRIDE).setUsage(DynamicDrawUsage);
    const geometry = new InstancedBufferGeometry().setIndex([0, 1, 2, 0, 2, 3]);
    geometry.setAttribute(
      'position',
      new BufferAttribute(new Float32Array([-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, 1, 0]), 3),
    );
    for (const [name, [offset, size]] of Object.entries(LAYOUT)) {
      geometry.setAttribute(name, new InterleavedBufferAttribute(this.buffer, size, offset));
    }
    geometry.instanceCount = 0;
    this.mesh = new Mesh(geometry, spriteMaterial(ink));
    this.mesh.frustumCulled = false;
  }

  begin(): void {
    this.floats.fill(0, 0, this.count * STRIDE);
    this.count = 0;
  }

  add(shape: SpriteShape, centre: Vec3, radiusMetres: number, colour: Rgb, opacity = 1): this {
    const latest = this.open();
    const { floats } = this;
    this.write(CENTRE, centre, SPRITE_SHAPES.indexOf(shape));
    for (let channel = 0; channel < 3; channel++) floats[latest + COLOUR + channel] = colour[channel];
    floats[latest + COLOUR + 3] = opacity;
    floats[latest + SIZE] = radiusMetres;
    floats[latest + SIZE + 1] = radiusMetres;
    return this;
  }

  /** For sprites that come in hundreds, and change little: copies the `SPRITE_RECORD` that begins `at`. */
  addRecord(records: Float32Array, at: number): void {
    const latest = this.open();
    const { floats } = this;
    for (let offset = 0; offset < CLIP; offset++) floats[latest + offset] = records[at + offset];
  }

  facing(facing: Facing, axis: Vec3 = UP): this {
    this.write(AXIS, axis, FACINGS.indexOf(facing));
    return this;
  }

  halfHeight(metres: number): this {
    return this.set(SIZE + 1, metres);
  }

  /** Moves it within its own plane, as a letter is set along a line. */
  shifted(rightMetres: number, upMetres: number): this {
    return this.set(SIZE + 2, rightMetres).set(SIZE + 3, upMetres);
  }

  /** Anticlockwise. On the ground this is a yaw. */
  rolled(radians: number): this {
    return this.set(ROLL, radians);
  }

  detail(value: number): this {
    return this.set(ROLL + 1, value);
  }

  /** Hides whatever lies beyond an upright plane. */
  clipped({ normal, offset }: Plane): this {
    return this.set(CLIP, normal.x)
      .set(CLIP + 1, normal.z)
      .set(CLIP + 2, offset);
  }

  end(): void {
    this.mesh.geometry.instanceCount = this.count;
    this.listed.count = this.count * STRIDE;
    this.buffer.updateRanges[0] = this.listed;
    this.buffer.needsUpdate = this.count > 0;
  }

  dispose(): void {
    this.mesh.geometry.dispose();
    this.mesh.material.dispose();
  }

  /** Returns where the new record begins. */
  private open(): number {
    this.latest = this.count * STRIDE;
    this.count = Math.min(this.count + 1, this.capacity);
    return this.latest;
  }

  private set(offset: number, value: number): this {
    this.floats[this.latest + offset] = value;
    return this;
  }

  private write(offset: number, { x, y, z }: Vec3, index: number): void {
    const { floats } = this;
    const at = this.latest + offset;
    floats[at] = x;
    floats[at + 1] = y;
    floats[at + 2] = z;
    floats[at + 3] = index;
  }
}
