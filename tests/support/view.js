// How a bot's blows look from inside a headset: whether their wind-ups stay in view, and how long they give to answer.
import { invert, quat, rotate } from '../../src/sim/math/quat.ts';
import { addScaled, mix, subtract, vec3 } from '../../src/sim/math/vec3.ts';
import { createCapsule, heldCapsule } from '../../src/sim/pose/capsules.ts';
import { strikingPartsOf } from '../../src/sim/specs.ts';
import { weaponOf } from '../../src/sim/state/world.ts';
import { playBlind } from './blind.js';
import { poseAt } from './poses.js';
import { STILL_HANDS } from './tactics.js';

const halfTangent = (degrees) => Math.tan((degrees * Math.PI) / 360);
const VIEW = { across: halfTangent(110), upright: halfTangent(96) };
const EYES_AHEAD = vec3(0, 0, -0.06);

function isInView({ head, headRotation }, point) {
  const local = rotate(vec3(), subtract(vec3(), point, head), invert(quat(), headRotation));
  const { x, y, z } = addScaled(local, local, EYES_AHEAD, -1);
  return Math.abs(x) <= -z * VIEW.across && Math.abs(y) <= -z * VIEW.upright;
}

/**
 * The blows that a bot makes in `minutes` at a player who holds still hands, keeps a level gaze on it and walks up to
 * `metres`. One is `seen` if the middle of its edge is in view on every tick of the second half of its wind-up.
 */
export function blowsInView(values, metres, minutes) {
  const blows = [];
  let ticks = [];
  playBlind({ ...STILL_HANDS, metres }, values, minutes, (world) => {
    const bot = world.fighters[1];
    const [mine, theirs] = [0, 1].map((id) => poseAt(world, id, world.tick));
    const side = theirs.held.findIndex(({ attack }) => attack !== 0);
    if (side < 0 || !mine.present || !theirs.present) return;
    const { state, attack, move } = theirs.held[side];
    if (attack !== ticks[0]?.attack) ticks = [];
    if (state !== 'live') {
      const { edge } = strikingPartsOf(weaponOf(world, bot, side), world.content.moves[move]);
      const { a, b } = heldCapsule(createCapsule(), theirs, side, edge);
      ticks.push({ attack, seen: isInView(mine, mix(a, a, b, 0.5)) });
    } else if (ticks.length > 0) {
      const seen = ticks.slice(ticks.length >> 1).every((tick) => tick.seen);
      blows.push({ move: world.content.moves[move], windUpTicks: ticks.length, seen });
      ticks = [];
    }
  });
  return blows;
}
