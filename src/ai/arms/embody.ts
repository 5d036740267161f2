// Gives a bot a headset. It decides as any bot does; what it would have pressed, it then has to do with its arms, and the
// simulation judges the poses as it would a person's.

import { Button, type Controls, type Intent, LEFT, RIGHT, type Tracker } from '../../sim/intent.ts';
import { copyQuat, frontOf } from '../../sim/math/quat.ts';
import { between } from '../../sim/math/random.ts';
import { approach } from '../../sim/math/scalar.ts';
import { PI } from '../../sim/math/trig.ts';
import { addScaled, copy, vec3 } from '../../sim/math/vec3.ts';
import { codec } from '../../sim/state/codec.ts';
import { choice, fixed, integer, record, type ValueOf } from '../../sim/state/shape.ts';
import { weaponOf } from '../../sim/state/world.ts';
import { isDefending } from '../choice/defence.ts';
import { steerAlong } from '../controls.ts';
import { isSafeAlong } from '../footing.ts';
import { expectedLineOf } from '../senses/study.ts';
import { haftMetresOf, moveFor, offHandOf, rangeOf, type Situation } from '../situation.ts';
import { armShape, moveArm, reachFor, stillTicks } from './arm.ts';
import {
  AIMING,
  DEFENCES,
  GESTURES,
  type Gesture,
  PRIME_TICKS,
  SHIELD_READY,
  STEPS,
  WEAPON_READY,
} from './postures.ts';

/** A quarter of a second, whatever its level. */
export const VR_REACTION_TICKS = 15;

/** In recorded swordplay the median stroke peaks at 2.8 m/s, and the fullest at 3.9. */
const PLAIN_SPEED = 2.8;
const FULL_SPEED = 3.85;
/** An arm has no recovery, so one that has been slowed lingers after each blow for this many of its hesitations. */
const HESITATIONS_AFTER_BLOW = 3;

/** It bends its knees this far, and this fast, for a blow at the shins. */
const STOOP = { metres: 0.45, metresPerTick: 0.02 } as const;

const EYES = vec3(0, 1.65, 0);
const SHOULDERS = [vec3(-0.2, 1.4, 0), vec3(0.2, 1.4, 0)];

/** On a two-handed weapon, the second fist sits this far behind the first. */
const SECOND_HAND_METRES = 0.15;

/** A beat sets off this long before the guard button would have gone down. */
const BEAT_LEAD_TICKS = 6;
/** While it strikes it keeps stepping in, until the opponent is this far inside its range. Any nearer, a haft would land. */
const PRESS_IN_METRES = 0.35;

export const armsCodec = codec(
  record({
    weapon: armShape,
    shield: armShape,
    gesture: choice(GESTURES),
    step: integer(),
    /** Light blows that are still to follow this one. */
    queued: integer(),
    /** How the blow in hand is being met. */
    defence: choice(['none', 'block', 'beat']),
    /** How far it has bent its knees. */
    stoopMetres: fixed(256),
  }),
);

export type Arms = ValueOf<typeof armsCodec>;

const ARM_BUTTONS =
  Button.light | Button.heavy | Button.guard | Button.strafe | Button.sprint | Button.crouch | Button.hand;

const isInBlow = ({ gesture, step }: Arms): boolean => gesture !== 'rest' && STEPS[gesture][step].blow === true;

function begin(arms: Arms, gesture: Gesture): void {
  arms.gesture = gesture;
  arms.step = 0;
}

function lightAfter(situation: Situation, last: Gesture): Gesture {
  if (moveFor(situation, 'light').arc === 'thrust') return 'jab';
  return last === 'forehand' ? 'backhand' : 'forehand';
}

function takeOrders(arms: Arms, situation: Situation, { buttons }: Controls): void {
  const { self, mind } = situation;
  if ((self.status !== 'free' && !self.flinching) || (isDefending(situation) && !isInBlow(arms))) {
    arms.gesture = 'rest';
    arms.queued = 0;
  } else if (arms.gesture !== 'rest') {
    if (buttons & Button.light) arms.queued++;
  } else if (buttons & Button.heavy) {
    begin(arms, mind.line);
  } else if (buttons & Button.light) {
    begin(arms, mind.line === 'low' ? 'low' : lightAfter(situation, 'rest'));
  }
  if (mind.plan !== 'guard' && mind.plan !== 'bait') arms.defence = 'none';
  else if (mind.parries && mind.waitTicks <= BEAT_LEAD_TICKS) arms.defence = 'beat';
  else arms.defence = mind.parries ? 'none' : 'block';
}

