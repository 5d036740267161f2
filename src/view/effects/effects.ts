import { Vector3 } from 'three';
import { type Palettes, teamColour } from '../../content/palettes.ts';
import type { Scene } from '../../host/session.ts';
import type { GameEvent } from '../../sim/events.ts';
import { SIDES } from '../../sim/intent.ts';
import { clamp } from '../../sim/math/scalar.ts';
import { length, levelDistance, type Vec3, vec3 } from '../../sim/math/vec3.ts';
import type { Fighter } from '../../sim/state/fighter.ts';
import type { Actor } from '../figures/actor.ts';
import type { SpriteBatch } from '../sprites/sprite-batch.ts';
import { isInside, type ViewOptions } from '../view-options.ts';
import { type Burst, burstFor, EMBER, LAUNCH_WAKE, PRIMED, SPRINT_DUST } from './bursts.ts';
import { Particles } from './particles.ts';

const WAKE_SECONDS = 1 / 40;
/** In metres a second: the knockback that leaves a wake. */
const WAKE_SPEED = 9;
/** A burst that is sized for a camera 5 m away would swamp the view from arm's length. */
const FULL_SIZE_METRES = 3.2;
const MIN_SCALE = 0.35;
const GLANCING_SCALE = 0.65;

const ORIGIN = vec3();
const UP = vec3(0, 1, 0);
const point = new Vector3();
const direction = new Vector3();

/** Turns events and lasting states into particles. */
export class Effects {
  private readonly palettes: Palettes;
  private readonly actors: readonly (Actor | undefined)[];
  private readonly particles = new Particles();
  private readonly eye = new Vector3();
  private wakeSeconds = 0;
  private wakes = 0;

  constructor(palettes: Palettes, actors: readonly (Actor | undefined)[]) {
    this.palettes = palettes;
    this.actors = actors;
  }

  update(sprites: SpriteBatch, scene: Scene, elapsedSeconds: number, options: ViewOptions): void {
    this.eye.copy(options.eye);
    for (const event of scene.events) {
      // A knockout is made to be seen across the arena, and would fill the headset of whoever is at its centre.
      const blinding = event.kind === 'ko' && event.target === scene.you && options.embodied !== null;
      if (!blinding) this.react(scene, event);
    }
    this.wakeSeconds += elapsedSeconds;
    if (this.wakeSeconds >= WAKE_SECONDS) {
      this.wakeSeconds %= WAKE_SECONDS;
      this.wakes++;
      for (const fighter of scene.world.fighters) this.leaveWake(scene, fighter, options);
    }
    this.particles.draw(sprites, elapsedSeconds);
  }

  private react({ world }: Scene, event: GameEvent): void {
    const { kind, glancing } = event;
    if (kind === 'primed' || kind === 'heavy') {
      if (this.pointOnBlade(event.attacker, event.hand, 1)) this.play(PRIMED, 0, point, UP);
      return;
    }
    const burst = burstFor(event);
    if (!burst) return;
    // A knockout blasts back towards the arena, where those who are left will see it.
    if (kind === 'ko')
      direction
        .copy(event.point)
        .multiplyScalar(-0.04)
        .setY(event.point.y < 0 ? 1 : 0.3);
    else direction.copy(length(event.launch) > 0 ? event.launch : UP);
    const scale = kind === 'land' ? clamp(event.amount / 14, 0.4, 1.3) : glancing ? GLANCING_SCALE : 1;
    this.play(burst, world.fighters[event.target]?.team ?? 0, event.point, direction.normalize(), scale);
  }

  private leaveWake(scene: Scene, fighter: Fighter, options: ViewOptions): void {
    const pose = scene.poses[fighter.id];
    if (!pose.present) return;
    for (const side of SIDES) {
      const { heavy, state } = pose.held[side];
      const burning = heavy && (state === 'windUp' || state === 'incoming' || state === 'live');
      // Steps of the golden ratio spread the embers evenly along the blade.
      if (burning && this.pointOnBlade(fighter.id, side, (this.wakes * 0.618) % 1)) this.play(EMBER, 0, point, UP);
    }
    if (fighter.hitstopTicks > 0 || isInside(scene, options, fighter.id)) return;
    if (length(fighter.knockback) > WAKE_SPEED) {
      this.play(LAUNCH_WAKE, fighter.team, pose.hips, direction.copy(fighter.knockback).normalize());
    }
    const walkSpeed = this.actors[fighter.id]?.spec.walkSpeed ?? 0;
    if (fighter.grounded && this.wakes % 4 === 0 && levelDistance(fighter.velocity, ORIGIN) > walkSpeed * 1.2) {
      this.play(SPRINT_DUST, fighter.team, pose.feet, UP);
    }
  }

  /** Sets `point` to a place on the edge as it is drawn, if that hand holds an edge. */
  private pointOnBlade(id: number, side: number, share: number): boolean {
    const actor = this.actors[id];
    const edge = actor?.weapons[side]?.offence?.edge;
    if (edge) point.lerpVectors(edge.a, edge.b, share).applyMatrix4(actor.weaponFrames[side]);
    return edge !== undefined;
  }

  private play(burst: Burst, team: number, at: Vec3, towards: Vec3, scale = 1): void {
    const { effects, figures } = this.palettes;
    const nearness = clamp(this.eye.distanceTo(at) / FULL_SIZE_METRES, MIN_SCALE, 1);
    for (const [name, spray] of burst) {
      const colour = name === 'team' ? teamColour(figures, team) : effects[name];
      this.particles.emit(spray, colour, at, towards, scale * nearness);
    }
  }
}
