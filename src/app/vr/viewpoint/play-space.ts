import { add, copy, mix, set, subtract, turn, type Vec3, vec3 } from '../../../sim/math/vec3.ts';
import { toArena } from '../../../sim/pose/play-space.ts';
import type { Fighter } from '../../../sim/state/fighter.ts';

/** The spot of floor under the head, in both spaces. A turn pivots on it, so with any yaw it places the play space. */
interface Foothold {
  readonly arena: Vec3;
  readonly room: Vec3;
}

const createFoothold = (): Foothold => ({ arena: vec3(), room: vec3() });

const latest = createFoothold();
const room = vec3();

/** Where the play space must be, between ticks, for the player to stand in their fighter. */
export class PlaySpace {
  private readonly previous = createFoothold();
  /** Where the head is after a leap that the simulation has yet to see, which in a pause may take long. */
  private readonly leaptTo = vec3();
  private leapt = false;
  private ticked = false;

  /** The head has a new place in the room without having gone there: a session or a match began, or a recentring. */
  leap(fighter: Fighter, head: Vec3): void {
    set(this.leaptTo, head.x, 0, head.z);
    this.leapt = true;
    this.find(this.previous, fighter);
  }

  /** `headTracked` is of the coming tick's intent. Poses are withheld after a leap, so a tracked head is from after it. */
  beforeTick(fighter: Fighter, headTracked: boolean): void {
    this.find(this.previous, fighter);
    this.ticked = true;
    if (headTracked) this.leapt = false;
  }

  /** Call it once a frame. A correction moves the latest tick, and unless another has followed, must move the one before. */
  afterTicks(correction: Readonly<Vec3>): void {
    if (!this.ticked) add(this.previous.arena, this.previous.arena, correction);
    this.ticked = false;
  }

  /** `blend` runs from the tick before the latest to the latest. `yaw` may be newer than either. */
  origin(out: Vec3, fighter: Fighter, blend: number, yaw: number): Vec3 {
    this.find(latest, fighter);
    turn(room, mix(room, this.previous.room, latest.room, blend), yaw);
    return subtract(out, mix(out, this.previous.arena, latest.arena, blend), room);
  }

  private find(out: Foothold, fighter: Fighter): void {
    const { x, z } = fighter.intent.tracking.head.position;
    set(out.room, x, 0, z);
    if (fighter.intent.vr) toArena(out.arena, fighter, out.room);
    else copy(out.arena, fighter.position);
    if (this.leapt) copy(out.room, this.leaptTo);
  }
}
