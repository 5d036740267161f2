import type { PerspectiveCamera } from 'three';
import { ReplayCamera } from '../../render/cameras/replay-camera.ts';
import { Playback } from '../../replay/playback.ts';
import type { KnockoutMark, Replay } from '../../replay/recording.ts';
import { DEGREE } from '../../sim/math/trig.ts';
import { copy, distance, vec3, yawTowards } from '../../sim/math/vec3.ts';
import { areOpponents } from '../../sim/state/fighter.ts';
import { TICKS_PER_SECOND } from '../../sim/time.ts';
import { prefersReducedMotion } from '../../ui/dom/motion.ts';
import { isShortScreen } from '../../ui/dom/short-screen.ts';
import { Director } from './director.ts';
import { leadInTo, Playhead } from './playhead.ts';
import type { DirectedPlayback, Shot } from './shot.ts';

const SPEED = 0.35;
/** Long enough to see the burst, or a body come to rest. */
const AFTER_TICKS = 30;
/** Where the results leave room for the fight, as fractions of the way from the screen's middle to its top and its left. */
const ABOVE_RESULTS = { up: 0.42, left: 0, zoom: 1.3 };
const BESIDE_RESULTS = { up: 0.25, left: 0.45, zoom: 1.5 };
/** Each showing is from another side. */
const ANGLES = [90 * DEGREE, -55 * DEGREE, 140 * DEGREE];
const DUEL_METRES = 4;
/** A match that ran out of time long after its last knockout was not decided by it. */
const STALE_TICKS = 20 * TICKS_PER_SECOND;

/** From the target's nearest opponent to the target. Null if there is none within a blade's reach. */
function duelYawOf({ world, poses }: Playback, target: number): number | null {
  const { feet } = poses[target];
  let leastMetres = DUEL_METRES;
  let yaw: number | null = null;
  for (const other of world.fighters) {
    const pose = poses[other.id];
    const metres = distance(pose.feet, feet);
    if (!pose.present || !areOpponents(world.fighters[target], other) || metres >= leastMetres) continue;
    leastMetres = metres;
    yaw = yawTowards(pose.feet, feet);
  }
  return yaw;
}

/** The final knockout, over and over in slow motion. */
class KillCam implements DirectedPlayback {
  readonly scene: Playback;
  readonly controls = null;
  /** Fixed on the spot of the blow, so that a VR player is moved only once. */
  readonly shot: Shot;
  private readonly mark: KnockoutMark;
  private readonly playhead: Playhead;
  private readonly director: Director;
  private readonly camera = new ReplayCamera();
  /** The line of the blow, or else of the flight. Seen along it, one fighter would hide the other. */
  private readonly actionYaw: number;
  private showings = 0;

  constructor(replay: Replay, mark: KnockoutMark) {
    this.scene = new Playback(replay);
    this.mark = mark;
    this.playhead = new Playhead(this.scene);
    this.playhead.speed = SPEED;
    this.director = new Director(this.scene);
    this.scene.seek(mark.tick - 1);
    const end = copy(vec3(), this.scene.poses[mark.target].feet);
    this.scene.seek(Math.max(leadInTo(mark), mark.blowTick - 1));
    const duelYaw = duelYawOf(this.scene, mark.target);
    this.director.follow(mark.target);
    this.shot = { isFree: false, focus: copy(vec3(), this.director.focus), metres: this.director.metres, serial: 0 };
    this.scene.seek(leadInTo(mark));
    this.director.update();
    this.actionYaw = duelYaw ?? yawTowards(this.shot.focus, end);
    Object.assign(this.camera, { pitch: -10 * DEGREE, yaw: this.actionYaw + ANGLES[0] });
  }

  get playedSeconds(): number {
    return this.playhead.playedSeconds;
  }

  advance(elapsedSeconds: number): void {
    const { scene, mark, playhead, camera } = this;
    if (scene.hasEnded || scene.tick >= mark.tick + AFTER_TICKS) {
      playhead.cutTo(leadInTo(mark));
      playhead.playing = true;
      camera.yaw = this.actionYaw + ANGLES[++this.showings % ANGLES.length];
      camera.cut();
    }
    playhead.advance(elapsedSeconds);
    if (scene.poses[mark.target].present) this.director.update();
  }

  presentFlat(camera: PerspectiveCamera, _hud: HTMLElement, elapsedSeconds: number): void {
    const still = prefersReducedMotion();
    if (still) this.camera.yaw = this.actionYaw + ANGLES[0];
    const { up, left, zoom } = isShortScreen() ? BESIDE_RESULTS : ABOVE_RESULTS;
    this.camera.lift = up;
    this.camera.zoom = zoom;
    this.camera.aim(camera, this.scene.world, still ? this.shot : this.director, elapsedSeconds);
    camera.rotation.y -= Math.atan(left * camera.aspect * Math.tan((camera.fov * DEGREE) / 2));
    camera.updateMatrixWorld();
  }
}

/** Null if the match did not end on a knockout, or near one. */
export function killCamOf(replay: Replay): DirectedPlayback | null {
  const mark = replay.marks.at(-1);
  return mark && replay.lastTick - mark.tick <= STALE_TICKS ? new KillCam(replay, mark) : null;
}
