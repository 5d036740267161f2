// A sound plays through a channel: a volume and a panner. Nodes are slow to make, so all are made ahead and used again.
import { copy, dot, type Vec3, vec3 } from '../sim/math/vec3.ts';

/** Placing a sound around the head is costly, and a crowd's twentieth clang adds nothing. */
export const MAX_VOICES = 16;
/** Within this a sound is at full strength. It is about how far a flat screen's camera is from its fighter. */
export const FULL_VOLUME_METRES = 4;
/** Enough for most sounds to find an idle one that last sounded from their way. */
const HRTF_CHANNELS = 40;
/** A panner that goes round the head slides from its last direction to the next. Within about 30° that is not heard. */
const SAME_WAY_COSINE = 0.86;

/** `equalpower` tells only left from right, and costs next to nothing. */
export type PanningModel = 'none' | PanningModelType;

export interface Channel {
  readonly model: PanningModel;
  readonly volume: GainNode;
  readonly panner: PannerNode | null;
  /** Where its last sound came from, as the head was turned. Until there has been one it suits no sound. */
  readonly way: Vec3;
}

const suits = (channel: Channel, way: Vec3): boolean => dot(channel.way, way) > SAME_WAY_COSINE;

export class Channels {
  private readonly output: AudioNode;
  /** The longest idle first. */
  private readonly idle: Record<PanningModel, Channel[]>;

  constructor(output: AudioNode) {
    const open = (model: PanningModel, length = MAX_VOICES) =>
      Array.from({ length }, () => this.connect(this.create(model)));
    this.output = output;
    this.idle = { none: open('none'), equalpower: open('equalpower'), HRTF: open('HRTF', HRTF_CHANNELS) };
  }

  /** No more than `MAX_VOICES` may be out at once. `way` is of length 1, along the head's own axes. */
  take(model: PanningModel, way: Vec3): Channel {
    const idle = this.idle[model];
    const suited = model === 'HRTF' ? idle.findLastIndex((channel) => suits(channel, way)) : idle.length - 1;
    const [taken] = idle.splice(Math.max(0, suited), 1);
    const channel = suited < 0 ? this.replace(taken) : taken;
    copy(channel.way, way);
    return channel;
  }

  give(channel: Channel): void {
    this.idle[channel.model].push(channel);
  }

  private create(model: PanningModel): Channel {
    const { context } = this.output;
    const volume = new GainNode(context);
    const panner =
      model === 'none' ? null : new PannerNode(context, { refDistance: FULL_VOLUME_METRES, panningModel: model });
    if (panner) volume.connect(panner);
    return { model, volume, panner, way: vec3() };
  }

  private connect(channel: Channel): Channel {
    (channel.panner ?? channel.volume).connect(this.output);
    return channel;
  }

  private replace(used: Channel): Channel {
    used.volume.disconnect();
    used.panner?.disconnect();
    return this.connect(this.create(used.model));
  }
}
