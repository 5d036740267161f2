// Armour as it is offered between waves, about its own middle. It looks like what best stops its kind of damage.
import type { Paint } from '../../content/paints.ts';
import type { DamageType } from '../../sim/specs.ts';
import { keeled, round } from '../modelling/profiles.ts';
import { type MeshShape, pair } from '../modelling/shape.ts';
import { ball, hoop, loft } from '../modelling/solids.ts';
import { sleeve } from './garments.ts';

const GIRTHS = [0.25, 0.22, 0.19, 0.2, 0.23, 0.25, 0.26, 0.24, 0.12];

/** `ripple` swells every other ring, as quilting or rows of links do. */
function coat(paints: readonly Paint[], ripple: number, keel: number): MeshShape[] {
  const body = loft(
    keeled(round(12, 0.2), keel),
    GIRTHS.map((girth, ring) => {
      const halfWidth = girth + (ring % 2) * ripple;
      return [ring * 0.075 - 0.3, halfWidth, halfWidth * 0.7, 0, paints[ring % paints.length]];
    }),
  );
  return [body.crease(30), hoop(10, 0.12, 0.03).paint('gold').move(0, 0.3, 0)];
}

const sleeves = (paint: Paint): MeshShape[] => pair(sleeve(0.26, 0.1, 0.09, paint).turn(0, 0, 42).move(0.2, 0.2, 0));

export const ARMOURS: Readonly<Record<DamageType, () => MeshShape[]>> = {
  slash: () => [...coat(['iron', 'steel'], 0.008, 0), ...sleeves('iron')],
  pierce: () => [
    ...coat(['gold', 'blade', 'gold', 'blade', 'blade', 'blade', 'blade', 'blade', 'blade'], 0, 0.25),
    ...pair(ball(0.14).paint('blade').scale(1, 0.75, 1).move(0.27, 0.21, 0)),
  ],
  blunt: () => [...coat(['clay', 'ivory'], 0.025, 0), ...sleeves('clay')],
};
