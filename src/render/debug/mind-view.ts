// The debug view of one bot: what it can see, what it remembers, where it means to go, and what it is weighing.

import { Color, Group } from 'three';
import { inspectMind, type MindPath } from '../../match/minds/inspection.ts';
import type { MatchScene } from '../../match/session.ts';
import type { Vec3 } from '../../sim/math/vec3.ts';
import { NONE } from '../../sim/specs.ts';
import { LineBatch } from './line-batch.ts';
import { MindCard } from './mind-card.ts';

const COLOURS: Readonly<Record<MindPath['kind'], Color>> = {
  sight: new Color('#ffffff'),
  seen: new Color('#35ff6a'),
  remembered: new Color('#ff9500'),
  slot: new Color('#00e5ff'),
  route: new Color('#ff3df0'),
  mesh: new Color('#5560c8'),
};

export class MindView {
  readonly root = new Group();
  private readonly lines = new LineBatch();
  /** Made when it is first needed, since it takes a canvas. */
  private card: MindCard | null = null;
  private shownId = NONE;

  constructor() {
    this.root.add(this.lines.mesh).visible = false;
  }

  update(scene: MatchScene, on: boolean, eye: Vec3): void {
    const inspection = on ? inspectMind(scene, eye, this.shownId) : null;
    this.shownId = inspection?.id ?? NONE;
    this.root.visible = inspection !== null;
    if (!inspection) return;
    this.draw(inspection.paths);
    this.card ??= new MindCard(this.root);
    this.card.show(inspection.rows, scene.poses[inspection.id].head, eye);
  }

  dispose(): void {
    this.lines.dispose();
    this.card?.dispose();
  }

  private draw(paths: readonly MindPath[]): void {
    this.lines.begin();
    for (const { kind, points } of paths) {
      for (let end = 1; end < 2 * points.length - 1; end++) this.lines.addVertex(points[end >> 1], COLOURS[kind]);
    }
    this.lines.end();
  }
}
