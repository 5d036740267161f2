import { Vector3 } from 'three';
import { type Palettes, type Rgb, teamColour } from '../../content/palettes.ts';
import type { MatchScene } from '../../match/session.ts';
import { SIDES } from '../../sim/intent.ts';
import { approach, clamp } from '../../sim/math/scalar.ts';
import { wrapAngle, yawOf } from '../../sim/math/trig.ts';
import { heading, type Vec3, vec3 } from '../../sim/math/vec3.ts';
import { isSteering } from '../../sim/movement/steering.ts';
import { terrainOf } from '../../sim/state/world.ts';
import { easeFraction } from '../easing.ts';
import type { Actor } from '../figures/actor.ts';
import { limbBone } from '../figures/skeleton.ts';
import type { SpriteBatch } from '../sprites/sprite-batch.ts';
import type { SpriteShape } from '../sprites/sprite-material.ts';
import { isInside, type ViewOptions } from '../view-options.ts';
import { type Ground, Underfoot } from './ground.ts';

/** The most that lie under one fighter. */
export const GROUND_SPRITES = 4;
const ARROW_AHEAD_METRES = 0.85;
const ARROW_TURN_PER_SECOND = 35;
const LIFT_METRES = 0.012;

const _at = new Vector3();
const _ahead = vec3();

/** Lays a sprite on `ground`, under `over`. */
function lay(
  sprites: SpriteBatch,
  ground: Ground,
  shape: SpriteShape,
  over: Vec3,
  radiusMetres: number,
  colour: Rgb,
  opacity: number,
): SpriteBatch {
  const { normal, offset } = ground.surface;
  _at.copy(over).setY((offset - normal.x * over.x - normal.z * over.z) / normal.y + LIFT_METRES);
  return sprites.add(shape, _at, radiusMetres, colour, opacity).facing('surface', normal);
}

/** What lies on the ground beneath the fighters: their shadows, and the arrow that shows a flat player's steering. */
export class GroundMarks {
  private readonly palettes: Palettes;
  /** By fighter id. */
  private readonly grounds: Underfoot[] = [];
  private arrowYaw = 0;
  private arrowFraction = 0;

  constructor(palettes: Palettes) {
    this.palettes = palettes;
  }

  draw(
    sprites: SpriteBatch,
    scene: MatchScene,
    actors: readonly (Actor | undefined)[],
    elapsedSeconds: number,
    options: ViewOptions,
  ): void {
    const { shadow } = this.palettes.effects;
    for (let id = 0; id < actors.length; id++) {
      const actor = actors[id];
      const { present, feet, hips } = scene.poses[id];
      // From the air a shadow may fall into view.
      if (!actor || !present || (!actor.isInView && scene.world.fighters[id].grounded)) continue;
      const { size, build } = actor.spec;
      const ground = this.under(id);
      if (!ground.follow(terrainOf(scene.world), feet)) continue;
      // It never fades out: from the air, the shadow is how a player tells where they will land.
      const nearness = 1 / (1 + (feet.y - ground.height) * 0.15);
      const over = id === scene.you && options.awayLag ? _at.copy(hips).add(options.awayLag) : hips;
      lay(sprites, ground, 'blob', over, 0.6 * nearness * size, shadow, 0.38).clipped(ground.edge);
      if (!actor.isInView || isInside(scene, options, id)) continue;
      for (const side of SIDES) {
        _at.set(0, -build.ankleHeight, -0.05 * size).applyMatrix4(actor.bones[limbBone(side, 'Foot')]);
        const contact = clamp(1 - (_at.y - ground.height) * 4, 0, 1);
        lay(sprites, ground, 'blob', _at, 0.2 * size, shadow, 0.35 * contact).clipped(ground.edge);
      }
    }
    if (!options.embodied && !options.firstPerson && scene.poses[scene.you]?.present)
      this.drawArrow(sprites, scene, elapsedSeconds);
  }

  private under(id: number): Underfoot {
    while (this.grounds.length <= id) this.grounds.push(new Underfoot());
    return this.grounds[id];
  }

  private drawArrow(sprites: SpriteBatch, { world, poses, you }: MatchScene, elapsedSeconds: number): void {
    const { intent, team } = world.fighters[you];
    const { moveRight, moveForward, yaw } = intent.controls;
    const steering = isSteering(world.fighters[you]);
    if (steering) {
      const turn = wrapAngle(yaw + yawOf(moveRight, -moveForward) - this.arrowYaw);
      this.arrowYaw += this.arrowFraction > 0 ? turn * easeFraction(ARROW_TURN_PER_SECOND, elapsedSeconds) : turn;
    }
    this.arrowFraction = approach(this.arrowFraction, steering ? 1 : 0, elapsedSeconds * 10);
    const { feet } = poses[you];
    const ground = this.under(you);
    if (this.arrowFraction === 0 || !ground.follow(terrainOf(world), feet)) return;
    _at.copy(feet).addScaledVector(heading(_ahead, this.arrowYaw), ARROW_AHEAD_METRES);
    lay(sprites, ground, 'arrow', _at, 0.3, teamColour(this.palettes.figures, team), 0.7 * this.arrowFraction).rolled(
      this.arrowYaw,
    );
  }
}
