import { type Group, Matrix4 } from 'three';
import type { Palettes } from '../../content/palettes.ts';
import { FigureBatch } from '../figures/figure-batch.ts';
import { Finish } from '../figures/finish.ts';
import { PROP_NAMES, PROPS, type PropName } from '../models/props.ts';
import { propMesh } from '../models/registry.ts';

/** Shrunk to a point far below, where it has no area to draw. */
const UNUSED = new Matrix4().makeScale(1e-6, 1e-6, 1e-6).setPosition(0, -1e4, 0);
const PLAIN = new Finish();

/**
 * Draws every prop in one call. All the models are one figure with a bone each, so the first bomb, the first knife and
 * the first javelin share an instance, the second of each the next, and so on.
 */
export class PropBatch {
  readonly root: Group;
  private readonly batch: FigureBatch;
  private readonly mesh = propMesh(PROPS);
  private readonly sets: Matrix4[][];
  private readonly counts = PROP_NAMES.map(() => 0);

  /** `capacity` is for each model. */
  constructor(palettes: Palettes, capacity: number) {
    // It has room for two rigid models for each figure.
    this.batch = new FigureBatch(palettes, Math.ceil(capacity / 2));
    this.root = this.batch.root;
    this.sets = Array.from({ length: capacity }, () => PROP_NAMES.map(() => new Matrix4()));
  }

  begin(): void {
    this.counts.fill(0);
  }

  add(name: PropName, frame: Matrix4): void {
    const bone = PROP_NAMES.indexOf(name);
    if (this.counts[bone] < this.sets.length) this.sets[this.counts[bone]++][bone].copy(frame);
  }

  end(): void {
    const { batch, counts, sets } = this;
    batch.begin();
    for (let set = 0; set < sets.length; set++) {
      let used = false;
      for (let bone = 0; bone < counts.length; bone++) {
        if (counts[bone] > set) used = true;
        else sets[set][bone].copy(UNUSED);
      }
      if (!used) break;
      batch.add(this.mesh, PLAIN, sets[set]);
    }
    batch.end();
  }

  dispose(): void {
    this.batch.dispose();
  }
}
