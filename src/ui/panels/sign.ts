import { CanvasTexture, Mesh, MeshBasicMaterial, type Object3D, PlaneGeometry, SRGBColorSpace } from 'three';
import { facingOf, type Quat } from '../../sim/math/quat.ts';
import { addScaled, heading, type Vec3, vec3 } from '../../sim/math/vec3.ts';
import { ORDER } from './theme.ts';

export type Pen = CanvasRenderingContext2D;

export interface SignSize {
  readonly widthPixels: number;
  readonly heightPixels: number;
  readonly widthMetres: number;
}

/** A canvas hung in space: one draw call, and an upload only when it is painted. */
export class Sign {
  readonly mesh: Mesh<PlaneGeometry, MeshBasicMaterial>;
  readonly pen: Pen;
  private readonly texture: CanvasTexture;

  /** Scenery can be hidden by what stands before it. A sign of any later `order` cannot. */
  constructor({ widthPixels, heightPixels, widthMetres }: SignSize, order: number) {
    const canvas = Object.assign(document.createElement('canvas'), { width: widthPixels, height: heightPixels });
    const pen = canvas.getContext('2d');
    if (!pen) throw new Error('the browser has no 2D canvas');
    this.pen = pen;
    this.texture = new CanvasTexture(canvas);
    this.texture.colorSpace = SRGBColorSpace;
    this.texture.anisotropy = 4;
    const depthTest = order === ORDER.scenery;
    this.mesh = new Mesh(
      new PlaneGeometry(widthMetres, (widthMetres * heightPixels) / widthPixels),
      new MeshBasicMaterial({ map: this.texture, transparent: true, depthTest, depthWrite: false }),
    );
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

const ahead = vec3();

/** Stands a child of the play space in front of the player. It stays there when they look away. */
export function standBefore(object: Object3D, head: Head, metres: number, aboveEyesMetres: number): void {
  const facing = facingOf(head.rotation);
  addScaled(object.position, head.position, heading(ahead, facing), metres);
  object.position.y += aboveEyesMetres;
  object.rotation.set(Math.atan2(aboveEyesMetres, metres), facing, 0, 'YXZ');
}
