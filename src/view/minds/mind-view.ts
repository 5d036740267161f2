// The debug view of one bot: what it can see, what it remembers, where it means to go, and what it is weighing.
import { BufferAttribute, BufferGeometry, Color, Group, LineBasicMaterial, LineSegments } from 'three';
import { inspectMind, type MindPath } from '../../host/minds/inspection.ts';
import type { Scene } from '../../host/session.ts';
import type { Vec3 } from '../../sim/math/vec3.ts';
import { NONE } from '../../sim/specs.ts';
import { MindCard } from './mind-card.ts';

const COLOURS: Readonly<Record<MindPath['kind'], Color>> = {
  sight: new Color('#ffffff'),
  seen: new Color('#35ff6a'),
  remembered: new Color('#ff9500'),
  slot: new Color('#00e5ff'),
  route: new Color('#ff3df0'),
  mesh: new Color('#5560c8'),
};

const MAX_VERTICES = 8000;

export class MindView {
  readonly root = new Group();
  private readonly positions = new BufferAttribute(new Float32Array(3 * MAX_VERTICES), 3);
  private readonly colours = new BufferAttribute(new Float32Array(3 * MAX_VERTICES), 3);
  private readonly lines = new LineSegments(
    new BufferGeometry().setAttribute('position', this.positions).setAttribute('color', this.colours),
    new LineBasicMaterial({ vertexColors: true, depthTest: false, transparent: true }),
  );
  /** Made when it is first needed, since it takes a canvas. */
  private card: MindCard | null = null;
  private shownId = NONE;

  constructor() {
    this.lines.frustumCulled = false;
    this.root.add(this.lines).visible = false;
  }

  update(scene: Scene, on: boolean, eye: Vec3): void {
    const inspection = on ? inspectMind(scene, eye, this.shownId) : null;
    this.shownId = inspection?.id ?? NONE;
    this.root.visible = inspection !== null;
    if (!inspection) return;
    this.draw(inspection.paths);
    this.card ??= new MindCard(this.root);
    this.card.show(inspection.rows, scene.poses[inspection.id].head, eye);
  }

  dispose(): void {
    this.lines.geometry.dispose();
    this.lines.material.dispose();
    this.card?.dispose();
  }

  private draw(paths: readonly MindPath[]): void {
    let count = 0;
    for (const { kind, points } of paths) {
      const { r, g, b } = COLOURS[kind];
      for (let end = 1; end < 2 * points.length - 1 && count < MAX_VERTICES; end++) {
        const { x, y, z } = points[end >> 1];
        this.positions.setXYZ(count, x, y, z);
        this.colours.setXYZ(count++, r, g, b);
      }
    }
    this.lines.geometry.setDrawRange(0, count);
    this.positions.needsUpdate = this.colours.needsUpdate = true;
  }
}
