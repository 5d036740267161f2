// What a bot hears of its allies, whichever way it faces.

import { areWithin, copy, distance, type Vec3, vec3 } from '../../sim/math/vec3.ts';
import { putOnGround } from '../../sim/movement/collision.ts';
import { hasJustFallen } from '../../sim/rules/knockouts.ts';
import { type Fighter, isInArena } from '../../sim/state/fighter.ts';
import { terrainOf, type World } from '../../sim/state/world.ts';
import type { Situation } from '../situation.ts';

const EARSHOT_METRES = 14;

const inTrouble: Fighter[] = [];
/** By fighter id: the ground under one who is in trouble. */
const spots: Vec3[] = [];
const justFallen: Fighter[] = [];

/** Sorts out who can be heard, once a tick for all bots. */
export function surveyCries(world: World): void {
  inTrouble.length = 0;
  justFallen.length = 0;
  for (const fighter of world.fighters) {
    const { id, status, position, grounded } = fighter;
    if (hasJustFallen(fighter)) justFallen.push(fighter);
    while (spots.length <= id) spots.push(vec3());
    if (!isInArena(fighter) || (status !== 'down' && status !== 'hitstun' && status !== 'stagger')) continue;
    copy(spots[id], position);
    if (grounded || putOnGround(terrainOf(world), spots[id], EARSHOT_METRES)) inTrouble.push(fighter);
  }
}

export function listen({ self, mind }: Situation): void {
  const { ally } = mind;
  let nearestMetres = EARSHOT_METRES;
  ally.trouble = 'none';
  for (const other of inTrouble) {
    if (other === self || other.team !== self.team) continue;
    const metres = distance(self.position, other.position);
    if (metres >= nearestMetres) continue;
    nearestMetres = metres;
    ally.trouble = other.status === 'down' ? 'down' : 'struck';
    copy(ally.position, spots[other.id]);
  }
  mind.losses = 0;
  for (const { team, position } of justFallen) {
    // An ally who falls off the stage is far below by now, so the range is doubled.
    if (team === self.team && areWithin(self.position, position, 2 * EARSHOT_METRES)) mind.losses++;
  }
}
