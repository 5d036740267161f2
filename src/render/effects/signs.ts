// What floats over and around a fighter to say how it stands.

import { Matrix4, Vector3 } from 'three';
import { type EffectPalette, type Palettes, type Rgb, teamColour } from '../../content/palettes.ts';
import type { MatchScene } from '../../match/session.ts';
import { HEAVY_RECOIL_TICKS } from '../../sim/combat/outcomes.ts';
import { clamp, inverseLerp, lerp } from '../../sim/math/scalar.ts';
import { distance, type Vec3 } from '../../sim/math/vec3.ts';
import { isForbidden } from '../../sim/movement/modifiers.ts';
import { isRiding } from '../../sim/objects/vehicles/vehicle.ts';
import type { Pose } from '../../sim/pose/pose.ts';
import type { Fighter } from '../../sim/state/fighter.ts';
import type { World } from '../../sim/state/world.ts';
import { drawHealth, drawMood } from '../enemies/enemy-signs.ts';
import type { Actor } from '../figures/actor.ts';
import type { SpriteBatch } from '../sprites/sprite-batch.ts';
import { isInside, type ViewOptions } from '../view-options.ts';
import { isAttacking } from './threat.ts';

/** The most that one fighter's signs can take. */
export const SIGN_SPRITES = 20;
const PLATE_ABOVE_HEAD_METRES = 0.48;
/** The percent at which the bar is full and red. */
const DOOMED_PERCENT = 150;

const WARD_AHEAD_METRES = 0.4;
/** From within reach a guard is read from its steel, which the ward would hide. */
const WARD_METRES = { hidden: 1.8, whole: 3 };

const _ward = new Matrix4();
const _at = new Vector3();
const _axis = new Vector3();
const heat: [number, number, number] = [0, 0, 0];

const aboveHead = ({ head, spec }: Actor): Vector3 => _at.copy(head).setY(head.y + PLATE_ABOVE_HEAD_METRES * spec.size);

/** From green through yellow to red. */
function heatOf(fraction: number, { fresh, worn, doomed }: EffectPalette): Rgb {
  for (let i = 0; i < 3; i++) {
    heat[i] = fraction < 0.5 ? lerp(fresh[i], worn[i], fraction * 2) : lerp(worn[i], doomed[i], fraction * 2 - 1);
  }
  return heat;
}

/** In a race it shows points in place of percent. */
function drawPlate(
  sprites: SpriteBatch,
  world: World,
  actor: Actor,
  fighter: Fighter,
  eye: Vec3,
  palettes: Palettes,
): void {
  const { race } = world.mode;
  aboveHead(actor);
  // Numerals stay at least 1.3 degrees high out to 25 m, so that a headset has the pixels to draw them.
  const size = clamp(0.04 + distance(_at, eye) * 0.015, 0.055, 0.42) * (1 + 0.3 * actor.flash);
  const pitch = size * 1.02;
  const figure = race ? world.mode.pointsOf(world, fighter) : Math.floor(fighter.percent);
  const digits = figure < 10 ? 1 : figure < 100 ? 2 : 3;
  const fraction = Math.min(1, figure / (race?.points ?? DOOMED_PERCENT));
  const colour = race ? palettes.effects.spark : heatOf(fraction, palettes.effects);
  const left = -((digits - 1) * pitch) / 2 + size * 0.15;
  const line = size * 1.15;

  sprites
    .add('bar', _at, size * 1.9, colour)
    .halfHeight(size * 0.2)
    .detail(fraction);
  sprites
    .add('badge', _at, size * 0.85, teamColour(palettes.figures, fighter.team))
    .shifted(left - size * 1.35, line)
    .detail(fighter.team);
  for (let place = 0; place < digits; place++) {
    const digit = Math.floor(figure / 10 ** (digits - 1 - place)) % 10;
    sprites
      .add('digit', _at, size, colour)
      .shifted(left + place * pitch, line)
      .detail(digit);
  }
  if (race) return;
  sprites.add('percent', _at, size * 0.55, colour).shifted(left + digits * pitch + size * 0.08, line - size * 0.28);
}

