// What an ability is good for, read from its parts, so that a bot can use one that was added by data alone.
import type { AbilitySpec, Content, Impact, Projectile } from '../sim/specs.ts';
import { TICK_SECONDS } from '../sim/time.ts';

export interface Use {
  /** The farthest that it reaches an opponent: 0 if it hurts nobody. */
  reachMetres: number;
  /** How far it carries its caster along the ground. */
  travelMetres: number;
  /** Its first projectile, and the pitch that this adds to the aim. */
  projectile: Projectile | null;
  pitch: number;
  /** The hardest of its impacts. */
  impact: Impact | null;
  evades: boolean;
}

/** Beyond this anything can be stepped out of. */
const FARTHEST_THROW_METRES = 13;
const LOB_FRACTION = 0.85;

const uses = new WeakMap<AbilitySpec, Use>();

function throwMetresOf({ speed, gravity, ticks }: Projectile): number {
  return Math.min(FARTHEST_THROW_METRES, speed * ticks * TICK_SECONDS, (LOB_FRACTION * speed * speed) / gravity);
}

function study({ effects }: Content, { parts }: AbilitySpec): Use {
  const use: Use = { reachMetres: 0, travelMetres: 0, projectile: null, pitch: 0, impact: null, evades: false };
  for (const part of parts) {
    if (part.kind === 'impulse') {
      // A dive meets the ground about halfway through its time.
      use.travelMetres += part.speed * part.ticks * TICK_SECONDS * (part.up < 0 ? 0.4 : 1);
      use.evades ||= part.intangible;
    }
    if (part.kind !== 'release') continue;
    const effect = effects[part.effect];
    const burst = effect.kind === 'projectile' ? effects[effect.burst] : undefined;
    const impact = (effect.kind === 'field' ? null : effect.impact) ?? (burst?.kind === 'blast' ? burst.impact : null);
    if (impact && impact.baseKnockback >= (use.impact?.baseKnockback ?? 0)) use.impact = impact;
    if (effect.kind === 'projectile' && !use.projectile) Object.assign(use, { projectile: effect, pitch: part.pitch });
    const metres =
      effect.kind === 'projectile' ? throwMetresOf(effect) : effect.kind === 'cone' ? effect.metres : effect.radius;
    use.reachMetres = Math.max(use.reachMetres, metres);
  }
  if (use.reachMetres > 0) use.reachMetres += use.travelMetres;
  return use;
}

export function useOf(content: Content, ability: AbilitySpec): Use {
  const use = uses.get(ability) ?? study(content, ability);
  uses.set(ability, use);
  return use;
}
