import type { MatchScene } from '../../match/session.ts';
import { addScaled, distance, levelDistance, subtract, type Vec3, vec3 } from '../../sim/math/vec3.ts';
import { FLAW_WORDS } from '../text/flaws.ts';
import { write } from './drawing.ts';
import { attachToHand } from './placing.ts';
import { Sign } from './sign.ts';
import { displayFont, ORDER, THEME } from './theme.ts';

const SIZE = { widthPixels: 512, heightPixels: 96, widthMetres: 0.42 };
const SHOWN_SECONDS = 0.9;
/** It starts clear of the blade, and drifts up. */
const RISE_METRES = { from: 0.1, perSecond: 0.08 };
/** Eyes cannot comfortably focus on words that are nearer. */
const NEAREST_METRES = 0.8;

/** The middle of this sign would print over a call-out between these slopes from the eyes: 21° and 9° down. */
const CALL_OUT_SLOPES = { foot: -0.38, top: -0.16 };

const _way = vec3();

/** Says in a word or two, where the player's blade met a body, why that did less than it looked. */
export class FlawSign {
  private readonly sign = new Sign(SIZE, ORDER.gauge);
  /** Belongs in the arena. */
  readonly root = this.sign.mesh;
  private readonly point = vec3();
  private words = '';
  private ageSeconds = SHOWN_SECONDS;

  draw({ events, you }: MatchScene, playing: boolean, eye: Vec3, elapsedSeconds: number, hasCallOut: boolean): void {
    this.ageSeconds += elapsedSeconds;
    for (const { kind, attacker, flaw, point } of events) {
      if (attacker !== you || (kind !== 'hit' && kind !== 'pass') || flaw === 'none') continue;
      const farther = Math.max(1, NEAREST_METRES / distance(point, eye));
      addScaled(this.point, eye, subtract(_way, point, eye), farther);
      this.ageSeconds = 0;
      this.paint(FLAW_WORDS[flaw]);
    }
    this.root.visible = playing && this.ageSeconds < SHOWN_SECONDS;
    if (!this.root.visible) return;
    attachToHand(this.root, this.point, eye, RISE_METRES.from + RISE_METRES.perSecond * this.ageSeconds);
    if (hasCallOut) this.clearCallOut(eye);
  }

  /** A chest is struck just where "Parry!" and "No touch" are shown. Once lifted over those, it stays up. */
  private clearCallOut(eye: Vec3): void {
    const { position } = this.root;
    const metres = levelDistance(position, eye);
    const lift = eye.y + CALL_OUT_SLOPES.top * metres - position.y;
    if (lift <= 0 || position.y < eye.y + CALL_OUT_SLOPES.foot * metres) return;
    position.y += lift;
    this.point.y += lift;
  }

  private paint(words: string): void {
    if (words === this.words) return;
    this.words = words;
    const box = { x: 8, y: 0, width: SIZE.widthPixels - 16, height: SIZE.heightPixels };
    write(this.sign.repaint(), words, box, { font: displayFont(66), colour: THEME.paper, outline: 7 });
  }
}
