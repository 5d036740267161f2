// What a cast shows before it strikes: to everyone where it will fall, and to its caster where they are aiming.
import type { EffectPalette, Rgb } from '../../content/palettes.ts';
import type { MatchScene } from '../../match/session.ts';
import { castingSideOf, createAim, findAim, travelYawOf } from '../../sim/abilities/aim.ts';
import { powerOfCharge } from '../../sim/combat/charge.ts';
import { lerp } from '../../sim/math/scalar.ts';
import { add, addScaled, copy, distance, heading, mix, subtract, type Vec3, vec3 } from '../../sim/math/vec3.ts';
import { castRay } from '../../sim/movement/collision.ts';
import { findHook } from '../../sim/movement/modes/grapple.ts';
import { type AbilitySpec, type EffectSpec, NONE, type Projectile } from '../../sim/specs.ts';
import type { Fighter } from '../../sim/state/fighter.ts';
import { castOf, terrainOf, type World } from '../../sim/state/world.ts';
import { TICK_SECONDS } from '../../sim/time.ts';
import { layUnder, stretch } from '../sprites/marks.ts';
import type { SpriteBatch } from '../sprites/sprite-batch.ts';
import { handOf, isInside, type ViewOptions } from '../view-options.ts';
import { ARC_POINTS, FlightPath } from './arc.ts';
import { BIG_BLAST_METRES } from './blasts.ts';
import { castColourOf, warningColourOf } from './looks.ts';
import { travelMetresOf } from './menace.ts';
import { createVolume, type VolumeBatch, type VolumeShape } from './volume-batch.ts';

const LANE_ARROWS = 4;
const MOTES = 4;

const _aim = createAim();
const arc = new FlightPath();
const _cone = createVolume();
const _at = vec3();
const _way = vec3();

/** Marks the ground that a blast or a field will cover. `fraction` is how much of the wait is over. */
export function markGround(
  sprites: SpriteBatch,
  world: World,
  colours: EffectPalette,
  effect: EffectSpec,
  point: Vec3,
  fraction: number,
): void {
  if (effect.kind !== 'blast' && effect.kind !== 'field') return;
  const name = warningColourOf(world.content, effect);
  const shape = name === 'peril' ? 'peril' : 'hazard';
  layUnder(sprites, terrainOf(world), shape, point, effect.radius, colours[name], lerp(0.8, 1, fraction))?.detail(
    fraction,
  );
}

export class Telegraphs {
  private readonly volumes: VolumeBatch;
  private readonly colours: EffectPalette;

  constructor(volumes: VolumeBatch, colours: EffectPalette) {
    this.volumes = volumes;
    this.colours = colours;
  }

  draw(sprites: SpriteBatch, scene: MatchScene, fighter: Fighter, seconds: number, options: ViewOptions): void {
    const { world } = scene;
    const ability = castOf(world, fighter);
    if (!ability) return;
    const { id, action } = fighter;
    const { feet } = scene.poses[id];
    const colour = this.colours[castColourOf(world.content, ability)];
    const hand = handOf(scene, options, id, castingSideOf(world, fighter, action.slot));
    const inHeadset = options.embodied !== null && isInside(scene, options, id);
    const aiming = inHeadset || (id === scene.you && action.charging);
    // The state is a tick ahead of what is drawn, or online several.
    findAim(_aim, world, fighter, action.slot);
    if (fighter.intent.vr) copy(_aim.origin, hand);
    else add(_aim.origin, feet, subtract(_aim.origin, _aim.origin, fighter.position));

    if (action.ticks < ability.startupTicks) {
      const size = (isInside(scene, options, id) ? 0.3 : 1) * powerOfCharge(action.chargeTicks);
      drawGlow(sprites, hand, colour, size * lerp(0.12, 0.28, action.ticks / ability.startupTicks), seconds);
    }

    let nextTick = Number.POSITIVE_INFINITY;
    for (const part of ability.parts) {
      const dueTick = ability.startupTicks + part.at;
      if (action.ticks >= dueTick || dueTick > nextTick) continue;
      if (part.kind === 'mode' && aiming) drawHook(sprites, world, fighter, part.metres, colour, options.eye);
      if (part.kind !== 'release') continue;
      nextTick = dueTick;
      const effect = world.content.effects[part.effect];
      if (effect.kind === 'projectile') {
        heading(_way, _aim.yaw + part.yaw, _aim.pitch + part.pitch);
        if (aiming) drawArc(sprites, world, this.colours, effect, _aim.origin, _way, colour, options.eye);
      } else if (effect.kind === 'cone') {
        copy(_cone.centre, _aim.origin);
        heading(_cone.axis, _aim.yaw + part.yaw, _aim.pitch + part.pitch);
        _cone.radiusMetres = effect.metres * powerOfCharge(action.chargeTicks);
        _cone.halfAngle = effect.halfAngle;
        _cone.colour = colour;
        _cone.seconds = seconds;
        _cone.wear = 0;
        // From its tip a cone would fill the view, so its caster sees only the rim of its far end.
        if (isInside(scene, options, id)) drawRim(sprites, _cone);
        else this.volumes.add(_cone, options.eye);
      } else {
        if (effect.radius >= BIG_BLAST_METRES)
          markGround(
            sprites,
            world,
            this.colours,
            effect,
            findFall(world, fighter, ability, feet),
            action.ticks / dueTick,
          );
        if (effect.kind === 'blast' && effect.follows && action.ticks < ability.startupTicks)
          drawLane(sprites, world, ability, feet, colour, action.ticks / dueTick);
      }
    }
  }
}

