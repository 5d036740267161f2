import { Matrix4, type Vector3 } from 'three';
import type { LookName } from '../../content/art.ts';
import { between, type Random } from '../../sim/math/random.ts';
import type { Vec3 } from '../../sim/math/vec3.ts';
import type { Piece } from '../../sim/specs.ts';
import { sized, symmetric } from '../modelling/profiles.ts';
import { MeshShape } from '../modelling/shape.ts';
import { badge, tiers } from '../modelling/solids.ts';
import { BELL } from '../models/emblem.ts';
import { CHIP_METRES } from './cliffs.ts';
import { FINISHES } from './finishes.ts';
import { JOINT_DEPTH_METRES, KERB_DEPTH_METRES, roundFloor, squareFloor } from './paving.ts';
import { outlineOf } from './plan.ts';
import {
  bevelled,
  chimney,
  column,
  hewn,
  masonry,
  type PropLook,
  type PropModel,
  rail,
  roof,
  spire,
  stairs,
} from './props.ts';
import type { Plot } from './site.ts';

/** Models a piece about its own axis, with its top at y = 0. A ramp is modelled as its whole box. */
type Modeller = (random: Random, piece: Piece) => MeshShape[];

const STRATUM_METRES = 0.8;

function banner(): MeshShape[] {
  const cloth = symmetric([
    [0, 0],
    [0.5, 0],
    [0.5, -1.7],
    [0, -2.1],
  ]);
  return [
    badge(cloth, 0.02, 0).paint('banner'),
    badge(sized(BELL, 0.32), 0.01, 0).paint('brass').move(0, -0.95, -0.02),
  ];
}

const flagstones: Modeller = (random, piece) => {
  const { shape, sides, size } = piece;
  const kerb = Math.min(KERB_DEPTH_METRES, size.y * 0.5);
  const wall = tiers(outlineOf(piece), [
    [-size.y, 0.1, 'kerb'],
    [0.3 * kerb - size.y, 0, 'kerb'],
    [0.7 * kerb - size.y, 0, 'masonry'],
    [0.8 * kerb - size.y, 0.06, 'masonry'],
    [-kerb, 0.06, 'mortar'],
    [-JOINT_DEPTH_METRES, 0.03, 'mortar'],
  ]);
  if (shape !== 'prism') return [wall, ...squareFloor(random, size.x, size.z)];
  const banners = Array.from({ length: Math.floor(sides / 2) }, (_, index) =>
    banner().map((part) => part.move(0, -kerb, -size.x / 2 - 0.01).turn((720 * index) / sides)),
  );
  return [wall, ...roundFloor(random, sides, size.x / 2), ...banners.flat()];
};

/** Bare rock in rough strata. It is only ever chipped inward, so that nobody passes through what they see. */
const rock: Modeller = (random, piece) => {
  const { size } = piece;
  const strata = Math.min(Math.ceil(size.y / STRATUM_METRES), 8);
  const thickness = size.y / strata;
  const levels = Array.from({ length: strata + 1 }, (_, level) => [-level * thickness, 0] as const);
  const chip = Math.min(CHIP_METRES, size.x / 6, size.z / 6);
  const { points, faces } = tiers(outlineOf(piece), levels).bend((point) => {
    // The top and the foot stay true, to meet the pieces above and below.
    if (point.y === 0 || point.y < thickness / 2 - size.y) return;
    const kept = 1 - between(random, 0, chip) / Math.hypot(point.x, point.z);
    point.set(point.x * kept, point.y + between(random, 0, 0.45) * thickness, point.z * kept);
  });
  // The sun never reaches an underside, so its form has to come from facets of lighter and darker stone.
  return faces.map((face) => {
    const tone = between(random, -2.2, -0.7);
    const corners = points.map((point) => point.clone());
    return new MeshShape(corners, [face])
      .paint('rock')
      .faceted()
      .shade(() => tone);
  });
};

const unpatterned =
  (look: Modeller): PropLook =>
  (random, piece) =>
    look(random, piece).map((shape) => ({ shape }));

/** The other looks are finishes, which a plain block can wear. */
const MODELS: Partial<Record<LookName, PropLook>> = {
  flagstones: unpatterned(flagstones),
  rock: unpatterned(rock),
  masonry,
  block: hewn,
  rail,
  roof,
  column,
  spire,
  chimney,
};

function narrow(point: Vector3, { size, taper }: Piece): void {
  const kept = 1 + (taper * Math.max(point.y, -size.y)) / size.y;
  point.x *= kept;
  point.z *= kept;
}

/** Squeezes a box into a ramp. The joints in its top keep their depth, or they would flicker at the thin end. */
function slope(point: Vector3, size: Vec3): void {
  const fraction = 0.5 - point.z / size.z;
  const joint = Math.max(point.y, -JOINT_DEPTH_METRES);
  point.y = size.y * (fraction - 1) + joint + (point.y - joint) * Math.max(fraction, 0.003);
}

function bentToShape(random: Random, { piece, look }: Plot): PropModel[] {
  const finish = FINISHES[look];
  const models = finish
    ? [{ shape: bevelled(piece, 0.02, finish.paint), pattern: finish.pattern }]
    : (MODELS[look] ?? masonry)(random, piece);
  for (const { shape } of models) {
    shape.bend((point) => (piece.shape === 'ramp' ? slope(point, piece.size) : narrow(point, piece)));
  }
  return models;
}

/** Any piece but a level floor. */
export function pieceModels(random: Random, plot: Plot): PropModel[] {
  const { piece, look, top } = plot;
  const models = look === 'stairs' && piece.shape === 'ramp' ? stairs(random, piece) : bentToShape(random, plot);
  const place = new Matrix4().makeRotationY(piece.yaw).setPosition(piece.centre.x, top, piece.centre.z);
  for (const { shape } of models) shape.transform(place);
  return models;
}
