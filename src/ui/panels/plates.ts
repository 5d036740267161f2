import { Group } from 'three';
import { distance, mix, type Vec3 } from '../../sim/math/vec3.ts';
import type { Pose } from '../../sim/pose/pose.ts';
import type { FighterHud } from '../hud.ts';
import { FighterPlate } from './fighter-plate.ts';
import { ORDER } from './theme.ts';

const GAUGE_METRES = 0.12;
/** The gauge rides above the fist and a little towards the eyes, which keeps it on the near side of a shield. */
const GAUGE_RISE_METRES = 0.1;
const GAUGE_SHARE_TO_EYES = 0.1;

const TAG_METRES = 0.42;
const TAG_RISE_METRES = 0.42;
/** Beyond this a tag grows with its distance, and so stays legible across the arena. */
const TAG_NEAR_METRES = 2.6;

/** The score is where a player already looks: their own on their off hand, and everyone else's over that one's head. */
export class Plates {
  /** Belongs in the arena. */
  readonly root = new Group();
  private readonly gauge = new FighterPlate(GAUGE_METRES, ORDER.gauge);
  private readonly tags: FighterPlate[] = [];

  constructor() {
    this.root.add(this.gauge.sign.mesh);
  }

  draw(fighters: readonly FighterHud[], poses: readonly Pose[], eye: Vec3, offHand: Vec3): void {
    for (const child of this.root.children) child.visible = false;
    let tagCount = 0;
    for (const fighter of fighters) {
      if (fighter.you) this.drawGauge(fighter, eye, offHand);
      else if (poses[fighter.id].present) this.drawTag(tagCount++, fighter, eye, poses[fighter.id].head);
    }
  }

  private drawGauge(fighter: FighterHud, eye: Vec3, hand: Vec3): void {
    const { position } = this.gauge.sign.mesh;
    mix(position, hand, eye, GAUGE_SHARE_TO_EYES);
    position.y += GAUGE_RISE_METRES;
    show(this.gauge, fighter, eye);
  }

  private drawTag(index: number, fighter: FighterHud, eye: Vec3, head: Vec3): void {
    if (index === this.tags.length) {
      this.tags.push(new FighterPlate(TAG_METRES, ORDER.scenery));
      this.root.add(this.tags[index].sign.mesh);
    }
    const { position, scale } = this.tags[index].sign.mesh;
    const growth = Math.max(1, distance(eye, head) / TAG_NEAR_METRES);
    scale.setScalar(growth);
    position.set(head.x, head.y + TAG_RISE_METRES + (growth * TAG_METRES) / 4, head.z);
    show(this.tags[index], fighter, eye);
  }
}

function show(plate: FighterPlate, fighter: FighterHud, eye: Vec3): void {
  plate.draw(fighter);
  plate.sign.mesh.visible = true;
  plate.sign.mesh.lookAt(eye.x, eye.y, eye.z);
}
