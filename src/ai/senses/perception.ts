// The only part of a bot that looks at the world. All that comes after it reads the bot's own situation alone.

import { hypot } from '../../sim/math/scalar.ts';
import { cos, DEGREE } from '../../sim/math/trig.ts';
import { areWithin, distance, yawTowards } from '../../sim/math/vec3.ts';
import { tuningOf } from '../../sim/movement/tuning.ts';
import { poseReader } from '../../sim/pose/history.ts';
import { createPose } from '../../sim/pose/pose.ts';
import { safeTerrainOf } from '../../sim/rules/crumbling.ts';
import { LINES, NONE } from '../../sim/specs.ts';
import { areOpponents, type Fighter, isInArena } from '../../sim/state/fighter.ts';
import { isInPlay, terrainOf, type World } from '../../sim/state/world.ts';
import { keepGlimpse, readGlimpse, sightingCodec } from '../mind.ts';
import { isUnaware, type Situation } from '../situation.ts';
import { bitOf } from './cover.ts';
import { faces, hasSightOf, IN_VIEW_COSINE } from './eyes.ts';
import { listen, surveyCries } from './listening.ts';
import { lookOut } from './lookout.ts';
import { lookForPrize } from './prizes.ts';
import { sight } from './sighting.ts';
import { feelSteel } from './study.ts';
import { lookAtThings } from './things.ts';

export const SIGHT_METRES = 40;
/** One who keeps a post or a round sees less far and wide until it has been alerted, and less still of whoever crouches. */
const SENTRY = {
  metres: 11,
  crouchedMetres: 5.5,
  cosine: cos(60 * DEGREE),
  alertMetres: 17,
  hearingMetres: 5,
  loudSpeed: 5.2,
};
/** A headset shows about 100° across. Whoever is within this much of its middle is well inside that. */
const WATCHED_COSINE = cos(35 * DEGREE);

/**
 * Besides the ray to its foe, a bot casts at most this many a tick. Fighters take turns by id to be looked for, and not by
 * distance: otherwise one who is hidden could use up a ray, and so change what the bot does without being seen.
 */
const RAYS_PER_TICK = 4;
/** Another opponent must be this much nearer to draw its eye. */
const LOYALTY_METRES = 1.5;

/** Long enough to turn right round. */
const TURNING_TICKS = 30;

const _lookedFor: Fighter[] = [];
const _glimpse = sightingCodec.create();
const readHead = poseReader('head');
const _pose = createPose();

/** Sorts out who is to be looked for and who can be heard, once a tick for all bots. */
export function survey(world: World): void {
  const { fighters, tick } = world;
  const turns = Math.ceil(fighters.length / RAYS_PER_TICK);
  _lookedFor.length = 0;
  for (let id = (turns - (tick % turns)) % turns; id < fighters.length; id += turns) {
    if (isInArena(fighters[id])) _lookedFor.push(fighters[id]);
  }
  surveyCries(world);
}

/** These follow from the score and the rules, which both sides know. */
function deadLinesOf(world: World, id: number): number {
  const { flawIn } = world.mode;
  if (!flawIn || id === NONE) return 0;
  return LINES.reduce((bits, line) => (flawIn(world, world.fighters[id], line) ? bits | bitOf(line) : bits), 0);
}

export function perceive(situation: Situation, world: World): void {
  const { self } = situation;
  situation.tick = world.tick;
  situation.aware = false;
  situation.active = isInArena(self) && self.status !== 'down' && isInPlay(world);
  situation.terrain = terrainOf(world);
  situation.safeTerrain = safeTerrainOf(world);
  situation.arena = world.arena;
  if (!isInArena(self)) return;
  situation.beat = world.mode.beatOf?.(world, self) ?? null;
  situation.belt = world.mode.beltOf?.(world, self) ?? situation.belt;
  situation.deadLines = deadLinesOf(world, self.id);
  situation.foeDeadLines = deadLinesOf(world, situation.mind.foe.id);
  situation.grip = tuningOf(world, self).grip;
  look(situation, world);
  listen(situation);
  feel(situation, world);
  lookForPrize(situation, world);
  lookAtThings(situation, world);
  if (self.status === 'ride') lookOut(situation, world);
}

