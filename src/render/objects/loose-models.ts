// Weapons that are out of hand, and items wherever they are.
import { Euler, Matrix4, Vector3 } from 'three';
import type { EffectPalette } from '../../content/palettes.ts';
import type { MatchScene } from '../../match/session.ts';
import { missileOf } from '../../sim/objects/kinds.ts';
import type { ObjectPose } from '../../sim/objects/object-pose.ts';
import { type Content, type ItemSpec, NONE } from '../../sim/specs.ts';
import type { Fighter } from '../../sim/state/fighter.ts';
import type { FigureBatch } from '../figures/figure-batch.ts';
import { Finish } from '../figures/finish.ts';
import { finishGhost } from '../figures/states.ts';
import { itemMesh, weaponMesh } from '../workshop/stock.ts';
import { type Handovers, handKeeper, looseKeeper } from './handovers.ts';

/** Anything wider than this would hide too much from the eye of whoever carries it. */
const SEE_THROUGH = { radius: 0.12, opacity: 0.45 } as const;
/** How high a weapon's fist stands over the middle of its rack. */
const RACKED_METRES = 0.05;
const POINT_UP = new Matrix4().makeRotationY(Math.PI / 2).multiply(new Matrix4().makeRotationX(Math.PI / 2));

const _finish = new Finish();
const _frame = new Matrix4();
const _local = new Matrix4();
const _angles = new Euler(0, 0, 0, 'YXZ');
const _at = new Vector3();

/** Whether it is in the arena for anyone to take or to dodge. */
export const isAbroad = ({ present, motion }: ObjectPose): boolean =>
  present && motion !== 'none' && motion !== 'offered' && motion !== 'arriving';

/** A lit fuse glows the brighter the shorter it gets. It does not blink. */
function finishItem({ fuseTicks: whole }: ItemSpec, fuseTicks: number, colours: EffectPalette): Finish {
  _finish.reset(0);
  if (fuseTicks === 0 || whole === 0) return _finish.glowing(colours.holy, 0.25);
  return _finish.tinted(colours.fire, 0.7 * (1 - fuseTicks / whole)).glowing(colours.fire, 0.9);
}

export class LooseModels {
  private readonly handovers: Handovers;
  private readonly colours: EffectPalette;

  constructor(handovers: Handovers, colours: EffectPalette) {
    this.handovers = handovers;
    this.colours = colours;
  }

  draw(batch: FigureBatch, { world: { content }, objectPoses }: MatchScene): void {
    for (const [id, pose] of objectPoses.entries()) {
      if (!isAbroad(pose)) continue;
      if (pose.type === 'weapon') this.drawWeapon(batch, content, id, pose);
      else this.drawItem(batch, content, id, pose);
    }
  }

  /** `fist` is the frame of the hand that carries it, as that is drawn. */
  drawCarried(batch: FigureBatch, { world }: MatchScene, fighter: Fighter, fist: Matrix4, isOwnView: boolean): void {
    const object = world.objects[fighter.item];
    const item = world.content.items[object.spec];
    const { radius } = missileOf(world.content, object);
    if (itemMesh.order(item)) return;
    _at.setFromMatrixPosition(fist).y += radius;
    this.handovers.ease(
      _frame.makeRotationY(fighter.yaw).setPosition(_at),
      fighter.item,
      handKeeper(fighter.id, object.hand),
    );
    finishItem(item, object.fuseTicks, this.colours);
    if (isOwnView && radius > SEE_THROUGH.radius) _finish.faded(SEE_THROUGH.opacity);
    batch.add(itemMesh(item), _finish, _frame.scale(_at.setScalar(radius)));
  }

  private drawWeapon(batch: FigureBatch, content: Content, id: number, pose: ObjectPose): void {
    const { yaw, pitch, motion, position, team } = pose;
    const weapon = content.weapons[pose.spec];
    // At rest a blade lies on its flat, and a shield on its back.
    if (motion !== 'resting') _angles.set(pitch, yaw, 0);
    else if (weapon.offence) _angles.set(0, yaw, Math.PI / 2);
    else _angles.set(Math.PI / 2, yaw, 0);
    _frame.makeRotationFromEuler(_angles).setPosition(position.x, position.y, position.z);
    _frame.multiply(_local.makeTranslation(0, 0, missileOf(content, pose).centreMetres));
    if (motion === 'returning') finishGhost(_finish, team, this.colours);
    else _finish.reset(Math.max(0, team)).glowing(this.colours.light, pose.live ? 0.8 : 0.2);
    batch.add(weaponMesh(weapon).mesh, _finish, this.handovers.ease(_frame, id, looseKeeper(team)));
  }

  private drawItem(batch: FigureBatch, content: Content, id: number, pose: ObjectPose): void {
    const { yaw, pitch, position } = pose;
    const item = content.items[pose.spec];
    if (itemMesh.order(item)) return;
    _frame.makeRotationFromEuler(_angles.set(pitch, yaw, 0)).setPosition(position.x, position.y, position.z);
    finishItem(item, pose.fuseTicks, this.colours);
    if (item.weapon === NONE) {
      this.handovers.ease(_frame, id, looseKeeper(pose.team));
    } else {
      _local.makeTranslation(0, RACKED_METRES, 0).premultiply(_frame).multiply(POINT_UP);
      batch.add(
        weaponMesh(content.weapons[item.weapon]).mesh,
        _finish,
        this.handovers.ease(_local, id, looseKeeper(NONE)),
      );
    }
    batch.add(itemMesh(item), _finish, _frame.scale(_at.setScalar(missileOf(content, pose).radius)));
  }
}
