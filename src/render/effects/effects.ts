import { Vector3 } from 'three';
import { type Palettes, type Rgb, teamColour } from '../../content/palettes.ts';
import type { MatchScene } from '../../match/session.ts';
import { impulseOf } from '../../sim/abilities/impulses.ts';
import type { GameEvent } from '../../sim/events.ts';
import { SIDES, type Side } from '../../sim/intent.ts';
import { clamp } from '../../sim/math/scalar.ts';
import { length, levelDistance, type Vec3, vec3 } from '../../sim/math/vec3.ts';
import { NONE } from '../../sim/specs.ts';
import type { Fighter } from '../../sim/state/fighter.ts';
import { specOf } from '../../sim/state/world.ts';
import { castColourOf, lookOf } from '../abilities/looks.ts';
import type { Actor } from '../figures/actor.ts';
import type { SpriteBatch } from '../sprites/sprite-batch.ts';
import { Knocks, materialTouchedBy, scrapeOf, touchPointOf } from '../touches.ts';
import { groundKindOf, isUnder } from '../traits.ts';
import { handOf, isInside, type ViewOptions } from '../view-options.ts';
import { burstFor, CAST, EMBER, LAUNCH_WAKE, PRIMED, UNLEASH } from './bursts.ts';
import { BOOST_WAKE, SLOW_WAKE, STRIDE_BURSTS } from './motion-bursts.ts';
import { Particles } from './particles.ts';
import { atWaterline, placeOf, scaleOf } from './placing.ts';
import type { Burst } from './sprays.ts';
import { KNOCKS, SCRAPES } from './steel-bursts.ts';

const WAKE_SECONDS = 1 / 40;
/** In metres a second: the knockback that leaves a wake. */
const WAKE_SPEED = 9;
/** A burst that is sized for a camera 5 m away would swamp the view from arm's length. */
const FULL_SIZE_METRES = 3.2;
const MIN_SCALE = 0.35;
export const GLINT_METRES = 0.22;
/** Steps of the golden ratio spread what is shed evenly. */
const GOLDEN = 0.618;

const ORIGIN = vec3();
const UP = vec3(0, 1, 0);
const point = new Vector3();
const direction = new Vector3();

/** Turns events and lasting states into particles. */
export class Effects {
  readonly particles = new Particles();
  private readonly palettes: Palettes;
  private readonly actors: readonly (Actor | undefined)[];
  private readonly eye = new Vector3();
  private readonly knocks = new Knocks();
  private wakeSeconds = 0;
  private wakes = 0;
  private mayFlash = false;

  constructor(palettes: Palettes, actors: readonly (Actor | undefined)[]) {
    this.palettes = palettes;
    this.actors = actors;
  }

  update(
    sprites: SpriteBatch,
    scene: MatchScene,
    elapsedSeconds: number,
    options: ViewOptions,
    mayFlash = false,
  ): void {
    this.mayFlash = mayFlash;
    this.eye.copy(options.eye);
    for (const event of scene.events) {
      // A knockout is made to be seen across the arena, and would fill the headset of whoever is at its centre.
      const blinding = event.kind === 'ko' && event.target === scene.you && options.embodied !== null;
      if (!blinding) this.react(scene, event, options);
    }
    this.knocks.update(scene, (fighter, side, material) => this.playAtTouch(KNOCKS[material], scene, fighter, side));
    this.wakeSeconds += elapsedSeconds;
    if (this.wakeSeconds >= WAKE_SECONDS) {
      this.wakeSeconds %= WAKE_SECONDS;
      this.wakes++;
      this.shed(scene);
      for (const fighter of scene.world.fighters) this.leaveWake(scene, fighter, options);
    }
    this.particles.draw(sprites, elapsedSeconds);
  }

  private react(scene: MatchScene, event: GameEvent, options: ViewOptions): void {
    const { world } = scene;
    const { kind, detail } = event;
    const { effects, figures } = this.palettes;
    if (kind === 'primed' || kind === 'heavy') {
      if (detail !== NONE) this.play(PRIMED, effects.heavy, event.point, UP);
      else if (this.pointOnBlade(event.attacker, event.hand, 1)) this.play(PRIMED, effects.heavy, point, UP);
      return;
    }
    if (kind === 'cast' || kind === 'unleash') {
      const colour = effects[castColourOf(world.content, world.content.abilities[detail])];
      // A tank's gun is fired by no hand.
      const at = event.hand === NONE ? event.point : handOf(scene, options, event.attacker, event.hand);
      this.play(kind === 'cast' ? CAST : UNLEASH, colour, at, UP);
      return;
    }
    const burst = burstFor(event, world, this.mayFlash);
    if (!burst) return;
    // A knockout blasts back towards the arena, where those who are left will see it. From below it must clear the floor.
    if (kind === 'ko' && !event.heavy)
      direction
        .copy(event.point)
        .multiplyScalar(-0.04)
        .setY(event.point.y < 0 ? 4 : 0.3);
    else if (kind === 'rebound') direction.subVectors(scene.poses[event.attacker].head, event.point);
    else direction.copy(length(event.launch) > 0 ? event.launch : UP);
    const colour = teamColour(figures, world.fighters[event.target]?.team ?? 0);
    this.play(burst, colour, placeOf(event, world), direction.normalize(), scaleOf(event, world));
  }

