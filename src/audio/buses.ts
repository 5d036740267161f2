/** The player's settings. Each volume is a fraction, from 0 to 1. */
export interface Levels {
  readonly volume: number;
  readonly effectsVolume: number;
  readonly musicVolume: number;
  readonly ambienceVolume: number;
  readonly voiceVolume: number;
  readonly mono: boolean;
}

/** Leaves room for several loud sounds at once before the limiter has to act. */
const HEADROOM = 0.6;
/** The limiter adds make-up gain of its own, which takes a pile of hits just past full scale. */
const CEILING = 0.8;
/** At its fullest the music stays under a duel's blows. */
const MUSIC_GAIN = 0.7;
/** Speech has to be followed through a fight. */
const VOICE_GAIN = 2;
const LIMITER = { threshold: -8, knee: 4, ratio: 16, attack: 0.002, release: 0.15 };
const SLIDE_SECONDS = 0.02;
const DUCK_SECONDS = { down: 0.008, up: 0.22 };

/** The part of the graph that never changes: four buses, through one volume and a limiter. */
export class Buses {
  readonly effects: GainNode;
  readonly music: GainNode;
  readonly ambience: GainNode;
  /** Other players' speech. */
  readonly voices: GainNode;
  /** A head delays a sound to one ear, so its two channels would partly cancel if they were added for mono. */
  panningModel: PanningModelType = 'HRTF';
  private readonly context: BaseAudioContext;
  private readonly ducked: GainNode;
  private readonly master: GainNode;
  private duckFraction = 0;
  private duckEndSeconds = 0;

  constructor(context: BaseAudioContext) {
    const silent = (): GainNode => new GainNode(context, { gain: 0 });
    this.context = context;
    this.effects = silent();
    this.music = silent();
    this.ambience = silent();
    this.voices = silent();
    this.ducked = new GainNode(context);
    this.master = new GainNode(context, { gain: 0, channelCountMode: 'explicit' });
    this.music.connect(this.ducked);
    this.ambience.connect(this.ducked).connect(this.master);
    this.voices.connect(this.master);
    this.effects
      .connect(this.master)
      .connect(new DynamicsCompressorNode(context, LIMITER))
      .connect(new GainNode(context, { gain: CEILING }))
      .connect(context.destination);
  }

  setLevels(levels: Levels): void {
    this.slide(this.master, levels.volume, HEADROOM);
    this.slide(this.effects, levels.effectsVolume);
    this.slide(this.music, levels.musicVolume, MUSIC_GAIN);
    this.slide(this.ambience, levels.ambienceVolume);
    this.slide(this.voices, levels.voiceVolume, VOICE_GAIN);
    this.master.channelCount = levels.mono ? 1 : 2;
    this.panningModel = levels.mono ? 'equalpower' : 'HRTF';
  }

  /** Takes `fraction` off the music and the ambience for a moment. A lesser duck does not cut a greater one short. */
  duck(fraction: number, seconds: number): void {
    const { currentTime } = this.context;
    if (currentTime < this.duckEndSeconds && fraction < this.duckFraction) return;
    this.duckFraction = fraction;
    this.duckEndSeconds = currentTime + seconds;
    this.ducked.gain
      .cancelScheduledValues(currentTime)
      .setTargetAtTime(1 - fraction, currentTime, DUCK_SECONDS.down)
      .setTargetAtTime(1, this.duckEndSeconds, DUCK_SECONDS.up);
  }

  /** Squared, so that a slider's middle sounds about half as loud. */
  private slide({ gain }: GainNode, fraction: number, full = 1): void {
    gain.setTargetAtTime(fraction * fraction * full, this.context.currentTime, SLIDE_SECONDS);
  }
}
