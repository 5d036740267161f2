import type { VrInput } from '../../../input/vr/vr-input.ts';
import type { Spectator } from '../../../shell/overlay.ts';
import { rotate } from '../../../sim/math/quat.ts';
import { clamp } from '../../../sim/math/scalar.ts';
import { DEGREE, wrapAngle } from '../../../sim/math/trig.ts';
import {
  addScaled,
  copy,
  heading,
  length,
  levelDistance,
  mix,
  scale,
  set,
  turn,
  type Vec3,
  vec3,
  yawTowards,
} from '../../../sim/math/vec3.ts';
import { castRay } from '../../../sim/movement/collision.ts';
import type { Terrain } from '../../../sim/specs.ts';
import type { DirectedPlayback } from '../shot.ts';

const FLYING_SPEED = 3;
const DEAD_TILT = 0.25;
const FARTHEST_METRES = 60;
const SEEN_FROM_METRES = { min: 4, max: 12 };
/** The floor of the perch, below the subject's chest: a low stand close up, and a higher one from afar. */
const BELOW_FOCUS_METRES = 1;
const RISE_PER_METRE = 0.14;
const CLEAR_METRES = 0.6;
/** A subject has to get this much farther off before it is worth a blink, and blinks are at least this far apart. */
const SLACK_METRES = 5;
/** Or this far round to a side, which is the edge of a headset's view. */
const SLACK_RADIANS = 45 * DEGREE;
const REST_SECONDS = 3;
/** The results stand straight ahead, and their winner to the left. */
const BESIDE_MENU = 33 * DEGREE;

const _from = vec3();

/** Where a replay is watched from in a headset. It moves by the player's stick or in a blink, and never turns. */
export class SpectatorRig implements Spectator {
  readonly velocity = vec3();
  private playback: DirectedPlayback | null = null;
  private serial = -1;
  private restedSeconds = 0;
  /** The way to the subject, when the place was chosen. */
  private yaw = 0;

  /** From 0 to 1. */
  get speedFraction(): number {
    return length(this.velocity) / FLYING_SPEED;
  }

  /** Makes the next frame choose a spot again. */
  forget(): void {
    this.serial = -1;
  }

  read(playback: DirectedPlayback | null, playing: boolean, input: VrInput, elapsedSeconds: number): void {
    const { move, main, off } = input.handset;
    if (playback !== this.playback) this.forget();
    this.playback = playback;
    this.restedSeconds += elapsedSeconds;
    set(this.velocity, 0, 0, 0);
    const controls = playing ? playback?.controls : null;
    if (!controls) return;
    if (main.wasPressed('lower') || off?.wasPressed('lower')) controls.run('play');
    if (Math.hypot(move.right, move.up) <= DEAD_TILT) return;
    controls.run('freeCamera');
    rotate(this.velocity, set(this.velocity, move.right, 0, -move.up), input.headPose.rotation);
    scale(this.velocity, turn(this.velocity, this.velocity, input.yaw), FLYING_SPEED);
  }

  shouldTeleport(perch: Vec3): boolean {
    const shot = this.playback?.shot;
    if (!shot) return false;
    if (shot.isFree) return this.serial < 0 || length(perch) > FARTHEST_METRES;
    const aside = Math.abs(wrapAngle(yawTowards(perch, shot.focus) - this.yaw));
    const strayed = aside > SLACK_RADIANS || levelDistance(perch, shot.focus) > this.metres + SLACK_METRES;
    return shot.serial !== this.serial || (strayed && this.restedSeconds > REST_SECONDS);
  }

  /** Puts the subject where the player is looking, or beside the results. */
  chooseSpot(out: Vec3, terrain: Terrain, viewYaw: number): void {
    if (!this.playback) return;
    const { shot, controls } = this.playback;
    this.serial = shot.serial;
    this.restedSeconds = 0;
    copy(_from, shot.focus);
    this.yaw = controls ? viewYaw : viewYaw - BESIDE_MENU;
    addScaled(out, _from, heading(out, this.yaw), -this.metres);
    out.y += this.metres * RISE_PER_METRE;
    mix(out, _from, out, castRay(terrain, _from, out, CLEAR_METRES)).y -= BELOW_FOCUS_METRES;
  }

  private get metres(): number {
    return clamp(this.playback?.shot.metres ?? 0, SEEN_FROM_METRES.min, SEEN_FROM_METRES.max);
  }
}
