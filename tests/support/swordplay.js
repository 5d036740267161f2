// A headset player who walks up to a bot and performs a clip at it, and what came of each fast pass through its body.

import { readFrame } from '../../src/content/clip.ts';
import { advanceMatch, createMatch } from '../../src/match/match.ts';
import { parseSetup } from '../../src/match/setup.ts';
import { firstTouchOnBody } from '../../src/sim/combat/touch.ts';
import { BONES } from '../../src/sim/events.ts';
import { Button, RIGHT } from '../../src/sim/intent.ts';
import { facingOf } from '../../src/sim/math/quat.ts';
import { between } from '../../src/sim/math/random.ts';
import { createMovingCapsule } from '../../src/sim/math/sweep.ts';
import { wrapAngle } from '../../src/sim/math/trig.ts';
import { distance, levelDistance, vec3, yawTowards } from '../../src/sim/math/vec3.ts';
import { sweepHeld } from '../../src/sim/pose/capsules.ts';
import { placingOf } from '../../src/sim/pose/pose.ts';
import { specOf, weaponOf } from '../../src/sim/state/world.ts';
import { undeflect } from '../../src/sim/steel/steel.ts';
import { alongBlade, canHurt } from '../../src/sim/swing/judge.ts';
import { AT_EASE } from '../browser/rig/motion.js';
import { content, RESULTS } from './bout.js';
import { poseAt } from './poses.js';
import { randomStroke } from './random-strokes.js';

const CENTRE = vec3();
/** A pass is fast when the tip moves through the room at this many metres a second. */
const FAST = 4;
/** A result belongs to a pass that began within this many ticks of it. */
const NEAR_TICKS = 12;

/** Seeded strokes, with an arm's honest way from the end of each to the start of the next. */
export function madeUpClip(seed, seconds) {
  const random = { seed };
  const frames = [];
  const keep = (right) => frames.push([frames.length / 60, ...AT_EASE.head, ...AT_EASE.left, ...right]);
  keep(AT_EASE.right);
  while (frames.length < seconds * 60) {
    const stroke = randomStroke(random);
    const [from, to, ticks] = [frames.at(-1).slice(15), stroke.at(0), between(random, 20, 40)];
    for (let tick = 1; tick < ticks; tick++) keep(from.map((value, at) => value + ((to[at] - value) * tick) / ticks));
    for (let tick = 0; tick < stroke.seconds * 60; tick++) keep(stroke.at(tick / 60));
  }
  return { frames };
}

const secondsOf = ({ frames }) => frames.at(-1)[0] - frames[0][0];

function frameAt(clip, seconds) {
  const { frames } = clip;
  const at = ((seconds / secondsOf(clip)) % 1) * (frames.length - 1);
  const [from, to] = [0, 1].map((next) => frames[Math.min(frames.length - 1, Math.floor(at) + next)]);
  const t = at % 1;
  // Rotations are taken from the nearer frame, since two may have opposite signs.
  return from.map((value, i) => ((i - 1) % 7 < 3 ? value + (to[i] - value) * t : (t < 0.5 ? from : to)[i]));
}

/** Plays the clip over and over, seeing the others `lagTicks` late, and calls `watch(world)` after each tick. */
export function fence(clip, values, watch, { using = content, lagTicks = 0, metres = 1.2, seconds = 40 } = {}) {
  const match = createMatch(using, parseSetup(using, { arena: 'ring', stocks: '9', level: '2', ...values }));
  const { world, intents } = match;
  const [[me, foe], [intent]] = [world.fighters, intents];
  const { controls, tracking } = intent;
  intent.vr = true;
  while (world.fightTicks < 60 * seconds && world.phase !== 'over') {
    readFrame(tracking, frameAt(clip, world.fightTicks / 60));
    const toFoe = yawTowards(me.position, foe.position);
    controls.yaw += Math.max(-0.06, Math.min(0.06, wrapAngle(toFoe - facingOf(tracking.head.rotation) - controls.yaw)));
    const isAtEdge = levelDistance(me.position, CENTRE) > 5.5;
    const walks =
      isAtEdge || (levelDistance(me.position, foe.position) > metres && levelDistance(foe.position, CENTRE) < 6.5);
    const veer = (isAtEdge ? yawTowards(me.position, CENTRE) : toFoe) - controls.yaw;
    controls.moveRight = -Math.sin(veer) * walks;
    controls.moveForward = Math.cos(veer) * walks;
    controls.buttons = isAtEdge && !me.grounded && world.tick % 8 < 4 ? Button.jump : 0;
    if (lagTicks > 0) intent.seenTick = world.tick + 1 - lagTicks;
    advanceMatch(match);
    watch(world);
  }
}

function whyOf({ status }, { stroke, steel, attack, flaw, carriage }) {
  if (!canHurt(stroke)) return 'too short or too slow';
  if (flaw === 'ghostly' || steel.ghostly) return `ghostly (${steel.ghostly ? 'forced' : status})`;
  if (attack !== 0) return 'missed';
  if (flaw !== 'none') return flaw;
  return carriage === 'drawing' ? 'drawn back' : 'ended';
}

/** For each time that the edge, had it gone with the real hand, went fast into the bot: what came of it. */
export function passesOf(clip, values) {
  const [passes, results] = [[], []];
  let [from, wasIn, tip] = [null, false, vec3()];
  fence(clip, values, (world) => {
    const [me, foe] = world.fighters;
    const { tick, events } = world;
    const hand = me.hands[RIGHT];
    const to = poseAt(world, 0, tick);
    undeflect(placingOf(to, RIGHT), hand.steel);
    const body = { from: poseAt(world, 1, tick - 1), to: poseAt(world, 1, tick) };
    const present = from?.present && to.present && body.from.present && body.to.present;
    // A hand that has been disarmed has no edge, and makes no pass.
    const { offence, reachMetres } = weaponOf(world, me, RIGHT);
    const edge = present && offence && sweepHeld(createMovingCapsule(), from, to, RIGHT, offence.edge);
    const isIn = edge && firstTouchOnBody(edge, body, specOf(world, foe).build, BONES) !== null;
    const speed =
      60 * distance(vec3(tip.x, tip.y, tip.z), alongBlade(tip, me.intent.tracking.grips[RIGHT], reachMetres));
    // The leap from the end of the clip to its start is no pass.
    const isFast = speed >= FAST && (world.fightTicks / 60) % secondsOf(clip) > 0.1;
    if (isIn && !wasIn && isFast && tick > (passes.at(-1)?.tick ?? 0) + NEAR_TICKS) {
      const why = whyOf(me, hand);
      passes.push({ tick, why, stopped: hand.steel.pressTicks > 0 });
    }
    [from, wasIn] = [to, isIn];
    for (const event of events) {
      const isMine = event.attacker === 0 ? event.hand === RIGHT : event.guardHand === RIGHT && event.kind !== 'block';
      if (isMine && RESULTS.includes(event.kind)) results.push(event);
    }
  });
  return passes.map(({ tick, why, stopped }) => ({
    stopped,
    why,
    result: results.find((each) => Math.abs(each.tick - tick) <= NEAR_TICKS),
  }));
}
