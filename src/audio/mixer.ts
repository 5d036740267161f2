import { createSynthesiser } from '#synthesiser';
import { frontOf, invert, type Quat, quat, rotate } from '../sim/math/quat.ts';
import { copy, distance, normalize, subtract, type Vec3, vec3 } from '../sim/math/vec3.ts';
import { Buses } from './buses.ts';
import { type Channel, Channels, FULL_VOLUME_METRES, MAX_VOICES } from './channels.ts';
import type { AudioCue } from './cue.ts';
import { placeEars, turnEars } from './ears.ts';
import { whenMade } from './synthesis/buffers.ts';
import { peakOf, SOUND_NAMES, type SoundName, variantsOf } from './synthesis/sounds.ts';

export interface Listener {
  readonly position: Vec3;
  readonly rotation: Quat;
}

/** Moving the listener costs as much as posing several fighters, so a move smaller than this waits for the next. */
const UNHEARD = { metres: 0.08, radians: 0.04 };
const INAUDIBLE = 0.02;

/** The blows that push music and ambience aside: by what fraction, and for how many seconds. */
const DUCKS: Partial<Record<SoundName, readonly [fraction: number, seconds: number]>> = {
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
  readonly channel: Channel;
  readonly loudness: number;
  readonly beganSeconds: number;
  readonly seconds: number;
}

/** The recordings of one sound. */
interface Takes {
  readonly buffers: AudioBuffer[];
  next: number;
  ordered: number;
}

const UP = vec3(0, 1, 0);
const _front = vec3();
const _up = vec3();
const _way = vec3();

/** Plays sounds that begin and end, placed around the listener. */
export class Mixer {
  readonly context: BaseAudioContext;
  readonly buses: Buses;
  readonly channels: Channels;
  readonly ear = vec3();
  private readonly toHead = quat();
  private readonly takes = new Map<SoundName, Takes>();
  private readonly voices = new Set<Voice>();
  /** The listener as it was last sent to the audio context. */
  private readonly told = { ear: vec3(), front: vec3(0, 0, -1), up: vec3(0, 1, 0) };
  private readonly synthesiser = createSynthesiser();
  /** The take that was ordered last, until it comes. */
  private making: Promise<void> | null = null;
  private prepared = 0;

  constructor(context: BaseAudioContext) {
    this.context = context;
    this.buses = new Buses(context);
    this.channels = new Channels(this.buses.effects);
  }

  /** Orders one more take once the last has come, so that a sound that is needed now never waits behind many. */
  prepare(): void {
    while (!this.making && this.prepared < SOUND_NAMES.length) {
      const name = SOUND_NAMES[this.prepared];
      if (this.takesOf(name).ordered < variantsOf(name)) {
        this.order(name);
        return;
      }
      this.prepared++;
    }
  }

  listenFrom({ position, rotation }: Listener): void {
    copy(this.ear, position);
    invert(this.toHead, rotation);
    frontOf(_front, rotation);
    rotate(_up, UP, rotation);
    const { listener } = this.context;
    const { told } = this;
    if (distance(told.ear, position) > UNHEARD.metres) {
      copy(told.ear, position);
      placeEars(listener, position);
    }
    if (Math.max(distance(told.front, _front), distance(told.up, _up)) > UNHEARD.radians) {
      copy(told.front, _front);
      copy(told.up, _up);
      turnEars(listener, _front, _up);
    }
  }

  /** The fraction of a near sound's strength that reaches the listener. */
  attenuationAt(position: Vec3): number {
    return Math.min(1, FULL_VOLUME_METRES / distance(this.ear, position));
  }

  /** The peak that it would reach at the listener. */
  loudnessOf(cue: AudioCue, position: Vec3): number {
    return peakOf(cue.sound) * cue.gain * this.audibleFraction(cue, position);
  }

  /** A `rate` under 1 plays it slower and lower. A sound that is `background` is placed only to the left or right. */
  play(cue: AudioCue, position: Vec3, rate = 1, background = false): void {
    const { context, buses } = this;
    const { sound, gain, reach, pitch = 1 } = cue;
    const loudness = this.loudnessOf(cue, position);
    if (loudness < INAUDIBLE) return;
    const takes = this.takesOf(sound);
    if (takes.ordered === 0) this.order(sound);
    if (takes.buffers.length === 0) {
      const place = copy(vec3(), position);
      void this.making?.then(() => this.play(cue, place, rate, background));
      return;
    }
    if (!this.makeRoomFor(loudness)) return;
    const buffer = takes.buffers[takes.next++ % takes.buffers.length];
    // Sounds with one take are tuned, and keep their pitch.
    const playbackRate = rate * pitch * (variantsOf(sound) > 1 ? 0.95 + Math.random() * 0.1 : 1);
    const source = context.createBufferSource();
    const channel = this.channelFor(reach, position, background);
    source.buffer = buffer;
    source.playbackRate.value = playbackRate;
    channel.volume.gain.value = gain;
    source.connect(channel.volume);
    const seconds = buffer.duration / playbackRate;
    const voice = { source, channel, loudness, beganSeconds: context.currentTime, seconds };
    source.onended = () => this.release(voice);
    this.voices.add(voice);
    source.start();
    const duck = DUCKS[sound];
    if (duck) buses.duck(duck[0] * Math.min(1, gain) * this.audibleFraction(cue, position) ** 2, duck[1]);
  }

  /** Cuts off whatever is sounding from a position. A menu's click rings on. */
  stopPositionalSounds(): void {
    for (const voice of this.voices) if (voice.channel.panner) this.release(voice);
  }

  private audibleFraction({ reach }: AudioCue, position: Vec3): number {
    return reach === 'near' ? this.attenuationAt(position) : 1;
  }

  private channelFor(reach: AudioCue['reach'], position: Vec3, background: boolean): Channel {
    const placing = reach === 'everywhere' ? 'none' : background ? 'equalpower' : this.buses.panningModel;
    const channel = this.channels.take(
      placing,
      normalize(_way, rotate(_way, subtract(_way, position, this.ear), this.toHead)),
    );
    const { panner } = channel;
    if (!panner) return channel;
    panner.rolloffFactor = Number(reach === 'near');
    panner.setPosition(position.x, position.y, position.z);
    return channel;
  }

  /** The faintest voice gives way, so that a far footstep never cuts off a knockout. */
  private makeRoomFor(loudness: number): boolean {
    if (this.voices.size < MAX_VOICES) return true;
    let faintest: Voice | null = null;
    let least = loudness;
    const { currentTime } = this.context;
    for (const voice of this.voices) {
      const fractionLeft = Math.max(0, 1 - (currentTime - voice.beganSeconds) / voice.seconds);
      const left = voice.loudness * fractionLeft ** 2;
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
    voice.source.disconnect();
    this.channels.give(voice.channel);
  }

  private takesOf(name: SoundName): Takes {
    const takes = this.takes.get(name) ?? { buffers: [], next: 0, ordered: 0 };
    this.takes.set(name, takes);
    return takes;
  }

  private order(name: SoundName): void {
    const takes = this.takesOf(name);
    const made = this.synthesiser('take', name, takes.ordered++);
    const making = whenMade(this.context, made, (buffer) => takes.buffers.push(buffer));
    this.making = making;
    void making?.then(() => {
      if (this.making === making) this.making = null;
    });
  }
}
