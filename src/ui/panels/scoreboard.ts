import { Group, type Object3D } from 'three';
import { DEGREE } from '../../sim/math/trig.ts';
import type { Vec3 } from '../../sim/math/vec3.ts';
import type { Hud } from '../hud/hud.ts';
import { CARD_ASPECT, CardRow } from './card-row.ts';
import { freezeTransforms } from './placing.ts';
import { StandingSign } from './standing-signs.ts';
import { ORDER } from './theme.ts';

/** A row is a large canvas to upload, so the rows take turns, this far apart. */
const TURN_FRAMES = 7;
const CARDS_PER_ROW = 4;

/** In units of the distance from the arena's axis, so that it looks the same from the middle of any arena. */
const CARD_WIDTH = 0.3;
const ELEVATION = 0.8;
const STANDING_WIDTH = 0.7;
const STANDING_ELEVATION = 0.63;
/** Of the lower edge of the cards, or of the standing under them. */
const FOOT_ELEVATION = { cards: 0.71, standing: 0.54 };

function atBothEnds(sign: Object3D, elevation: number): Group {
  sign.position.set(0, elevation, -1);
  return new Group().add(sign, new Group().add(sign.clone()).rotateY(Math.PI));
}

/** Everyone's card and how the match stands, hung in the sky at both ends of the arena. */
export class Scoreboard {
  /** Belongs in the arena. */
  readonly root = new Group();
  private readonly rows: CardRow[] = [];
  /** By row. One that is out of view keeps its turn, so that it catches up as soon as it is seen. */
  private readonly hasTurn: boolean[] = [];
  private readonly cards = new Group();
  private readonly standing = new StandingSign(STANDING_WIDTH, ORDER.scenery);
  private readonly standings = atBothEnds(this.standing.sign.mesh, STANDING_ELEVATION);
  private frames = 0;

  constructor() {
    this.root.add(this.cards, this.standings);
  }

  get showsStanding(): boolean {
    return this.standings.visible;
  }

  hang(metresFromAxis: number): void {
    this.root.scale.setScalar(metresFromAxis);
    freezeTransforms(this.root);
  }

  /** How far above the level its lower edge is seen, at the end of the arena that `viewYaw` faces. */
  footDegreesFrom(eye: Vec3, viewYaw: number): number {
    const metres = this.root.scale.y;
    const foot = metres * FOOT_ELEVATION[this.showsStanding ? 'standing' : 'cards'];
    const end = Math.cos(viewYaw) > 0 ? -metres : metres;
    return Math.atan2(foot - eye.y, Math.hypot(eye.x, end - eye.z)) / DEGREE;
  }

  draw({ fighters, standing }: Hud, mayPaint = true): void {
    if (mayPaint) this.standings.visible = this.standing.draw(standing);
    const needed = Math.ceil(fighters.length / CARDS_PER_ROW);
    while (this.rows.length < needed) this.addRow();
    for (let row = 0; row < this.rows.length; row++) this.cards.children[row].visible = row < needed;
    const due = (this.frames++ / TURN_FRAMES) % needed;
    if (Number.isInteger(due)) this.hasTurn[due] = true;
    for (let row = 0; mayPaint && row < needed; row++) {
      // Out of view nothing is uploaded, and the canvas would only pile up what it is told to paint.
      if (!this.hasTurn[row] || !this.rows[row].sign.isUpToDate) continue;
      this.hasTurn[row] = false;
      this.rows[row].draw(fighters, row * CARDS_PER_ROW);
      return;
    }
  }

  private addRow(): void {
    const row = new CardRow({
      cards: CARDS_PER_ROW,
      cardMetres: CARD_WIDTH,
      order: ORDER.scenery,
      showsStamina: false,
    });
    this.cards.add(atBothEnds(row.sign.mesh, ELEVATION + (this.rows.length * CARD_WIDTH) / CARD_ASPECT));
    this.rows.push(row);
    this.hasTurn.push(false);
    freezeTransforms(this.root);
  }
}
