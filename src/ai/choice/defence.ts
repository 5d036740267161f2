// Meeting a blow that is seen coming, or that habit says will come. Either may interrupt a plan.
import { PARRY_TICKS } from '../../sim/combat/guard.ts';
import { chance } from '../../sim/math/random.ts';
import { PI } from '../../sim/math/trig.ts';
import { length } from '../../sim/math/vec3.ts';
import { forbids, specOf } from '../../sim/state/world.ts';
import { TICK_SECONDS } from '../../sim/time.ts';
import { isSafeAlong } from '../footing.ts';
import { isAttack } from '../mind.ts';
import { recklessnessOf } from '../morale.ts';
import { dangerMetresOf, isFoeEager, isFoeHarmless, ticksUntilBlow } from '../senses/study.ts';
import type { Situation } from '../situation.ts';
import { dodgeChanceOf, guardChanceOf } from './leanings.ts';
import { adopt } from './plans.ts';

/** An attack from this far beyond its reach is still taken seriously, since either of the two may close. */
const WARY_METRES = 0.6;
/** A guard is held this long past the blow that it was raised for. */
const GUARD_AFTER_TICKS = 14;
/** A dodge sets off this long before the blow, so that it lasts through it. */
const DODGE_LEAD_TICKS = 6;
/** A step back takes this long to get going, and needs this much ground behind it. */
const STEP_START_TICKS = 3;
const STEP_ROOM_METRES = 2;
/** A blow that habit foretells is answered this long ahead. */
const ANTICIPATION_TICKS = 18;
/** With a blow due sooner than this, it starts nothing of its own. */
const PATIENCE_TICKS = 50;
/** A real arm can strike on the run, so it is a threat from as far as it runs in this long. */
const RUN_IN_SECONDS = 0.5;
/** Where one touch scores, it allows this much for that even while its foe still stands. */
const SETTING_OFF_METRES = 1;
/** A parry goes up this long before a blow that it sees, and earlier for one that it has to guess at, which then is blocked at worst. */
const PARRY_LEAD_TICKS = { seen: 4, expected: 6 } as const;
/** With less stamina than this, or than the last block cost, its guard might break. */
const BLOCKING_STAMINA = 22;
/** A guard that has lately stopped no more than this fraction of a real arm's blows is not one to wait behind. */
const TRUSTED_GUARDS = 0.75;

/** With less ground than this behind it, a heavy could put it out. */
const CORNERED_METRES = 2.5;

export const canBlock = ({ self, mind }: Situation): boolean =>
  self.stamina > Math.max(BLOCKING_STAMINA, mind.habits.blockStamina) && mind.habits.success.guards > TRUSTED_GUARDS;

const canDash = (situation: Situation, inTicks = 0): boolean =>
  situation.self.motor.dashCooldownTicks <= Math.max(0, inTicks) && !forbids(situation, 'dash');

function canStepOut(situation: Situation, ticksLeft: number): boolean {
  const { self, mind, foeMetres, foeYaw } = situation;
  const metres = specOf(situation, self).walkSpeed * (ticksLeft - STEP_START_TICKS) * TICK_SECONDS;
  // A real arm can walk on as it strikes.
  const isRooted = !mind.foe.vr && !mind.foe.airborne;
  return (
    isRooted && foeMetres + metres > dangerMetresOf(mind.foe) && isSafeAlong(situation, foeYaw + PI, STEP_ROOM_METRES)
  );
}

function answer(situation: Situation, ticksLeft: number, isSeen: boolean): void {
  const { mind, character } = situation;
  const { parryChance, evadeChance } = character.temperament;
  const care = 1 - recklessnessOf(situation);
  if (isSeen && mind.foe.grabbing && chance(mind, character.temperament.punishChance)) {
    adopt(situation, 'combo');
    mind.replies = true;
    return;
  }
  // A blow that is foretold is a chance to riposte, so it is dodged only from the edge or if it would break a guard, and then by going through.
  const passes =
    !isSeen && mind.foe.vr && (!canBlock(situation) || !isSafeAlong(situation, situation.foeYaw + PI, CORNERED_METRES));
  const hasDash = canDash(situation, ticksLeft - DODGE_LEAD_TICKS);
  const dodges = (passes || (isSeen && chance(mind, dodgeChanceOf(situation)))) && hasDash;
  if (!dodges && chance(mind, evadeChance * care) && canStepOut(situation, ticksLeft)) {
    adopt(situation, 'evade');
    mind.planTicks = ticksLeft + STEP_START_TICKS;
    return;
  }
  const parries = chance(mind, parryChance * care * mind.habits.success.parries);
  // A guard raised at the last moment would be a parry, which takes more skill than a block.
  const blocks = ticksLeft > PARRY_TICKS && chance(mind, guardChanceOf(situation));
  // While it waits for its dash, even a guard that may fail is better than none.
  const mustBlock = !hasDash && !forbids(situation, 'dash');
  if ((parries || (blocks && (mustBlock || canBlock(situation)))) && !dodges && !mind.foe.unblockable) {
    adopt(situation, 'guard');
    mind.parries = parries;
    mind.waitTicks = parries ? Math.max(0, ticksLeft - PARRY_LEAD_TICKS[isSeen ? 'seen' : 'expected']) : 0;
    mind.planTicks = ticksLeft + GUARD_AFTER_TICKS;
  } else if (parries || blocks || dodges) {
    adopt(situation, 'dodge');
    mind.replies = passes;
    mind.waitTicks = Math.max(0, ticksLeft - DODGE_LEAD_TICKS);
    mind.planTicks += mind.waitTicks;
  }
}

