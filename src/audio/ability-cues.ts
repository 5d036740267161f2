// Which sound goes with a cast, and with each look of effect.
import type { EffectLookName } from '../content/art.ts';
import { isUnblockable } from '../render/traits.ts';
import type { GameEvent } from '../sim/events.ts';
import { clamp } from '../sim/math/scalar.ts';
import { NONE } from '../sim/specs.ts';
import type { World } from '../sim/state/world.ts';
import { type AudioCue, far, near } from './cue.ts';
import type { SoundName } from './synthesis/sounds.ts';

interface EffectSounds {
  readonly onset: SoundName;
  readonly hit: SoundName;
  /** Where a projectile ends. Null for one that is drowned by its burst. */
  readonly end: SoundName | null;
}

const VOICES: Record<EffectLookName, EffectSounds> = {
  rush: { onset: 'charge', hit: 'thump', end: null },
  shockwave: { onset: 'quake', hit: 'thump', end: 'fizzle' },
  radiance: { onset: 'radiance', hit: 'thump', end: 'fizzle' },
  flame: { onset: 'flame', hit: 'scorch', end: 'fizzle' },
  bomb: { onset: 'fuse', hit: 'thump', end: null },
  explosion: { onset: 'explosion', hit: 'scorch', end: null },
  knife: { onset: 'knives', hit: 'stab', end: 'clatter' },
  cuts: { onset: 'cuts', hit: 'stab', end: 'fizzle' },
  javelin: { onset: 'javelin', hit: 'stab', end: 'thunk' },
  pot: { onset: 'lob', hit: 'thump', end: 'shatter' },
  snare: { onset: 'ooze', hit: 'thump', end: 'fizzle' },
  dust: { onset: 'gust', hit: 'thump', end: 'fizzle' },
  spring: { onset: 'unlatch', hit: 'thump', end: 'clatter' },
  shell: { onset: 'cannon', hit: 'thump', end: 'thunk' },
  firebolt: { onset: 'firebolt', hit: 'scorch', end: null },
  hex: { onset: 'hex', hit: 'scorch', end: 'fizzle' },
  ice: { onset: 'freeze', hit: 'splinter', end: 'tinkle' },
  icicle: { onset: 'icicles', hit: 'splinter', end: 'tinkle' },
  wind: { onset: 'gale', hit: 'thump', end: 'fizzle' },
  lightning: { onset: 'thunder', hit: 'shock', end: 'fizzle' },
};

const voiceOf = ({ content }: World, { detail }: GameEvent): EffectSounds =>
  VOICES[content.effects[detail].look as EffectLookName];

/** The blast that is played at full strength. */
const STANDARD_BLAST_METRES = 2;

export function onsetOf(event: GameEvent, world: World): AudioCue {
  const effect = world.content.effects[event.detail];
  const gain = effect.kind === 'blast' ? clamp(effect.radius / STANDARD_BLAST_METRES, 0.6, 1.3) : 1;
  return near(voiceOf(world, event).onset, gain);
}

export function hitOf(event: GameEvent, world: World): AudioCue {
  const { heavy, amount, detail } = event;
  const gain = clamp(0.7 + amount / 40, 0.7, 1);
  if (detail === NONE) return near(heavy ? 'heavyHit' : 'hit', gain);
  return near(heavy ? 'smite' : voiceOf(world, event).hit, gain);
}

/** What cannot be blocked has a warning of its own, which is heard from anywhere. */
export const warningOf = ({ detail }: GameEvent, { content }: World): AudioCue =>
  isUnblockable(content, content.abilities[detail]) ? far('dread') : near('cast');

/** What an ability lets fly is heard for itself, so this is the sound of its caster's own motion. */
export function unleashOf({ detail }: GameEvent, { content }: World): AudioCue {
  for (const part of content.abilities[detail].parts) {
    if (part.kind === 'impulse') return near(part.intangible ? 'vanish' : part.up > 0 ? 'leap' : 'dash');
  }
  return near('swing', 0.6);
}

export function endOf(event: GameEvent, world: World): AudioCue | null {
  const { end } = voiceOf(world, event);
  return end && near(end);
}
