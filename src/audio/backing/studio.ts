import { createSynthesiser } from '#synthesiser';
import { whenMade } from '../synthesis/buffers.ts';
import type { AudioTrack } from './recording.ts';
import { TRACKS } from './tracks.ts';

/** Keeps the recordings of loops. It has a synthesiser of its own, so that no blow waits for a piece of music. */
export class Studio {
  private readonly context: BaseAudioContext;
  private readonly synthesiser = createSynthesiser();
  /** Null while it is being made. */
  private readonly recordings = new Map<AudioTrack, AudioBuffer | null>();

  constructor(context: BaseAudioContext) {
    this.context = context;
  }

  /** Null until it has been recorded, which the first call asks for. */
  recordingOf(track: AudioTrack): AudioBuffer | null {
    const { context, recordings } = this;
    if (!recordings.has(track)) {
      recordings.set(track, null);
      void whenMade(context, this.synthesiser('track', TRACKS.indexOf(track)), (made) => recordings.set(track, made));
    }
    return recordings.get(track) ?? null;
  }
}
