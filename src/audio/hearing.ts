import type { MatchScene } from '../match/session.ts';
import { IdleFrames } from '../render/idle-frames.ts';
import type { GameEvent } from '../sim/events.ts';
import { copy, distance, type Vec3, vec3 } from '../sim/math/vec3.ts';
import type { Backing } from './backing/backing.ts';
import type { AudioCue } from './cue.ts';
import { cueFor, footstepOf, RUSH, rushBeat, strideBeat } from './cues.ts';
import { CrowdMixer } from './din.ts';
import type { Listener, Mixer } from './mixer.ts';
import { PlaybackRate } from './pace.ts';
import { concerns, isFootstepHeard, prominenceOf } from './prominence.ts';

/** The fight behind the title stays behind its music. */
const BACKDROP_GAIN = 0.4;
/** Behind the title there is no fight to hold up, and its theme should not be waited for. */
const BACKDROP_SLICES = 3;
/** Beyond this it is enough to hear which side a sound is on. */
const FOREGROUND_METRES = 8;

/** Turns each frame of a match into sound. It knows nothing of the page, so it also plays into an offline context. */
export class MatchAudio {
  readonly mixer: Mixer;
  /** Null until it has been downloaded. */
  backing: Backing | null = null;
  private readonly pace = new PlaybackRate();
  /** By fighter id. */
  private readonly strides: (number | null)[] = [];
  private readonly rushBeats: number[] = [];
  /** Web Audio is slow to call, so most sounds wait for an idle frame. */
  private readonly waiting: { readonly cue: AudioCue; readonly position: Vec3; readonly isBackground: boolean }[] = [];
  private readonly din: CrowdMixer;
  private readonly lulls = new IdleFrames();

  constructor(mixer: Mixer) {
    this.mixer = mixer;
    this.din = new CrowdMixer(mixer);
  }

  update(scene: MatchScene, listener: Listener, elapsedSeconds: number, isBackdrop: boolean): void {
    const { mixer, pace, backing, lulls } = this;
    pace.update(scene, elapsedSeconds);
    const busy = mixer.prepare();
    for (let slices = isBackdrop ? BACKDROP_SLICES : Number(!busy); slices > 0; slices--) backing?.prepare();
    lulls.update(scene.world.tick, elapsedSeconds);
    const isDue = lulls.isDue || pace.hasJumped;
    if (isDue) mixer.listenFrom(listener);
    if (pace.hasJumped) {
      mixer.stopPositionalSounds();
      this.strides.length = 0;
      this.waiting.length = 0;
      this.din.forget();
    }
    for (const event of scene.events) this.hear(event, scene, isBackdrop);
    if (!isBackdrop) this.followBodies(scene);
    if (lulls.isIdle) mixer.channels.makeSpare();
    if (isDue) this.playWaiting();
    backing?.update(scene, pace, isBackdrop, isDue);
  }

  private hear(event: GameEvent, scene: MatchScene, isBackdrop: boolean): void {
    const { mixer } = this;
    const cue = cueFor(event, scene.world);
    if (!cue) return;
    const fraction = isBackdrop ? BACKDROP_GAIN : prominenceOf(event, cue, scene);
    const isFar = cue.reach === 'near' && distance(mixer.ear, event.point) > FOREGROUND_METRES;
    if (fraction < 1) this.din.add({ ...cue, gain: cue.gain * fraction }, event.point);
    else if (isFar) this.defer(cue, event.point, true);
    else if (cue.reach === 'near' && !concerns(event, scene.you)) this.defer(cue, event.point, false);
    else mixer.play(cue, event.point, this.pace.rate);
  }

  private defer(cue: AudioCue, position: Vec3, isBackground: boolean): void {
    this.waiting.push({ cue, position: copy(vec3(), position), isBackground });
  }

  private playWaiting(): void {
    for (const { cue, position, isBackground } of this.waiting)
      this.mixer.play(cue, position, this.pace.rate, isBackground);
    this.waiting.length = 0;
    this.din.play(this.pace.rate);
  }

  private followBodies(scene: MatchScene): void {
    const { world } = scene;
    for (const fighter of world.fighters) {
      const stride = strideBeat(fighter);
      const before = this.strides[fighter.id] ?? stride;
      if (stride !== null && stride !== before && isFootstepHeard(fighter, scene, this.mixer.ear))
        this.defer(footstepOf(world, fighter), fighter.position, fighter.id === scene.you);
      this.strides[fighter.id] = stride;
      const beat = rushBeat(fighter);
      if (beat > 0 && beat !== this.rushBeats[fighter.id]) this.defer(RUSH, fighter.position, false);
      this.rushBeats[fighter.id] = beat;
    }
  }
}
