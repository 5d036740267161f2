// The only part of a bot that looks at other fighters. All that comes after it reads the mind alone.
import { phaseOf } from '../sim/combat/timeline.ts';
import { SIDES } from '../sim/intent.ts';
import { cos, DEGREE } from '../sim/math/trig.ts';
import { add, copy, distance, subtract, turn, vec3, yawTowards } from '../sim/math/vec3.ts';
import { castRay } from '../sim/movement/collision.ts';
import type { Pose } from '../sim/pose/pose.ts';
import { NONE } from '../sim/specs.ts';
import { areOpponents, type Fighter, isInvulnerable } from '../sim/state/fighter.ts';
import { mainSideOf, moveOf, poseAt, terrainOf, type World, weaponOf } from '../sim/state/world.ts';
import { type Line, type Mind, type Sighting, sightingCodec, type Temperament } from './mind.ts';

const FIELD_OF_VIEW = 220 * DEGREE;
const SIGHT_METRES = 40;
/** A raised weapon in a real hand could come down at any time. This is a bot's guess at when. */
const PRIMED_GUESS_TICKS = 30;

const fist = vec3();

function canSee(world: World, self: Fighter, other: Fighter): boolean {
  const inView = cos(yawTowards(self.position, other.position) - self.yaw) >= cos(FIELD_OF_VIEW / 2);
  const eye = poseAt(world, self.id, world.tick).head;
  return inView && castRay(terrainOf(world), eye, poseAt(world, other.id, world.tick).head) === 1;
}

function nearestVisible(world: World, self: Fighter): Fighter | null {
  let nearest: Fighter | null = null;
  let best = SIGHT_METRES;
  for (const other of world.fighters) {
    if (!areOpponents(self, other)) continue;
    const metres = distance(self.position, other.position);
    if (metres >= best || !canSee(world, self, other)) continue;
    best = metres;
    nearest = other;
  }
  return nearest;
}

function note(out: Sighting, doing: Sighting['doing'], ticksLeft = 0): void {
  out.doing = doing;
  out.ticksLeft = ticksLeft;
}

function readBody(out: Sighting, world: World, other: Fighter): void {
  const move = moveOf(world, other);
  const { ticks } = other.action;
  const { held } = poseAt(world, other.id, world.tick);
  const mainSide = mainSideOf(world, other);
  note(out, 'nothing');
  out.attack = other.attacksMade;
  if (isInvulnerable(other)) note(out, 'shielded');
  else if (other.status === 'guard') note(out, 'guarding');
  else if (other.status === 'stagger') note(out, 'open', other.statusTicks + other.hitstopTicks);
  else if (move && phaseOf(move, ticks) === 'recovery') {
    note(out, 'open', move.startupTicks + move.activeTicks + move.recoveryTicks - ticks);
  } else if (move) note(out, 'attacking', move.startupTicks + (move.activeTicks >> 1) - ticks);
  else if (SIDES.some((side) => held[side].state === 'windUp')) note(out, 'attacking', PRIMED_GUESS_TICKS);
  else if (held[mainSide].state === 'spent') note(out, 'open', other.hands[mainSide].cooldownTicks);
}

/** A level cut comes from the side that its weapon is drawn to. The attacker's right is the bot's left. */
function lineOf({ held, arms, feet, yaw }: Pose): Line {
  const side = SIDES.find((each) => held[each].attack !== 0);
  if (side === undefined || held[side].arc === 'thrust') return 'centre';
  if (held[side].arc === 'vertical') return 'high';
  return turn(fist, subtract(fist, arms[side].end, feet), -yaw).x > 0 ? 'left' : 'right';
}

function glimpse(out: Sighting, world: World, self: Fighter): void {
  const other = nearestVisible(world, self);
  out.id = other?.id ?? NONE;
  if (!other) return;
  copy(out.position, other.position);
  add(out.velocity, other.velocity, other.knockback);
  out.airborne = !other.grounded;
  out.percent = other.percent;
  out.reachMetres = weaponOf(world, other, mainSideOf(world, other)).reachMetres;
  out.line = lineOf(poseAt(world, other.id, world.tick));
  readBody(out, world, other);
  sightingCodec.round(out);
}

/** Takes in this tick's sight, and hands on the one that has had its reaction time to arrive. */
export function perceive(mind: Mind, { reactionTicks }: Temperament, world: World, self: Fighter): void {
  const { glimpses } = mind;
  glimpse(glimpses[world.tick % glimpses.length], world, self);
  const arrived = glimpses[(world.tick + glimpses.length - reactionTicks) % glimpses.length];
  if (arrived.id === NONE) {
    mind.unseenTicks++;
    return;
  }
  sightingCodec.copy(mind.foe, arrived);
  mind.foe.ticksLeft -= reactionTicks;
  mind.unseenTicks = 0;
}
