import { createXRStore, type XRElementImplementations, type XRStore } from '@pmndrs/xr/internals';
import type { Camera, Scene, WebGLRenderer } from 'three';
import { Controller } from './controller.ts';
import { TrackedPose } from './tracked-pose.ts';

/** In order of preference. At the library's default of 120 Hz a Quest would have only 8 ms for a frame. */
const FRAME_RATES = [90, 72];

/** Coarser edges buy frame time, but at full strength they make text shimmer in the corner of the eye. */
const FOVEATION = 0.5;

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
      foveation: FOVEATION,
      frameRate: (supported) => FRAME_RATES.find((rate) => Array.from(supported).includes(rate)) ?? false,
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

  /** Must be called within a click. */
  async enter(onEnded: () => void): Promise<void> {
    const { xr } = this.options.renderer;
    this.head.tracked = false;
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
