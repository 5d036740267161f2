// Counts how often each move and ability is begun, and how often it lands.

import type { GameEvent } from '../sim/events.ts';
import type { Side } from '../sim/intent.ts';
import { poseReader } from '../sim/pose/history.ts';
import { createPose } from '../sim/pose/pose.ts';
import { NONE } from '../sim/specs.ts';
import type { Fighter } from '../sim/state/fighter.ts';
import { mainSideOf, offenceOf, type World, weaponOf } from '../sim/state/world.ts';

const readHeld = poseReader('held');
const _pose = createPose();

export interface MoveUse {
  uses: number;
  hits: number;
}

/** By a weapon's id and its move's, such as `sword.slash`, or by an ability's id. */
export type MoveTally = Record<string, MoveUse>;

function nameOfMove(world: World, fighter: Fighter, hand: Side): string {
  const { move } = readHeld(_pose, world.poses, fighter.id, world.tick).held[hand];
  // Whoever was struck on the tick of their own blow has no move left to name.
  const before = readHeld(_pose, world.poses, fighter.id, world.tick - 1).held[hand].move;
  const index = move !== NONE ? move : before !== NONE ? before : offenceOf(world, fighter).actions.light;
  return `${weaponOf(world, fighter, mainSideOf(world, fighter)).id}.${world.content.moves[index].id}`;
}

function nameOf(world: World, { kind, attacker, target, hand, detail, missile }: GameEvent): string {
  const { abilities, effects, missiles } = world.content;
  if (missile !== NONE) return `${missiles[missile].id}.thrown`;
  if (world.events.some((each) => each.kind === 'throw' && each.attacker === attacker && each.target === target))
    return 'hurl';
  if (kind === 'cast') return abilities[detail].id;
  return detail === NONE ? nameOfMove(world, world.fighters[attacker], hand as Side) : effects[detail].source.id;
}

/** A move by button begins with its wind-up, and a tracked stroke as it goes live or turns heavy. */
const isUse = (world: World, { kind, attacker }: GameEvent): boolean =>
  kind === 'cast' ||
  kind === 'throw' ||
  kind === 'windUp' ||
  kind === 'heavy' ||
  (kind === 'swing' && world.fighters[attacker].intent.vr);

/** Adds the latest tick's events. */
export function tallyMoves(tally: MoveTally, world: World): void {
  for (const event of world.events) {
    if (event.kind !== 'hit' && !isUse(world, event)) continue;
    const name = nameOf(world, event);
    tally[name] ??= { uses: 0, hits: 0 };
    tally[name][event.kind === 'hit' ? 'hits' : 'uses']++;
  }
}
