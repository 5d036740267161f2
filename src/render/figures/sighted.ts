import { Sphere } from 'three';
import type { LodChain } from '../modelling/levels.ts';
import { bonesOf, FigureRecord } from './figure-table.ts';

/** A body, hand, weapon or prop that is to be drawn on this frame. */
export class Sighted {
  model: LodChain;
  readonly record = new FigureRecord();
  readonly bounds = new Sphere();
  /** Whether any of it can be seen through. */
  isGhost = false;
  /** From the eye, and never 0. */
  metres = 0;
  level = 0;

  constructor(model: LodChain) {
    this.model = model;
  }

  /** Bodies are large and of few kinds, so each kind has calls of its own. The rest are small and many, and share theirs. */
  get isInstanced(): boolean {
    const { model } = this;
    return !model.imported && !this.isGhost && bonesOf(model) > 1;
  }

  get indices(): Uint16Array {
    const { levels } = this.model;
    return levels[Math.min(this.level, levels.length - 1)];
  }
}

/** Opaque things are drawn nearest first, and all before the arena, whose order is 1. */
export const renderOrderAt = (metres: number): number => metres / (metres + 1);
