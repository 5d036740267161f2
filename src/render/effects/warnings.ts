// Shows the local player an attack before it comes: where its blade will pass, and in VR where to look for it.

import { type EffectPalette, type Palettes, type Rgb, teamColour } from '../../content/palettes.ts';
import type { MatchScene } from '../../match/session.ts';
import { SIDES } from '../../sim/intent.ts';
import { invert, type Quat, quat, rotate } from '../../sim/math/quat.ts';
import { lerp } from '../../sim/math/scalar.ts';
import { DEGREE } from '../../sim/math/trig.ts';
import { add, distance, normalize, set, subtract, type Vec3, vec3 } from '../../sim/math/vec3.ts';
import { areOpponents } from '../../sim/state/fighter.ts';
import { warningColourOf } from '../abilities/looks.ts';
import { findMenace } from '../abilities/menace.ts';
import type { SpriteBatch } from '../sprites/sprite-batch.ts';
import { isInside, type ViewOptions } from '../view-options.ts';
import { PATH_POINTS, threateningHand, tracePath, urgencyOf } from './threat.ts';

/** In a crowd, more paths than this would say nothing. */
const MAX_WARNINGS = 3;
const EDGE_MARKS = 3;
export const WARNING_SPRITES = MAX_WARNINGS * (PATH_POINTS + 2 * EDGE_MARKS) + SIDES.length;

/** A headset shows about 45° to each side, and what is in the last few degrees of that goes unnoticed. */
const IN_VIEW_RADIANS = 38 * DEGREE;
const MARK_RADIANS = 24 * DEGREE;
const MARK_STEP_RADIANS = 5 * DEGREE;
const MARK_METRES = 0.7;
const CALM_DART_METRES = 0.02;

const path = Array.from({ length: PATH_POINTS }, () => vec3());
const _course = vec3();
const _seen = vec3();
const _position = vec3();
const _source = vec3();
const _toView = quat();

/** A line of darts along the path. They light up in order, and the last does so as the blow is struck. */
function drawPath(sprites: SpriteBatch, eye: Vec3, colour: Rgb, urgency: number): void {
  for (let index = 0; index < PATH_POINTS - 1; index++) {
    const metres = distance(path[index], path[index + 1]);
    const lit = index / PATH_POINTS <= urgency;
    const width = lerp(0.016, 0.024, urgency) + 0.005 * distance(eye, path[index]);
    sprites
      .add('shard', path[index], width, colour, lit ? 1 : 0.7)
      .facing('streak', normalize(_course, subtract(_course, path[index + 1], path[index])))
      .halfHeight(Math.min(0.1, 0.45 * metres));
  }
}

/** The way to turn to see a place, in radians anticlockwise from the right. Null if it is in view. */
function bearingOf(eye: Vec3, gaze: Quat, point: Vec3): number | null {
  normalize(_seen, rotate(_seen, subtract(_seen, point, eye), invert(_toView, gaze)));
  if (-_seen.z >= Math.cos(IN_VIEW_RADIANS)) return null;
  // Straight behind is as much left as right, and never up or down.
  return _seen.z > 0 ? Math.atan2(0, _seen.x) : Math.atan2(_seen.y, _seen.x);
}

function drawDart(
  sprites: SpriteBatch,
  eye: Vec3,
  gaze: Quat,
  bearing: number,
  step: number,
  metres: number,
  colour: Rgb,
): void {
  const aside = MARK_METRES * Math.tan(MARK_RADIANS + step * MARK_STEP_RADIANS);
  rotate(_course, set(_course, Math.cos(bearing), Math.sin(bearing), 0), gaze);
  set(_position, aside * Math.cos(bearing), aside * Math.sin(bearing), -MARK_METRES);
  sprites
    .add('arrow', add(_position, eye, rotate(_position, _position, gaze)), metres, colour)
    .facing('streak', _course);
}

/** Darts at the edge of the view, which point the way to turn. */
function drawEdgeMarks(sprites: SpriteBatch, eye: Vec3, gaze: Quat, attacker: Vec3, colour: Rgb): void {
  const bearing = bearingOf(eye, gaze, attacker);
  if (bearing === null) return;
  for (let mark = 0; mark < EDGE_MARKS; mark++)
    drawDart(sprites, eye, gaze, bearing, mark, 0.04 + 0.012 * mark, colour);
}

/** In a headset, a small dart on each side for the nearest opponent who is out of view that way. */
export function markOutOfView(
  sprites: SpriteBatch,
  scene: MatchScene,
  options: ViewOptions,
  figures: Palettes['figures'],
): void {
  const { world, poses, you } = scene;
  // A menu is open while the hands are hidden.
  if (!options.embodied || !options.showOwnHands || !isInside(scene, options, you)) return;
  const { eye } = options;
  const gaze = poses[you].headRotation;
  for (const side of SIDES) {
    let leastMetres = Number.POSITIVE_INFINITY;
    let way = 0;
    let team = 0;
    for (const other of world.fighters) {
      if (!areOpponents(world.fighters[you], other)) continue;
      const { neck } = poses[other.id];
      const metres = distance(eye, neck);
      const bearing = metres < leastMetres ? bearingOf(eye, gaze, neck) : null;
      if (bearing === null || Number(Math.cos(bearing) > 0) !== side) continue;
      leastMetres = metres;
      way = bearing;
      team = other.team;
    }
    if (Number.isFinite(leastMetres))
      drawDart(sprites, eye, gaze, way, 1.5, CALM_DART_METRES, teamColour(figures, team));
  }
}

function markMenaces(sprites: SpriteBatch, scene: MatchScene, eye: Vec3, colours: EffectPalette): void {
  const { world, poses, you } = scene;
  let shown = 0;
  for (let id = 0; id < poses.length && shown < MAX_WARNINGS; id++) {
    const effect = findMenace(_source, scene, id);
    if (!effect) continue;
    shown++;
    drawEdgeMarks(sprites, eye, poses[you].headRotation, _source, colours[warningColourOf(world.content, effect)]);
  }
}

export function drawWarnings(
  sprites: SpriteBatch,
  scene: MatchScene,
  options: ViewOptions,
  colours: EffectPalette,
): void {
  const { poses, you } = scene;
  if (options.embodied && isInside(scene, options, you)) markMenaces(sprites, scene, options.eye, colours);
  let shown = 0;
  for (let id = 0; id < poses.length && shown < MAX_WARNINGS; id++) {
    const side = threateningHand(scene, id);
    if (side === null) continue;
    const { heavy, move } = poses[id].held[side];
    const colour =
      scene.world.content.moves[move]?.blockable === false ? colours.peril : heavy ? colours.heavy : colours.light;
    shown++;
    tracePath(path, scene, id, side);
    drawPath(sprites, options.eye, colour, urgencyOf(scene, id));
    if (options.embodied && isInside(scene, options, you))
      drawEdgeMarks(sprites, options.eye, poses[you].headRotation, poses[id].neck, colour);
  }
}