/** Whoever has health shows it in place of a percent. */
function drawStanding(
  sprites: SpriteBatch,
  scene: MatchScene,
  actor: Actor,
  fighter: Fighter,
  eye: Vec3,
  palettes: Palettes,
): void {
  if (actor.spec.enemy || isRiding(fighter)) {
    const viewerMetres = distance(actor.head, scene.poses[scene.you]?.head ?? eye);
    aboveHead(actor);
    drawHealth(sprites, scene.world, fighter, _at, eye, viewerMetres, palettes.effects);
  } else if (fighter.status !== 'down') drawPlate(sprites, scene.world, actor, fighter, eye, palettes);
}

/** Picks an attacker out of a crowd. */
function drawAlert(sprites: SpriteBatch, actor: Actor, eye: Vec3, { worn }: EffectPalette): void {
  const size = 0.08 + 0.028 * distance(actor.head, eye);
  aboveHead(actor);
  sprites.add('alert', _at, size, worn).shifted(0, size * 1.15);
}

/** The ward lies on a shield's face. A weapon has no face, so there it stands before the chest. */
function placeWard(actor: Actor, pose: Pose): Matrix4 {
  if (!actor.weapons[actor.guardSide].offence) return actor.weaponFrames[actor.guardSide];
  _at.set(0, -0.12, -WARD_AHEAD_METRES).applyMatrix4(_ward.makeRotationY(pose.yaw));
  return _ward.setPosition(_at.add(pose.neck));
}

function drawGuard(
  sprites: SpriteBatch,
  frame: Matrix4,
  fighter: Fighter,
  eye: Vec3,
  { block, parry }: EffectPalette,
): void {
  const parrying = fighter.action.parryTicks > 0;
  _at.set(0, 0, -0.18).applyMatrix4(frame);
  const shown = inverseLerp(distance(_at, eye), WARD_METRES.hidden, WARD_METRES.whole);
  sprites
    .add('ward', _at, 0.5, parrying ? parry : block, shown * (parrying ? 1 : 0.85))
    .facing('surface', _axis.setFromMatrixColumn(frame, 2));
  if (!parrying) return;
  _at.set(0.16, 0.22, -0.12).applyMatrix4(frame);
  sprites
    .add('star', _at, 0.1 + 0.03 * fighter.action.parryTicks, parry)
    .detail(4)
    .rolled(fighter.action.parryTicks * 0.12);
}

function drawDaze(sprites: SpriteBatch, actor: Actor, seconds: number, { spark }: EffectPalette): void {
  for (let star = 0; star < 3; star++) {
    _at
      .setFromCylindricalCoords(0.32, seconds * 6 + (star * 2 * Math.PI) / 3, 0.22)
      .multiplyScalar(actor.spec.size)
      .add(actor.head);
    sprites
      .add('star', _at, 0.085, spark)
      .detail(5)
      .rolled(seconds * 3);
  }
}

export function drawSigns(
  sprites: SpriteBatch,
  scene: MatchScene,
  actors: readonly (Actor | undefined)[],
  seconds: number,
  options: ViewOptions,
  palettes: Palettes,
): void {
  const { fighters } = scene.world;
  for (const fighter of fighters) {
    const actor = actors[fighter.id];
    const pose = scene.poses[fighter.id];
    if (!actor?.isInView || !pose.present || isInside(scene, options, fighter.id)) continue;
    if (fighter.status === 'guard') drawGuard(sprites, placeWard(actor, pose), fighter, options.eye, palettes.effects);
    // A recoil from a block is over too soon to be a daze.
    if (
      (fighter.status === 'stagger' && fighter.statusTicks > HEAVY_RECOIL_TICKS) ||
      isForbidden(scene.world, fighter, 'move')
    )
      drawDaze(sprites, actor, seconds, palettes.effects);
    if (options.showPlates && fighter.id !== scene.you)
      drawStanding(sprites, scene, actor, fighter, options.eye, palettes);
    if (actor.spec.enemy && isAttacking(scene, fighter.id)) drawAlert(sprites, actor, options.eye, palettes.effects);
    else drawMood(sprites, fighter, actor.head, options.eye, seconds, palettes.effects);
    if (fighter.id === fighters[scene.you]?.lockTarget) {
      // Brought forward of the armour, which would otherwise hide it.
      _at
        .lerpVectors(pose.hips, pose.neck, 0.6)
        .add(_axis.subVectors(options.eye, _at).setLength(0.4 * actor.spec.size));
      sprites
        .add('reticle', _at, 0.09 + distance(_at, options.eye) * 0.02, palettes.effects.flash, 0.9)
        .rolled(Math.PI / 4);
    }
  }
}
