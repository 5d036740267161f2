// A card beside a bot's head. It hangs in the arena, so that it serves a screen and a headset alike.
import { CanvasTexture, type Object3D, Sprite, SpriteMaterial, SRGBColorSpace } from 'three';
import { MAX_WEIGHT_ROWS, type MindRow } from '../../match/minds/reading.ts';
import { distance, type Vec3 } from '../../sim/math/vec3.ts';

const ROWS = 4 + MAX_WEIGHT_ROWS;
const ROW_PIXELS = 32;
const WIDTH_PIXELS = 384;
const MARGIN_PIXELS = 10;
/** Its height for each metre from the eye, so that it can be read from any distance. */
const HEIGHT_PER_METRE = 0.3;

export class MindCard {
  private readonly canvas = Object.assign(document.createElement('canvas'), {
    width: WIDTH_PIXELS,
    height: ROWS * ROW_PIXELS,
  });
  private readonly texture = Object.assign(new CanvasTexture(this.canvas), { colorSpace: SRGBColorSpace });
  private readonly sprite = new Sprite(new SpriteMaterial({ map: this.texture, depthTest: false }));
  private painted = '';

  constructor(parent: Object3D) {
    this.sprite.center.set(-0.15, 0.5);
    this.sprite.renderOrder = 1;
    parent.add(this.sprite);
  }

  show(rows: readonly MindRow[], head: Vec3, eye: Vec3): void {
    const height = HEIGHT_PER_METRE * distance(head, eye);
    this.sprite.position.copy(head);
    this.sprite.scale.set((height * this.canvas.width) / this.canvas.height, height, 1);
    const text = rows.map((row) => row.text).join();
    if (text !== this.painted) this.paint(rows);
    this.painted = text;
  }

  dispose(): void {
    this.texture.dispose();
    this.sprite.material.dispose();
  }

  private paint(rows: readonly MindRow[]): void {
    const pen = this.canvas.getContext('2d');
    if (!pen) return;
    pen.clearRect(0, 0, this.canvas.width, this.canvas.height);
    pen.font = '22px sans-serif';
    pen.textBaseline = 'middle';
    for (const [at, { text, fraction = 0, chosen }] of rows.entries()) {
      pen.fillStyle = '#14122be0';
      pen.fillRect(0, at * ROW_PIXELS, WIDTH_PIXELS, ROW_PIXELS);
      pen.fillStyle = chosen ? '#b3741a' : '#3f4a94';
      pen.fillRect(0, at * ROW_PIXELS + 2, WIDTH_PIXELS * fraction, ROW_PIXELS - 4);
      pen.fillStyle = chosen ? '#ffe08a' : '#ffffff';
      pen.fillText(text, MARGIN_PIXELS, (at + 0.5) * ROW_PIXELS, WIDTH_PIXELS - 2 * MARGIN_PIXELS);
    }
    this.texture.needsUpdate = true;
  }
}
