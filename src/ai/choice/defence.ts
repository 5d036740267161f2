// Meeting a blow that is seen coming, or that habit says will come. Either may interrupt a plan.
import { PARRY_TICKS } from '../../sim/combat/guard.ts';
import { chance } from '../../sim/math/random.ts';
import { PI } from '../../sim/math/trig.ts';
import { forbids, specOf } from '../../sim/state/world.ts';
import { TICK_SECONDS } from '../../sim/time.ts';
import { isSafeAlong } from '../footing.ts';
import { isAttack } from '../mind.ts';
import { recklessnessOf } from '../morale.ts';
import { dangerMetresOf, isFoeEager, ticksUntilBeat } from '../senses/study.ts';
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
/** With less stamina than this, a block might break its guard. */
const BLOCKING_STAMINA = 25;

function canStepOut(situation: Situation, ticksLeft: number): boolean {
  const { self, mind, foeMetres, foeYaw } = situation;
  const metres = specOf(situation, self).walkSpeed * (ticksLeft - STEP_START_TICKS) * TICK_SECONDS;
  // A real arm can walk on as it strikes.
  const isRooted = !mind.foe.vr && !mind.foe.airborne;
  return (
    isRooted && foeMetres + metres > dangerMetresOf(mind.foe) && isSafeAlong(situation, foeYaw + PI, STEP_ROOM_METRES)
  );
}

function answer(situation: Situation, ticksLeft: number): void {
  const { self, mind, character } = situation;
  const { parryChance, evadeChance } = character.temperament;
  const care = 1 - recklessnessOf(situation);
  if (chance(mind, evadeChance * care) && canStepOut(situation, ticksLeft)) {
    adopt(situation, 'evade');
    mind.planTicks = ticksLeft + STEP_START_TICKS;
    return;
  }
  const dodges = chance(mind, dodgeChanceOf(situation)) && !forbids(situation, 'dash');
  const parries = chance(mind, parryChance * care);
  // A guard raised at the last moment would be a parry, which takes more skill than a block.
  const blocks = ticksLeft > PARRY_TICKS && chance(mind, guardChanceOf(situation));
  if ((parries || (blocks && !dodges && self.stamina > BLOCKING_STAMINA)) && !mind.foe.unblockable) {
    adopt(situation, 'guard');
    mind.parries = parries;
    mind.waitTicks = parries ? Math.max(0, ticksLeft - PARRY_TICKS / 2) : 0;
    mind.planTicks = ticksLeft + GUARD_AFTER_TICKS;
  } else if (parries || blocks || dodges) {
    adopt(situation, 'dodge');
    mind.waitTicks = Math.max(0, ticksLeft - DODGE_LEAD_TICKS);
    mind.planTicks += mind.waitTicks;
  }
}

/** Against someone who strikes at whoever is in range, it comes in behind its guard, and strikes only in reply. */
function beWary(situation: Situation): void {
  const { self, mind } = situation;
  const isExposed = isAttack(mind.plan) ? !mind.replies && !mind.struck : mind.plan === 'circle';
  if (isExposed && self.status !== 'move') adopt(situation, self.stamina > BLOCKING_STAMINA ? 'bait' : 'retreat');
}

/** Each attack gets one decision. */
export function defend(situation: Situation): void {
  const { mind, foeMetres, tick } = situation;
  const { foe } = mind;
  const beatTicks = ticksUntilBeat(situation);
  const isHelpless = (foe.doing === 'open' || foe.doing === 'reeling') && foe.ticksLeft > Math.max(0, beatTicks);
  if (foeMetres > dangerMetresOf(foe) + WARY_METRES || isHelpless) return;
  const isPlain = foe.doing === 'attacking' && !foe.vr;
  if (beatTicks > 0 && !isPlain) {
    if (beatTicks > ANTICIPATION_TICKS || mind.anticipatedTick === tick + beatTicks) return;
    mind.anticipatedTick = tick + beatTicks;
    answer(situation, beatTicks);
  } else if (isFoeEager(situation)) {
    beWary(situation);
  } else if (foe.doing === 'attacking' && foe.ticksLeft > 0) {
    // A blow that is held back comes later than it first seemed to.
    if (isPlain && mind.plan === 'guard') mind.planTicks = Math.max(mind.planTicks, foe.ticksLeft + GUARD_AFTER_TICKS);
    if (foe.attack + 1 === mind.answered) return;
    mind.answered = foe.attack + 1;
    if (mind.plan !== 'guard' || mind.anticipatedTick < tick) answer(situation, foe.ticksLeft);
  }
}
