import { CanvasTexture, Object3D } from 'three';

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
  /** Whether all that has been painted has been uploaded. */
  isUpToDate = true;
  private readonly texture: CanvasTexture;

  /** Scenery can be hidden by what stands before it. A sign of any later `order` cannot. */
  constructor({ widthPixels, heightPixels, widthMetres }: SignSize, order: number) {
    const canvas = Object.assign(document.createElement('canvas'), { width: widthPixels, height: heightPixels });
    const pen = canvas.getContext('2d');
    if (!pen) throw new Error('the browser has no 2D canvas');
    this.pen = pen;
    this.texture = new CanvasTexture(canvas);
    this.texture.anisotropy = 4;
    this.texture.onUpdate = () => {
      this.isUpToDate = true;
    };
    this.mesh = new SignFace(this.texture, widthMetres, (widthMetres * heightPixels) / widthPixels);
    this.mesh.renderOrder = order;
  }

  /** Wipes the sign, or the upright strip of it from `x` on, and returns the pen to paint it with. */
  repaint(x = 0, width = this.pen.canvas.width): Pen {
    const { pen } = this;
    pen.resetTransform();
    pen.clearRect(x, 0, width, pen.canvas.height);
    this.isUpToDate = false;
    this.texture.needsUpdate = true;
    return pen;
  }
}
