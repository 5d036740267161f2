import { add, copy, mix, set, subtract, turn, type Vec3, vec3 } from '../../../sim/math/vec3.ts';
import { toArena } from '../../../sim/pose/play-space.ts';
import type { Fighter } from '../../../sim/state/fighter.ts';

/** The floor under the head, in the room and the arena. Turns pivot on it, so with a yaw it locates the play space. */
interface Foothold {
  readonly arena: Vec3;
  readonly room: Vec3;
}

const createFoothold = (): Foothold => ({ arena: vec3(), room: vec3() });

const _latest = createFoothold();
const _room = vec3();

/** Where the play space must be, between ticks, for the player to stand in their fighter. */
export class PlaySpace {
  private readonly previous = createFoothold();
  /** The head's position after a tracking jump that the simulation has not seen yet. In a pause that may last long. */
  private readonly leaptTo = vec3();
  private leapt = false;
  private ticked = false;

  /** The head's position has jumped without real motion: a session or a match began, or the player recentred. */
  leap(fighter: Fighter, head: Vec3): void {
    set(this.leaptTo, head.x, 0, head.z);
    this.leapt = true;
    this.find(this.previous, fighter);
  }

  /** `headTracked` is of the next tick's intent. Poses are withheld after a jump, so a tracked head came later. */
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
    this.find(_latest, fighter);
    turn(_room, mix(_room, this.previous.room, _latest.room, blend), yaw);
    return subtract(out, mix(out, this.previous.arena, _latest.arena, blend), _room);
  }

  private find(out: Foothold, fighter: Fighter): void {
    const { x, z } = fighter.intent.tracking.head.position;
    set(out.room, x, 0, z);
    if (fighter.intent.vr) toArena(out.arena, fighter, out.room);
    else copy(out.arena, fighter.position);
    if (this.leapt) copy(out.room, this.leaptTo);
  }
}
