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

/** Each attribute's offset and size. */
const LAYOUT = {
  centreShape: [0, 4],
  axisFacing: [4, 4],
  colour: [8, 4],
  sizeShift: [12, 4],
  rollDetail: [16, 2],
  clip: [18, 3],
} as const;
const STRIDE = 21;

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
    this.count = 0;
  }

  add(shape: SpriteShape, centre: Vec3, radiusMetres: number, colour: Rgb, opacity = 1): this {
    this.latest = this.count * STRIDE;
    this.count = Math.min(this.count + 1, this.capacity);
    const { floats, latest } = this;
    for (let at = latest; at < latest + STRIDE; at++) floats[at] = 0;
    this.write(LAYOUT.centreShape[0], centre, SPRITE_SHAPES.indexOf(shape));
    for (let channel = 0; channel < 3; channel++) floats[latest + LAYOUT.colour[0] + channel] = colour[channel];
    floats[latest + LAYOUT.colour[0] + 3] = opacity;
    floats[latest + LAYOUT.sizeShift[0]] = radiusMetres;
    floats[latest + LAYOUT.sizeShift[0] + 1] = radiusMetres;
    return this;
  }

  facing(facing: Facing, axis: Vec3 = UP): this {
    this.write(LAYOUT.axisFacing[0], axis, FACINGS.indexOf(facing));
    return this;
  }

  halfHeight(metres: number): this {
    return this.set(LAYOUT.sizeShift[0] + 1, metres);
  }

  /** Moves it within its own plane, as a letter is set along a line. */
  shifted(rightMetres: number, upMetres: number): this {
    return this.set(LAYOUT.sizeShift[0] + 2, rightMetres).set(LAYOUT.sizeShift[0] + 3, upMetres);
  }

  /** Anticlockwise. On the ground this is a yaw. */
  rolled(radians: number): this {
    return this.set(LAYOUT.rollDetail[0], radians);
  }

  detail(value: number): this {
    return this.set(LAYOUT.rollDetail[0] + 1, value);
  }

  /** Hides whatever lies beyond an upright plane. */
  clipped({ normal, offset }: Plane): this {
    const at = LAYOUT.clip[0];
    return this.set(at, normal.x)
      .set(at + 1, normal.z)
      .set(at + 2, offset);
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
