// How anything that is on offer floats and turns, and the models of the gear among it.
import { Matrix4, Vector3 } from 'three';
import type { MatchScene } from '../../match/session.ts';
import { OFFER_HEIGHT_METRES } from '../../sim/hands/snatches.ts';
import { inverseLerp } from '../../sim/math/scalar.ts';
import { levelDistance, type Vec3 } from '../../sim/math/vec3.ts';
import { type Content, NONE } from '../../sim/specs.ts';
import type { GameObject } from '../../sim/state/object.ts';
import type { FigureBatch } from '../figures/figure-batch.ts';
import type { Finish } from '../figures/finish.ts';
import { armourMesh, weaponMesh } from '../workshop/stock.ts';

/** From inside it, a model would be all that could be seen, so it thins as the player walks into it. */
const THINNING_METRES = { gone: 0.15, whole: 0.6 };
const RADIANS_PER_SECOND = 1.4;
/** Every weapon is shown about this long, so that a dagger is found as easily as a spear. */
const WEAPON_METRES = 1.35;
const ARMOUR_SCALE = 1.35;
const POINT_UP = new Matrix4().makeRotationZ(0.35).multiply(new Matrix4().makeRotationX(Math.PI / 2));

const _local = new Matrix4();
const _at = new Vector3();

export function floatOver(out: Vector3, position: Vec3, seconds: number): Vector3 {
  out.copy(position).y += OFFER_HEIGHT_METRES + 0.06 * Math.sin(seconds * 2 + position.x);
  return out;
}

export const spinOver = (out: Matrix4, position: Vec3, seconds: number): Matrix4 =>
  out.makeRotationY(seconds * RADIANS_PER_SECOND).setPosition(floatOver(_at, position, seconds));

export function opacityOfOffer({ poses, you }: MatchScene, position: Vec3): number {
  if (you === NONE) return 1;
  return Math.max(
    0.2,
    inverseLerp(levelDistance(poses[you].feet, position), THINNING_METRES.gone, THINNING_METRES.whole),
  );
}

/** Draws a weapon or a piece of armour about the middle of `frame`, which it changes. */
export function addGear(
  batch: FigureBatch,
  content: Content,
  { type, spec }: Pick<GameObject, 'type' | 'spec'>,
  finish: Finish,
  frame: Matrix4,
): void {
  if (type === 'armour') {
    batch.add(armourMesh(content.armours[spec]), finish, frame.scale(_at.setScalar(ARMOUR_SCALE)));
    return;
  }
  const weapon = content.weapons[spec];
  frame.multiply(POINT_UP).scale(_at.setScalar(Math.min(2, WEAPON_METRES / weapon.reachMetres)));
  batch.add(weaponMesh(weapon).mesh, finish, frame.multiply(_local.makeTranslation(0, 0, weapon.reachMetres * 0.4)));
}