  /** What a projectile or a flame sheds as it goes, and what rises from a field. */
  private shed({ world, objectPoses }: MatchScene): void {
    for (const { present, type, spec, position, course, power } of objectPoses) {
      if (!present || type !== 'effect') continue;
      const effect = world.content.effects[spec];
      const { wake, colour } = lookOf(effect);
      const fraction = (this.wakes * GOLDEN) % 1;
      point.copy(position);
      direction.copy(effect.kind === 'field' ? UP : course).normalize();
      if (effect.kind === 'cone') point.addScaledVector(direction, effect.metres * power * fraction * 0.7);
      if (effect.kind === 'field')
        point.setFromCylindricalCoords(effect.radius * fraction, this.wakes, 0).add(position);
      if (effect.kind !== 'field' || this.wakes % 3 === 0)
        this.play(wake, this.palettes.effects[colour], point, direction);
    }
  }

  private leaveWake(scene: MatchScene, fighter: Fighter, options: ViewOptions): void {
    const pose = scene.poses[fighter.id];
    if (!pose.present) return;
    const colour = teamColour(this.palettes.figures, fighter.team);
    for (const side of SIDES) {
      const { heavy, state } = pose.held[side];
      const material = materialTouchedBy(scene.world, fighter, side);
      const scrape = material ? scrapeOf(fighter, side) : 0;
      if (material && scrape > 0) this.playAtTouch(SCRAPES[material], scene, fighter, side, 0.6 + 0.6 * scrape);
      const burning = heavy && (state === 'windUp' || state === 'incoming' || state === 'live');
      if (burning && this.pointOnBlade(fighter.id, side, (this.wakes * GOLDEN) % 1))
        this.play(EMBER, colour, point, UP);
    }
    if (fighter.hitstopTicks > 0 || isInside(scene, options, fighter.id)) return;
    if (!options.still && length(fighter.knockback) > WAKE_SPEED) {
      this.play(LAUNCH_WAKE, colour, pose.hips, direction.copy(fighter.knockback).normalize());
    }
    const { world } = scene;
    const speed = levelDistance(fighter.velocity, ORIGIN);
    const { walkSpeed } = specOf(world, fighter);
    const hurried = isUnder(world, fighter, 'boost') || isUnder(world, fighter, 'launch') || impulseOf(world, fighter);
    if (!options.still && (hurried || fighter.motor.mode === 'grapple') && length(fighter.velocity) > walkSpeed) {
      this.play(BOOST_WAKE, colour, pose.hips, direction.copy(fighter.velocity).normalize());
    }
    if (this.wakes % 4 !== 0) return;
    if (isUnder(world, fighter, 'slow')) this.play(SLOW_WAKE, colour, pose.hips, UP);
    const footing = groundKindOf(world, fighter);
    const swimming = fighter.motor.mode === 'water';
    const marked = footing === 'mud' || footing === 'ice' || footing === 'water';
    if ((fighter.grounded || swimming) && speed > walkSpeed * (marked ? 0.25 : 1.2)) {
      this.play(STRIDE_BURSTS[footing], colour, atWaterline(point.copy(pose.feet), world), UP);
    }
  }

  /** It flies back towards the wielder's side, which is clear of whatever is being touched. */
  private playAtTouch(burst: Burst, scene: MatchScene, fighter: Fighter, side: Side, scale = 1): void {
    touchPointOf(point, scene, fighter, side);
    direction.subVectors(scene.poses[fighter.id].head, point).normalize();
    this.play(burst, this.palettes.effects.spark, point, direction, scale);
  }

  /** Sets `point` to a place on the edge as it is drawn, if that hand holds an edge. */
  private pointOnBlade(id: number, side: number, fraction: number): boolean {
    const actor = this.actors[id];
    const edge = actor?.weapons[side]?.offence?.edge;
    if (edge) point.lerpVectors(edge.a, edge.b, fraction).applyMatrix4(actor.weaponFrames[side]);
    return edge !== undefined;
  }

  private play(burst: Burst, own: Rgb, at: Vec3, towards: Vec3, scale = 1): void {
    const nearness = clamp(this.eye.distanceTo(at) / FULL_SIZE_METRES, MIN_SCALE, 1);
    for (const [name, spray] of burst) {
      const colour = name === 'own' ? own : this.palettes.effects[name];
      const size = scale * nearness;
      // A star that may not flash keeps its shape, which tells what happened, at the size of a glint.
      const most =
        spray.shape === 'star' && spray.count === 1 && !this.mayFlash ? GLINT_METRES / spray.radiusMetres[0] : size;
      this.particles.emit(spray, colour, at, towards, Math.min(size, most));
    }
  }
}
