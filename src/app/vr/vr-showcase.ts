import { Group, type Object3D, Vector3 } from 'three';
import type { Catalogue } from '../../content/index.ts';
import { Showcase } from '../../render/showcase/showcase.ts';
import type { ViewOptions } from '../../render/view-options.ts';
import { DEGREE } from '../../sim/math/trig.ts';
import { yawTowards } from '../../sim/math/vec3.ts';
import type { Screen } from '../../ui/menu/menu.ts';

/** From the middle of the panel: far enough off that no blade comes near the player's face. */
const BESIDE_PANEL = new Vector3(-1.95, 0, -0.85);
const ABOVE_FLOOR_METRES = 0.17;
/** It swings past the player, and not at them. */
const TURNED = 25 * DEGREE;

const _spot = new Vector3();

/** Stands a menu's figure beside its panel, as large as life. */
export class VrShowcase {
  /** Belongs in the arena. */
  readonly root = new Group();
  private showcase: Showcase | null = null;

  show(content: Catalogue, screen: Screen | null): void {
    this.showcase = Showcase.replace(this.showcase, content, screen?.figure);
    if (this.showcase) this.root.add(this.showcase.root);
  }

  update(panel: Object3D, floorMetres: number, elapsedSeconds: number, options: ViewOptions): void {
    if (!this.showcase) return;
    panel.localToWorld(_spot.copy(BESIDE_PANEL)).y = floorMetres + ABOVE_FLOOR_METRES;
    this.showcase.update(_spot, yawTowards(_spot, options.eye) + TURNED, elapsedSeconds, options);
  }
}
