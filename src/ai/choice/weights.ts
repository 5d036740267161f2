// How much each plan is worth to a bot as things stand. The next is drawn by these weights.
import { ticksUntilReady } from '../../sim/abilities/casting.ts';
import { inverseLerp } from '../../sim/math/scalar.ts';
import { length } from '../../sim/math/vec3.ts';
import { hasGroundBelow } from '../../sim/movement/collision.ts';
import { ABILITY_SLOTS, type AbilitySlot, NONE } from '../../sim/specs.ts';
import { MAX_STAMINA } from '../../sim/state/fighter.ts';
import { abilityIn, forbids, offenceOf } from '../../sim/state/world.ts';
import type { Plan } from '../mind.ts';
import { isChasing } from '../senses/course.ts';
import { isFoeEager, isFoeHarmless, prefersHeavies } from '../senses/study.ts';
import { isEnemy, isGentle, lightsLeftOf, moveFor, rangeOf, type Situation } from '../situation.ts';
import { useOf } from '../uses.ts';
import { aggressionOf, evasionOf, guardChanceOf, varietyOf } from './leanings.ts';
import { isClosed, isHemmedIn } from './lines.ts';

export type Weights = Record<Plan, number>;

/** With others waiting, it makes this much more of its turn. */
const TURN_KEENNESS = 3;
/** How much it makes of its guard against a foe who keeps striking, and where any touch scores. */
const CAUTION = 5;
/** A cast is slow, so it is worth less against a real arm that is quick to strike or ready to stop it. */
const RASH_FRACTION = 0.3;
/** What it makes of a grab against a guard, and of a throw of its weapon at someone out of reach. */
const GRABBING = 3;
const FLINGING = 0.5;
export const FLING_METRES = { least: 4, most: 10 } as const;
/** A throw is for an opponent who is at least this far off. */
const THROW_METRES = 3;
/** An impact with this much knockback is kept for an opponent whom it could finish. */
const FINISHING_KNOCKBACK = 30;

/** Lights build percent, and heavies cash it in. */
const ripenessOf = ({ mind }: Situation): number => 0.25 + 0.75 * inverseLerp(mind.foe.percent, 30, 110);

function abilityAptness(situation: Situation, name: AbilitySlot): number {
  const { self, content, foeMetres } = situation;
  const slot = ABILITY_SLOTS.indexOf(name);
  const ability = abilityIn(situation, self, slot);
  if (!ability || forbids(situation, 'abilities') || ticksUntilReady(situation, self, slot) > 0) return 0;
  const { reachMetres, projectile, impact } = useOf(content, ability);
  if (reachMetres === 0) return 0;
  const placed = projectile ? (foeMetres > THROW_METRES ? 4 : 0.6) : 1.5;
  const isRash = situation.mind.foe.vr && (isFoeEager(situation) || isClosed(situation, 'centre'));
  return (
    placed *
    (isRash ? RASH_FRACTION : 1) *
    ((impact?.baseKnockback ?? 0) >= FINISHING_KNOCKBACK ? 2 * ripenessOf(situation) : 1)
  );
}

export function weigh(out: Weights, situation: Situation): Weights {
  const { self, mind, character, terrain, mode, foeMetres } = situation;
  const { foe, permit, ally } = mind;
  const breath = self.stamina / MAX_STAMINA;
  const aggression = aggressionOf(situation);
  const gap = foeMetres - rangeOf(situation, 'light');
  const near = gap < 1;
  const keen = permit.held && foe.doing !== 'shielded' ? aggression * (permit.contested ? TURN_KEENNESS : 1) : 0;
  const reachable = hasGroundBelow(terrain, foe.position);
  const attack = reachable ? keen * inverseLerp(breath, 0.25, 0.6) : 0;
  // Only its quickest blow can be timed to meet a runner.
  const varied = isChasing(situation) ? 0 : attack * varietyOf(situation);
  const heavy = varied * ripenessOf(situation);
  // A real arm has no sprinting or guard variants.
  const keyed = Number(!self.intent.vr);
  const isGuarded = isClosed(situation, moveFor(situation, 'light').line);
  const { feintChance } = character.temperament;
  const isCautious = isFoeEager(situation) || (mode.race !== undefined && !isFoeHarmless(situation));
  const waiting = permit.contested && !permit.held;

  out.circle = waiting ? 0 : 1.2 * Math.max(0, 1 - aggression) + 0.1;
  out.flank = waiting ? 3 : 0;
  out.retreat = (near ? 1.1 - breath : 0) + (gap < THROW_METRES ? 2 * evasionOf(situation) : 0);
  out.guard = near ? guardChanceOf(situation) * breath : 0;
  out.bait = isCautious && gap < THROW_METRES ? CAUTION * guardChanceOf(situation) * breath : 0;
  out.help =
    ally.trouble === 'none'
      ? 0
      : character.agreeableness * character.agreeableness * (ally.trouble === 'down' ? 40 : 8);
  out.combo = isHemmedIn(situation) || lightsLeftOf(situation) <= 0 ? 0 : attack * (isGuarded ? 1.5 : 2.4);
  // A real arm's lights cannot interrupt a heavy, so it has more need of its own.
  out.heavy = (keyed ? 2.1 : 3.2) * (prefersHeavies(situation) || !keyed ? varied : heavy);
  out.feint = keyed * varied * feintChance * (foe.cover === 0 ? 0.6 : 2);
  out.beat = near && isClosed(situation, 'centre') ? keyed * varied * feintChance : 0;
  // A blow from overhead is wound up outside a headset's view, and so is one from two who run into each other.
  out.leap = foe.vr || forbids(situation, 'jump') ? 0 : 0.25 * varied;
  out.rush = gap > 1.5 && !(foe.vr && length(foe.velocity) > 1) ? keyed * varied : 0;
  const isCentreOpen = !isClosed(situation, moveFor(situation, 'guardLight').line);
  out.counter = near && isCentreOpen ? 0.4 * keyed * varied * character.conscientiousness : 0;
  // The button would use an item instead, and an enemy has enough to do with its own weapon.
  const handy = forbids(situation, 'hand') || self.item !== NONE || isEnemy(situation) ? 0 : keyed * varied;
  const isBehindGuard = foe.doing === 'guarding' || (near && isGuarded && !isFoeEager(situation));
  // A newcomer in a headset cannot tell why their blade has stopped working in a hold.
  out.grab = isBehindGuard && !(foe.vr && isGentle(situation)) ? handy * GRABBING * guardChanceOf(situation) : 0;
  const isInThrow = foeMetres > FLING_METRES.least && foeMetres < FLING_METRES.most && situation.handAction === 'grab';
  const isArmed = offenceOf(situation, self) !== situation.content.unarmed;
  out.fling = isInThrow && isArmed && foe.doing !== 'guarding' ? handy * FLINGING * feintChance : 0;
  out.primary = keen * abilityAptness(situation, 'primary');
  out.secondary = keen * abilityAptness(situation, 'secondary');
  out.ultimate = keen * abilityAptness(situation, 'ultimate');
  return out;
}
