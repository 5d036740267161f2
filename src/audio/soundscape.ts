import type { Scene } from '../host/session.ts';
import type { Quat } from '../sim/math/quat.ts';
import { type Vec3, vec3 } from '../sim/math/vec3.ts';
import { cueFor, footstepOf, RUSH, rushBeat, strideBeat } from './cues.ts';
import { Mixer } from './mixer.ts';

/** The events in which browsers let sound begin. On a touch screen the press does not count, but the release does. */
const GESTURES = ['pointerdown', 'pointerup', 'touchend', 'keydown', 'click'] as const;

const NOWHERE = vec3();

/** Everything that is heard. It is silent until the first gesture, and comes back by itself after an interruption. */
export class Soundscape {
  private context: AudioContext | null = null;
  private mixer: Mixer | null = null;
  private volumeShare = 1;
  /** By fighter id. */
  private readonly strides: (number | null)[] = [];
  private readonly rushBeats: number[] = [];
  /** Keeps frames from asking over and over while the browser refuses. */
  private resumeAsked = false;

  constructor() {
    for (const gesture of GESTURES)
      window.addEventListener(gesture, () => this.wake(), { capture: true, passive: true });
    document.addEventListener('visibilitychange', () => {
      this.resumeAsked = false;
      if (document.hidden) void this.context?.suspend();
    });
  }

  update(scene: Scene, listener: { position: Vec3; rotation: Quat }): void {
    const { context, mixer } = this;
    if (!context || !mixer) return;
    // A frame is proof that someone is playing, even in a headset that counts the page as hidden.
    if (context.state !== 'running') {
      if (!this.resumeAsked) this.wake();
      return;
    }
    this.resumeAsked = false;
    mixer.prepare();
    mixer.listenFrom(listener.position, listener.rotation);
    for (const event of scene.events) {
      const cue = cueFor(event, scene.world);
      if (cue) mixer.play(cue, event.point);
    }
    for (const fighter of scene.world.fighters) {
      const stride = strideBeat(fighter);
      const before = this.strides[fighter.id] ?? stride;
      if (stride !== null && stride !== before) mixer.play(footstepOf(scene.world, fighter), fighter.position);
      this.strides[fighter.id] = stride;
      const beat = rushBeat(fighter);
      if (beat > 0 && beat !== this.rushBeats[fighter.id]) mixer.play(RUSH, fighter.position);
      this.rushBeats[fighter.id] = beat;
    }
  }

  playUi(sound: 'move' | 'confirm' | 'back' | 'success'): void {
    // A gamepad sends no gesture of its own.
    this.wake();
    this.mixer?.play({ sound, gain: 1, reach: 'everywhere' }, NOWHERE);
  }

  setVolume(share: number): void {
    this.volumeShare = share;
    this.mixer?.setVolume(share);
  }

  private wake(): void {
    if (typeof AudioContext === 'undefined') return;
    this.context ??= new AudioContext({ latencyHint: 'interactive' });
    this.mixer ??= new Mixer(this.context, this.volumeShare);
    if (this.context.state === 'running') return;
    this.resumeAsked = true;
    // It is refused during a phone call. The next gesture asks again.
    this.context.resume().catch(() => undefined);
  }
}
