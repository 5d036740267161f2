// While one fighter has hold of another: the struggle, the heave, and the throw or the escape that ends it.
import { newAttackId } from '../combat/attack.ts';
import { stagger } from '../combat/knockback.ts';
import { beginMove } from '../combat/moves.ts';
import { emitOutcome } from '../combat/settle.ts';
import { applyHit } from '../combat/wound.ts';
import { emit } from '../events.ts';
import { Button } from '../intent.ts';
import { clamp, hypot, inverseLerp, lerp } from '../math/scalar.ts';
import { atan2, cos, DEGREE, sin, yawOf } from '../math/trig.ts';
import { areWithin, length, vec3 } from '../math/vec3.ts';
import { driveYawOf, isSteering } from '../movement/steering.ts';
import { waistOf } from '../objects/loose.ts';
import { NONE } from '../specs.ts';
import { type Fighter, setStatus, wasPressed } from '../state/fighter.ts';
import { offenceOf, pendingHitCodec, type World } from '../state/world.ts';
import { countDown } from '../time.ts';
import { peakVelocityOf, velocityAgo } from './swing-samples.ts';

/** Each effort takes this much off a hold. Efforts that come closer together than a thumb's count as one. */
const STRUGGLE = { ticksSaved: 6, leastApartTicks: 6, handSpeed: 1.5 } as const;
/** A throw can be made from the first of these, and gains force until the second, so waiting is a bet against the struggle. */
export const HEAVE_TICKS = { least: 16, full: 46 } as const;
const HASTY_POWER = 0.7;
/** A real arm throws once it has gone this fast, and then lets go or slows to this fraction. */
const FLING = { speed: 2, slowedFraction: 0.75 } as const;
const MAX_PITCH = 60 * DEGREE;
const PARTED_METRES = 2.5;
const ESCAPED_TICKS = 16;

const THROWING_BUTTONS = Button.hand | Button.light | Button.heavy;

const _velocity = vec3();

/** Each of the two does this alone, so a client predicts its own part. */
export function stepClinch(world: World, fighter: Fighter): void {
  const { status, clinch } = fighter;
  if (status === 'held') struggle(fighter);
  else if (status === 'grab') heave(world, fighter);
  else if (status !== 'hitstun') clinch.safeTicks = countDown(clinch.safeTicks);
}

function struggle(fighter: Fighter): void {
  const { clinch, intent, hands } = fighter;
  const shakes =
    intent.vr && hands.some(({ stroke }) => stroke.grade !== 'still' && length(stroke.velocity) > STRUGGLE.handSpeed);
  if (++clinch.ticks < STRUGGLE.leastApartTicks || !(shakes || fighter.pressed !== 0)) return;
  clinch.ticks = 0;
  fighter.statusTicks = Math.max(1, fighter.statusTicks - STRUGGLE.ticksSaved);
}

function heave(world: World, fighter: Fighter): void {
  const { clinch, intent } = fighter;
  clinch.ticks++;
  if (intent.vr ? !hasFlung(fighter) : !choosesThrow(fighter)) return;
  clinch.hurl.power = lerp(HASTY_POWER, 1, inverseLerp(clinch.ticks, HEAVE_TICKS.least, HEAVE_TICKS.full));
  setStatus(fighter, 'free');
  if (intent.vr) return;
  fighter.action.bufferTicks = 0;
  fighter.action.handBufferTicks = 0;
  beginMove(world, fighter, offenceOf(world, fighter).actions.hurl);
  fighter.yaw = clinch.hurl.yaw;
}

/** By button the stick or a press throws, and with neither the throw goes ahead at its full force. */
function choosesThrow(fighter: Fighter): boolean {
  const { ticks, hurl } = fighter.clinch;
  hurl.yaw = driveYawOf(fighter);
  hurl.pitch = 0;
  return (
    ticks >= HEAVE_TICKS.full ||
    (ticks >= HEAVE_TICKS.least && (isSteering(fighter) || wasPressed(fighter, THROWING_BUTTONS)))
  );
}

function hasFlung(fighter: Fighter): boolean {
  const { side, hurl } = fighter.clinch;
  const hand = fighter.hands[side];
  const { x, y, z } = peakVelocityOf(_velocity, fighter, hand);
  const peakSpeed = length(_velocity);
  hurl.yaw = yawOf(x, z);
  hurl.pitch = clamp(atan2(y, hypot(x, z)), -MAX_PITCH, MAX_PITCH);
  const isOver =
    !fighter.intent.tracking.squeezed[side] || length(velocityAgo(hand, 0)) < peakSpeed * FLING.slowedFraction;
  // The reach that took hold is not yet a throw.
  return fighter.clinch.ticks >= HEAVE_TICKS.least / 2 && peakSpeed >= FLING.speed && isOver;
}

/** Carries out throws, and parts those who no longer hold on or are no longer held. */
export function settleClinches(world: World): void {
  for (const fighter of world.fighters) {
    const { clinch, status } = fighter;
    if (clinch.partner === NONE) continue;
    const other = world.fighters[clinch.partner];
    const isMutual = other.clinch.partner === fighter.id;
    const holds = status === 'grab' || clinch.hurl.power > 0;
    if (holds && isMutual && other.status === 'held' && areWithin(fighter.position, other.position, PARTED_METRES)) {
      if (clinch.hurl.power === 0) continue;
      hurl(world, fighter, other);
    } else if (status === 'held' && isMutual && (other.status === 'grab' || other.clinch.hurl.power > 0)) {
      continue;
    }
    part(world, fighter);
    if (isMutual) part(world, other);
  }
}

function part(world: World, fighter: Fighter): void {
  const { clinch, status } = fighter;
  if (status === 'held') setStatus(fighter, 'free');
  if (status === 'grab') {
    stagger(fighter, ESCAPED_TICKS);
    const other = world.fighters[clinch.partner];
    emit(world, 'shrug', fighter.id, other.id, waistOf(_velocity, other)).hand = clinch.side;
  }
  clinch.partner = NONE;
  clinch.hurl.power = 0;
}

/** Nothing defends against it, so it needs no verdict. */
function hurl(world: World, attacker: Fighter, target: Fighter): void {
  const {
    side,
    hurl: { yaw, pitch, power },
  } = attacker.clinch;
  const move = offenceOf(world, attacker).actions.hurl;
  const hit = Object.assign(pendingHitCodec.create(), { move, yaw, power, hand: side, tick: world.tick });
  Object.assign(hit, { attack: newAttackId(attacker), attacker: attacker.id, target: target.id, line: 'centre' });
  waistOf(hit.point, target);
  emitOutcome(world, 'throw', hit);
  const level = world.content.moves[move];
  const impact = {
    ...level,
    baseKnockback: level.baseKnockback * cos(pitch),
    lift: level.lift + level.baseKnockback * sin(pitch),
  };
  applyHit(world, { hit, attacker, target, impact, event: emitOutcome(world, 'hit', hit) });
}
