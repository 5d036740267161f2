import { CanvasTexture, Object3D } from 'three';
import { facingOf, type Quat } from '../../sim/math/quat.ts';
import { DEGREE } from '../../sim/math/trig.ts';
import { addScaled, heading, type Vec3, vec3 } from '../../sim/math/vec3.ts';

export type Pen = CanvasRenderingContext2D;

export interface SignSize {
  readonly widthPixels: number;
  readonly heightPixels: number;
  readonly widthMetres: number;
}

/** Where a sign hangs: a rectangle about the origin that faces +Z. A `SignBatch` draws it. */
export class SignFace extends Object3D {
  readonly texture: CanvasTexture;
  readonly widthMetres: number;
  readonly heightMetres: number;

  constructor(texture: CanvasTexture, widthMetres: number, heightMetres: number) {
    super();
    this.texture = texture;
    this.widthMetres = widthMetres;
    this.heightMetres = heightMetres;
  }

  override clone(): this {
    return new SignFace(this.texture, this.widthMetres, this.heightMetres).copy(this) as this;
  }
}

/** A canvas hung in space. It is uploaded only when it has been painted and is in view. */
export class Sign {
  readonly mesh: SignFace;
  readonly pen: Pen;
  private readonly texture: CanvasTexture;

  /** Scenery can be hidden by what stands before it. A sign of any later `order` cannot. */
  constructor({ widthPixels, heightPixels, widthMetres }: SignSize, order: number) {
    const canvas = Object.assign(document.createElement('canvas'), { width: widthPixels, height: heightPixels });
    const pen = canvas.getContext('2d');
    if (!pen) throw new Error('the browser has no 2D canvas');
    this.pen = pen;
    this.texture = new CanvasTexture(canvas);
    this.texture.anisotropy = 4;
    this.mesh = new SignFace(this.texture, widthMetres, (widthMetres * heightPixels) / widthPixels);
    this.mesh.renderOrder = order;
  }

  /** Wipes the sign, and returns the pen to paint it with. */
  repaint(): Pen {
    const { pen } = this;
    pen.resetTransform();
    pen.clearRect(0, 0, pen.canvas.width, pen.canvas.height);
    this.texture.needsUpdate = true;
    return pen;
  }
}

/** In the play space. */
export interface Head {
  readonly position: Vec3;
  readonly rotation: Quat;
}

/** Where something stands, as seen from the player's head. */
export interface Bearing {
  readonly metres: number;
  readonly upDegrees: number;
  readonly leftDegrees?: number;
}

const direction = vec3();

/** Stands a child of the play space before the player, facing them. It stays there when they look away. */
export function standBefore(object: Object3D, head: Head, { metres, upDegrees, leftDegrees = 0 }: Bearing): void {
  const yaw = facingOf(head.rotation) + leftDegrees * DEGREE;
  addScaled(object.position, head.position, heading(direction, yaw, upDegrees * DEGREE), metres);
  object.rotation.set(upDegrees * DEGREE, yaw, 0, 'YXZ');
}
