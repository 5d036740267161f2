// The three things that are laid out between waves.

import { Matrix4, Vector3 } from 'three';
import type { EffectPalette } from '../../content/palettes.ts';
import type { MatchScene } from '../../match/session.ts';
import type { FigureBatch } from '../../render/figures/figure-batch.ts';
import { Finish } from '../../render/figures/finish.ts';
import { layUnder } from '../../render/sprites/marks.ts';
import type { SpriteBatch } from '../../render/sprites/sprite-batch.ts';
import { armourMesh, weaponMesh } from '../../render/workshop/stock.ts';
import { OFFER_HEIGHT_METRES } from '../../sim/hands/snatches.ts';
import { inverseLerp } from '../../sim/math/scalar.ts';
import { levelDistance } from '../../sim/math/vec3.ts';
import { hasChosen, OFFER_METRES, offersOf } from '../../sim/modes/siege/offers.ts';
import { isSiege, OFFERS } from '../../sim/modes/siege/state.ts';
import { type Content, NONE } from '../../sim/specs.ts';
import type { GameObject } from '../../sim/state/object.ts';
import { terrainOf } from '../../sim/state/world.ts';

export const OFFER_SPRITES = 2 * OFFERS;
/** From inside it, a model would be all that could be seen, so it thins as the player walks into it. */
const THINNING_METRES = { gone: 0.15, whole: 0.6 };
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

function floatingPositionOf({ position }: GameObject, seconds: number): Vector3 {
  const at = new Vector3().copy(position);
  at.y += OFFER_HEIGHT_METRES + 0.06 * Math.sin(seconds * 2 + position.x);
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
    const metres =
      scene.you === NONE ? THINNING_METRES.whole : levelDistance(scene.poses[scene.you].feet, offer.position);
    _finish.faded(Math.max(0.2, inverseLerp(metres, THINNING_METRES.gone, THINNING_METRES.whole)));
    _frame.makeRotationY(seconds * RADIANS_PER_SECOND).setPosition(floatingPositionOf(offer, seconds));
    if (offer.type === 'weapon') addWeapon(batch, content.weapons[offer.spec]);
    else {
      _frame.multiply(_local.makeScale(ARMOUR_SCALE, ARMOUR_SCALE, ARMOUR_SCALE));
      batch.add(armourMesh(content.armours[offer.spec]), _finish, _frame);
    }
  }
}

export function markOffers(sprites: SpriteBatch, scene: MatchScene, seconds: number, { fresh }: EffectPalette): void {
  for (const offer of offersIn(scene)) {
    layUnder(sprites, terrainOf(scene.world), 'hazard', offer.position, OFFER_METRES * 0.7, fresh)?.detail(0);
    const at = floatingPositionOf(offer, seconds);
    at.y += BEAM_METRES / 2 + 0.7;
    sprites
      .add('beam', at, 0.4, fresh)
      .facing('streak')
      .halfHeight(BEAM_METRES / 2);
  }
}
