// Chips and scrap. Every piece is a bone of one model, so that all of them are one figure in one draw call.
import type { World } from '@dimforge/rapier3d-compat';
import { Box3, Matrix4, Vector3 } from 'three';
import { inverseLerp } from '../../../sim/math/scalar.ts';
import { length, type Vec3 } from '../../../sim/math/vec3.ts';
import type { FigureBatch } from '../../figures/figure-batch.ts';
import { Finish } from '../../figures/finish.ts';
import { OUT_OF_SIGHT } from '../../figures/own-arms.ts';
import { jointedMesh } from '../../modelling/pack.ts';
import type { MeshShape } from '../../modelling/shape.ts';
import { block, hoop, lathe } from '../../modelling/solids.ts';
import type { StepLead } from './lead.ts';
import { LooseBody } from './loose-body.ts';

export type DebrisKind = 'rubble' | 'splinter' | 'scrap';

const SECONDS = { shrinking: 2.4, gone: 2.9 };
/** Rapier would wait for longer than a piece lasts. One that has been this slow for this long is put to sleep. */
const RESTING = { speed: 0.3, spin: 1, seconds: 0.15 };

const shard = (sides: number, radius: number, height: number): MeshShape =>
  lathe(sides, [
    [-height, 0],
    [-height / 3, radius],
    [height / 2, radius * 0.7],
    [height, 0],
  ]).faceted();

const piecesOf = (kind: DebrisKind, count: number, make: (index: number) => MeshShape) =>
  Array.from({ length: count }, (_, index) => ({ kind, make: () => [make(index)] }));

const PIECES = [
  ...piecesOf('rubble', 12, (index) =>
    shard(4 + (index % 2), 0.06 + 0.02 * (index % 4), 0.07).paint(index % 3 ? 'ivory' : 'clay'),
  ),
  ...piecesOf('splinter', 8, (index) =>
    shard(3, 0.028, 0.06 + 0.015 * (index % 3)).paint(index % 2 ? 'steel' : 'gold'),
  ),
  ...piecesOf('scrap', 10, (index) =>
    index % 2
      ? hoop(7, 0.09 + 0.012 * index, 0.04, 0.03)
          .faceted()
          .paint('gold')
      : block(0.2 + 0.025 * index, 0.05, 0.24, 0.012).paint(index % 4 ? 'iron' : 'steel'),
  ),
];

const MESH = jointedMesh(PIECES.map(({ make }) => make));
const BOXES = PIECES.map((_, bone) => new Box3().setFromArray(MESH.boneBoxes.subarray(6 * bone, 6 * bone + 6)));

const PLAIN = new Finish();
const _frame = new Matrix4();
const _way = new Vector3();
const _size = new Vector3();

export class Debris {
  private readonly bodies: LooseBody[];
  private readonly ages = PIECES.map(() => SECONDS.gone);
  private readonly restedSeconds = PIECES.map(() => 0);
  private readonly bones = PIECES.map(() => new Matrix4());

  constructor(world: World, lead: StepLead) {
    this.bodies = PIECES.map(() => new LooseBody(world, lead));
  }

  get isAwake(): boolean {
    for (let piece = 0; piece < PIECES.length; piece++) {
      if (this.ages[piece] < SECONDS.gone && !this.bodies[piece].body.isSleeping()) return true;
    }
    return false;
  }

  /** Throws pieces up and out from within `metres` of a point. If too few are spare, it takes the oldest. */
  scatter(kind: DebrisKind, count: number, from: Vec3, metres: number, speed: number): void {
    const { ages } = this;
    for (let thrown = 0; thrown < count; thrown++) {
      let oldest = -1;
      for (let piece = 0; piece < PIECES.length; piece++) {
        if (PIECES[piece].kind === kind && (oldest < 0 || ages[piece] > ages[oldest])) oldest = piece;
      }
      _way.setFromCylindricalCoords(0.3 + 0.4 * Math.random(), ((thrown + Math.random()) * 2 * Math.PI) / count, 0);
      _frame.makeTranslation(_size.copy(from).addScaledVector(_way, metres));
      _way.setY(0.7 + 0.5 * Math.random()).multiplyScalar(speed);
      this.bodies[oldest].toss(_frame, BOXES[oldest], _way);
      ages[oldest] = 0;
    }
  }

  advance(elapsedSeconds: number): void {
    const { ages } = this;
    for (let piece = 0; piece < ages.length; piece++) {
      if (ages[piece] >= SECONDS.gone) continue;
      ages[piece] += elapsedSeconds;
      if (ages[piece] >= SECONDS.gone) this.bodies[piece].putAway();
    }
  }

  settle(stepSeconds: number): void {
    const { restedSeconds } = this;
    for (let piece = 0; piece < PIECES.length; piece++) {
      if (this.ages[piece] >= SECONDS.gone) continue;
      const { body } = this.bodies[piece];
      const isSettling =
        !body.isSleeping() && length(body.linvel(_way)) < RESTING.speed && length(body.angvel(_way)) < RESTING.spin;
      restedSeconds[piece] = isSettling ? restedSeconds[piece] + stepSeconds : 0;
      if (restedSeconds[piece] > RESTING.seconds) body.sleep();
    }
  }

  clear(): void {
    this.advance(SECONDS.gone);
  }

  draw(batch: FigureBatch): void {
    let isAny = false;
    for (let piece = 0; piece < PIECES.length; piece++) {
      const left = 1 - inverseLerp(this.ages[piece], SECONDS.shrinking, SECONDS.gone);
      const bone = this.bones[piece].copy(OUT_OF_SIGHT);
      if (left === 0) continue;
      isAny = true;
      this.bodies[piece].place(bone);
      bone.scale(_size.setScalar(left));
    }
    if (isAny) batch.add(MESH, PLAIN, this.bones);
  }
}
