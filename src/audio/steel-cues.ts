// The sounds that tell stone, steel, wood and flesh apart, and say why a blow did less than it looked.
import type { Flaw, Material } from '../sim/specs.ts';
import { type AudioCue, near } from './cue.ts';
import type { SoundName } from './synthesis/sounds.ts';

const STRIKES: Readonly<Record<Material, SoundName>> = {
  stone: 'stoneStrike',
  steel: 'bladeBlock',
  wood: 'woodStrike',
  flesh: 'nudge',
};

const KNOCK_GAIN = 0.35;

export const strikeOn = (material: Material, gain: number): AudioCue => near(STRIKES[material], gain);

export const knockOn = (material: Material): AudioCue => strikeOn(material, material === 'flesh' ? 1 : KNOCK_GAIN);

export const FLAW_CUES: Readonly<Record<Flaw, AudioCue | null>> = {
  none: null,
  glancing: near('glance'),
  unwound: near('thinHit'),
  shaken: near('thinHit', 0.7),
  flagging: near('dud'),
  stale: near('thinHit', 0.7),
  crowding: near('thinHit', 0.7),
  spent: near('dud'),
  winded: near('puffed'),
  ghostly: near('hollow'),
};
