// What the picture asks of a physics engine. Only `load.ts` knows where one comes from, and everything has a cheaper
// way to go on without it.
import type { Box3, Matrix4 } from 'three';
import type { MatchScene } from '../../match/session.ts';
import type { GameEvent } from '../../sim/events.ts';
import type { Vec3 } from '../../sim/math/vec3.ts';
import type { ArenaSpec, Terrain } from '../../sim/specs.ts';
import type { Actor, LimbPhysics } from '../figures/actor.ts';
import type { FigureBatch } from '../figures/figure-batch.ts';
import type { ViewOptions } from '../view-options.ts';

/** Moves the bones and weapons of an actor that has left the simulation. */
export interface Fall {
  /** How long it lies before it has faded. */
  readonly lifeSeconds: number;
  move(terrain: Terrain, elapsedSeconds: number): void;
  end?(): void;
}

/** A rigid thing that has come off something. */
export interface Loose {
  place(frame: Matrix4): void;
  end(): void;
}

export interface Physics extends LimbPhysics {
  /** Call it once the event has kicked its actors. */
  react(scene: MatchScene, event: GameEvent, actors: readonly (Actor | undefined)[], options: ViewOptions): void;
  step(terrain: Terrain, elapsedSeconds: number): void;
  /** These two give null when all that there is room for are in use. `box` is in the thing's own `frame`. */
  fell(actor: Actor, launch: Vec3): Fall | null;
  toss(frame: Matrix4, box: Box3, velocity: Vec3): Loose | null;
  drawDebris(batch: FigureBatch): void;
  /** Ends limp limbs and debris. A `Fall` or a `Loose` is ended by whoever holds it. */
  clear(): void;
  dispose(): void;
}

export type PhysicsMaker = (arena: ArenaSpec) => Physics;
