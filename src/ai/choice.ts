// What to do next. Reflexes may interrupt a plan; otherwise the next is drawn by weight when the last has run out.

import { CHARGE_TICKS } from '../sim/combat/charge.ts';
import { PARRY_TICKS } from '../sim/combat/guard.ts';
import { between, chance, nextRandom } from '../sim/math/random.ts';
import { shareBetween } from '../sim/math/scalar.ts';
import { hasGroundBelow } from '../sim/movement/collision.ts';
import type { Arc } from '../sim/specs.ts';
import { MAX_STAMINA } from '../sim/state/fighter.ts';
import { PLANS, type Plan } from './mind.ts';
import { BEYOND_WEAPON_METRES, moveFor, rangeOf, type Situation } from './situation.ts';

/** How long each plan is followed, from shortest to longest. An attack that has begun is seen through. */
const PLAN_TICKS: Readonly<Record<Plan, readonly [number, number]>> = {
  circle: [20, 55],
  retreat: [20, 45],
  guard: [30, 55],
  dodge: [16, 16],
  combo: [90, 90],
  sweep: [90, 90],
  chop: [90, 90],
  thrust: [90, 90],
  leap: [90, 90],
};

/** How much of its will to attack is left to a bot that has been made to hesitate. */
const HESITANT_SHARE = 0.2;

const CHARGE_CHANCE = 0.2;
/** An attack from this far beyond its reach is still taken seriously, since it may lunge. */
const WARY_METRES = 1.15;
/** A guard is held this long past the blow that it was raised for. */
const GUARD_AFTER_TICKS = 14;

function adopt({ mind, temperament }: Situation, plan: Plan): void {
  mind.plan = plan;
  mind.planTicks = Math.round(between(mind, ...PLAN_TICKS[plan]));
  mind.waitTicks = 0;
  mind.struck = false;
  mind.parries = false;
  mind.turning = chance(mind, 0.5) ? 1 : -1;
  mind.rangeError = Math.round(between(mind, -100, 100));
  if (plan === 'combo') mind.effort = chance(mind, temperament.punishChance) ? 3 : 1 + Math.floor(between(mind, 0, 3));
  else mind.effort = chance(mind, CHARGE_CHANCE) ? CHARGE_TICKS + Math.floor(between(mind, 0, CHARGE_TICKS)) : 0;
}

/** How well a heavy suits what the opponent is doing, going by what that move is good for. */
function aptness(situation: Situation, arc: Arc): number {
  const { foe } = situation.mind;
  const { carries, spike, guardDamage, pierce } = moveFor(situation, arc);
  if (foe.doing === 'guarding') return 0.3 + 0.5 * (guardDamage - 1) + 2 * pierce;
  if (foe.airborne) return spike > 0 ? 1.2 : 0.5;
  return carries ? 0.9 : 0.6;
}

function weightOf(plan: Plan, situation: Situation): number {
  const { self, mind, temperament, terrain, foeMetres, rangeMetres } = situation;
  const breath = self.stamina / MAX_STAMINA;
  const reachable = mind.foe.doing !== 'shielded' && hasGroundBelow(terrain, mind.foe.position);
  const aggression = temperament.aggression * (self.hesitationTicks > 0 ? HESITANT_SHARE : 1);
  const attack = reachable ? aggression * shareBetween(breath, 0.25, 0.6) : 0;
  // Lights build percent, and heavies cash it in.
  const heavy = attack * (0.25 + 0.75 * shareBetween(mind.foe.percent, 30, 110));
  const near = foeMetres < rangeMetres + 1;
  switch (plan) {
    case 'circle':
      return 1.2 * (1 - aggression) + 0.1;
    case 'retreat':
      return near ? 1.1 - breath : 0;
    case 'guard':
      return near ? temperament.guardChance * breath : 0;
    case 'dodge':
      return 0;
    case 'combo':
      return attack * (mind.foe.doing === 'guarding' ? 1 : 2.4);
    case 'leap':
      return 0.25 * attack;
    case 'sweep':
      return heavy * aptness(situation, 'horizontal');
    case 'chop':
      return heavy * aptness(situation, 'vertical');
    case 'thrust':
      return heavy * aptness(situation, 'thrust');
  }
}

const weights = PLANS.map(() => 0);

function draw(situation: Situation): Plan {
  let total = 0;
  for (let i = 0; i < PLANS.length; i++) {
    weights[i] = weightOf(PLANS[i], situation);
    total += weights[i];
  }
  let roll = nextRandom(situation.mind) * total;
  for (let i = 0; i < PLANS.length; i++) {
    roll -= weights[i];
    if (roll < 0) return PLANS[i];
  }
  return 'circle';
}

/** Each attack that the bot sees coming gets one decision. */
function answerThreat(situation: Situation): void {
  const { mind, temperament, foeMetres } = situation;
  const { foe } = mind;
  const threatening = foe.doing === 'attacking' && foeMetres < foe.reachMetres + BEYOND_WEAPON_METRES + WARY_METRES;
  if (!threatening || foe.attack + 1 === mind.answered || foe.ticksLeft < 1) return;
  mind.answered = foe.attack + 1;
  const parries = chance(mind, temperament.parryChance);
  // A guard raised at the last moment would be a parry, which takes more skill than a block.
  const blocks = foe.ticksLeft > PARRY_TICKS && chance(mind, temperament.guardChance);
  if (parries || blocks) {
    adopt(situation, 'guard');
    mind.parries = parries;
    mind.waitTicks = parries ? Math.max(0, foe.ticksLeft - PARRY_TICKS / 2) : 0;
    mind.planTicks = foe.ticksLeft + GUARD_AFTER_TICKS;
  } else if (chance(mind, temperament.dodgeChance)) {
    adopt(situation, 'dodge');
  }
}

function takeOpening(situation: Situation): void {
  const { mind, temperament, foeMetres, rangeMetres } = situation;
  const open = mind.foe.doing === 'open';
  const fresh = open && !mind.sawOpening;
  mind.sawOpening = open;
  if (!fresh || foeMetres > rangeMetres + 1 || !chance(mind, temperament.punishChance)) return;
  const timeForHeavy =
    mind.foe.ticksLeft > moveFor(situation, 'thrust').startupTicks && foeMetres < rangeOf(situation, 'thrust') + 1;
  adopt(situation, timeForHeavy ? 'thrust' : 'combo');
  if (timeForHeavy) mind.effort = 0;
}

export function choosePlan(situation: Situation): void {
  const { self, mind } = situation;
  if (self.status === 'hitstun' || self.status === 'stagger') mind.planTicks = 0;
  if (mind.busy || (self.status !== 'free' && self.status !== 'guard')) return;
  const finished = mind.struck && self.grounded && self.action.bufferTicks === 0;
  if (--mind.planTicks <= 0 || finished) adopt(situation, draw(situation));
  if (self.hesitationTicks === 0) takeOpening(situation);
  answerThreat(situation);
}
