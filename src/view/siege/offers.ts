// The three things that are laid out between waves.
import { Matrix4, Vector3 } from 'three';
import type { EffectPalette } from '../../content/palettes.ts';
import type { Scene } from '../../host/session.ts';
import { lerp, shareBetween } from '../../sim/math/scalar.ts';
import { levelDistance } from '../../sim/math/vec3.ts';
import { CHOOSING_TICKS, hasChosen, OFFER_METRES, offerAt, offerPlaceOf } from '../../sim/siege/offers.ts';
import { type Content, NONE } from '../../sim/specs.ts';
import { OFFERS } from '../../sim/state/siege.ts';
import { terrainOf } from '../../sim/state/world.ts';
import type { FigureBatch } from '../figures/figure-batch.ts';
import { Finish } from '../figures/finish.ts';
import { armourMesh, weaponMesh } from '../models/registry.ts';
import { layUnder } from '../sprites/marks.ts';
import type { SpriteBatch } from '../sprites/sprite-batch.ts';

export const OFFER_SPRITES = 4 * OFFERS;
/** It rises out of the way of whoever comes to stand under it. */
const HEIGHT_METRES = { alone: 1.4, overhead: 2.75 };
const RISING_METRES = { from: 2, to: OFFER_METRES * 0.8 };
const BEAM_METRES = 9;
const RADIANS_PER_SECOND = 1.4;
/** Every weapon is shown about this long, so that a dagger is found as easily as a spear. */
const WEAPON_METRES = 1.35;
const ARMOUR_SCALE = 1.35;
const POINT_UP = new Matrix4().makeRotationZ(0.35).multiply(new Matrix4().makeRotationX(Math.PI / 2));

const finish = new Finish();
const frame = new Matrix4();
const local = new Matrix4();
const at = new Vector3();

const areOffered = ({ world, you }: Scene): boolean =>
  world.siege.resting && (you === NONE || !hasChosen(world, world.fighters[you]));

function floatingPlaceOf({ world, poses, you }: Scene, number: number, seconds: number): Vector3 {
  at.copy(offerPlaceOf(world, number));
  const metres = you === NONE ? RISING_METRES.from : levelDistance(poses[you].feet, at);
  const apart = shareBetween(metres, RISING_METRES.to, RISING_METRES.from);
  at.y += lerp(HEIGHT_METRES.overhead, HEIGHT_METRES.alone, apart) + 0.06 * Math.sin(seconds * 2 + number);
  return at;
}

function addWeapon(batch: FigureBatch, weapon: Content['weapons'][number]): void {
  const scale = Math.min(2, WEAPON_METRES / weapon.reachMetres);
  frame.multiply(POINT_UP).multiply(local.makeScale(scale, scale, scale));
  batch.add(weaponMesh(weapon).mesh, finish, frame.multiply(local.makeTranslation(0, 0, weapon.reachMetres * 0.4)));
}

export function drawOffers(batch: FigureBatch, scene: Scene, seconds: number, colours: EffectPalette): void {
  if (!areOffered(scene)) return;
  const { content, siege, fighters } = scene.world;
  finish.reset(fighters[scene.you]?.team ?? 0).glowing(colours.holy, 0.2);
  for (let number = 0; number < OFFERS; number++) {
    const { kind, index } = siege.offers[number];
    frame.makeRotationY(seconds * RADIANS_PER_SECOND).setPosition(floatingPlaceOf(scene, number, seconds));
    if (kind === 'weapon') addWeapon(batch, content.weapons[index]);
    else {
      frame.multiply(local.makeScale(ARMOUR_SCALE, ARMOUR_SCALE, ARMOUR_SCALE));
      batch.add(armourMesh(content.armours[index]), finish, frame);
    }
  }
}

export function markOffers(sprites: SpriteBatch, scene: Scene, seconds: number, { holy, fresh }: EffectPalette): void {
  if (!areOffered(scene)) return;
  const { world, you } = scene;
  const self = world.fighters[you];
  const chosen = self ? offerAt(world, self) : NONE;
  for (let number = 0; number < OFFERS; number++) {
    const place = offerPlaceOf(world, number);
    const share = number === chosen ? self.kit.choosingTicks / CHOOSING_TICKS : 0;
    layUnder(sprites, terrainOf(world), 'hazard', place, OFFER_METRES, fresh)?.detail(share);
    if (share > 0) layUnder(sprites, terrainOf(world), 'dial', place, OFFER_METRES * 1.45, holy)?.detail(share);
    floatingPlaceOf(scene, number, seconds).y += BEAM_METRES / 2 + 0.7;
    sprites
      .add('beam', at, 0.4, fresh)
      .facing('streak')
      .halfHeight(BEAM_METRES / 2);
  }
}
