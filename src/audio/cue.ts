import type { WeaponSpec } from '../sim/specs.ts';
import type { SoundName } from './synthesis/sounds.ts';

export interface AudioCue {
  readonly sound: SoundName;
  readonly gain: number;
  /** From `near`, which fades with distance, through `far`, which only has a direction, to `everywhere`. */
  readonly reach: 'near' | 'far' | 'everywhere';
  /** Against the pitch that it was made at. */
  readonly pitch?: number;
}

export const near = (sound: SoundName, gain = 1): AudioCue => ({ sound, gain, reach: 'near' });
export const far = (sound: SoundName, gain = 1): AudioCue => ({ sound, gain, reach: 'far' });
export const everywhere = (sound: SoundName): AudioCue => ({ sound, gain: 1, reach: 'everywhere' });

/** The heavier, the lower. */
export const pitchOfWeapon = ({ weight }: WeaponSpec): number => 1 / weight;
