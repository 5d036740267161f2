import { Group } from 'three';
import type { FighterHud } from '../hud.ts';
import { CARD_ASPECT, CardRow } from './card-row.ts';
import { ORDER } from './theme.ts';

const CARDS_PER_ROW = 4;

/** In units of the distance from the arena's axis, so that it looks the same from the middle of any arena. */
const CARD_WIDTH = 0.3;
const ELEVATION = 0.8;

/** Everyone's percent and stocks, hung in the sky at both ends of the arena. */
export class Scoreboard {
  /** Belongs in the arena. */
  readonly root = new Group();
  private readonly rows: CardRow[] = [];

  hang(metresFromAxis: number): void {
    this.root.scale.setScalar(metresFromAxis);
  }

  draw(fighters: readonly FighterHud[]): void {
    const needed = Math.ceil(fighters.length / CARDS_PER_ROW);
    while (this.rows.length < needed) this.addRow();
    for (let row = 0; row < this.rows.length; row++) {
      this.root.children[row].visible = row < needed;
      if (row < needed) this.rows[row].draw(fighters, row * CARDS_PER_ROW);
    }
  }

  private addRow(): void {
    const row = new CardRow({
      cards: CARDS_PER_ROW,
      cardMetres: CARD_WIDTH,
      order: ORDER.scenery,
      showsStamina: false,
    });
    const { mesh } = row.sign;
    mesh.position.set(0, ELEVATION + (this.rows.length * CARD_WIDTH) / CARD_ASPECT, -1);
    const opposite = new Group().add(mesh.clone()).rotateY(Math.PI);
    this.root.add(new Group().add(mesh, opposite));
    this.rows.push(row);
  }
}
