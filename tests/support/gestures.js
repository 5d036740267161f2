// A headset player who knows a spell in every slot, and makes gestures for them or none.

import { armsOf } from '../../src/content/weapons.ts';
import { LEFT, RIGHT, trackingCodec } from '../../src/sim/intent.ts';
import { fromAngles, quat } from '../../src/sim/math/quat.ts';
import { between } from '../../src/sim/math/random.ts';
import { add, heading, mix, scale, vec3 } from '../../src/sim/math/vec3.ts';
import { WAKING_TICKS } from '../../src/sim/modes/expedition/gestures.ts';
import { give } from '../../src/sim/modes/expedition/gifts.ts';
import { amuletOf } from '../../src/sim/modes/expedition/worn.ts';
import { arm } from '../../src/sim/objects/weapons.ts';
import { wear } from './bout.js';
import { ticksOf } from './clenches.js';
import { content, spar } from './expedition.js';

const DEGREE = Math.PI / 180;
/** Yaw and pitch from the amulet, for a left hand. */
export const GESTURES = { primary: [5, 0], secondary: [80, -15], ultimate: [15, 75] };

export function caster(freeSide = LEFT) {
  const game = spar({ count: 0 });
  const { world, you } = game;
  for (const value of content.schools[0].spells) give(world, you, { kind: 'spell', value });
  you.leadSide = freeSide === LEFT ? RIGHT : LEFT;
  arm(world, you, armsOf(content.weapons, 'sword', you.leadSide).with(freeSide, content.emptyHand));
  game.run(30, (intent) => wear(intent, {}));
  return game;
}

/** Each cast's slot. Cooldowns are kept at nothing, so that none hides one. */
function castsWhile({ run, you, events }, ticks, each) {
  const before = events.length;
  run(ticks, (intent, tick) => {
    you.readyTicks.fill(0);
    each(intent, tick);
  });
  return events
    .slice(before)
    .filter(({ kind, attacker }) => kind === 'cast' && attacker === you.id)
    .map(({ detail }) => ['primary', 'secondary', 'recovery', 'ultimate'][you.learnt.indexOf(detail)]);
}

/** It misses the amulet by up to 9 cm and the direction by up to 30°, tilts its fist by up to 35°, trembles, waits for the amulet to wake, and takes its own time and distance. */
export function gesture(game, name, random) {
  const off = (most) => (between(random, -most, most) + between(random, -most, most)) / 2;
  const [yaw, pitch] = GESTURES[name].map((degrees) => (degrees + off(30)) * DEGREE);
  const thumb = fromAngles(quat(), off(90) * DEGREE, (80 + off(35)) * DEGREE);
  const miss = vec3(off(0.09), off(0.09), off(0.06));
  const [metres, holdTicks, moveTicks] = [
    between(random, 0.32, 0.58),
    WAKING_TICKS + between(random, 4, 36),
    between(random, 8, 35),
  ];
  const [shut, opens] = [20, 20 + holdTicks + moveTicks * between(random, 0.75, 1.2)];
  return castsWhile(game, Math.ceil(opens) + 100, (intent, tick) => {
    wear(intent, {});
    const from = add(vec3(), amuletOf(vec3(), game.you), miss);
    const to = add(vec3(), from, scale(vec3(), heading(vec3(), yaw, pitch), metres));
    const gone = Math.min(1, Math.max(0, (tick - shut - holdTicks) / moveTicks));
    add(
      intent.tracking.grips[LEFT].position,
      mix(to, from, to, gone * gone * (3 - 2 * gone)),
      vec3(off(0.002), off(0.002), off(0.002)),
    );
    Object.assign(intent.tracking.grips[LEFT].rotation, thumb);
    intent.tracking.squeezed[LEFT] = tick >= shut && tick < opens;
  });
}

/** Plays a clip with one hand free. With a `seed` that hand clenches and relaxes at random, and otherwise stays shut. */
export function accidentsIn(clip, freeSide, seed) {
  const game = caster(freeSide);
  const ticks = ticksOf(clip);
  const random = { seed };
  let [isShut, changeTick] = [seed === null, 0];
  return castsWhile(game, ticks.length, (intent, tick) => {
    if (seed !== null && tick >= changeTick) [isShut, changeTick] = [!isShut, tick + between(random, 10, 90)];
    intent.vr = true;
    trackingCodec.copy(intent.tracking, ticks[tick]);
    intent.tracking.squeezed[freeSide] = isShut;
  }).length;
}
