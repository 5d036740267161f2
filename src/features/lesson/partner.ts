// The lesson's dummy. It runs the dojo's drills, and walks back to its mark, so that nobody has to chase it.
import { drill } from '../../ai/dummy.ts';
import type { Intent } from '../../sim/intent.ts';
import { length, levelDistance, scale } from '../../sim/math/vec3.ts';
import type { Fighter } from '../../sim/state/fighter.ts';
import type { World } from '../../sim/state/world.ts';
import { hasElbowRoom } from './staging.ts';
import type { StepSetup } from './steps.ts';

/** It slows over the last stretch, so as not to rush at a face in VR. */
const AMBLE_METRES = 0.7;
const AMBLE_FRACTION = 0.35;
/** An attack from farther beyond its mark than this would fall short, and teach nothing. */
const SLACK_METRES = 0.4;
/** A player who stands this much inside its mark has no room to swing. */
const CROWDED_METRES = 0.08;

function paceFor(beyondMetres: number, world: World, self: Fighter): number {
  if (beyondMetres > 0) return beyondMetres > AMBLE_METRES ? 1 : AMBLE_FRACTION;
  return beyondMetres < -CROWDED_METRES && hasElbowRoom(world, self) ? -AMBLE_FRACTION : 0;
}

/** This carries it under 2 m, which keeps the ring-out for its own step. */
const TETHERED_SPEED = 14;

export function tether({ knockback }: Fighter): void {
  const speed = length(knockback);
  if (speed > TETHERED_SPEED) scale(knockback, knockback, TETHERED_SPEED / speed);
}

export class Partner {
  /** The clock of its attack rhythm, which runs only while the player is within reach. */
  private ticks = 0;

  /** The first attack waits this much longer than the others. */
  wait(ticks: number): void {
    this.ticks = -ticks;
  }

  act(
    out: Intent,
    { scene, metres, drill: kind = 'still' }: StepSetup,
    resting: boolean,
    world: World,
    self: Fighter,
    you: Fighter,
  ): void {
    const beyondMetres = levelDistance(self.position, you.position) - metres;
    const fights = kind === 'attack' && !resting && beyondMetres < SLACK_METRES;
    drill(out, fights || (kind !== 'attack' && !resting) ? kind : 'still', world, self, 'light', this.ticks);
    if (fights) this.ticks++;
    const mayWalk = scene === 'close' && (self.status === 'free' || self.status === 'guard') && you.grounded;
    out.controls.moveForward = mayWalk ? paceFor(beyondMetres, world, self) : 0;
  }
}
