import type { Group, Matrix4 } from 'three';
import type { Palettes } from '../../content/palettes.ts';
import { FigureBatch } from '../figures/figure-batch.ts';
import { Finish } from '../figures/finish.ts';
import { PROP_NAMES, PROPS, type PropName } from '../models/props.ts';
import { propMeshes } from '../models/registry.ts';

const PLAIN = new Finish();
/** A figure's record has room for many more rigid models than this. */
const PROPS_PER_FIGURE = 16;

/** Draws every prop in one call. */
export class PropBatch {
  readonly root: Group;
  private readonly batch: FigureBatch;
  private readonly meshes = propMeshes(PROPS);

  /** `capacity` is for each model. */
  constructor(palettes: Palettes, capacity: number) {
    this.batch = new FigureBatch(palettes, Math.ceil((capacity * PROP_NAMES.length) / PROPS_PER_FIGURE));
    this.batch.prepare(this.meshes);
    this.root = this.batch.root;
  }

  begin(): void {
    this.batch.begin();
  }

  add(name: PropName, frame: Matrix4): void {
    this.batch.add(this.meshes[PROP_NAMES.indexOf(name)], PLAIN, frame);
  }

  end(): void {
    this.batch.end();
  }

  dispose(): void {
    this.batch.dispose();
  }
}
