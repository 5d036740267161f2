// A headset player who clenches and relaxes the grips through a motion clip, and what that throws or drops.
import { readFrame } from '../../src/content/clip.ts';
import { SIDES, trackingCodec } from '../../src/sim/intent.ts';
import { between } from '../../src/sim/math/random.ts';
import { distance, dot, length, mix, scale, subtract, vec3 } from '../../src/sim/math/vec3.ts';
import { arm, weaponsOf } from '../../src/sim/objects/weapons.ts';
import { alongBlade } from '../../src/sim/swing/judge.ts';
import { TrackingSampler } from '../../src/sim/swing/tracking-sampler.ts';
import { bout } from './bout.js';

/** A stroke is from one valley of the tip's speed to the next, and has at least this much to it. */
const STROKE = { tipSpeed: 3, metres: 0.2, valleyFraction: 0.5 };
/** People open the hand up to this long after they mean to. */
const LATE_TICKS = 5;

/** The clip at the simulation's rate. */
export function ticksOf({ frames }) {
  const sampler = new TrackingSampler();
  const read = trackingCodec.create();
  const ticks = [];
  for (const frame of frames) {
    sampler.push(frame[0], readFrame(read, frame));
    while (frames[0][0] + ticks.length / 60 <= frame[0]) {
      const tracking = trackingCodec.create();
      sampler.sample(tracking, frames[0][0] + ticks.length / 60);
      ticks.push(tracking);
    }
  }
  return ticks;
}

/** Model-labelled, as `{ windUp, from, to }` in ticks. The wind-up is whatever the hand did just before. */
function strokesOf(ticks, side) {
  const tips = ticks.map(({ grips }) => alongBlade(vec3(), grips[side], 0.9));
  const speeds = tips.map((_, at) => 30 * distance(tips[Math.max(0, at - 1)], tips[Math.min(tips.length - 1, at + 1)]));
  const strokes = [];
  let [windUp, from, peak] = [0, 0, 0];
  for (let at = 1; at < speeds.length - 1; at++) {
    peak = Math.max(peak, speeds[at]);
    if (speeds[at] > speeds[at - 1] || speeds[at] > speeds[at + 1] || speeds[at] > peak * STROKE.valleyFraction)
      continue;
    const metres = distance(ticks[from].grips[side].position, ticks[at].grips[side].position);
    if (peak >= STROKE.tipSpeed && metres >= STROKE.metres) strokes.push({ windUp, from, to: at });
    [windUp, from, peak] = [from, at, 0];
  }
  return strokes;
}

/** Plays the ticks with the grips that `isSqueezed(side, tick)` gives. Whatever leaves a hand is listed, and put back. */
function play(ticks, weapon, isSqueezed) {
  const { world, me, run } = bout({ fighters: [{ at: [0, 0, 0], weapon }] });
  const [weapons, lost] = [weaponsOf(world, me.state), []];
  me.intent.vr = true;
  for (const [tick, tracking] of ticks.entries()) {
    const held = [...me.state.held];
    trackingCodec.copy(me.intent.tracking, tracking);
    for (const side of SIDES) me.squeeze(side, isSqueezed(side, tick));
    run(1);
    const side = SIDES.find((each) => held[each] !== me.state.held[each]);
    if (side === undefined) continue;
    lost.push({ tick, side, velocity: { ...world.objects[held[side]]?.velocity } });
    arm(world, me.state, weapons);
  }
  return lost;
}

/**
 * How many strokes were clenched, and how many of those lost or passed a weapon. With no `seed` the grips are shut
 * throughout, and with one each is shut from a moment of a wind-up or a swing until that stroke has ended.
 */
export function clenchThrough(clip, weapon, seed = null) {
  const ticks = ticksOf(clip);
  const all = SIDES.map((side) => strokesOf(ticks, side));
  if (seed === null) return { strokes: all.flat().length, lost: play(ticks, weapon, () => true).length };
  const random = { seed };
  // Every third, so that the hand opens between them.
  const spans = all.map((strokes) =>
    strokes
      .filter((_, index) => index % 3 === seed % 3)
      .map(({ windUp, to }) => [between(random, windUp, to), to + between(random, 0, LATE_TICKS) * (seed % 2)]),
  );
  const lost = play(ticks, weapon, (side, tick) => spans[side].some(([from, to]) => tick >= from && tick <= to));
  return { strokes: spans.flat().length, lost: lost.length };
}

/** The fastest that a hand goes in a clip, between its own frames: at its peak a pitcher's hand turns 20° from one to the next. */
function peakOf({ frames }, side) {
  const placeAt = (at) => vec3(...frames[at].slice(8 + 7 * side));
  const peaks = frames.slice(1, -1).map(([seconds], at) => {
    const moved = subtract(vec3(), placeAt(at + 2), placeAt(at));
    return { seconds: seconds - frames[0][0], velocity: scale(moved, moved, 1 / (frames[at + 2][0] - frames[at][0])) };
  });
  const speeds = peaks.map(({ velocity }) => length(velocity));
  const at = speeds.indexOf(Math.max(...speeds));
  const later = (speeds[at + 1] - speeds[at - 1]) / (2 * (2 * speeds[at] - speeds[at - 1] - speeds[at + 1]));
  const way = mix(vec3(), peaks[at].velocity, peaks[at + Math.sign(later)].velocity, Math.abs(later));
  return { seconds: peaks[at].seconds, velocity: scale(way, way, speeds[at] / length(way)) };
}

/** Squeezes two seconds before a hand's peak, and lets go `lateTicks` after it. Returns how far off the throw is, or null if there is none. */
export function throwAtPeak(clip, side, lateTicks) {
  const { seconds, velocity } = peakOf(clip, side);
  const peakTick = seconds * 60;
  const [thrown] = play(
    ticksOf(clip),
    'sword',
    (each, tick) => each === side && tick > peakTick - 120 && tick < peakTick + lateTicks,
  );
  if (!thrown) return null;
  const ratio = length(thrown.velocity) / length(velocity);
  const cosine = dot(thrown.velocity, velocity) / length(thrown.velocity) / length(velocity);
  return {
    degrees: (Math.acos(Math.min(1, cosine)) * 180) / Math.PI,
    percent: 100 * Math.abs(ratio - 1),
    speed: length(velocity),
  };
}
