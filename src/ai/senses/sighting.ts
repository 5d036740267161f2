// What can be told of an opponent who is in plain view.

import { isThreat, lungeMetresOf, phaseOf } from '../../sim/combat/timeline.ts';
import { LEFT, otherSide, RIGHT, type Side } from '../../sim/intent.ts';
import { add, copy, distance, levelDistance } from '../../sim/math/vec3.ts';
import { vehicleOf, vehicleSpecOf } from '../../sim/objects/vehicles/vehicle.ts';
import { poseReader } from '../../sim/pose/history.ts';
import type { Pose } from '../../sim/pose/pose.ts';
import { createPose } from '../../sim/pose/pose.ts';
import { ABILITY_SLOTS, type AbilitySpec, type Timing } from '../../sim/specs.ts';
import { type Fighter, isInvulnerable } from '../../sim/state/fighter.ts';
import { castOf, mainSideOf, moveOf, type World, weaponOf } from '../../sim/state/world.ts';
import { TICKS_PER_SECOND } from '../../sim/time.ts';
import type { Sighting } from '../mind.ts';
import { useOf } from '../uses.ts';
import { coverOfGuard, coverOfHands } from './cover.ts';

/** A raised weapon in a real hand could come down at any time. This is a bot's guess at when. */
const PRIMED_GUESS_TICKS = 30;

/** Its guesses at how long a fighter who holds another is busy, how far a bare hand reaches, and how a throw will go. */
const BUSY_GUESS_TICKS = 20;
const GRASP_METRES = 0.4;
const THROW = { speed: 14, metres: 14 } as const;

/** Where the hands are held matters only within a short run. */
const COVER_METRES = 8;

const readArms = poseReader('arms', 'held');
const _pose = createPose();
const AT_REST = createPose();

function note(out: Sighting, doing: Sighting['doing'], ticksLeft = 0): void {
  out.doing = doing;
  out.ticksLeft = ticksLeft;
}

const lengthOf = ({ startupTicks, activeTicks, recoveryTicks }: Timing): number =>
  startupTicks + activeTicks + recoveryTicks;

function readCast(out: Sighting, world: World, ability: AbilitySpec, ticksLeft: number, self: Fighter): void {
  const { reachMetres, projectile, impact } = useOf(world.content, ability);
  if (reachMetres === 0) return;
  const metres = distance(self.position, out.position);
  // Once it is released it has another name, under which it must not be answered again.
  const flightTicks = projectile && ticksLeft > 0 ? (metres / projectile.speed) * TICKS_PER_SECOND : 0;
  note(out, 'attacking', ticksLeft + Math.round(flightTicks));
  out.reachMetres = reachMetres;
  out.unblockable = impact?.blockable === false;
}

function readThrow(out: Sighting, ticksLeft: number): void {
  note(out, 'attacking', ticksLeft + Math.round((out.metres / THROW.speed) * TICKS_PER_SECOND));
  out.reachMetres = THROW.metres;
}

function readBody(out: Sighting, world: World, self: Fighter, other: Fighter, held: Pose['held']): void {
  const { status, action } = other;
  const move = moveOf(world, other);
  const cast = castOf(world, other);
  const timing = move ?? cast;
  const vehicle = vehicleOf(world, other);
  const mainSide = mainSideOf(world, other);
  note(out, 'nothing');
  if (status === 'down') note(out, 'down');
  else if (status === 'guard') note(out, 'guarding');
  else if (status === 'grab' || (move && !isThreat(move)))
    note(out, 'open', move ? lengthOf(move) - action.ticks : BUSY_GUESS_TICKS);
  else if (status === 'stagger' || status === 'held') note(out, 'open', other.statusTicks + other.hitstopTicks);
  else if (status === 'hitstun') note(out, 'reeling', other.statusTicks + other.hitstopTicks);
  else if (timing && phaseOf(timing, action.ticks) === 'recovery') note(out, 'open', lengthOf(timing) - action.ticks);
  else if (move?.verb === 'throw') readThrow(out, move.startupTicks - action.ticks);
  else if (move) note(out, 'attacking', move.startupTicks + (move.activeTicks >> 1) - action.ticks);
  else if (cast) readCast(out, world, cast, cast.startupTicks - action.ticks, self);
  else if (vehicle && vehicle.fuseTicks > 0)
    readCast(out, world, world.content.abilities[vehicleSpecOf(world, vehicle).gun], vehicle.fuseTicks, self);
  else if (held[LEFT].state === 'windUp' || held[RIGHT].state === 'windUp') note(out, 'attacking', PRIMED_GUESS_TICKS);
  else if (held[mainSide].state === 'spent') note(out, 'open', other.hands[mainSide].cooldownTicks);
  // Whoever cannot be hurt can still strike.
  if (isInvulnerable(other) && out.doing !== 'attacking' && status !== 'down') note(out, 'shielded');
  out.grabbing = move?.verb === 'grab';
  if (out.grabbing) Object.assign(out, { unblockable: true, reachMetres: GRASP_METRES });
  if (move) out.reachMetres += action.closeTicks > 0 ? move.closesMetres : lungeMetresOf(move);
}

function busierSideOf(world: World, other: Fighter, held: Pose['held']): Side {
  const main = mainSideOf(world, other);
  const off = held[otherSide(main)];
  // A second dagger that only dangles counts as held back.
  const isRaised = off.heavy && off.line !== 'low' && !held[main].heavy;
  return held[main].attack === 0 && (off.attack !== 0 || isRaised) ? otherSide(main) : main;
}

export function sight(out: Sighting, world: World, self: Fighter, other: Fighter): void {
  out.id = other.id;
  copy(out.position, other.position);
  add(out.velocity, other.velocity, other.knockback);
  out.metres = levelDistance(self.position, other.position);
  out.airborne = !other.grounded;
  out.vr = other.intent.vr;
  out.riding = other.status === 'ride';
  out.percent = other.percent;
  // A cast names its attack only as it sets off, so until then its slot tells it from the one before.
  const attack = other.attacksMade * (ABILITY_SLOTS.length + 1) + other.action.slot + 1;
  out.attack = attack * world.fighters.length + other.id;
  out.reachMetres = weaponOf(world, other, mainSideOf(world, other)).reachMetres;
  out.unblockable = false;
  // Only a move or a real arm takes a weapon out of its rest.
  const pose = other.status === 'move' || out.vr ? readArms(_pose, world.poses, other.id, world.tick) : AT_REST;
  const { state, line } = pose.held[busierSideOf(world, other, pose.held)];
  out.striking = state === 'live';
  out.line = line;
  const isTracked = out.vr && out.metres < COVER_METRES;
  out.cover = isTracked ? coverOfHands(world, other, pose) : coverOfGuard(other);
  readBody(out, world, self, other, pose.held);
}
