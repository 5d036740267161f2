import { Vector3 } from 'three';
import type { RenderView } from '../../../render/render-view.ts';
import { clamp } from '../../../sim/math/scalar.ts';
import { distance, type Vec3 } from '../../../sim/math/vec3.ts';
import { ChangeTracker } from '../../../ui/panels/change-tracker.ts';
import { fillBox, measureWith, write } from '../../../ui/panels/drawing.ts';
import { Sign, type SignFace } from '../../../ui/panels/sign.ts';
import { displayFont, ORDER, proseFont, THEME } from '../../../ui/panels/theme.ts';
import type { OfferWords } from '../hud/offer-words.ts';

const SIZE = { widthPixels: 512, heightPixels: 256, widthMetres: 1 };
const PADDING = { across: 22, down: 9 };

const _up = new Vector3();
const _toward = new Vector3();

/** Stands a sign on `foot`, so many metres wide, with its face to `eye`. It never rolls. */
export function standSign(face: SignFace, foot: Vec3, widthMetres: number, eye: Vec3): void {
  const scale = widthMetres / face.widthMetres;
  face.scale.setScalar(scale);
  face.position.copy(foot).y += (scale * face.heightMetres) / 2;
  const { x, y, z } = _toward.copy(eye).sub(face.position);
  face.rotation.set(Math.atan2(-y, Math.hypot(x, z)), Math.atan2(x, z), 0, 'YXZ');
}

/** The same at one size in the view, up to `mostMetres`. On a screen it lies flat on the picture, which perspective would skew. */
export function showSign(
  face: SignFace,
  foot: Vec3,
  widthPerMetre: number,
  mostMetres: number,
  view: RenderView,
): void {
  const { eye, rotation, isStereo } = view;
  if (isStereo) {
    standSign(face, foot, Math.min(mostMetres, widthPerMetre * distance(eye, foot)), eye);
    return;
  }
  face.quaternion.copy(rotation);
  const depth = _toward
    .copy(eye)
    .sub(foot)
    .dot(_up.set(0, 0, 1).applyQuaternion(face.quaternion));
  const scale = clamp(widthPerMetre * depth, 0, mostMetres) / face.widthMetres;
  face.scale.setScalar(scale);
  face.position
    .copy(foot)
    .addScaledVector(_up.set(0, 1, 0).applyQuaternion(face.quaternion), (scale * face.heightMetres) / 2);
}

/** The sign over an offer. Its plate is only as large as its words, and stands on the foot of the canvas. */
export class Label {
  private readonly sign = new Sign(SIZE, ORDER.scenery);
  readonly face = this.sign.mesh;
  private readonly painted = new ChangeTracker();

  paint({ sort, name, terms }: OfferWords, isRefused: boolean, votes: string): void {
    if (!this.painted.changed(sort, name, terms, isRefused, votes)) return;
    const pen = this.sign.repaint();
    const lines = [
      { text: sort.toUpperCase(), font: displayFont(38), colour: THEME.sky, height: 44 },
      { text: name, font: displayFont(70), colour: THEME.paper, height: 76 },
      { text: terms, font: proseFont(42), colour: isRefused ? THEME.ember : THEME.gold, height: 54 },
      { text: votes, font: proseFont(42), colour: '#7dff7a', height: 54 },
    ].filter(({ text }) => text !== '');
    const widest = Math.max(...lines.map(({ text, font }) => measureWith(pen)(text, font)));
    const width = Math.min(SIZE.widthPixels - 4, widest + 2 * PADDING.across);
    const height = lines.reduce((sum, line) => sum + line.height, 2 * PADDING.down);
    const x = (SIZE.widthPixels - width) / 2;
    let y = SIZE.heightPixels - 2 - height;
    fillBox(pen, { x, y, width, height }, 24, THEME.ink);
    y += PADDING.down;
    for (const line of lines) {
      write(pen, line.text, { x: x + PADDING.across, y, width: width - 2 * PADDING.across, height: line.height }, line);
      y += line.height;
    }
  }
}

/** A word or two with no plate, which shows through whatever stands before it. */
export class Tag {
  private readonly sign = new Sign({ widthPixels: 512, heightPixels: 96, widthMetres: 1 }, ORDER.gauge);
  readonly face = this.sign.mesh;
  private readonly painted = new ChangeTracker();

  paint(text: string, colour: string): void {
    if (!this.painted.changed(text, colour)) return;
    write(
      this.sign.repaint(),
      text,
      { x: 12, y: 0, width: 488, height: 96 },
      { font: displayFont(68), colour, outline: 7 },
    );
  }
}
