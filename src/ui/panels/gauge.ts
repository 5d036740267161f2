import { mix, type Vec3 } from '../../sim/math/vec3.ts';
import type { FighterHud, Hud } from '../hud.ts';
import { CardRow } from './card-row.ts';
import { ORDER } from './theme.ts';

/** It rides above the fist and a little towards the eyes, which keeps it on the near side of a shield. */
const RISE_METRES = 0.1;
const SHARE_TO_EYES = 0.1;

const isYou = ({ you }: FighterHud): boolean => you;

/** The player's own percent, stocks and stamina, on their off hand and always turned to their eyes. */
export class Gauge {
  private readonly card = new CardRow({ cards: 1, cardMetres: 0.12, order: ORDER.gauge, showsStamina: true });
  /** Belongs in the arena. */
  readonly root = this.card.sign.mesh;

  draw({ fighters }: Hud, playing: boolean, eye: Vec3, hand: Vec3): void {
    const { root } = this;
    const index = fighters.findIndex(isYou);
    root.visible = playing && index >= 0;
    if (!root.visible) return;
    this.card.draw(fighters, index);
    mix(root.position, hand, eye, SHARE_TO_EYES);
    root.position.y += RISE_METRES;
    root.lookAt(eye.x, eye.y, eye.z);
  }
}
