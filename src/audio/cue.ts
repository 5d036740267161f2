import type { SoundName } from './sounds.ts';

export interface Cue {
  readonly sound: SoundName;
  readonly gain: number;
  /** From `near`, which fades with distance, through `far`, which only has a direction, to `everywhere`. */
  readonly reach: 'near' | 'far' | 'everywhere';
}

export const near = (sound: SoundName, gain = 1): Cue => ({ sound, gain, reach: 'near' });
export const far = (sound: SoundName, gain = 1): Cue => ({ sound, gain, reach: 'far' });
export const everywhere = (sound: SoundName): Cue => ({ sound, gain: 1, reach: 'everywhere' });
