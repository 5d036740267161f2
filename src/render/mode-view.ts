import type { EffectPalette } from '../content/palettes.ts';
import type { MatchScene } from '../match/session.ts';
import type { FigureBatch } from './figures/figure-batch.ts';
import type { SpriteBatch } from './sprites/sprite-batch.ts';
import type { ViewOptions } from './view-options.ts';

/** What a mode draws in the arena, beyond what every mode does. `seconds` is the clock for whatever bobs and turns. */
export interface ModeView {
  /** Room is kept in the batches for this many. */
  readonly maxModels: number;
  readonly maxSprites: number;
  drawModels(batch: FigureBatch, scene: MatchScene, seconds: number, colours: EffectPalette): void;
  drawSprites(
    batch: SpriteBatch,
    scene: MatchScene,
    seconds: number,
    colours: EffectPalette,
    options: ViewOptions,
  ): void;
}
