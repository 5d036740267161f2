import { frontOf, type Quat, rotate } from '../sim/math/quat.ts';
import { type Vec3, vec3 } from '../sim/math/vec3.ts';
import type { Cue } from './cue.ts';
import { SOUND_NAMES, type SoundName, synthesise, variantsOf } from './sounds.ts';
import { SAMPLE_RATE } from './synth.ts';
import { synthesiseWind, WIND_PLAYBACK_RATE } from './wind.ts';

/** Placing a sound around the head is costly, and a crowd's twentieth clang adds nothing. */
const MAX_VOICES = 16;
/** Within this a sound is at full strength. It is about how far a flat screen's camera is from its fighter. */
const FULL_VOLUME_METRES = 4;
/** Leaves room for several loud sounds at once before the limiter has to act. */
const HEADROOM = 0.6;
/** The limiter adds make-up gain of its own, which takes a pile of hits just past full scale. */
const CEILING = 0.8;

const UP = vec3(0, 1, 0);
const front = vec3();
const up = vec3();

/** The Web Audio graph: voices, placed in space, through one volume and a limiter. */
export class Mixer {
  private readonly context: BaseAudioContext;
  private readonly volume: GainNode;
  private readonly takes = new Map<SoundName, { buffers: AudioBuffer[]; next: number }>();
  /** Oldest first. */
  private readonly voices = new Set<AudioBufferSourceNode>();
  private windy = false;

  constructor(context: BaseAudioContext, volumeShare: number) {
    this.context = context;
    this.volume = new GainNode(context, { gain: gainFor(volumeShare) });
    const limiter = new DynamicsCompressorNode(context, {
      threshold: -8,
      knee: 4,
      ratio: 16,
      attack: 0.002,
      release: 0.15,
    });
    this.volume
      .connect(limiter)
      .connect(new GainNode(context, { gain: CEILING }))
      .connect(context.destination);
  }

  setVolume(share: number): void {
    this.volume.gain.setTargetAtTime(gainFor(share), this.context.currentTime, 0.02);
  }

  /** Synthesises one more take, if any is left, so that the work is spread over the first frames. */
  prepare(): void {
    if (this.windy) return;
    const missing = SOUND_NAMES.find((name) => this.takesOf(name).buffers.length < variantsOf(name));
    if (missing) {
      this.record(missing);
      return;
    }
    const wind = new AudioBufferSourceNode(this.context, {
      buffer: this.bufferOf(synthesiseWind()),
      loop: true,
      playbackRate: WIND_PLAYBACK_RATE,
    });
    wind.connect(this.volume);
    wind.start();
    this.windy = true;
  }

  listenFrom(position: Vec3, rotation: Quat): void {
    frontOf(front, rotation);
    rotate(up, UP, rotation);
    // The listener's AudioParams would be the modern way, but Firefox has none.
    this.context.listener.setPosition(position.x, position.y, position.z);
    this.context.listener.setOrientation(front.x, front.y, front.z, up.x, up.y, up.z);
  }

  play({ sound, gain, reach }: Cue, { x, y, z }: Vec3): void {
    if (this.voices.size >= MAX_VOICES) {
      const [oldest] = this.voices;
      oldest.stop();
      this.voices.delete(oldest);
    }
    const takes = this.takesOf(sound);
    if (takes.buffers.length === 0) this.record(sound);
    const voice = new AudioBufferSourceNode(this.context, {
      buffer: takes.buffers[takes.next++ % takes.buffers.length],
      // Sounds with one take are tuned, and keep their pitch.
      playbackRate: variantsOf(sound) > 1 ? 0.95 + Math.random() * 0.1 : 1,
    });
    let last: AudioNode = voice.connect(new GainNode(this.context, { gain }));
    if (reach !== 'everywhere') {
      const fading = { refDistance: FULL_VOLUME_METRES, rolloffFactor: reach === 'near' ? 1 : 0 };
      last = last.connect(
        new PannerNode(this.context, { ...fading, panningModel: 'HRTF', positionX: x, positionY: y, positionZ: z }),
      );
    }
    last.connect(this.volume);
    voice.onended = () => {
      last.disconnect();
      this.voices.delete(voice);
    };
    this.voices.add(voice);
    voice.start();
  }

  private takesOf(name: SoundName): { buffers: AudioBuffer[]; next: number } {
    const takes = this.takes.get(name) ?? { buffers: [], next: 0 };
    this.takes.set(name, takes);
    return takes;
  }

  private record(name: SoundName): void {
    const { buffers } = this.takesOf(name);
    buffers.push(this.bufferOf(synthesise(name, buffers.length)));
  }

  private bufferOf(samples: Float32Array<ArrayBuffer>): AudioBuffer {
    const buffer = this.context.createBuffer(1, samples.length, SAMPLE_RATE);
    buffer.copyToChannel(samples, 0);
    return buffer;
  }
}

/** Squared, so that a slider's middle sounds about half as loud. */
const gainFor = (share: number): number => share * share * HEADROOM;
