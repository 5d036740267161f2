import type { Object3D } from 'three';
import type { EffectPalette } from '../content/palettes.ts';
import type { MatchScene } from '../match/session.ts';
import type { ArenaSpec } from '../sim/specs.ts';
import type { World } from '../sim/state/world.ts';
import type { FigureBatch } from './figures/figure-batch.ts';
import type { RenderView } from './render-view.ts';
import type { SpriteBatch } from './sprites/sprite-batch.ts';
import type { ViewOptions } from './view-options.ts';

/** Words that stand in the arena, for as long as one view of a match lasts. */
export interface ModeSigns {
  readonly root: Object3D;
  update(scene: MatchScene, elapsedSeconds: number, options: ViewOptions, renderView: RenderView): void;
  dispose(): void;
}

/** The way to another arena. `fraction` is how far the picture has faded out. */
export interface Crossing {
  readonly to: ArenaSpec;
  readonly fraction: number;
}

/** What a mode draws in the arena, beyond what every mode does. `seconds` is the clock for whatever bobs and turns. */
export interface ModeView {
  /** Room is kept in the batches for this many. */
  readonly maxModels: number;
  readonly maxSprites: number;
  /** Orders the models that only this mode shows. */
  order?(world: World): (Promise<void> | null)[];
  /** The arenas that may come after this one, and the crossing that is under way, if any. */
  nextArenasOf?(world: World): ArenaSpec[];
  crossingOf?(world: World): Crossing | null;
  createSigns?(): ModeSigns;
  drawModels(
    batch: FigureBatch,
    scene: MatchScene,
    seconds: number,
    colours: EffectPalette,
    options: ViewOptions,
  ): void;
  drawSprites(
    batch: SpriteBatch,
    scene: MatchScene,
    seconds: number,
    colours: EffectPalette,
    options: ViewOptions,
  ): void;
}
