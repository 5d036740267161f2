import { travel } from '../../../sim/movement/motor.ts';
import { isInVoid } from '../../../sim/rules/void.ts';
import { type Fighter, fighterCodec } from '../../../sim/state/fighter.ts';
import { terrainOf, type World } from '../../../sim/state/world.ts';
import { expireStatus } from '../../../sim/status.ts';

/** The fighter as they will be when their hitstun ends or they fall out, found by running the mover on a copy. */
export function predictLaunch(world: World, fighter: Fighter): Readonly<Fighter> {
  if (fighter.status !== 'hitstun') return fighter;
  // The events go to a list of their own, so that a predicted landing makes no sound.
  const sandbox = { ...world, events: [] };
  const copy = fighterCodec.create();
  fighterCodec.copy(copy, fighter);
  while (copy.statusTicks > 0 && !isInVoid(terrainOf(world), copy.position)) {
    expireStatus(copy);
    travel(sandbox, copy);
  }
  return copy;
}
