// The training dummy. It is a machine, and no fair opponent: it has no reaction time and nothing to decide.
import { Button, type Intent } from '../sim/intent.ts';
import { levelDistance } from '../sim/math/vec3.ts';
import { NONE } from '../sim/specs.ts';
import type { Fighter } from '../sim/state/fighter.ts';
import type { World } from '../sim/state/world.ts';
import { letGo } from './controls.ts';

export const DUMMY_DRILLS = ['still', 'guard', 'attack'] as const;
export type DummyDrill = (typeof DUMMY_DRILLS)[number];

/** Slow enough to learn the rhythm of, and to get a blow in between. */
const ATTACK_EVERY_TICKS = 120;
/** It follows a partner who has been pushed out of reach, but not one who has walked off. */
const FOLLOW_METRES = [1.6, 4] as const;

export function drill({ controls }: Intent, kind: DummyDrill, world: World, self: Fighter): void {
  letGo(controls);
  controls.yaw = self.yaw;
  controls.buttons = Button.lockOn;
  if (kind === 'guard') controls.buttons |= Button.guard;
  if (kind !== 'attack' || self.lockTarget === NONE) return;

  const partner = world.fighters[self.lockTarget];
  const metres = levelDistance(self.position, partner.position);
  const follows = partner.grounded && metres > FOLLOW_METRES[0] && metres < FOLLOW_METRES[1];
  if (follows) controls.moveForward = 0.5;
  if (world.tick % ATTACK_EVERY_TICKS === ATTACK_EVERY_TICKS - 1) controls.buttons |= Button.light;
}