function perform(arms: Arms, situation: Situation): void {
  const { mind, self } = situation;
  if (arms.gesture === 'rest') return;
  const steps = STEPS[arms.gesture];
  const { to, blow, holdTicks = 0 } = steps[arms.step];
  const isLight = blow && steps[0].holdTicks !== PRIME_TICKS;
  reachFor(
    arms.weapon,
    to,
    isLight ? between(mind, PLAIN_SPEED, FULL_SPEED) : !blow && arms.gesture === 'low' ? PLAIN_SPEED : FULL_SPEED,
  );
  const pauseTicks = self.hesitationTicks * (blow ? HESITATIONS_AFTER_BLOW : 1);
  if (stillTicks(arms.weapon) < holdTicks + pauseTicks || ++arms.step < steps.length) return;
  if (arms.queued === 0) begin(arms, 'rest');
  else begin(arms, lightAfter(situation, arms.gesture));
  arms.queued = Math.max(0, arms.queued - 1);
}

function defend(arms: Arms, situation: Situation): void {
  const shielded = offHandOf(situation) === 'shield';
  const { shield, block, beat } = DEFENCES[expectedLineOf(situation)];
  reachFor(arms.shield, shielded && arms.defence === 'block' ? shield : SHIELD_READY, PLAIN_SPEED);
  if (arms.gesture !== 'rest') return;
  if (arms.defence === 'beat') reachFor(arms.weapon, beat, FULL_SPEED);
  else if (shielded || (situation.mind.plan === 'guard' && arms.defence === 'none'))
    reachFor(arms.weapon, WEAPON_READY, PLAIN_SPEED);
  // With no shield, the weapon itself waits in the way of a forehand, which is the commonest blow.
  else reachFor(arms.weapon, arms.defence === 'block' ? block : DEFENCES.right.block, PLAIN_SPEED);
}

function aim(arms: Arms, situation: Situation): void {
  const armed = weaponOf(situation, situation.self, LEFT).offence !== null;
  reachFor(arms.weapon, AIMING.blade, PLAIN_SPEED);
  reachFor(arms.shield, armed ? AIMING.blade : AIMING.other, PLAIN_SPEED);
}

function takeHaft(out: Tracker, lead: Tracker): void {
  copyQuat(out.rotation, lead.rotation);
  addScaled(out.position, lead.position, frontOf(out.position, lead.rotation), -SECOND_HAND_METRES);
}

/** Turns the intent that a bot has made with buttons into one with poses. */
export function embody(intent: Intent, arms: Arms, situation: Situation): void {
  const { controls, tracking } = intent;
  const { foeMetres, foeYaw, self } = situation;
  takeOrders(arms, situation, controls);
  perform(arms, situation);
  if (self.status === 'cast') aim(arms, situation);
  else defend(arms, situation);
  situation.mind.busy = arms.gesture !== 'rest';
  if (situation.mind.busy && self.grounded) {
    controls.moveRight = 0;
    controls.moveForward = 0;
    const hasHaft = haftMetresOf(situation) > 0;
    const beyond = foeMetres - rangeOf(situation, 'light');
    const isCrowded = hasHaft && beyond < -PRESS_IN_METRES;
    const yaw = isCrowded ? foeYaw + PI : foeYaw;
    if ((isCrowded || beyond > (hasHaft ? 0 : -PRESS_IN_METRES)) && isSafeAlong(situation, yaw, 1))
      steerAlong(controls, yaw);
  }

  tracking.squeezed.fill((controls.buttons & Button.hand) !== 0);
  controls.buttons &= ~ARM_BUTTONS;
  intent.vr = true;
  tracking.head.tracked = true;
  copy(tracking.head.position, EYES);
  moveArm(tracking.grips[RIGHT], arms.weapon, SHOULDERS[RIGHT]);
  moveArm(tracking.grips[LEFT], arms.shield, SHOULDERS[LEFT]);
  const isLow = arms.gesture === 'low' || (arms.defence !== 'none' && expectedLineOf(situation) === 'low');
  // Its knees add to its hand's speed, so they keep still while that is at its fastest.
  if ((arms.gesture === 'rest' || (arms.gesture === 'low' && !isInBlow(arms))) && arms.defence !== 'beat')
    arms.stoopMetres = approach(arms.stoopMetres, isLow ? STOOP.metres : 0, STOOP.metresPerTick);
  for (const { position } of [tracking.head, ...tracking.grips]) position.y -= arms.stoopMetres;
  if (offHandOf(situation) === 'haft' && self.status !== 'cast') takeHaft(tracking.grips[LEFT], tracking.grips[RIGHT]);
  armsCodec.round(arms);
}