function feel(situation: Situation, world: World): void {
  const { self, mind, character } = situation;
  const { sting, tally } = mind;
  const { blocks, parries, damageTaken } = self.score;
  const isHurt = damageTaken > tally.damageTaken;
  situation.stopped = parries > tally.parries ? 'parry' : blocks > tally.blocks ? 'block' : 'nothing';
  feelSteel(situation);
  tally.blocks = blocks;
  tally.parries = parries;
  if (isHurt || situation.stopped !== 'nothing') mind.jarredTick = world.tick;
  if (!isHurt || self.lastHitBy === NONE) return;
  sting.yaw = yawTowards(self.position, world.fighters[self.lastHitBy].position);
  sting.ticks = TURNING_TICKS + character.temperament.reactionTicks;
}

/** Whether a fighter is near enough, and enough in front. A sentry can be crept up on, but hears a sprint. */
function isInRange(situation: Situation, { position, motor, velocity }: Fighter): boolean {
  const { self, mind, beat } = situation;
  const isWithin = (metres: number): boolean => areWithin(self.position, position, metres);
  if (!isUnaware(situation) || mind.watching !== NONE) {
    return faces(self, position, IN_VIEW_COSINE) && isWithin(beat ? SENTRY.alertMetres : SIGHT_METRES);
  }
  if (isWithin(SENTRY.hearingMetres) && hypot(velocity.x, velocity.z) > SENTRY.loudSpeed) return true;
  return faces(self, position, SENTRY.cosine) && isWithin(motor.crouched ? SENTRY.crouchedMetres : SENTRY.metres);
}

function canSee(situation: Situation, world: World, other: Fighter): boolean {
  const { self } = situation;
  if (!isInRange(situation, other)) return false;
  return hasSightOf(world, self, readHead(_pose, world.poses, other.id, world.tick).head);
}

/** A fallen opponent is of interest only to one who was fighting it and has not had enough, or who never has. */
function isOfInterest({ self, mind, character }: Situation, other: Fighter): boolean {
  if (!areOpponents(self, other)) return false;
  return (
    other.status !== 'down' ||
    character.strikesFallenTicks < 0 ||
    (other.id === mind.watching && other.id !== mind.spared)
  );
}

/** Biases the choice of target towards the last attacker and the present target. */
const pullOf = ({ self, mind }: Situation, { id }: Fighter): number =>
  Number(id === mind.watching) + Number(id === self.lastHitBy);

function seemsNearer(situation: Situation, a: Fighter, b: Fighter): boolean {
  const { position } = situation.self;
  return (
    distance(position, a.position) - distance(position, b.position) <
    (pullOf(situation, a) - pullOf(situation, b)) * LOYALTY_METRES
  );
}

function look(situation: Situation, world: World): void {
  const { self, mind } = situation;
  const watched = mind.watching === NONE ? null : world.fighters[mind.watching];
  let best = watched && isOfInterest(situation, watched) && canSee(situation, world, watched) ? watched : null;
  for (const other of _lookedFor) {
    if (other === watched || !isOfInterest(situation, other)) continue;
    if ((!best || seemsNearer(situation, other, best)) && canSee(situation, world, other)) best = other;
  }
  mind.watched = best !== null && faces(best, self.position, WATCHED_COSINE);
  if (best) {
    mind.watching = best.id;
    sight(_glimpse, world, self, best);
  } else if (watched && !isInArena(watched)) {
    mind.watching = NONE;
    readGlimpse(_glimpse, situation, world.tick).id = watched.id;
    _glimpse.doing = 'gone';
  } else {
    if (situation.beat && mind.foe.id === NONE) mind.watching = NONE;
    readGlimpse(_glimpse, situation, world.tick).id = NONE;
  }
  keepGlimpse(situation, world.tick, _glimpse);
}
