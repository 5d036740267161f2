import type { MatchScene } from '../match/session.ts';
import { Throttle } from '../render/throttle.ts';
import type { GameEvent } from '../sim/events.ts';
import { distance } from '../sim/math/vec3.ts';
import type { Backing } from './backing/backing.ts';
import { cueFor, footstepOf, RUSH, rushBeat, strideBeat } from './cues.ts';
import { CrowdMixer } from './din.ts';
import type { Listener, Mixer } from './mixer.ts';
import { PlaybackRate } from './pace.ts';
import { isFootstepHeard, prominenceOf } from './prominence.ts';

/** The fight behind the title stays behind its music. */
const BACKDROP_GAIN = 0.4;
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
  private readonly din: CrowdMixer;
  private readonly throttle = new Throttle();

  constructor(mixer: Mixer) {
    this.mixer = mixer;
    this.din = new CrowdMixer(mixer);
  }

  update(scene: MatchScene, listener: Listener, elapsedSeconds: number, isBackdrop: boolean): void {
    const { mixer, pace, backing, throttle } = this;
    pace.update(scene, elapsedSeconds);
    mixer.prepare();
    const isDue = throttle.isDue(elapsedSeconds) || pace.hasJumped;
    if (isDue) mixer.listenFrom(listener);
    if (pace.hasJumped) {
      mixer.stopPositionalSounds();
      this.strides.length = 0;
      this.din.forget();
    }
    for (const event of scene.events) this.hear(event, scene, isBackdrop);
    if (!isBackdrop) this.followBodies(scene);
    if (isDue) this.din.play(pace.rate);
    backing?.update(scene, pace, isBackdrop, isDue);
  }

  private hear(event: GameEvent, scene: MatchScene, isBackdrop: boolean): void {
    const { mixer } = this;
    const cue = cueFor(event, scene.world);
    if (!cue) return;
    const fraction = isBackdrop ? BACKDROP_GAIN : prominenceOf(event, cue, scene);
    const isFar = cue.reach === 'near' && distance(mixer.ear, event.point) > FOREGROUND_METRES;
    if (fraction < 1) this.din.add({ ...cue, gain: cue.gain * fraction }, event.point);
    else mixer.play(cue, event.point, this.pace.rate, isFar);
  }

  private followBodies(scene: MatchScene): void {
    const { world } = scene;
    for (const fighter of world.fighters) {
      const stride = strideBeat(fighter);
      const before = this.strides[fighter.id] ?? stride;
      if (stride !== null && stride !== before && isFootstepHeard(fighter, scene, this.mixer.ear))
        this.mixer.play(footstepOf(world, fighter), fighter.position, this.pace.rate, fighter.id === scene.you);
      this.strides[fighter.id] = stride;
      const beat = rushBeat(fighter);
      if (beat > 0 && beat !== this.rushBeats[fighter.id]) this.mixer.play(RUSH, fighter.position, this.pace.rate);
      this.rushBeats[fighter.id] = beat;
    }
  }
}
