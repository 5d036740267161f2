import type { MatchScene } from '../match/session.ts';
import { vec3 } from '../sim/math/vec3.ts';
import type { Buses, Levels } from './buses.ts';
import { everywhere } from './cue.ts';
import type { MatchAudio } from './hearing.ts';
import type { Listener } from './mixer.ts';
import type { SoundName } from './synthesis/sounds.ts';

/** The events in which browsers let sound begin. On a touch screen the press does not count, but the release does. */
const GESTURES = ['pointerdown', 'pointerup', 'touchend', 'keydown', 'click'] as const;

const NOWHERE = vec3();

/**
 * An iPhone's silent switch mutes Web Audio unless it counts as playback. That also stops other apps' music, so a muted
 * game does not ask for it. Neither kind of session can use a microphone.
 */
function askForSession({ volume }: Levels, isRecording: boolean): void {
  const { audioSession } = navigator as { audioSession?: { type: string } };
  if (audioSession) audioSession.type = isRecording ? 'play-and-record' : volume > 0 ? 'playback' : 'ambient';
}

/** Everything that is heard. It is fetched at the first gesture, before which no sound may begin, and comes back by itself after an interruption. */
export class Soundscape {
  private context: AudioContext | null = null;
  private hearing: MatchAudio | null = null;
  private levels: Levels;
  /** Keeps frames from asking over and over while the browser refuses. */
  private resumeAsked = false;
  private backingAsked = false;
  private recordings = 0;

  constructor(levels: Levels) {
    this.levels = levels;
    askForSession(levels, false);
    for (const gesture of GESTURES)
      window.addEventListener(gesture, () => this.wake(), { capture: true, passive: true });
    document.addEventListener('visibilitychange', () => {
      this.resumeAsked = false;
      if (document.hidden) void this.context?.suspend();
    });
  }

  /** Null until sound has begun. */
  get buses(): Buses | null {
    return this.hearing?.mixer.buses ?? null;
  }

  update(scene: MatchScene, listener: Listener, elapsedSeconds: number, isBackdrop: boolean): void {
    const { context, hearing } = this;
    if (!context || !hearing) return;
    // A frame is proof that someone is playing, even in a headset that counts the page as hidden.
    if (context.state !== 'running') {
      if (!this.resumeAsked) this.wake();
      return;
    }
    this.resumeAsked = false;
    if (!this.backingAsked && this.levels.volume > 0) this.fetchBacking(hearing);
    hearing.update(scene, listener, elapsedSeconds, isBackdrop);
  }

  playUi(sound: SoundName): void {
    // A gamepad sends no gesture of its own.
    this.wake();
    this.hearing?.mixer.play(everywhere(sound), NOWHERE);
  }

  setLevels(levels: Levels): void {
    this.levels = levels;
    askForSession(levels, this.recordings > 0);
    this.hearing?.mixer.buses.setLevels(levels);
  }

  /** Allows a microphone to be used, until the function that it returns is called. */
  holdForRecording(): () => void {
    const count = (change: number): void => {
      this.recordings += change;
      askForSession(this.levels, this.recordings > 0);
    };
    count(1);
    return () => count(-1);
  }

  private fetchSound(context: AudioContext): void {
    import('./sound.ts').then(
      ({ MatchAudio, Mixer }) => {
        this.hearing = new MatchAudio(new Mixer(context));
        this.setLevels(this.levels);
      },
      () => undefined,
    );
  }

  /** If it never comes, every event is still heard. */
  private fetchBacking(hearing: MatchAudio): void {
    this.backingAsked = true;
    import('./backing/backing.ts').then(
      ({ Backing }) => {
        hearing.backing = new Backing(hearing.mixer);
      },
      () => undefined,
    );
  }

  /** Null in a browser that has no sound. */
  wake(): AudioContext | null {
    if (typeof AudioContext === 'undefined') return null;
    if (!this.context) {
      this.context = new AudioContext({ latencyHint: 'interactive' });
      this.fetchSound(this.context);
    }
    if (this.context.state === 'running') return this.context;
    this.resumeAsked = true;
    // It is refused during a phone call. The next gesture asks again.
    this.context.resume().catch(() => undefined);
    return this.context;
  }
}
