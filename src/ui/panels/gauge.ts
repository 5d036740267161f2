import { Group } from 'three';
import { LEFT, type Side } from '../../sim/intent.ts';
import type { Vec3 } from '../../sim/math/vec3.ts';
import type { FighterHud, Hud } from '../hud/hud.ts';
import { CardRow } from './card-row.ts';
import { attachToHand } from './placing.ts';
import { AbilitySign, StandingSign } from './standing-signs.ts';
import { ORDER } from './theme.ts';

/** Above the fist. */
const RISE_METRES = 0.1;

const CARD_METRES = 0.12;
/** The abilities stand on the card's outer side, clear of the weapon hand, with the match's standing above them. */
const WING_METRES = 0.17;
const STANDING_RISE_METRES = 0.053;

const isYou = ({ you }: FighterHud): boolean => you;

/** The player's own card, their abilities and how the match stands, on their off hand and always turned to their eyes. */
export class Gauge {
  private readonly card = new CardRow({ cards: 1, cardMetres: CARD_METRES, order: ORDER.gauge, showsStamina: true });
  /** Belongs in the arena. */
  readonly root = this.card.sign.mesh;
  private readonly abilities = new AbilitySign(WING_METRES);
  private readonly standing = new StandingSign(WING_METRES, ORDER.gauge);
  private readonly wing = new Group().add(this.abilities.sign.mesh, this.standing.sign.mesh);
  private keys: readonly string[] = [];

  constructor() {
    this.standing.sign.mesh.position.y = STANDING_RISE_METRES;
    this.root.add(this.wing);
  }

  /** `side` is the hand that it rides, and `keys` name the abilities' buttons. */
  fit(side: Side, keys: readonly string[]): void {
    this.wing.position.x = ((side === LEFT ? -1 : 1) * (CARD_METRES + WING_METRES)) / 2;
    this.keys = keys;
  }

  place({ fighters }: Hud, playing: boolean, eye: Vec3, hand: Vec3): void {
    this.root.visible = playing && fighters.some(isYou);
    if (this.root.visible) attachToHand(this.root, hand, eye, RISE_METRES);
  }

  paint({ fighters, abilities, standing }: Hud): void {
    if (!this.root.visible) return;
    this.card.draw(fighters, fighters.findIndex(isYou));
    this.abilities.draw(abilities, this.keys);
    this.standing.sign.mesh.visible = this.standing.draw(standing);
  }
}
