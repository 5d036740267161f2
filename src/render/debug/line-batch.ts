import { BufferAttribute, BufferGeometry, type Color, DynamicDrawUsage, LineBasicMaterial, LineSegments } from 'three';
import type { Vec3 } from '../../sim/math/vec3.ts';

const FIRST_VERTICES = 256;

/** Lines that are listed afresh on every frame, and seen through everything else. Its room grows as it is needed. */
export class LineBatch {
  readonly mesh = new LineSegments(
    new BufferGeometry(),
    new LineBasicMaterial({ vertexColors: true, depthTest: false, transparent: true }),
  );
  private positions = this.enlarge('position', FIRST_VERTICES);
  private colours = this.enlarge('color', FIRST_VERTICES);
  private count = 0;

  constructor() {
    this.mesh.frustumCulled = false;
  }

  begin(): void {
    this.count = 0;
  }

  /** Each two of these make a line. */
  addVertex({ x, y, z }: Vec3, { r, g, b }: Color): void {
    if (this.count === this.positions.count) {
      // three frees the buffers that a geometry holds as it is disposed of, and makes new ones when it is next drawn.
      this.mesh.geometry.dispose();
      this.positions = this.enlarge('position', 2 * this.count);
      this.colours = this.enlarge('color', 2 * this.count);
    }
    this.positions.setXYZ(this.count, x, y, z);
    this.colours.setXYZ(this.count++, r, g, b);
  }

  end(): void {
    this.mesh.geometry.setDrawRange(0, this.count);
    this.positions.needsUpdate = this.colours.needsUpdate = true;
  }

  dispose(): void {
    this.mesh.geometry.dispose();
    this.mesh.material.dispose();
  }

  private enlarge(name: string, vertices: number): BufferAttribute {
    const { geometry } = this.mesh;
    const floats = new Float32Array(3 * vertices);
    floats.set(geometry.getAttribute(name)?.array ?? []);
    const attribute = new BufferAttribute(floats, 3).setUsage(DynamicDrawUsage);
    geometry.setAttribute(name, attribute);
    return attribute;
  }
}
