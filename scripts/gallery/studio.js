// A camera, and the contact sheet that its pictures are pasted on.
import { PerspectiveCamera, Scene, WebGLRenderer } from 'three';

export const COLUMNS = 9;
const WIDTH = 220;
const HEIGHT = 200;
const CAPTION = 18;
const LENS_DEGREES = 24;
/** The camera is this far up for each metre that it is away. */
const RISE = 0.14;
const INK = '#1b1530';
/** Shows where there is no sky. */
const PAPER = '#e9dabb';

export const sizeOf = (row) => row?.size ?? [WIDTH, HEIGHT];

export class Studio {
  camera = new PerspectiveCamera(LENS_DEGREES, WIDTH / HEIGHT, 0.1, 2000);
  #scene = new Scene();
  #renderer = new WebGLRenderer({ antialias: true });
  #sheet = document.createElement('canvas').getContext('2d', { willReadFrequently: true });
  #subject = null;
  #row = 0;
  #column = 0;
  #width = WIDTH;
  #height = HEIGHT;

  drawPage(rows) {
    const { canvas } = this.#sheet;
    [this.#width, this.#height] = sizeOf(rows[0]);
    this.#renderer.setSize(this.#width, this.#height);
    this.camera.aspect = this.#width / this.#height;
    this.camera.updateProjectionMatrix();
    Object.assign(canvas, { width: COLUMNS * WIDTH, height: rows.length * (this.#height + CAPTION) });
    for (const [index, row] of rows.entries()) {
      this.#row = index;
      this.#column = 0;
      row.draw(this);
      this.#write(row.name, 0, index * (this.#height + CAPTION), WIDTH, INK);
    }
    return canvas.toDataURL('image/png').split(',')[1];
  }

  /** Puts anything with a `root` and a `dispose()` before the camera, in place of what was there. */
  show(subject) {
    this.#scene.add(subject.root);
    this.#subject?.root.removeFromParent();
    this.#subject?.dispose();
    this.#subject = subject;
  }

  /** Frames `metres` of height round a point, from `degrees` to the right of a model's front. */
  aim({ x, y, z }, degrees, metres) {
    const away = metres / 2 / Math.tan((LENS_DEGREES * Math.PI) / 360);
    const angle = (degrees * Math.PI) / 180;
    this.camera.position.set(x + Math.sin(angle) * away, y + RISE * away, z - Math.cos(angle) * away);
    this.camera.lookAt(x, y, z);
  }

  /** Takes the row's next picture. */
  shoot(caption, colour = INK, camera = this.camera) {
    this.#expose(camera, PAPER);
    this.#advance(caption, colour);
  }

  /** The difference between a picture on white and one on black is black wherever the subject is. */
  shootSilhouette(caption) {
    this.#expose(this.camera, 'white');
    this.#sheet.globalCompositeOperation = 'difference';
    this.#expose(this.camera, 'black');
    this.#sheet.globalCompositeOperation = 'source-over';
    this.#advance(caption, INK);
  }

  #expose(camera, backdrop) {
    this.#renderer.setClearColor(backdrop);
    this.#renderer.render(this.#scene, camera);
    this.#sheet.drawImage(this.#renderer.domElement, this.#column * this.#width, this.#row * (this.#height + CAPTION));
  }

  #advance(caption, colour) {
    const top = this.#row * (this.#height + CAPTION) + this.#height;
    this.#write(caption, this.#column++ * this.#width, top, this.#width, colour);
  }

  #write(words, left, top, width, colour) {
    const sheet = this.#sheet;
    sheet.fillStyle = colour;
    sheet.fillRect(left, top, width, CAPTION);
    sheet.fillStyle = 'white';
    sheet.font = '13px sans-serif';
    sheet.fillText(words, left + 4, top + CAPTION - 5, width - 8);
  }
}