/** The flight of a projectile that is being aimed, and where it will come down. */
export function drawArc(
  sprites: SpriteBatch,
  world: World,
  colours: EffectPalette,
  effect: Projectile,
  from: Vec3,
  course: Vec3,
  colour: Rgb,
  eye: Vec3,
): void {
  const lands = arc.trace(terrainOf(world), effect, from, course, effect.ticks);
  // A short flight is traced again, so that it too has all the points to curve by.
  if (lands) arc.trace(terrainOf(world), effect, from, course, (effect.ticks * arc.last) / (ARC_POINTS - 1) + 1);
  const { points, last } = arc;
  for (let index = 0; index < last; index++) {
    mix(_at, points[index], points[index + 1], 0.7);
    stretch(sprites, 'cord', points[index], _at, 0.004 + 0.006 * distance(eye, points[index]), colour, 0.9);
  }
  if (!lands) return;
  if (effect.burst === NONE) drawTarget(sprites, points[last], colour, eye);
  else markGround(sprites, world, colours, world.content.effects[effect.burst], points[last], 0);
}

/** Motes that wind in on the casting hand. */
function drawGlow(sprites: SpriteBatch, hand: Vec3, colour: Rgb, metres: number, seconds: number): void {
  sprites.add('blob', hand, metres, colour, 0.45);
  sprites
    .add('star', hand, metres * 1.1, colour)
    .detail(4)
    .rolled(seconds * 3);
  for (let mote = 0; mote < MOTES; mote++) {
    const fraction = (seconds * 2 + mote / MOTES) % 1;
    heading(_way, mote * 2.4 + fraction * 3, Math.sin(mote * 2) * 0.9);
    sprites.add('puff', addScaled(_at, hand, _way, metres * 2.4 * (1 - fraction)), metres * 0.16, colour, fraction);
  }
}

function drawRim(sprites: SpriteBatch, { centre, axis, radiusMetres, halfAngle, colour }: VolumeShape): void {
  addScaled(_at, centre, axis, radiusMetres * Math.cos(halfAngle));
  sprites
    .add('ring', _at, radiusMetres * Math.sin(halfAngle), colour, 0.8)
    .facing('surface', axis)
    .detail(0.04);
}

function drawTarget(sprites: SpriteBatch, point: Vec3, colour: Rgb, eye: Vec3): void {
  sprites.add('reticle', point, 0.08 + 0.025 * distance(eye, point), colour);
}

function drawHook(sprites: SpriteBatch, world: World, fighter: Fighter, metres: number, colour: Rgb, eye: Vec3): void {
  if (!findHook(_at, terrainOf(world), _aim.origin, travelYawOf(fighter, _aim), _aim.pitch, metres)) return;
  stretch(sprites, 'cord', _aim.origin, _at, 0.006, colour, 0.7);
  drawTarget(sprites, _at, colour, eye);
}

/** Arrows along the ground that a charge will cross. They light up in order. */
function drawLane(
  sprites: SpriteBatch,
  world: World,
  ability: AbilitySpec,
  feet: Vec3,
  colour: Rgb,
  fraction: number,
): void {
  for (const part of ability.parts) if (part.kind === 'impulse' && part.along !== 'aim') return;
  const metres = travelMetresOf(ability);
  heading(_way, _aim.yaw);
  for (let arrow = 1; arrow <= LANE_ARROWS && metres > 0; arrow++) {
    addScaled(_at, feet, _way, (metres * arrow) / LANE_ARROWS);
    layUnder(
      sprites,
      terrainOf(world),
      'arrow',
      _at,
      0.45,
      colour,
      arrow - 1 <= fraction * LANE_ARROWS ? 1 : 0.4,
    )?.rolled(_aim.yaw);
  }
}

/** Where a dive will come down. Any other blast is where its caster is. */
function findFall(world: World, { velocity, action }: Fighter, ability: AbilitySpec, feet: Vec3): Vec3 {
  if (!ability.endsOnLanding || velocity.y >= 0) return feet;
  const end = addScaled(
    vec3(),
    feet,
    velocity,
    (ability.startupTicks + ability.activeTicks - action.ticks) * TICK_SECONDS,
  );
  return mix(end, feet, end, castRay(terrainOf(world), feet, end));
}
