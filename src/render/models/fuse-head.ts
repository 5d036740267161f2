import { arc, round, sized } from '../modelling/profiles.ts';
import { type MeshShape, pair } from '../modelling/shape.ts';
import { ball, hoop, lathe, leaf, loft } from '../modelling/solids.ts';
import { decal } from './garments.ts';

/** The right one. A lid cuts across the lens, which makes it scowl. */
function goggle(): MeshShape[] {
  const rim = lathe(10, [
    [0, 0.088, 'iron'],
    [0.055, 0.084, 'steel'],
    [0.06, 0.068, 'hollow'],
    [0.048, 0.062, 'ember'],
  ]).turn(0, -90);
  const pupil = decal(sized(round(8), 0.024), 'hollow').move(-0.014, -0.006, -0.048);
  const lid = decal(
    [
      [-0.066, -0.004],
      [0.054, 0.038],
      [0.012, 0.068],
      [-0.046, 0.052],
    ],
    'hollow',
  ).move(0, 0, -0.051);
  return [rim, pupil, lid].map((shape) => shape.turn(-16).move(0.074, 0.022, -0.135));
}

function muzzle(): MeshShape[] {
  const smile = (shape: MeshShape) => shape.bend((point) => point.setY(point.y + point.x ** 2 * 2.3));
  const jaws = loft(round(12, 0.12), [
    [-0.195, 0.055, 0.05, -0.115],
    [-0.17, 0.112, 0.1, -0.12],
    [-0.105, 0.136, 0.125, -0.122],
    [-0.062, 0.108, 0.105, -0.115],
    [-0.035, 0.04, 0.05, -0.11],
  ]);
  const lips = loft(arc(-76, 76, 6, 0.3), [
    [-0.166, 0.124, 0.11, -0.122],
    [-0.112, 0.143, 0.133, -0.122],
  ]);
  const teeth = [-62, -37, -12, 13, 38].map((from) =>
    loft(arc(from + 1, from + 23, 1, 0.2), [
      [-0.157, 0.131, 0.118, -0.122],
      [-0.12, 0.144, 0.134, -0.122],
    ])
      .paint(from === 13 ? 'gold' : 'ivory')
      .unlined(),
  );
  const nostril = ball(0.012, 4).paint('hollow').unlined().move(0.02, -0.068, -0.217);
  return [jaws.paint('skin').crease(70), ...[lips.paint('hollow').unlined(), ...teeth].map(smile), ...pair(nostril)];
}

const ear = (): MeshShape =>
  lathe(10, [
    [-0.035, 0.05, 'fur'],
    [0, 0.112, 'fur'],
    [0.026, 0.106, 'fur'],
    [0.026, 0.08, 'skin'],
    [0.002, 0.05, 'skin'],
  ])
    .crease(60)
    .turn(-16, -90)
    .move(0.265, 0.035, 0.02);

export function monkeyHead(): MeshShape[] {
  const skull = loft(round(12, 0.1), [
    [-0.16, 0.11, 0.1, 0, 'fur'],
    [-0.09, 0.18, 0.155, 0, 'fur'],
    [-0.005, 0.186, 0.168, 0, 'leather'],
    [-0.003, 0.196, 0.178, 0, 'leather'],
    [0.05, 0.194, 0.176, 0, 'team'],
    [0.125, 0.158, 0.15, 0, 'team'],
    [0.175, 0.09, 0.09, 0, 'team'],
    [0.188, 0, 0],
  ]).crease(60);
  const whiskers = [-100, -128].map((roll, index) =>
    leaf(0.14, 0.045, 0.03, 0.3)
      .paint('ivory')
      .turn(0, 0, roll)
      .move(0.125 - index * 0.015, -0.07 - index * 0.03, -0.075),
  );
  const crest = [0.15, 0.18, 0.14].map((length, index) =>
    leaf(length, 0.055, 0.036, 0.35)
      .paint('fur')
      .turn(90)
      .turn(0, index * 32 - 14)
      .move(0, 0.155, index * 0.05 - 0.055),
  );
  const earring = hoop(6, 0.034, 0.01).paint('gold').turn(50, 90).move(-0.31, -0.075, 0.025);
  return [skull, ...muzzle(), ...[...goggle(), ear(), ...whiskers].flatMap(pair), ...crest, earring];
}
