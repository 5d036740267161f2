// Each zone is modelled about its own axis, standing on y = 0.

import { Matrix4 } from 'three';
import { ZONE_LOOKS, type ZoneLookName } from '../../content/art.ts';
import { oneOf } from '../../content/input-error.ts';
import { type ArenaSpec, type Content, type ModifierSpec, NONE, type Zone } from '../../sim/specs.ts';
import { rectangle, round, sized } from '../modelling/profiles.ts';
import type { MeshShape } from '../modelling/shape.ts';
import { bar, loft } from '../modelling/solids.ts';
import { type LandPart, sheet } from './parts.ts';

/** A `clear` one can be seen through. */
export type ZoneModel = Pick<LandPart, 'shape' | 'pattern' | 'pace' | 'layer'> & { readonly clear?: boolean };
type ZoneLook = (zone: Zone, push: ModifierSpec['push']) => ZoneModel[];

const RUNG_METRES = 0.32;
/** A pad is too low to trip the eye, and under the shadows that fall on it. */
const PAD_METRES = 0.001;
const VEIL_METRES = 2;
const UPDRAUGHT_METRES = 2.6;

const footOf = ({ centre, size }: Zone): number => centre.y - size.y / 2;

const openEnded = (shape: MeshShape, height: number): MeshShape =>
  shape.dropWhere(({ y }) => y < 0.01 || y > height - 0.01);

const ladder: ZoneLook = ({ size }) => {
  const half = Math.min(size.x / 2, 0.42);
  const rungs = Array.from(
    { length: Math.floor(size.y / RUNG_METRES) },
    (_, rung) => size.y - (rung + 0.3) * RUNG_METRES,
  );
  return [
    ...[-half, half].map((x) => bar(0.09, 0.12, 0, size.y + 0.5, 'timber').move(x, 0, 0)),
    ...rungs.map((y) => bar(2 * half, 0.06, y - 0.06, y, 'brass')),
  ].map((shape) => ({ shape: shape.move(0, 0, 0.08 - size.z / 2) }));
};

const NET_METRES = 0.6;

/** Ropes, slung from a beam that shows from above where they are. */
const net: ZoneLook = ({ size }) => {
  const spread = (metres: number): number[] => {
    const gaps = Math.max(1, Math.round(metres / NET_METRES));
    return Array.from({ length: gaps + 1 }, (_, at) => (at * metres) / gaps);
  };
  return [
    bar(size.x + 0.3, 0.3, size.y - 0.22, size.y + 0.03, 'hazard'),
    ...spread(size.x).map((x) => openEnded(bar(0.07, 0.07, 0, size.y, 'timber'), size.y).move(x - size.x / 2, 0, 0)),
    ...spread(size.y - NET_METRES).map((y) => bar(size.x, 0.08, y, y + 0.07, 'brass')),
  ].map((shape) => ({ shape: shape.move(0, 0, 0.08 - size.z / 2) }));
};

const water: ZoneLook = ({ size }) => [
  { shape: sheet(rectangle(size.x, size.z), size.y, 'water'), pattern: 'ripples', clear: true },
];

const speedPad: ZoneLook = ({ size }) => [
  { shape: sheet(rectangle(size.x, size.z, 0.25), PAD_METRES, 'kerb'), layer: 'kerb' },
  {
    shape: sheet(rectangle(size.x - 0.3, size.z - 0.3, 0.16), PAD_METRES, 'boost'),
    layer: 'ledge',
    pattern: 'arrows',
    pace: 2.4,
  },
];

const slowField: ZoneLook = (zone) => {
  const { x, z } = zone.size;
  return [
    { shape: sheet(rectangle(x, z), PAD_METRES, 'slow'), layer: 'ledge', pattern: 'eddy', clear: true },
    {
      shape: openEnded(bar(x, z, 0, VEIL_METRES, 'slow'), VEIL_METRES),
      pattern: 'veil',
      pace: footOf(zone),
      clear: true,
    },
  ];
};

/** Its draught leans the way that it throws. */
const launcher: ZoneLook = (zone, { forward, up }) => {
  const { x, z } = zone.size;
  const radius = Math.min(x, z) / 2 - 0.12;
  const lean = up > 0 ? forward / up : 0;
  const draught = loft(round(12), [
    [0, radius, radius],
    [UPDRAUGHT_METRES, radius * 0.6, radius * 0.6, -lean * UPDRAUGHT_METRES],
  ]);
  return [
    { shape: sheet(rectangle(x, z, 0.3), PAD_METRES, 'kerb'), layer: 'kerb' },
    { shape: sheet(sized(round(16), radius), PAD_METRES, 'lift'), layer: 'ledge', pattern: 'rings', pace: 0.6 },
    {
      shape: openEnded(draught.paint('lift'), UPDRAUGHT_METRES),
      pattern: 'updraught',
      pace: footOf(zone),
      clear: true,
    },
  ];
};

const MODELS: Record<ZoneLookName, ZoneLook> = { ladder, net, water, speedPad, slowField, launcher };

export function zoneModels(
  { modifiers }: Pick<Content, 'modifiers'>,
  arena: Pick<ArenaSpec, 'id'>,
  zone: Zone,
): ZoneModel[] {
  const push = zone.modifier === NONE ? { forward: 0, up: 0 } : modifiers[zone.modifier].push;
  const models = MODELS[oneOf(`assets/arenas/${arena.id}.json: look`, zone.look, ZONE_LOOKS)](zone, push);
  const place = new Matrix4().makeRotationY(zone.yaw).setPosition(zone.centre.x, footOf(zone), zone.centre.z);
  for (const { shape } of models) shape.transform(place);
  return models;
}
