// Numerals as single pen strokes, so that they stay sharp at any distance with no font texture.
import { MathUtils } from 'three';

type PenPoint = readonly [number, number];

export const POINTS_PER_DIGIT = 17;

/** Part of an ellipse, in degrees anticlockwise from +X. */
const curve = (x: number, y: number, rx: number, ry: number, from: number, to: number, steps: number): PenPoint[] =>
  Array.from({ length: steps + 1 }, (_, step) => {
    const angle = MathUtils.degToRad(MathUtils.lerp(from, to, step / steps));
    return [x + rx * Math.cos(angle), y + ry * Math.sin(angle)];
  });

const SIX: PenPoint[] = [...curve(0.2, -0.1, 0.52, 0.65, 90, 170, 3), ...curve(0, -0.23, 0.32, 0.32, 180, 540, 12)];

const STROKES: readonly (readonly PenPoint[])[] = [
  curve(0, 0, 0.33, 0.55, 0, 360, 16),
  [
    [-0.2, 0.36],
    [0.08, 0.55],
    [0.08, -0.55],
  ],
  [...curve(0, 0.25, 0.3, 0.3, 160, -35, 7), [-0.3, -0.55], [0.32, -0.55]],
  [...curve(-0.02, 0.3, 0.29, 0.25, 150, -90, 7), ...curve(-0.02, -0.25, 0.33, 0.3, 90, -150, 7)],
  [
    [0.17, -0.55],
    [0.17, 0.55],
    [-0.36, -0.24],
    [0.36, -0.24],
  ],
  [[0.27, 0.55], [-0.22, 0.55], ...curve(-0.03, -0.21, 0.35, 0.34, 130, -145, 9)],
  SIX,
  [
    [-0.31, 0.55],
    [0.31, 0.55],
    [-0.1, -0.55],
  ],
  [...curve(0, 0.3, 0.28, 0.25, -90, 270, 8), ...curve(0, -0.25, 0.33, 0.3, 45, -270, 7)],
  SIX.map(([x, y]) => [-x, -y]),
];

/** x and y of each point of each digit. Short strokes repeat their last point. */
export const DIGIT_POINTS = new Float32Array(
  STROKES.flatMap((stroke) =>
    Array.from({ length: POINTS_PER_DIGIT }, (_, index) => stroke[Math.min(index, stroke.length - 1)]).flat(),
  ),
);
