import { Matrix4 } from 'three';
import type { Rgb } from '../../content/palettes.ts';
import type { LodChain } from '../modelling/levels.ts';
import type { Actor } from './actor.ts';
import type { FigureBatch } from './figure-batch.ts';
import { Finish } from './finish.ts';

/** Each costs as many triangles as a fighter, so the whole arena shares a few. */
export const MAX_ECHOES = 5;
const LIFE_SECONDS = 0.2;
const SPACING_SECONDS = 0.07;

interface Echo {
  body: LodChain | null;
  readonly bones: Matrix4[];
  colour: Rgb;
  ageSeconds: number;
}

/** The after-images that a dash leaves. */
export class Echoes {
  private readonly echoes = Array.from(
    { length: MAX_ECHOES },
    (): Echo => ({ body: null, bones: [], colour: [0, 0, 0], ageSeconds: LIFE_SECONDS }),
  );
  private readonly finish = new Finish();
  private next = 0;
  private waitSeconds = 0;
  private due = false;

  /** Call it on each frame of a dash. It leaves an image only now and then. */
  trace(actor: Actor, colour: Rgb): void {
    if (!this.due) return;
    const echo = this.echoes[this.next];
    this.next = (this.next + 1) % MAX_ECHOES;
    echo.body = actor.meshes.body;
    echo.colour = colour;
    echo.ageSeconds = 0;
    echo.bones.length = actor.bones.length;
    for (let bone = 0; bone < actor.bones.length; bone++) {
      echo.bones[bone] ??= new Matrix4();
      echo.bones[bone].copy(actor.bones[bone]);
    }
  }

  draw(batch: FigureBatch, elapsedSeconds: number): void {
    this.waitSeconds -= elapsedSeconds;
    this.due = this.waitSeconds < 0;
    if (this.due) this.waitSeconds = SPACING_SECONDS;
    for (const echo of this.echoes) {
      const fraction = echo.ageSeconds / LIFE_SECONDS;
      // A new one would fight the body itself for the same pixels.
      if (echo.body && fraction > 0 && fraction < 1) {
        this.finish.tinted(echo.colour, 1).glowing(echo.colour, 0.5);
        batch.add(echo.body, this.finish.faded(0.6 - 0.45 * fraction), echo.bones);
      }
      echo.ageSeconds += elapsedSeconds;
    }
  }
}
