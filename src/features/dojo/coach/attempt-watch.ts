// Finds where one hand's attempts begin and end. A stroke that can hurt is always one. But the judge takes no notice
// of a flick of the wrist or a lazy swing, and a learner needs to hear of those most, so the blade is watched as well.
import type { Side, Tracking } from '../../../sim/intent.ts';
import { frontOf } from '../../../sim/math/quat.ts';
import { acos, DEGREE } from '../../../sim/math/trig.ts';
import { addScaled, copy, distance, dot, length, subtract, type Vec3, vec3 } from '../../../sim/math/vec3.ts';
import { type Fighter, isInArena } from '../../../sim/state/fighter.ts';
import type { World } from '../../../sim/state/world.ts';
import { canHurt, SUSTAINED_TICKS } from '../../../sim/swing/judge.ts';
import { TICK_SECONDS } from '../../../sim/time.ts';
import { type Attempt, createAttempt, observeTick } from './attempt.ts';

const TIP_METRES = 0.9;
/** A tip that is slower than this is only being carried about. */
const STIRRING_SPEED = 0.8;
/** Less than either of these is fidgeting. */
const NOTABLE_METRES = 0.12;
const NOTABLE_RADIANS = 45 * DEGREE;
/** A harmless motion that lifts the tip this far is raising the weapon. */
const RAISING_METRES = 0.3;
/** A harmless motion joins the previous attempt if it follows this soon, or retraces that attempt's path. */
const FOLLOW_THROUGH_TICKS = 30;
const WAY_BACK_TICKS = 150;

/** No arm changes its speed by this much in one tick, in metres a second. */
const JUMP_SPEED = 5;
/** A grip that is farther than this from the head has lost tracking. */
const REACH_METRES = 1.25;

const _grip = vec3();
const _gripBefore = vec3();
const _step = vec3();
const _blade = vec3();
const _tip = vec3();
const _motion = vec3();

/** Both are from the head, so that walking in the room is no motion. */
const gripOf = (out: Vec3, { head, grips }: Tracking, side: Side): Vec3 =>
  subtract(out, grips[side].position, head.position);

const tipOf = (out: Vec3, tracking: Tracking, side: Side): Vec3 =>
  addScaled(out, gripOf(out, tracking, side), frontOf(_blade, tracking.grips[side].rotation), TIP_METRES);

const isSeen = ({ head, grips }: Tracking, side: Side): boolean => head.tracked && grips[side].tracked;

export class AttemptWatch {
  /** The attempt that is under way. */
  open: Attempt | null = null;
  private readonly side: Side;
  private readonly gripFrom = vec3();
  private readonly bladeFrom = vec3();
  private readonly lastMotion = vec3();
  /** How the grip moved on the tick before, and its latest speeds. */
  private readonly lastStep = vec3();
  private speeds: number[] = [];
  /** How far the tip has travelled in this attempt, and in the last one that was reported. */
  private readonly course = vec3();
  private readonly toldCourse = vec3();
  private toldTick = Number.NEGATIVE_INFINITY;
  private openedTick = 0;
  private drawingTicks = 0;

  constructor(side: Side) {
    this.side = side;
  }

  /** Call it after each tick. Returns an attempt that has just ended, if it is worth reporting. */
  update(world: World, fighter: Fighter, before: Fighter): Attempt | null {
    const { side, open } = this;
    const now = fighter.intent.tracking;
    const { stroke, carriage } = fighter.hands[side];
    const seen = isSeen(now, side) && isSeen(before.intent.tracking, side) && isInArena(fighter);
    subtract(_motion, tipOf(_tip, now, side), tipOf(_motion, before.intent.tracking, side));
    const jumped = this.followGrip(now, before.intent.tracking) && isInArena(fighter);
    const stirring = seen && length(_motion) >= STIRRING_SPEED * TICK_SECONDS;
    const moving = jumped || stirring || (stroke.grade !== 'still' && isInArena(fighter));
    const turnedBack = dot(_motion, this.lastMotion) < 0 && (stroke.grade === 'still' || stroke.ticks === 1);
    copy(this.lastMotion, _motion);

    let ended: Attempt | null = null;
    if (open && (!moving || (canHurt(open.stroke) ? !canHurt(stroke) : turnedBack && !jumped))) {
      open.trackingLost = !isSeen(now, side);
      this.open = null;
      if (this.isWorthTelling(open, world.tick)) ended = this.tell(open, world.tick);
    }
    if (!moving) return ended;

    this.open ??= this.begin(before.intent.tracking, world.tick);
    addScaled(this.course, this.course, _motion, 1);
    this.open.trackingJumped ||= jumped;
    if (carriage === 'drawing') this.drawingTicks++;
    if (!canHurt(stroke)) this.measure(this.open, now);
    observeTick(this.open, world, fighter, before);
    return ended;
  }

