// A ledge's spot holds one fighter, and a newcomer displaces them. That is between two fighters, so it is the server's to decide.
import { areWithin } from '../math/vec3.ts';
import type { Fighter } from '../state/fighter.ts';
import type { World } from '../state/world.ts';
import { renewAirtime } from './gravity.ts';
import { enterMode } from './modes/modes.ts';
import { drive } from './steering.ts';

const SPOT_METRES = 0.6;
/** It is a shove and no knockout: up and out, with a jump left to get back by. */
const DISPLACED = { up: 9, out: 3 } as const;

const hangsFromLedge = ({ motor, status, grounded }: Fighter): boolean =>
  status === 'cling' && !grounded && (motor.mode === 'hang' || (motor.mode === 'haul' && motor.haul.onLedge));

/** Of two who came on the same tick, the one who has taken more damage gives way. */
const givesWayTo = (a: Fighter, b: Fighter): boolean =>
  (a.motor.modeTicks - b.motor.modeTicks || a.percent - b.percent || a.position.x - b.position.x || a.id - b.id) > 0;

export function shareLedges(world: World): void {
  const hanging = world.fighters.filter(hangsFromLedge);
  const displaced = hanging.filter((fighter) =>
    hanging.some((other) => areWithin(fighter.motor.hold, other.motor.hold, SPOT_METRES) && givesWayTo(fighter, other)),
  );
  for (const fighter of displaced) {
    enterMode(world, fighter, 'foot');
    renewAirtime(fighter);
    // A headset's view is never thrown, so its player only loses their hold.
    if (fighter.intent.vr) continue;
    drive(fighter, -DISPLACED.out);
    fighter.velocity.y = DISPLACED.up;
  }
}
