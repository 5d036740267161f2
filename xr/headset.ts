import type { WebXRManager } from 'three';
import { Controller } from './controller.ts';
import { kindOf } from './controls.ts';
import { TrackedPose } from './tracked-pose.ts';

/** Where a headset does not say how fast it runs, no slower rate than this is to be expected of it. */
const SLOWEST_HERTZ = 72;

/** How hard a headset is driven: `foveation` runs from 0 to 1, and `hertz` is the most to ask for. */
export interface Pace {
  readonly foveation: number;
  readonly hertz: number;
}

const STANDING_EYE_METRES = 1.6;

const FEATURES = { requiredFeatures: ['local-floor'], optionalFeatures: ['layers'] };

/** A bare hand may pose as a controller with one button. Its profile gives it away. */
const isHeld = ({ gamepad, hand, profiles, targetRayMode }: XRInputSource): boolean =>
  targetRayMode === 'tracked-pointer' &&
  !!gamepad &&
  !hand &&
  !profiles.some((profile) => /(^|-)hand(-|$)/.test(profile));

/** Immersive sessions, one after another, and the head and hands in them. The floor is at y = `liftMetres`. */
export class Headset {
  readonly head = new TrackedPose();
  readonly left = new Controller();
  readonly right = new Controller();
  /** Whether the player recentred just before this frame, so that every pose has leapt. */
  recentred = false;
  /** How far every pose is raised above the real one, as if the player stood on a box. It may be less than 0. */
  liftMetres = 0;
  /** Whether any input's main button is down: a trigger, a pinch, or a phone's screen. */
  selecting = false;
  private resetPending = false;
  private pace: Pace | null = null;
  private readonly xr: WebXRManager;
  private readonly onInterrupted: () => void;

  /** `onInterrupted` is called when the system's menu opens or the headset comes off. There may be no further frame. */
  constructor(xr: WebXRManager, onInterrupted: () => void) {
    this.xr = xr;
    this.onInterrupted = onInterrupted;
    this.head.position.y = STANDING_EYE_METRES;
    xr.enabled = true;
  }

  get session(): XRSession | null {
    return this.xr.getSession();
  }

  /** False while the system has the player's attention. Drawing goes on, but there is no input. */
  get focused(): boolean {
    return this.session?.visibilityState === 'visible';
  }

  get hertz(): number {
    return this.session?.frameRate || SLOWEST_HERTZ;
  }

  /** All that the player holds, whether or not it can be played with. */
  get heldSources(): XRInputSource[] {
    return Array.from(this.session?.inputSources ?? []).filter(isHeld);
  }

  /** Cheap enough for every frame. A new session has new layers, so it is told again. */
  keepPace(pace: Pace): void {
    const { xr, session } = this;
    if (!session || pace === this.pace) return;
    this.pace = pace;
    xr.setFoveation(pace.foveation);
    const hertz = Math.max(0, ...Array.from(session.supportedFrameRates ?? []).filter((rate) => rate <= pace.hertz));
    // A headset that refuses keeps the rate that it had.
    if (hertz > 0 && hertz !== session.frameRate) session.updateTargetFrameRate(hertz).catch(() => {});
  }

  /** Must be called within a click. */
  async enter(onEnded: () => void): Promise<void> {
    const session = await navigator.xr?.requestSession('immersive-vr', FEATURES);
    if (!session) throw new Error('this browser has no WebXR');
    for (const pose of [this.head, this.left.grip, this.right.grip]) pose.forget();
    this.pace = null;
    this.selecting = false;
    try {
      await this.xr.setSession(session);
    } catch (error) {
      // A session that began but could not be set up would leave the player in the dark.
      await session.end();
      throw error;
    }
    session.addEventListener('end', onEnded, { once: true });
    session.addEventListener('visibilitychange', () => this.focused || this.onInterrupted());
    for (const type of ['selectstart', 'selectend'] as const) {
      session.addEventListener(type, () => {
        this.selecting = type === 'selectstart';
      });
    }
    this.xr.getReferenceSpace()?.addEventListener('reset', () => {
      this.resetPending = true;
    });
  }

  exit(): void {
    // It rejects only if the session is already ending.
    this.session?.end().catch(() => {});
  }

  read(frame: XRFrame, elapsedSeconds: number): void {
    const { focused, liftMetres } = this;
    const space = this.xr.getReferenceSpace();
    if (!space) return;
    this.recentred = this.resetPending;
    this.resetPending = false;
    this.head.read(frame.getViewerPose(space), liftMetres, elapsedSeconds);

    const sources = this.heldSources.filter(kindOf);
    const poseOf = (of: XRSpace | undefined): XRPose | undefined =>
      focused && of ? frame.getPose(of, space) : undefined;
    for (const handedness of ['right', 'left'] as const) {
      // By handedness, never by place in the list: a controller that wakes may come back in the other's.
      const source = sources.find((each) => each.handedness === handedness) ?? takeUnhanded(sources);
      const controller = this[handedness];
      controller.connect(source);
      controller.readControls(focused);
      controller.grip.read(poseOf(source?.gripSpace), liftMetres, elapsedSeconds);
      controller.ray.read(poseOf(source?.targetRaySpace), liftMetres, elapsedSeconds);
      controller.vibrator.update(elapsedSeconds);
    }
  }
}

/** A wand fits either hand, and may not know which it is in. */
function takeUnhanded(sources: XRInputSource[]): XRInputSource | undefined {
  const at = sources.findIndex(({ handedness }) => handedness === 'none');
  return at < 0 ? undefined : sources.splice(at, 1)[0];
}