  /** Returns whether the grip jumped on this tick. One that is only found again after a gap has not. */
  private followGrip(now: Tracking, before: Tracking): boolean {
    subtract(_step, gripOf(_grip, now, this.side), gripOf(_gripBefore, before, this.side));
    const change = distance(_step, this.lastStep) / TICK_SECONDS;
    const speed = length(_step) / TICK_SECONDS;
    copy(this.lastStep, _step);
    this.speeds = [...this.speeds.slice(1 - SUSTAINED_TICKS), speed];
    const isWithinReach = now.head.tracked && length(_grip) < REACH_METRES;
    return isSeen(before, this.side) && isWithinReach && Math.min(change, speed) > JUMP_SPEED;
  }

  private begin(from: Tracking, tick: number): Attempt {
    gripOf(this.gripFrom, from, this.side);
    frontOf(this.bladeFrom, from.grips[this.side].rotation);
    subtract(this.course, this.course, this.course);
    this.openedTick = tick;
    this.drawingTicks = 0;
    return createAttempt(this.side);
  }

  /** Approximates the judge's measurements, which take over if the motion becomes able to hurt. */
  private measure({ stroke }: Attempt, now: Tracking): void {
    const turned = acos(dot(frontOf(_blade, now.grips[this.side].rotation), this.bladeFrom));
    stroke.travelMetres = Math.max(stroke.travelMetres, distance(gripOf(_grip, now, this.side), this.gripFrom));
    stroke.arcRadians = Math.max(stroke.arcRadians, turned);
    stroke.peakSpeed = Math.max(stroke.peakSpeed, Math.min(...this.speeds));
  }

  /** Wind-ups and returns are not reported, or they would hide the blows between them. */
  private isWorthTelling(attempt: Attempt, tick: number): boolean {
    const { admission, stroke, answered, contact, ghostly, trackingJumped } = attempt;
    if (admission === 'attack' || admission === 'winded' || (answered && contact?.kind === 'parry')) return true;
    const sinceTicks = this.openedTick - this.toldTick;
    if (trackingJumped && !canHurt(stroke))
      return stroke.travelMetres >= NOTABLE_METRES && sinceTicks >= FOLLOW_THROUGH_TICKS;
    const isWayBack = sinceTicks < WAY_BACK_TICKS && dot(this.course, this.toldCourse) < 0;
    if (isWayBack) subtract(this.toldCourse, this.toldCourse, this.toldCourse);
    if (isWayBack || answered || this.course.y > RAISING_METRES) return false;
    if (admission === 'spent') return true;
    if (2 * this.drawingTicks > tick - this.openedTick || (canHurt(stroke) && !ghostly)) return false;
    const notable = stroke.travelMetres >= NOTABLE_METRES || stroke.arcRadians >= NOTABLE_RADIANS;
    return notable && sinceTicks >= FOLLOW_THROUGH_TICKS;
  }

  private tell(attempt: Attempt, tick: number): Attempt {
    // A jump has no follow-through and no way back.
    if (attempt.trackingJumped && !canHurt(attempt.stroke)) return attempt;
    copy(this.toldCourse, this.course);
    this.toldTick = tick;
    return attempt;
  }
}
