// What a VR player wears: the belt's four places, the amulet, and the spell that a hand has woken from it.

import { Matrix4, Vector3 } from 'three';
import type { EffectPalette } from '../../../content/palettes.ts';
import type { MatchScene } from '../../../match/session.ts';
import type { FigureBatch } from '../../../render/figures/figure-batch.ts';
import { Finish } from '../../../render/figures/finish.ts';
import type { SpriteBatch } from '../../../render/sprites/sprite-batch.ts';
import { handOf, isInside, type ViewOptions } from '../../../render/view-options.ts';
import { itemMesh, tokenMeshes } from '../../../render/workshop/stock.ts';
import { ticksUntilReady } from '../../../sim/abilities/casting.ts';
import { SIDES } from '../../../sim/intent.ts';
import { add, addScaled, heading, subtract, turn, type Vec3, vec3 } from '../../../sim/math/vec3.ts';
import { placeAt } from '../../../sim/modes/expedition/belt.ts';
import { couldTakeAmulet, WAKING_TICKS } from '../../../sim/modes/expedition/gestures.ts';
import { heroOf } from '../../../sim/modes/expedition/state.ts';
import { amuletOf, beltPlaceOf } from '../../../sim/modes/expedition/worn.ts';
import { NONE } from '../../../sim/specs.ts';
import type { Fighter } from '../../../sim/state/fighter.ts';
import { amuletSideOf, gesturedSpellOf } from '../hud/reach.ts';
import { colourOfSpell, spellsOf } from '../hud/spells.ts';
import { expeditionIn } from '../scene.ts';
import { teamOfSchool } from './offer-models.ts';

const ITEM_METRES = { resting: 0.045, atHand: 0.06 };
const AMULET_SCALE = 0.14;
const TILT = new Matrix4().makeRotationX(1.1);
/** By ability slot: the yaw, away from the weapon hand, and the pitch of a light that shows where its gesture ends. */
const GUIDES: Readonly<Record<number, readonly [number, number]>> = { 0: [0, 0], 1: [1.05, 0], 3: [0, 1] };
const GUIDE_METRES = 0.6;

const _finish = new Finish();
const _frame = new Matrix4();
const _scale = new Vector3();
const _at = vec3();
const _amulet = vec3();
const _way = vec3();

/** The player's fighter, while they are in it and their hands are their own. */
export function wearerIn(scene: MatchScene, options: ViewOptions): Fighter | null {
  const { world, you, poses } = scene;
  const isEmbodied = options.embodied && options.showOwnHands && !options.awayLag && isInside(scene, options, you);
  if (!isEmbodied || !poses[you].present) return null;
  const self = world.fighters[you];
  return self.intent.vr && self.status !== 'down' && self.status !== 'ride' ? self : null;
}

/** From the play space to the arena. It hangs from this frame's eye, and so does not trail the view by a tick. */
function hang(point: Vec3, { intent }: Fighter, eye: Vec3): Vec3 {
  return add(point, eye, turn(point, subtract(point, point, intent.tracking.head.position), intent.controls.yaw));
}

const isReachedFor = (self: Fighter, place: number): boolean => SIDES.some((side) => placeAt(self, side) === place);

function frameAt({ x, y, z }: Vec3, yaw: number, scale: number): Matrix4 {
  return _frame.makeRotationY(yaw).setPosition(x, y, z).scale(_scale.setScalar(scale));
}

export function drawWorn(batch: FigureBatch, scene: MatchScene, { holy }: EffectPalette, options: ViewOptions): void {
  const world = expeditionIn(scene);
  const self = wearerIn(scene, options);
  if (!self) return;
  for (const [place, item] of heroOf(world, self).belt.entries()) {
    if (item === NONE) continue;
    const isLit = isReachedFor(self, place);
    const frame = frameAt(
      hang(beltPlaceOf(_at, self, place), self, options.eye),
      self.yaw,
      ITEM_METRES[isLit ? 'atHand' : 'resting'],
    );
    batch.add(itemMesh(world.content.items[item]), _finish.reset(0).glowing(holy, Number(isLit)), frame);
  }
  const [spell] = spellsOf(world, self);
  if (!spell) return;
  _finish.reset(teamOfSchool(spell.school)).glowing(holy, Number(couldTakeAmulet(world, self)));
  // It lies on the slope of the chest, with its face to the eyes.
  frameAt(hang(amuletOf(_at, self), self, options.eye), self.yaw, AMULET_SCALE).multiply(TILT);
  batch.add(tokenMeshes().medallion, _finish, _frame);
}

function markSpell(
  sprites: SpriteBatch,
  scene: MatchScene,
  self: Fighter,
  seconds: number,
  colours: EffectPalette,
  options: ViewOptions,
): void {
  const world = expeditionIn(scene);
  const { state, ticks } = heroOf(world, self).amulet;
  const side = amuletSideOf(world, self);
  const hand = handOf(scene, options, self.id, side);
  if (state === 'held') sprites.add('dial', hand, 0.07, colours.holy).detail(ticks / WAKING_TICKS);
  if (state !== 'awake') return;
  const chosen = gesturedSpellOf(world, self);
  hang(amuletOf(_amulet, self), self, options.eye);
  sprites
    .add('star', hand, chosen ? 0.1 : 0.06, colours[chosen ? colourOfSpell(world.content, chosen) : 'holy'])
    .detail(7)
    .rolled(3 * seconds);
  for (const spell of spellsOf(world, self)) {
    const [yaw, pitch] = GUIDES[spell.slot];
    const colour = ticksUntilReady(world, self, spell.slot) > 0 ? 'spent' : colourOfSpell(world.content, spell);
    addScaled(_at, _amulet, heading(_way, self.yaw + (side === SIDES[0] ? yaw : -yaw), pitch), GUIDE_METRES);
    sprites.add('ring', _at, 0.05, colours[colour]).detail(spell === chosen ? 0.6 : 0.2);
  }
}

export function markWorn(
  sprites: SpriteBatch,
  scene: MatchScene,
  seconds: number,
  colours: EffectPalette,
  options: ViewOptions,
): void {
  const self = wearerIn(scene, options);
  if (!self) return;
  for (const [place, item] of heroOf(expeditionIn(scene), self).belt.entries()) {
    const isLit = isReachedFor(self, place) && (item !== NONE || self.item !== NONE);
    hang(beltPlaceOf(_at, self, place), self, options.eye).y -= ITEM_METRES.resting;
    sprites
      .add(
        'ring',
        _at,
        isLit ? 0.085 : 0.06,
        isLit ? colours.holy : colours.rope,
        isLit || self.item !== NONE ? 1 : 0.6,
      )
      .facing('surface')
      .detail(0.2);
  }
  markSpell(sprites, scene, self, seconds, colours, options);
}
