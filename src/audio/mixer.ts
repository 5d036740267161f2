import { frontOf, type Quat, rotate } from '../sim/math/quat.ts';
import { copy, distance, type Vec3, vec3 } from '../sim/math/vec3.ts';
import { Buses } from './buses.ts';
import type { Cue } from './cue.ts';
import { peakOf, SOUND_NAMES, type SoundName, synthesise, variantsOf } from './synthesis/sounds.ts';
import { SAMPLE_RATE } from './synthesis/synth.ts';

export interface Listener {
  readonly position: Vec3;
  readonly rotation: Quat;
}

/** Placing a sound around the head is costly, and a crowd's twentieth clang adds nothing. */
export const MAX_VOICES = 16;
/** Within this a sound is at full strength. It is about how far a flat screen's camera is from its fighter. */
export const FULL_VOLUME_METRES = 4;
/** Moving the listener costs as much as posing several fighters, so a move smaller than this waits for the next. */
const UNHEARD = { metres: 0.08, radians: 0.04 };
const MAX_SPARES = 8;
const INAUDIBLE = 0.02;

/** The blows that push music and ambience aside: by what share, and for how many seconds. */
const DUCKS: Partial<Record<SoundName, readonly [share: number, seconds: number]>> = {
  heavyHit: [0.7, 0.22],
  smite: [0.7, 0.22],
  guardBreak: [0.6, 0.25],
  parry: [0.85, 0.45],
  explosion: [0.5, 0.25],
  wreck: [0.7, 0.6],
  knockout: [0.92, 1],
};

interface Voice {
  readonly source: AudioBufferSourceNode;
  readonly volume: AudioNode;
  readonly last: AudioNode;
  readonly loudness: number;
  readonly beganSeconds: number;
  readonly seconds: number;
}

const UP = vec3(0, 1, 0);
const front = vec3();
const up = vec3();

/** Plays sounds that begin and end, placed around the listener. */
export class Mixer {
  readonly context: BaseAudioContext;
  readonly buses: Buses;
  readonly ear = vec3();
  private readonly takes = new Map<SoundName, { buffers: AudioBuffer[]; next: number }>();
  private readonly voices = new Set<Voice>();
  /** As the context has it. */
  private readonly told = { ear: vec3(), front: vec3(0, 0, -1), up: vec3(0, 1, 0) };
  private readonly spares: PannerNode[] = [];
  /** These tell only left from right. They cost next to nothing, and can be used again. */
  private readonly plainSpares: PannerNode[];
  private prepared = 0;

  constructor(context: BaseAudioContext) {
    this.context = context;
    this.buses = new Buses(context);
    this.plainSpares = Array.from({ length: MAX_VOICES }, () => this.createPanner('equalpower'));
  }

  /** Synthesises one more take, so that the work is spread over the first frames. False once none is left. */
  prepare(): boolean {
    for (; this.prepared < SOUND_NAMES.length; this.prepared++) {
      const name = SOUND_NAMES[this.prepared];
      if (this.takesOf(name).buffers.length === variantsOf(name)) continue;
      this.record(name);
      return true;
    }
    return false;
  }

  /** For a frame with time to spare. A panner is slow to make, and one that has been used would slide from its last place. */
  makeSpare(): void {
    if (this.spares.length < MAX_SPARES) this.spares.push(this.createPanner('HRTF'));
  }

  listenFrom({ position, rotation }: Listener): void {
    copy(this.ear, position);
    frontOf(front, rotation);
    rotate(up, UP, rotation);
    const { listener } = this.context;
    const { told } = this;
    // The listener's AudioParams would be the modern way, but Firefox has none.
    if (distance(told.ear, position) > UNHEARD.metres) {
      copy(told.ear, position);
      listener.setPosition(position.x, position.y, position.z);
    }
    if (Math.max(distance(told.front, front), distance(told.up, up)) > UNHEARD.radians) {
      copy(told.front, front);
      copy(told.up, up);
      listener.setOrientation(front.x, front.y, front.z, up.x, up.y, up.z);
    }
  }

