import { createXRStore, type XRElementImplementations, type XRStore } from '@pmndrs/xr/internals';
import type { Camera, Scene, WebGLRenderer } from 'three';
import { Controller } from './controller.ts';
import { TrackedPose } from './tracked-pose.ts';

/** Where a headset does not say how fast it runs, no slower rate than this is to be expected of it. */
const SLOWEST_HERTZ = 72;

/** How hard a headset is driven: `foveation` runs from 0 to 1, and `hertz` is the most to ask for. */
export interface Pace {
  readonly foveation: number;
  readonly hertz: number;
}

const STANDING_EYE_METRES = 1.6;

export interface HeadsetOptions {
  readonly renderer: WebGLRenderer;
  readonly scene: Scene;
  readonly camera: Camera;
  /** The absolute URL of a folder of controller profiles. The library would otherwise ask a CDN. */
  readonly profilesUrl: string;
  /** The system's menu has opened, or the headset has come off. There may be no further frame to notice it in. */
  onInterrupted(): void;
}

/** A bare hand may pose as a controller with one button. Its profile gives it away. */
const isController = ({ gamepad, hand, profiles }: XRInputSource): boolean =>
  !!gamepad && !hand && !profiles.some((profile) => /(^|-)hand(-|$)/.test(profile));

/** Immersive sessions, one after another, and the head and hands in them. The floor is at y = `liftMetres`. */
export class Headset {
  readonly head = new TrackedPose();
  readonly left = new Controller();
  readonly right = new Controller();
  /** Whether the player recentred just before this frame, so that every pose has leapt. */
  recentred = false;
  /** How far every pose is raised above the real one, as if the player stood on a box. It may be less than 0. */
  liftMetres = 0;
  private resetPending = false;
  private pace: Pace | null = null;
  private readonly options: HeadsetOptions;
  private readonly store: XRStore<XRElementImplementations>;

  constructor(options: HeadsetOptions) {
    this.options = options;
    this.head.position.y = STANDING_EYE_METRES;
    this.store = createXRStore({
      baseAssetPath: options.profilesUrl,
      customSessionInit: { requiredFeatures: ['local-floor'], optionalFeatures: ['layers'] },
      emulate: false,
      offerSession: false,
      enterGrantedSession: false,
      frameRate: false,
    });
    options.renderer.xr.enabled = true;
    this.store.setWebXRManager(options.renderer.xr);
    this.store.subscribe((state, before) => {
      if (state.inputSourceStates !== before.inputSourceStates) this.findControllers();
      if (state.session && before.visibilityState === 'visible' && !this.focused) options.onInterrupted();
    });
  }

  /** False while the system has the player's attention. Drawing goes on, but there is no input. */
  get focused(): boolean {
    return this.store.getState().visibilityState === 'visible';
  }

  get hertz(): number {
    return this.store.getState().session?.frameRate || SLOWEST_HERTZ;
  }

  /** Cheap enough for every frame. A new session has new layers, so it is told again. */
  keepPace(pace: Pace): void {
    const { xr } = this.options.renderer;
    const session = xr.getSession();
    if (!session || pace === this.pace) return;
    this.pace = pace;
    xr.setFoveation(pace.foveation);
    const hertz = Math.max(0, ...Array.from(session.supportedFrameRates ?? []).filter((rate) => rate <= pace.hertz));
    // A headset that refuses keeps the rate that it had.
    if (hertz > 0 && hertz !== session.frameRate) session.updateTargetFrameRate(hertz).catch(() => {});
  }

  /** Must be called within a click. */
  async enter(onEnded: () => void): Promise<void> {
    const { xr } = this.options.renderer;
    this.head.tracked = false;
    this.pace = null;
    try {
      await this.store.enterVR();
    } catch (error) {
      // A session that began but could not be set up would leave the player in the dark.
      await xr.getSession()?.end();
      throw error;
    }
    xr.getSession()?.addEventListener('end', onEnded, { once: true });
    xr.getReferenceSpace()?.addEventListener('reset', () => {
      this.resetPending = true;
    });
  }

  exit(): void {
    // It rejects only if the session is already ending.
    this.store
      .getState()
      .session?.end()
      .catch(() => {});
  }

  read(frame: XRFrame, elapsedSeconds: number): void {
    const { renderer, scene, camera } = this.options;
    const space = renderer.xr.getReferenceSpace();
    if (!space) return;
    this.store.onBeforeFrame(scene, camera, frame);
    // The library queues each controller's events for pointers of its own, and nothing else would ever empty it.
    for (const { events } of this.store.getState().inputSourceStates) (events as XRInputSourceEvent[]).length = 0;

    this.recentred = this.resetPending;
    this.resetPending = false;
    this.head.read(frame.getViewerPose(space), this.liftMetres);
    this.left.read(frame, space, this.liftMetres, this.focused);
    this.right.read(frame, space, this.liftMetres, this.focused);
    this.left.vibrator.update(elapsedSeconds);
    this.right.vibrator.update(elapsedSeconds);
  }

  /** By handedness, never by place in the list: a controller that wakes may come back in the other's. */
  private findControllers(): void {
    const { session, inputSourceStates } = this.store.getState();
    const sources = Array.from(session?.inputSources ?? []).filter(isController);
    for (const handedness of ['left', 'right'] as const) {
      const source = sources.find((candidate) => candidate.handedness === handedness) ?? null;
      const state = inputSourceStates.find(({ inputSource }) => inputSource === source);
      this[handedness].connect(source, state?.type === 'controller' ? state.gamepad : null);
    }
  }
}