/** Against someone who strikes at whoever is in range, it comes in behind its guard, and strikes only in reply. */
function beWary(situation: Situation): void {
  const { self, mind, foeMetres } = situation;
  const { plan, replies, struck } = mind;
  const isExposed = isAttack(plan) ? !replies && !struck : plan === 'circle' || plan === 'retreat';
  // With no dash to fall back on, waiting behind a guard that will break only gives the touch away.
  if (forbids(situation, 'dash') && !canBlock(situation)) {
    if (plan === 'bait') adopt(situation, 'combo');
    return;
  }
  const slips = !canBlock(situation) && canDash(situation) && foeMetres < dangerMetresOf(mind.foe);
  if (self.status !== 'move' && (isExposed || (plan === 'bait' && slips))) adopt(situation, slips ? 'dodge' : 'bait');
}

export const isDefending = ({ mind: { plan } }: Situation): boolean =>
  plan === 'guard' || plan === 'dodge' || plan === 'evade';

/** A blow that habit foretells. The closer it comes, the better that is known, so the answer's timing follows it. */
function anticipate(situation: Situation, ticksLeft: number): void {
  const { mind, tick } = situation;
  const isAnswered = mind.anticipatedTick >= tick && mind.jarredTick < mind.anticipatedTick - ANTICIPATION_TICKS;
  if (!isAnswered) answer(situation, ticksLeft, false);
  else if (isDefending(situation) && mind.waitTicks > 0) {
    mind.waitTicks += tick + ticksLeft - mind.anticipatedTick;
    mind.planTicks += tick + ticksLeft - mind.anticipatedTick;
  }
  mind.anticipatedTick = tick + ticksLeft;
}

/** Each attack gets one decision. */
export function defend(situation: Situation): void {
  const { mind, mode, foeMetres, tick } = situation;
  const { foe } = mind;
  const { incoming } = situation;
  if (incoming.attack !== 0 && incoming.attack !== mind.answeredThrow) {
    mind.answeredThrow = incoming.attack;
    if (!isDefending(situation)) answer(situation, incoming.ticks, true);
  }
  const dueTicks = ticksUntilBlow(situation);
  const isHelpless = (foe.doing === 'open' || foe.doing === 'reeling') && foe.ticksLeft > Math.max(0, dueTicks);
  const leastMetres = mode.race ? SETTING_OFF_METRES : 0;
  const runningMetres = foe.vr ? Math.max(leastMetres, length(foe.velocity) * RUN_IN_SECONDS) : 0;
  // A real arm's blow comes too fast to be seen.
  const isWary = foe.vr && isFoeEager(situation);
  if (foeMetres > dangerMetresOf(foe) + WARY_METRES + runningMetres || isHelpless || isFoeHarmless(situation)) return;
  const isPlain = foe.doing === 'attacking' && !foe.vr;
  if (dueTicks > 0 && !isPlain) {
    const isJustOver = tick - mind.jarredTick < PARRY_TICKS + ANTICIPATION_TICKS - dueTicks;
    if (dueTicks <= ANTICIPATION_TICKS && !isJustOver) anticipate(situation, dueTicks);
    else if (isWary && dueTicks < PATIENCE_TICKS) beWary(situation);
  } else if (isWary) {
    beWary(situation);
  } else if (foe.doing === 'attacking' && foe.ticksLeft > 0) {
    // A blow that is held back comes later than it first seemed to.
    if (isPlain && mind.plan === 'guard') mind.planTicks = Math.max(mind.planTicks, foe.ticksLeft + GUARD_AFTER_TICKS);
    if (foe.attack + 1 === mind.answered) return;
    mind.answered = foe.attack + 1;
    if (mind.plan !== 'guard' || mind.anticipatedTick < tick) answer(situation, foe.ticksLeft, true);
  }
}
