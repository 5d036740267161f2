// A thing that changes hands is somewhere else at once. The picture takes it there, so that nothing is seen to jump.
import { Matrix4, Quaternion, Vector3 } from 'three';
import { smoothstep } from '../../sim/math/scalar.ts';
import { NONE } from '../../sim/specs.ts';

const SECONDS = 0.16;
/** From farther off than any reach, it is a new thing in an old slot. */
const MAX_METRES = 6;

const STRAIGHT = new Quaternion();
const _position = new Vector3();
const _rotation = new Quaternion();
const _scale = new Vector3();
const _turn = new Quaternion();

class Handover {
  readonly drawn = new Matrix4();
  drawnFrame = Number.NEGATIVE_INFINITY;
  keeper = 0;
  /** From where it should be to where it was, as it changed hands; and when that was. */
  readonly offset = new Vector3();
  readonly turn = new Quaternion();
  seconds = Number.NEGATIVE_INFINITY;
}

/** Numbers for whoever may have a thing: one fighter's hand, or nobody's since that fighter let go. */
export const handKeeper = (fighter: number, side: number): number => 2 * fighter + side;
export const looseKeeper = (team: number): number => NONE - 1 - team;

export class Handovers {
  /** By object id. */
  private readonly objects: Handover[] = [];
  private frame = 0;
  private seconds = 0;

  begin(elapsedSeconds: number): void {
    this.frame++;
    this.seconds += elapsedSeconds;
  }

  /** Moves `frame` from where the object is to where it should be drawn. */
  ease(frame: Matrix4, id: number, keeper: number): Matrix4 {
    if (id === NONE) return frame;
    this.objects[id] ??= new Handover();
    const handover = this.objects[id];
    const { drawn, offset, turn } = handover;
    if (keeper !== handover.keeper && handover.drawnFrame === this.frame - 1) {
      drawn.decompose(offset, turn, _scale);
      frame.decompose(_position, _rotation, _scale);
      turn.multiply(_rotation.invert());
      if (offset.sub(_position).length() < MAX_METRES) handover.seconds = this.seconds;
    }
    const left = 1 - (this.seconds - handover.seconds) / SECONDS;
    if (left > 0) {
      frame.decompose(_position, _rotation, _scale);
      _rotation.premultiply(_turn.slerpQuaternions(STRAIGHT, turn, smoothstep(left)));
      frame.compose(_position.addScaledVector(offset, smoothstep(left)), _rotation, _scale);
    }
    handover.keeper = keeper;
    handover.drawnFrame = this.frame;
    drawn.copy(frame);
    return frame;
  }
}
