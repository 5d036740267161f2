// Those without a permit wait at places that are spread evenly round their target, and that slowly turn.
import { within } from '../../sim/math/scalar.ts';
import { cos, PI, sin, TURN, wrapAngle } from '../../sim/math/trig.ts';
import { set } from '../../sim/math/vec3.ts';
import type { Situation } from '../situation.ts';

/** From the boldest to the most timid, and how much farther out each second one stands in a crowd. */
const WAITING_METRES = [3, 5.5] as const;
const OUTER_RING_METRES = 1.6;
const RING_SIZE = 8;
/** Each place lies this far ahead of whoever is going to it, which keeps the ring turning. */
const DRIFT = 0.3;

const bearingOf = ({ foeYaw }: Situation): number => wrapAngle(foeYaw + PI);

const byBearing = (a: Situation, b: Situation): number => bearingOf(a) - bearingOf(b) || a.self.id - b.self.id;

/** They keep their order round the target, so that no two paths cross. */
export function spreadAround(attackers: readonly Situation[]): void {
  const waiting = attackers.filter(({ mind }) => !mind.permit.held);
  if (waiting.length > 1) waiting.sort(byBearing);
  const gap = TURN / waiting.length;
  let start = 0;
  for (let at = 0; at < waiting.length; at++) start += (bearingOf(waiting[at]) - at * gap) / waiting.length;
  for (let at = 0; at < waiting.length; at++) {
    const { self, mind, character, foeAt } = waiting[at];
    const { slot } = mind.permit;
    const timidity = 1 - (character.extraversion + mind.morale) / 2;
    const outer = waiting.length > RING_SIZE && self.id % 2 === 0 ? OUTER_RING_METRES : 0;
    const metres = within(WAITING_METRES, timidity * timidity) + outer;
    const bearing = start + at * gap + DRIFT;
    set(slot, foeAt.x - sin(bearing) * metres, foeAt.y, foeAt.z - cos(bearing) * metres);
  }
}
