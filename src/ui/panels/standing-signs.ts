// The signs that show a headset how the match stands. Each is painted only when what it says has changed.

import type { CueKeys } from '../../settings/bindings/controls-help.ts';
import { LEFT, type Side } from '../../sim/intent.ts';
import { clamp } from '../../sim/math/scalar.ts';
import { adviceIn } from '../hud/cue-reader.ts';
import type { Head } from '../hud/head.ts';
import type { AbilityHud, Cue, Standing } from '../hud/hud.ts';
import { ChangeTracker } from './change-tracker.ts';
import { fillBar, fillBox, measureWith, wrap, write } from './drawing.ts';
import { placeInFront } from './placing.ts';
import { Sign } from './sign.ts';
import { displayFont, ORDER, proseFont, THEME, TONE_COLOURS } from './theme.ts';

/** Each step of a bar costs a texture upload. */
const BAR_STEPS = 25;

const stepped = (fraction: number): number => Math.ceil(fraction * BAR_STEPS) / BAR_STEPS;

const WIDTH = 640;
const LINE = 76;

/** The clock or the wave, and under it the teams' totals or what is left of the wave and its champion. */
export class StandingSign {
  readonly sign: Sign;
  private readonly painted = new ChangeTracker();

  constructor(widthMetres: number, order: number) {
    this.sign = new Sign({ widthPixels: WIDTH, heightPixels: 2 * LINE, widthMetres }, order);
  }

  /** Returns whether there is anything to show. */
  draw(standing: Standing): boolean {
    const { title, urgent, detail, teams, champion, championHealth } = standing;
    const totals = teams.flatMap(({ name, total }) => [name, total]);
    if (this.painted.changed(title, urgent, detail, champion, stepped(championHealth), ...totals)) this.paint(standing);
    return title !== '' || teams.length > 0;
  }

  private paint({ title, urgent, detail, teams, champion, championHealth }: Standing): void {
    const pen = this.sign.repaint();
    const hasSecond = detail !== '' || teams.length > 0;
    const top = hasSecond && title ? 0 : LINE;
    const line = { x: 20, y: LINE, width: WIDTH - 40, height: LINE };
    const font = displayFont(50);
    fillBox(pen, { x: 2, y: top + 2, width: WIDTH - 4, height: 2 * LINE - top - 4 }, 24, THEME.ink);
    write(pen, title, { ...line, y: top + 4 }, { font: displayFont(62), colour: urgent ? THEME.ember : THEME.paper });
    if (champion) {
      fillBar(pen, { ...line, y: LINE + 8, height: LINE - 24 }, championHealth, THEME.ember);
      write(pen, `${champion} · ${detail}`, { ...line, y: LINE - 3 }, { font, colour: THEME.paper, outline: 4 });
    } else write(pen, detail, line, { font, colour: THEME.gold });
    const width = line.width / teams.length;
    for (const [at, { name, colour, total }] of teams.entries()) {
      write(pen, `${name} ${total}`, { ...line, x: line.x + at * width + 6, width: width - 12 }, { font, colour });
    }
  }
}

const TILE = { width: WIDTH / 2, height: 116 };

/** The four abilities, each with its button and the seconds until it is ready. */
export class AbilitySign {
  readonly sign: Sign;
  private readonly painted = new ChangeTracker();

  constructor(widthMetres: number) {
    this.sign = new Sign({ widthPixels: WIDTH, heightPixels: 2 * TILE.height, widthMetres }, ORDER.gauge);
  }

  draw(abilities: readonly AbilityHud[], keys: readonly string[]): void {
    if (!this.painted.changed(keys, ...abilities.flatMap(({ name, waitSeconds }) => [name, waitSeconds]))) return;
    const pen = this.sign.repaint();
    for (const [slot, { name, waitSeconds, readyFraction }] of abilities.entries()) {
      const [x, y] = [(slot % 2) * TILE.width, Math.floor(slot / 2) * TILE.height];
      const plate = { x: x + 3, y: y + 3, width: TILE.width - 6, height: TILE.height - 6 };
      const ready = waitSeconds === 0;
      const line = { x: x + 18, y: y + 10, width: TILE.width - 36, height: 54 };
      const below = { ...line, y: y + 60, height: 48, width: line.width - (ready ? 0 : 60) };
      fillBox(pen, plate, 18, THEME.ink);
      if (!ready) fillBox(pen, { ...plate, width: plate.width * readyFraction }, 18, THEME.haze);
      write(pen, name, line, { font: displayFont(50), colour: ready ? THEME.gold : THEME.muted, align: 'left' });
      write(pen, keys[slot], below, { font: proseFont(38), colour: ready ? THEME.paper : THEME.muted, align: 'left' });
      const wait = { font: displayFont(48), colour: THEME.paper, align: 'right' } as const;
      if (!ready) write(pen, `${waitSeconds}`, { ...below, width: line.width }, wait);
    }
  }
}

const CUE = { widthPixels: 896, heightPixels: 340, widthMetres: 1.05, metres: 1.8, upDegrees: -25 };
/** Advice that needs more than two lines makes the plate taller, down to the foot of the sign. */
const ADVICE = { top: 88, line: 50, leastLines: 2, mostLines: 4 };
/** Over half its width, so that all of it is beyond the middle from the hand that carries the gauge. */
const CUE_ASIDE_DEGREES = 20;

/** It appears below the line of sight and the call-outs whenever it has something new to say, and then stands still in the room. */
export class CueSign {
  private readonly sign = new Sign(CUE, ORDER.caption);
  /** Belongs in the play space. */
  readonly root = this.sign.mesh;
  private readonly painted = new ChangeTracker();
  private title = '';

  bringInFront(): void {
    this.title = '';
  }

  draw({ title, advice, fraction, tone }: Cue, keys: CueKeys, playing: boolean, head: Head, gaugeSide: Side): void {
    this.root.visible = playing && title !== '';
    if (this.root.visible && title !== this.title) {
      placeInFront(this.root, head, { ...CUE, leftDegrees: (gaugeSide === LEFT ? -1 : 1) * CUE_ASIDE_DEGREES });
    }
    this.title = playing ? title : '';
    const filled = fraction === null ? null : stepped(fraction);
    if (!this.root.visible || !this.painted.changed(title, advice, filled, keys)) return;
    const pen = this.sign.repaint();
    const line = { x: 28, y: 10, width: CUE.widthPixels - 56, height: 80 };
    const lettering = { font: proseFont(42), colour: THEME.paper };
    const lines = wrap(adviceIn(advice, keys), lettering.font, line.width, measureWith(pen));
    const room = ADVICE.line * clamp(lines.length, ADVICE.leastLines, ADVICE.mostLines);
    const foot = ADVICE.top + room + 8;
    fillBox(pen, { x: 2, y: 2, width: CUE.widthPixels - 4, height: foot + (filled === null ? 0 : 40) }, 28, THEME.ink);
    write(pen, title, line, { font: displayFont(66), colour: TONE_COLOURS[tone] });
    const height = room / lines.length;
    for (const [at, words] of lines.entries())
      write(pen, words, { ...line, y: ADVICE.top + at * height, height }, lettering);
    if (filled !== null) fillBar(pen, { ...line, y: foot, height: 24 }, filled, TONE_COLOURS[tone]);
  }
}
