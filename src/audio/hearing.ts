import type { Scene } from '../host/session.ts';
import type { GameEvent } from '../sim/events.ts';
import { copy, distance, type Vec3, vec3 } from '../sim/math/vec3.ts';
import type { Backing } from './backing/backing.ts';
import type { Cue } from './cue.ts';
import { cueFor, footstepOf, RUSH, rushBeat, strideBeat } from './cues.ts';
import type { Listener, Mixer } from './mixer.ts';
import { Pace } from './pace.ts';
import { isTreadHeard, prominenceOf } from './prominence.ts';

/** The fight behind the title stays behind its music. */
const BACKDROP_GAIN = 0.4;
/** Behind the title there is no fight to hold up, and its theme should not be waited for. */
const BACKDROP_SLICES = 3;
/** Beyond this it is enough to hear which side a sound is on. */
const FOREGROUND_METRES = 8;
/** Starting a sound is slow, so one in the background waits up to this long for a frame with no tick to play. */
const PATIENCE_SECONDS = 0.03;

/** Turns each frame of a match into sound. It knows nothing of the page, so it also plays into an offline context. */
export class Hearing {
  readonly mixer: Mixer;
  /** Null until it has been downloaded. */
  backing: Backing | null = null;
  private readonly pace = new Pace();
  /** By fighter id. */
  private readonly strides: (number | null)[] = [];
  private readonly rushBeats: number[] = [];
  private readonly waiting: { readonly cue: Cue; readonly place: Vec3 }[] = [];
  private waitedSeconds = 0;
  private tick = 0;

  constructor(mixer: Mixer) {
    this.mixer = mixer;
  }

  update(scene: Scene, listener: Listener, elapsedSeconds: number, isBackdrop: boolean): void {
    const { mixer, pace, backing } = this;
    pace.update(scene, elapsedSeconds);
    const busy = mixer.prepare();
    for (let slices = isBackdrop ? BACKDROP_SLICES : Number(!busy); slices > 0; slices--) backing?.prepare();
    // At 90 Hz, that is one frame in three.
    const isSpare = scene.world.tick === this.tick;
    this.tick = scene.world.tick;
    mixer.listenFrom(listener);
    if (pace.hasJumped) {
      mixer.hushArena();
      this.strides.length = 0;
      this.waiting.length = 0;
    }
    this.waitedSeconds = this.waiting.length > 0 ? this.waitedSeconds + elapsedSeconds : 0;
    for (const event of scene.events) this.hear(event, scene, isBackdrop);
    if (isSpare) mixer.channels.makeSpare();
    if (isSpare || this.waitedSeconds + elapsedSeconds > PATIENCE_SECONDS) this.playWaiting();
    if (!isBackdrop) this.followBodies(scene);
    backing?.update(scene, pace, isBackdrop);
  }

  private hear(event: GameEvent, scene: Scene, isBackdrop: boolean): void {
    const { mixer } = this;
    const cue = cueFor(event, scene.world);
    if (!cue) return;
    const share = isBackdrop ? BACKDROP_GAIN : prominenceOf(event, cue, scene);
    const isBackground = share < 1 || (cue.reach === 'near' && distance(mixer.ear, event.point) > FOREGROUND_METRES);
    if (isBackground) this.waiting.push({ cue: { ...cue, gain: cue.gain * share }, place: copy(vec3(), event.point) });
    else mixer.play(cue, event.point, this.pace.rate);
  }

  private playWaiting(): void {
    for (const { cue, place } of this.waiting) this.mixer.play(cue, place, this.pace.rate, true);
    this.waiting.length = 0;
  }

  private followBodies(scene: Scene): void {
    const { world } = scene;
    const { mixer, pace } = this;
    for (const fighter of world.fighters) {
      const stride = strideBeat(fighter);
      const before = this.strides[fighter.id] ?? stride;
      if (stride !== null && stride !== before && isTreadHeard(fighter, scene, mixer.ear))
        mixer.play(footstepOf(world, fighter), fighter.position, pace.rate, fighter.id === scene.you);
      this.strides[fighter.id] = stride;
      const beat = rushBeat(fighter);
      if (beat > 0 && beat !== this.rushBeats[fighter.id]) mixer.play(RUSH, fighter.position, pace.rate);
      this.rushBeats[fighter.id] = beat;
    }
  }
}
