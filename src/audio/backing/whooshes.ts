import { between } from '../../sim/math/random.ts';
import { areWithin, copy, type Vec3, vec3 } from '../../sim/math/vec3.ts';
import { FULL_VOLUME_METRES } from '../channels.ts';
import type { Mixer } from '../mixer.ts';
import type { PlaybackRate } from '../pace.ts';
import { SAMPLE_RATE } from '../synthesis/synth.ts';
import { AIR_RESONANCE, type Blade } from './blades.ts';

const VOICES = 3;
const GAIN = 1.5;
const INAUDIBLE = 0.01;
const FOLLOW_SECONDS = 0.018;
/** A panner is slow to move, so it follows the tip in steps of this. */
const STEP_METRES = 0.3;
/** Should frames stop in mid-swing, the whoosh ends by itself after this long. */
const HOLD_SECONDS = 0.12;

interface WhooshVoice {
  readonly band: BiquadFilterNode;
  readonly volume: GainNode;
  readonly panner: PannerNode;
  readonly position: Vec3;
  blade: Blade | null;
  resonance: number;
  /** When it is next to be told how its blade sounds. */
  dueSeconds: number;
}

/** Noise through a band that follows a blade, for the few blades that are loudest where the listener is. */
export class Whooshes {
  private readonly mixer: Mixer;
  private readonly voices: readonly WhooshVoice[];

  constructor(mixer: Mixer) {
    const { context, buses } = mixer;
    const random = { seed: 1 };
    const buffer = context.createBuffer(1, SAMPLE_RATE, SAMPLE_RATE);
    buffer.getChannelData(0).forEach((_, i, samples) => {
      samples[i] = between(random, -1, 1);
    });
    const air = new AudioBufferSourceNode(context, { buffer, loop: true });
    air.start();
    this.mixer = mixer;
    this.voices = Array.from({ length: VOICES }, () => {
      const band = new BiquadFilterNode(context, { type: 'bandpass', Q: AIR_RESONANCE });
      const volume = new GainNode(context, { gain: 0 });
      const panner = new PannerNode(context, { refDistance: FULL_VOLUME_METRES });
      air.connect(band).connect(volume).connect(panner).connect(buses.effects);
      return { band, volume, panner, position: vec3(), blade: null, resonance: AIR_RESONANCE, dueSeconds: 0 };
    });
  }

  update(blades: readonly Blade[], pace: PlaybackRate): void {
    for (const blade of blades) if (this.heard(blade) > INAUDIBLE) this.giveVoice(blade);
    const { context, buses } = this.mixer;
    const { currentTime } = context;
    for (const voice of this.voices) {
      const { band, volume, panner, position, blade } = voice;
      if (!blade || currentTime < voice.dueSeconds) continue;
      voice.dueSeconds = currentTime + FOLLOW_SECONDS;
      const sounds = this.heard(blade) > INAUDIBLE;
      // A narrow band lets less through.
      const gain = GAIN * blade.loudness * Math.sqrt(blade.resonance / AIR_RESONANCE);
      if (voice.resonance !== blade.resonance) band.Q.setTargetAtTime(blade.resonance, currentTime, FOLLOW_SECONDS);
      voice.resonance = blade.resonance;
      volume.gain
        .cancelScheduledValues(currentTime)
        .setTargetAtTime(sounds ? gain : 0, currentTime, FOLLOW_SECONDS)
        .setTargetAtTime(0, currentTime + HOLD_SECONDS, FOLLOW_SECONDS);
      band.frequency.setTargetAtTime(blade.hertz * pace.rate, currentTime, FOLLOW_SECONDS);
      if (panner.panningModel !== buses.panningModel) panner.panningModel = buses.panningModel;
      if (!areWithin(position, blade.tip, STEP_METRES)) {
        const { x, y, z } = copy(position, blade.tip);
        panner.setPosition(x, y, z);
      }
      if (!sounds) voice.blade = null;
    }
  }

  private heard(blade: Blade | null): number {
    return blade && blade.loudness > 0 ? blade.loudness * this.mixer.attenuationAt(blade.tip) : 0;
  }

  /** A blade keeps the voice that it has, or takes the faintest if it is louder. */
  private giveVoice(blade: Blade): void {
    let faintest = this.voices[0];
    for (const voice of this.voices) {
      if (voice.blade === blade) return;
      if (this.heard(voice.blade) < this.heard(faintest.blade)) faintest = voice;
    }
    if (this.heard(blade) > this.heard(faintest.blade)) faintest.blade = blade;
  }
}
