// The three things that are laid out between waves.

import { Matrix4, Vector3 } from 'three';
import type { EffectPalette } from '../../content/palettes.ts';
import type { MatchScene } from '../../match/session.ts';
import type { FigureBatch } from '../../render/figures/figure-batch.ts';
import { Finish } from '../../render/figures/finish.ts';
import { layUnder } from '../../render/sprites/marks.ts';
import type { SpriteBatch } from '../../render/sprites/sprite-batch.ts';
import { armourMesh, weaponMesh } from '../../render/workshop/stock.ts';
import { inverseLerp, lerp } from '../../sim/math/scalar.ts';
import { levelDistance } from '../../sim/math/vec3.ts';
import { CHOOSING_TICKS, hasChosen, OFFER_METRES, offerAt, offersOf } from '../../sim/modes/siege/offers.ts';
import { isSiege, OFFERS } from '../../sim/modes/siege/state.ts';
import { type Content, NONE } from '../../sim/specs.ts';
import type { GameObject } from '../../sim/state/object.ts';
import { terrainOf } from '../../sim/state/world.ts';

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

const _finish = new Finish();
const _frame = new Matrix4();
const _local = new Matrix4();

/** Those that the player may still take. */
const offersIn = ({ world, you }: MatchScene): GameObject[] =>
  isSiege(world) && (you === NONE || !hasChosen(world, world.fighters[you])) ? offersOf(world) : [];

function floatingPositionOf({ poses, you }: MatchScene, { position }: GameObject, seconds: number): Vector3 {
  const at = new Vector3().copy(position);
  const metres = you === NONE ? RISING_METRES.from : levelDistance(poses[you].feet, at);
  const apart = inverseLerp(metres, RISING_METRES.to, RISING_METRES.from);
  at.y += lerp(HEIGHT_METRES.overhead, HEIGHT_METRES.alone, apart) + 0.06 * Math.sin(seconds * 2 + position.x);
  return at;
}

function addWeapon(batch: FigureBatch, weapon: Content['weapons'][number]): void {
  const scale = Math.min(2, WEAPON_METRES / weapon.reachMetres);
  _frame.multiply(POINT_UP).multiply(_local.makeScale(scale, scale, scale));
  batch.add(weaponMesh(weapon).mesh, _finish, _frame.multiply(_local.makeTranslation(0, 0, weapon.reachMetres * 0.4)));
}

export function drawOffers(batch: FigureBatch, scene: MatchScene, seconds: number, colours: EffectPalette): void {
  const { content, fighters } = scene.world;
  _finish.reset(fighters[scene.you]?.team ?? 0).glowing(colours.holy, 0.2);
  for (const offer of offersIn(scene)) {
    _frame.makeRotationY(seconds * RADIANS_PER_SECOND).setPosition(floatingPositionOf(scene, offer, seconds));
    if (offer.type === 'weapon') addWeapon(batch, content.weapons[offer.spec]);
    else {
      _frame.multiply(_local.makeScale(ARMOUR_SCALE, ARMOUR_SCALE, ARMOUR_SCALE));
      batch.add(armourMesh(content.armours[offer.spec]), _finish, _frame);
    }
  }
}

export function markOffers(
  sprites: SpriteBatch,
  scene: MatchScene,
  seconds: number,
  { holy, fresh }: EffectPalette,
): void {
  const { world, you } = scene;
  if (!isSiege(world)) return;
  const chosen = you !== NONE && offerAt(world, world.fighters[you]);
  for (const offer of offersIn(scene)) {
    const position = offer.position;
    const fraction = offer === chosen ? world.modeState.defenders[you].choosingTicks / CHOOSING_TICKS : 0;
    layUnder(sprites, terrainOf(world), 'hazard', position, OFFER_METRES, fresh)?.detail(fraction);
    if (fraction > 0)
      layUnder(sprites, terrainOf(world), 'dial', position, OFFER_METRES * 1.45, holy)?.detail(fraction);
    const at = floatingPositionOf(scene, offer, seconds);
    at.y += BEAM_METRES / 2 + 0.7;
    sprites
      .add('beam', at, 0.4, fresh)
      .facing('streak')
      .halfHeight(BEAM_METRES / 2);
  }
}