  /** The share of a near sound's strength that reaches the listener. */
  nearnessOf(place: Vec3): number {
    return Math.min(1, FULL_VOLUME_METRES / distance(this.ear, place));
  }

  /** A `rate` under 1 plays it slower and lower. A sound that is `background` is placed only to the left or right. */
  play({ sound, gain, reach, pitch = 1 }: Cue, place: Vec3, rate = 1, background = false): void {
    const { context, buses } = this;
    const nearness = reach === 'near' ? this.nearnessOf(place) : 1;
    const loudness = peakOf(sound) * gain * nearness;
    if (loudness < INAUDIBLE || !this.makeRoomFor(loudness)) return;
    const takes = this.takesOf(sound);
    if (takes.buffers.length === 0) this.record(sound);
    const buffer = takes.buffers[takes.next++ % takes.buffers.length];
    // Sounds with one take are tuned, and keep their pitch.
    const playbackRate = rate * pitch * (variantsOf(sound) > 1 ? 0.95 + Math.random() * 0.1 : 1);
    const source = new AudioBufferSourceNode(context, { buffer, playbackRate });
    const volume = source.connect(new GainNode(context, { gain }));
    const last =
      reach === 'everywhere' ? volume : volume.connect(this.pannerAt(place, Number(reach === 'near'), background));
    last.connect(buses.effects);
    const seconds = buffer.duration / playbackRate;
    const voice = { source, volume, last, loudness, beganSeconds: context.currentTime, seconds };
    source.onended = () => this.release(voice);
    this.voices.add(voice);
    source.start();
    const duck = DUCKS[sound];
    if (duck) buses.duck(duck[0] * Math.min(1, gain) * nearness ** 2, duck[1]);
  }

  /** Cuts off whatever is sounding from a place. A menu's click rings on. */
  hushArena(): void {
    for (const voice of this.voices) if (voice.last instanceof PannerNode) this.release(voice);
  }

  private createPanner(panningModel: PanningModelType): PannerNode {
    return new PannerNode(this.context, { refDistance: FULL_VOLUME_METRES, panningModel });
  }

  private pannerAt({ x, y, z }: Vec3, rolloffFactor: number, background: boolean): PannerNode {
    const isPlain = background || this.buses.panningModel !== 'HRTF';
    const panner =
      (isPlain ? this.plainSpares : this.spares).pop() ?? this.createPanner(isPlain ? 'equalpower' : 'HRTF');
    panner.rolloffFactor = rolloffFactor;
    panner.positionX.value = x;
    panner.positionY.value = y;
    panner.positionZ.value = z;
    return panner;
  }

  /** The faintest voice gives way, so that a far footstep never cuts off a knockout. */
  private makeRoomFor(loudness: number): boolean {
    if (this.voices.size < MAX_VOICES) return true;
    let faintest: Voice | null = null;
    let least = loudness;
    for (const voice of this.voices) {
      const shareLeft = Math.max(0, 1 - (this.context.currentTime - voice.beganSeconds) / voice.seconds);
      const left = voice.loudness * shareLeft ** 2;
      if (left >= least) continue;
      least = left;
      faintest = voice;
    }
    if (faintest) this.release(faintest);
    return faintest !== null;
  }

  private release(voice: Voice): void {
    if (!this.voices.delete(voice)) return;
    voice.source.stop();
    voice.volume.disconnect();
    voice.last.disconnect();
    if (voice.last instanceof PannerNode && voice.last.panningModel !== 'HRTF') this.plainSpares.push(voice.last);
  }

  private takesOf(name: SoundName): { buffers: AudioBuffer[]; next: number } {
    const takes = this.takes.get(name) ?? { buffers: [], next: 0 };
    this.takes.set(name, takes);
    return takes;
  }

  private record(name: SoundName): void {
    const { buffers } = this.takesOf(name);
    const samples = synthesise(name, buffers.length);
    const buffer = this.context.createBuffer(1, samples.length, SAMPLE_RATE);
    buffer.copyToChannel(samples, 0);
    buffers.push(buffer);
  }
}
