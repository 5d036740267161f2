import type { MatchScene } from '../../match/session.ts';
import { clamp, lerp } from '../../sim/math/scalar.ts';
import { addScaled, copy, heading, set, vec3 } from '../../sim/math/vec3.ts';
import { NONE } from '../../sim/specs.ts';
import { terrainOf } from '../../sim/state/world.ts';
import { easeFraction } from '../easing.ts';
import {
  createFraming,
  FOCUS_HEIGHT_METRES,
  frameArena,
  frameFighter,
  frameRecovery,
  isOverGround,
  SHOULDER_METRES,
} from './framing.ts';
import { narrowness } from './lens.ts';
import { SpringArm } from './spring-arm.ts';

export interface Orbit {
  readonly yaw: number;
  readonly pitch: number;
  readonly zoom: number;
}

/** Tight on the level, so that steering feels direct, and slack in height, so that jumps do not jerk the view. */
const FOLLOW_PER_SECOND = { level: 16, height: 7, watching: 2.5 };
const ARM_PER_SECOND = { out: 7, in: 2.5 };
const SHOULDER_PER_SECOND = 3;
const NARROW = { arm: 1.25, shoulder: 0.6, shift: 0.6, tiltRadians: 0.2 };
/** The tilts add up, and must stop short of straight down. */
const STEEPEST_RADIANS = -1.35;

/** How long the camera stays on the place where the player was knocked out. */
const LINGER_SECONDS = 0.6;
/** How long it takes to glide back to a player who has returned. */
const RETURN_SECONDS = 0.6;

/** Finds where a third-person camera stands. Its yaw is up to whoever holds it. */
export class OrbitCamera {
  readonly position = vec3();
  pitch = 0;
  /** How far the lens must shift to the right, as a tangent, to keep a duel in the middle without turning the view. */
  shift = 0;
  /** Moves the camera to the right, as a fraction of its distance, to make room for a menu. */
  sidestep = 0;
  /** 1 looks over the right shoulder, and -1 over the left. */
  shoulder = 1;
  private readonly wanted = createFraming();
  private readonly framing = createFraming();
  private readonly footing = vec3();
  private readonly arm = new SpringArm();
  private readonly pivot = vec3();
  private readonly end = vec3();
  private readonly direction = vec3();
  private secondsOut = 0;
  private secondsBack = RETURN_SECONDS;
  private cutting = true;

  /** Makes the next update a cut, with no easing. */
  cut(): void {
    this.cutting = true;
    this.secondsOut = LINGER_SECONDS;
    this.secondsBack = RETURN_SECONDS;
    this.arm.reset();
  }

  update(scene: MatchScene, orbit: Orbit, aspect: number, elapsedSeconds: number): void {
    const following = scene.you !== NONE && scene.poses[scene.you].present;
    this.secondsOut = following ? 0 : this.secondsOut + elapsedSeconds;
    this.secondsBack = following ? this.secondsBack + elapsedSeconds : 0;
    const onStage = following && this.framePlayer(scene);
    if (!following && this.secondsOut >= LINGER_SECONDS) frameArena(this.wanted, scene);
    this.ease(this.cutting ? Number.POSITIVE_INFINITY : elapsedSeconds);
    this.cutting = false;

    // An upright phone sees little to either side, so it looks over the player's head rather than past their shoulder.
    const narrow = narrowness(aspect);
    const { focus, armMetres, shoulderMetres, tiltRadians } = this.framing;
    this.pitch = Math.max(STEEPEST_RADIANS, orbit.pitch - tiltRadians - narrow * NARROW.tiltRadians);
    const backMetres = armMetres * orbit.zoom * lerp(1, NARROW.arm, narrow);
    const shoulderFraction = lerp(1, NARROW.shoulder, narrow) * Math.min(1, orbit.zoom);
    const asideMetres = shoulderMetres * shoulderFraction + this.sidestep * backMetres;
    const duelMetres = shoulderMetres - clamp(shoulderMetres, -SHOULDER_METRES.alone, SHOULDER_METRES.alone);
    this.shift = (-duelMetres * shoulderFraction * lerp(1, NARROW.shift, narrow)) / backMetres;
    addScaled(this.end, focus, heading(this.direction, orbit.yaw, this.pitch), -backMetres);
    addScaled(this.end, this.end, heading(this.direction, orbit.yaw - Math.PI / 2), asideMetres);

    // The eased focus may lag into a wall; the player's own chest never does.
    copy(this.pivot, focus);
    if (onStage && this.secondsBack >= RETURN_SECONDS) {
      const { feet } = scene.poses[scene.you];
      set(this.pivot, feet.x, feet.y + FOCUS_HEIGHT_METRES, feet.z);
    }
    this.arm.reach(this.position, terrainOf(scene.world), this.pivot, this.end, elapsedSeconds);
  }

  /** Returns whether the player is over the stage. */
  private framePlayer(scene: MatchScene): boolean {
    const { feet } = scene.poses[scene.you];
    const { grounded } = scene.world.fighters[scene.you];
    if (grounded || this.cutting) copy(this.footing, feet);
    if (!grounded && !isOverGround(scene, feet)) {
      frameRecovery(this.wanted, scene, this.footing);
      return false;
    }
    set(this.footing, feet.x, Math.min(this.footing.y, feet.y), feet.z);
    frameFighter(this.wanted, scene, this.footing);
    return true;
  }

  private ease(seconds: number): void {
    const { framing, wanted } = this;
    const grip = Math.min(1, this.secondsBack / RETURN_SECONDS);
    const level = easeFraction(lerp(FOLLOW_PER_SECOND.watching, FOLLOW_PER_SECOND.level, grip), seconds);
    const height = easeFraction(lerp(FOLLOW_PER_SECOND.watching, FOLLOW_PER_SECOND.height, grip), seconds);
    framing.focus.x = lerp(framing.focus.x, wanted.focus.x, level);
    framing.focus.y = lerp(framing.focus.y, wanted.focus.y, height);
    framing.focus.z = lerp(framing.focus.z, wanted.focus.z, level);
    const armRate = wanted.armMetres > framing.armMetres ? ARM_PER_SECOND.out : ARM_PER_SECOND.in;
    framing.armMetres = lerp(framing.armMetres, wanted.armMetres, easeFraction(armRate, seconds));
    const shoulder = easeFraction(SHOULDER_PER_SECOND, seconds);
    framing.shoulderMetres = lerp(framing.shoulderMetres, wanted.shoulderMetres * this.shoulder, shoulder);
    framing.tiltRadians = lerp(framing.tiltRadians, wanted.tiltRadians, shoulder);
  }
}
