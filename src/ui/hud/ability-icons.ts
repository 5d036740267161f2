// An ability's icon follows from what it does, so a new ability has one at once. Each is an SVG path 24 units square.
import type { EffectLookName } from '../../content/art.ts';
import type { AbilitySpec, Content } from '../../sim/specs.ts';

const BURST = 'M12 2l2.4 6 6-2.6-3 5.8 4.6 3.8-6.2.6L15 22l-3.6-4.8L6 21l1.2-6L2 12l5.6-2L6 4l4.2 3z';
const COMET = 'M9 10a5 5 0 105 5l8-13z';

const BY_LOOK: Readonly<Record<EffectLookName, string>> = {
  rush: 'M3 6l6 6-6 6M10 6l6 6-6 6M21 4v16',
  shockwave: 'M2 20h20M4 16q3-2 1-5M10 16q5-4 1-9M16 16q7-6 1-13',
  radiance: 'M12 8a4 4 0 100 8 4 4 0 000-8zM12 1v3M12 20v3M1 12h3M20 12h3M4 4l2 2M18 18l2 2M4 20l2-2M18 6l2-2',
  flame: 'M12 2c1 5 7 7 7 13a7 7 0 01-14 0c0-2 1-4 2.5-5.5L10 13c2-3 1-7 2-11z',
  bomb: 'M10 8a7 7 0 100 14 7 7 0 000-14zM15 10l3-3M19 2v1M22 5h-1M22 9l-1-.5',
  explosion: BURST,
  knife: 'M21 3c0 6-4 10-8 12l-4-4zM7 9l8 8M10 14l-6 6',
  cuts: 'M3 14L13 3M5 20L20 4M11 21L21 10',
  javelin: 'M3 21L16 8M22 2l-3 9-6-6z',
  pot: 'M8 3h8M10 3v5a7 7 0 104 0V3M6 15h12',
  snare: 'M12 3a9 9 0 100 18 9 9 0 000-18zM9 4v16M15 4v16M4 9h16M4 15h16',
  dust: 'M7 19a4.5 4.5 0 010-9 5 5 0 0110 0 4.5 4.5 0 010 9z',
  spring: 'M5 21h14M5 3h14M7 21l10-4-10-5 10-5-10-4',
  shell: 'M8 7h7c4 0 7 5 7 5s-3 5-7 5H8zM2 9h2M2 15h2',
  firebolt: COMET,
  hex: COMET,
  ice: 'M12 2v20M3 7l18 10M3 17L21 7',
  icicle: 'M3 3h18l-3 12-3-9-3 16-3-16-3 9z',
  wind: 'M2 9h12a3 3 0 10-3-3M2 15h16a3 3 0 11-3 3',
  lightning: 'M14 2L5 14h6l-1 8 9-12h-6z',
};

const HOOK = 'M12 21V3M4 12c0-5 4-9 8-9s8 4 8 9M4 12l3-1.5M20 12l-3-1.5M9 21h6';
const DIVE = 'M12 2v13M6 10l6 6 6-6M3 21h18M3 15l2 2M21 15l-2 2';
const LEAP = 'M12 17V3M6 9l6-6 6 6M5 21h14';
const VOLLEY = 'M2 12l9-9M7 3h4v4M5 19L20 4M15 4h5v5M12 22l9-9M17 13h4v4';
const STEP = 'M14 5l7 7-7 7M2 12h1M7 12h2M13 12h7';
const AURA = 'M12 2l3 7 7 3-7 3-3 7-3-7-7-3 7-3z';

export function iconOf({ effects }: Content, { parts, endsOnLanding }: AbilitySpec): string {
  if (parts.some(({ kind }) => kind === 'mode')) return HOOK;
  if (endsOnLanding) return DIVE;
  if (parts.some((part) => part.kind === 'impulse' && part.up > 0)) return LEAP;
  const releases = parts.filter((part) => part.kind === 'release');
  if (releases.length === 0) return parts.some(({ kind }) => kind === 'impulse') ? STEP : AURA;
  const { kind, look } = effects[releases[0].effect];
  const repeats = releases.some(({ at }) => at !== releases[0].at);
  return kind === 'projectile' && repeats ? VOLLEY : BY_LOOK[look as EffectLookName];
}
