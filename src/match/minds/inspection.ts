// One bot laid open, as lines in the arena and rows of text, for whoever draws them.
import type { Bot } from '../../ai/bot.ts';
import { meshOutlineOf, routeOf } from '../../ai/navigation/inspect.ts';
import { FIELD_OF_VIEW } from '../../ai/senses/eyes.ts';
import { SIGHT_METRES } from '../../ai/senses/perception.ts';
import { TURN } from '../../sim/math/trig.ts';
import { addScaled, heading, levelDistance, mix, type Vec3, vec3, yawTowards } from '../../sim/math/vec3.ts';
import { castRay } from '../../sim/movement/collision.ts';
import { NONE } from '../../sim/specs.ts';
import type { MatchScene } from '../session.ts';
import { type MindRow, readMind } from './reading.ts';

export interface MindPath {
  readonly kind: 'sight' | 'seen' | 'remembered' | 'slot' | 'route' | 'mesh';
  readonly points: readonly Vec3[];
}

export interface Inspection {
  readonly id: number;
  readonly rows: readonly MindRow[];
  readonly paths: readonly MindPath[];
}

const SIGHT_RAYS = 44;
const RING_STEPS = 16;
/** The mesh is shown only this far round the bot. */
const MESH_METRES = 20;
/** A bot keeps the view until another is this much nearer to straight ahead, in the cosine of the angle. */
const LOYALTY = 0.03;

const ringOf = (centre: Vec3, radius: number): Vec3[] =>
  Array.from({ length: RING_STEPS + 1 }, (_, step) =>
    addScaled(vec3(), centre, heading(vec3(), (step * TURN) / RING_STEPS), radius),
  );

/** The edge of all that it could see at the height of its eyes. */
function sightOf({ self, terrain }: Bot, eyes: Vec3): Vec3[] {
  const ends = Array.from({ length: SIGHT_RAYS + 1 }, (_, ray) => {
    const end = heading(vec3(), self.yaw + FIELD_OF_VIEW * (ray / SIGHT_RAYS - 0.5));
    addScaled(end, eyes, end, SIGHT_METRES);
    return mix(end, eyes, end, castRay(terrain, eyes, end));
  });
  return [eyes, ...ends, eyes];
}

function* pathsOf(bot: Bot, eyes: Vec3): Generator<MindPath> {
  const { self, mind, foeAt } = bot;
  yield { kind: 'sight', points: sightOf(bot, eyes) };
  if (mind.foe.id !== NONE)
    yield { kind: mind.unseenTicks === 0 ? 'seen' : 'remembered', points: [eyes, ...ringOf(foeAt, 0.5)] };
  if (bot.aware && mind.permit.contested && !mind.permit.held)
    yield { kind: 'slot', points: ringOf(mind.permit.slot, 0.3) };
  yield { kind: 'route', points: [self.position, ...routeOf(bot).map(({ position }) => position)] };
  for (const patch of meshOutlineOf(bot).patches) {
    if (patch.some((corner) => levelDistance(corner, self.position) < MESH_METRES))
      yield { kind: 'mesh', points: [...patch, patch[0]] };
  }
}

/** Of the bot that the player faces most squarely or, with no player, the one nearest to `eye`. `lastId` was shown before. */
export function inspectMind(
  { bots = [], poses, seats, you }: MatchScene,
  eye: Vec3,
  lastId: number,
): Inspection | null {
  const scoreOf = ({ self: { id } }: Bot): number => {
    if (you === NONE) return -levelDistance(eye, poses[id].feet);
    return Math.cos(yawTowards(poses[you].feet, poses[id].feet) - poses[you].yaw) + (id === lastId ? LOYALTY : 0);
  };
  const [bot] = bots.filter(({ self }) => poses[self.id].present).sort((a, b) => scoreOf(b) - scoreOf(a));
  return bot
    ? { id: bot.self.id, rows: readMind(bot, seats), paths: [...pathsOf(bot, poses[bot.self.id].head)] }
    : null;
}
