import { Group } from 'three';
import type { Catalogue } from '../../content/index.ts';
import { type Palettes, palettesFor, type Rgb, teamColour } from '../../content/palettes.ts';
import { copy, type Vec3 } from '../../sim/math/vec3.ts';
import { DebugLayer } from '../debug/debug-layer.ts';
import { Cast } from '../figures/cast.ts';
import { orderWardrobe } from '../figures/wardrobe.ts';
import type { ViewOptions } from '../view-options.ts';
import { Exhibition, type Figure, isSameFigure } from './exhibition.ts';
import { createPlinth } from './plinth.ts';

/** A figure on a plinth. Like a match, it draws in arena coordinates, so its root must stay at the origin. */
export class Showcase {
  readonly root = new Group();
  readonly palettes: Palettes;
  readonly colour: Rgb;
  private readonly exhibition: Exhibition;
  private readonly cast: Cast;
  private readonly debug = new DebugLayer(false);
  private readonly plinth: ReturnType<typeof createPlinth>;

  /** What is to be on show now: the one that was, if that is still right, and otherwise a new one or none. */
  static replace(shown: Showcase | null, content: Catalogue, figure: Figure | undefined): Showcase | null {
    if (shown?.exhibition.world.content === content && figure && isSameFigure(shown.exhibition.figure, figure))
      return shown;
    shown?.dispose();
    return figure ? new Showcase(content, figure) : null;
  }

  private constructor(content: Catalogue, figure: Figure) {
    this.exhibition = new Exhibition(content, figure);
    this.palettes = palettesFor(this.exhibition.world.arena.id);
    this.colour = teamColour(this.palettes.figures, figure.team);
    this.cast = new Cast(this.exhibition.world, this.palettes);
    this.plinth = createPlinth(this.colour);
    this.root.add(this.cast.root, this.plinth, this.debug.root);
  }

  /** `options` are those of the device, which say where the eye is. */
  update(spot: Vec3, yaw: number, elapsedSeconds: number, options: ViewOptions): void {
    const { exhibition } = this;
    copy(exhibition.spot, spot);
    copy(this.plinth.position, spot);
    exhibition.yaw = yaw;
    if (orderWardrobe(exhibition.world).some(Boolean)) return;
    exhibition.perform(elapsedSeconds);
    this.cast.update(exhibition, elapsedSeconds, options);
    this.debug.update(exhibition, { ...options, hitboxes: exhibition.figure.hitboxes === true, minds: false });
  }

  private dispose(): void {
    this.root.removeFromParent();
    this.cast.dispose();
    this.debug.dispose();
    this.plinth.geometry.dispose();
  }
}
