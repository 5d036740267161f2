import type { MatchScene } from '../../../match/session.ts';
import type { VrHost, VrOverlay } from '../../../shell/overlay.ts';
import { LEFT } from '../../../sim/intent.ts';
import { DEGREE } from '../../../sim/math/trig.ts';
import { mainSideOf } from '../../../sim/state/world.ts';
import type { Head } from '../../../ui/hud/head.ts';
import { radiansLeftOf } from '../../../ui/hud/head.ts';
import { fillBox, measureWith, strokeIcon, wrap, write } from '../../../ui/panels/drawing.ts';
import { isLegible, type Legibility, placeInFront } from '../../../ui/panels/placing.ts';
import { type Pen, Sign } from '../../../ui/panels/sign.ts';
import { displayFont, ORDER, proseFont, THEME } from '../../../ui/panels/theme.ts';
import type { LessonCard, StepStatus } from '../card.ts';
import { isCovered } from './cover.ts';

const SIZE = { widthPixels: 1024, heightPixels: 832, widthMetres: 1.08 };
const MARGIN = 44;
const INNER = SIZE.widthPixels - 2 * MARGIN;
const ICON_PIXELS = 108;
const TEXT_TOP = 200;

const PASSED = '#7be495';
const WRONG = '#ff9078';
const MARK_COLOURS: Readonly<Record<StepStatus, string>> = {
  passed: PASSED,
  skipped: THEME.muted,
  present: THEME.gold,
  ahead: THEME.haze,
};

/** Beyond any weapon's reach, and far enough for all of it to lie within the 40° that both eyes see. */
const METRES = 2.5;
/** From the dummy, the best first: over a shield, which is held lower than a blade; on the weapon's side; high up. */
const SPOTS = [
  { upDegrees: 14, offSideDegrees: 25 },
  { upDegrees: 14, offSideDegrees: -25 },
  { upDegrees: 32, offSideDegrees: 0 },
];
/** A dummy that is farther round than this is not what the player is looking at. */
const FACING_RADIANS = 25 * DEGREE;
/** A board that stays beyond this angle or distance for a while is moved. A glance away does not move it. */
const LEGIBLE: Legibility = { radians: 54 * DEGREE, metres: [1.2, 3] };
const PATIENCE_SECONDS = 0.8;
/** A weapon that only passes in front of it, or blocks a blow there, does not move it. */
const COVERED_SECONDS = 1.5;

interface Line {
  readonly text: string;
  readonly font: string;
  readonly colour: string;
  readonly y: number;
  readonly height: number;
}

function layOut(pen: Pen, { how, why, advice, aside }: LessonCard): Line[] {
  const paragraphs = [
    { text: how, font: proseFont(56), colour: THEME.paper, height: 68, gap: 0 },
    { text: why, font: displayFont(60), colour: WRONG, height: 66, gap: 20 },
    { text: advice, font: proseFont(48), colour: THEME.paper, height: 58, gap: 0 },
    { text: aside, font: proseFont(46), colour: THEME.sky, height: 56, gap: 14 },
  ];
  const lines: Line[] = [];
  let y = TEXT_TOP;
  for (const { text: whole, font, colour, height, gap } of paragraphs) {
    if (!whole) continue;
    y += gap;
    for (const text of wrap(whole, font, INNER, measureWith(pen))) {
      lines.push({ text, font, colour, y, height });
      y += height;
    }
  }
  return lines;
}

function paint(pen: Pen, card: LessonCard): void {
  const lines = layOut(pen, card);
  const { y, height } = lines[lines.length - 1];
  const tone = card.passed ? PASSED : THEME.gold;
  const plateHeight = Math.min(SIZE.heightPixels - 4, y + height + MARGIN - 10);
  fillBox(pen, { x: 2, y: 2, width: SIZE.widthPixels - 4, height: plateHeight }, 32, THEME.ink);
  const pitch = (INNER + 12) / card.marks.length;
  for (const [at, mark] of card.marks.entries()) {
    fillBox(pen, { x: MARGIN + at * pitch, y: 32, width: pitch - 12, height: 18 }, 9, MARK_COLOURS[mark]);
  }
  strokeIcon(pen, card.icon, { x: MARGIN, y: 72, width: ICON_PIXELS }, tone, 2.6);
  const heading = { x: MARGIN + ICON_PIXELS + 28, y: 72, width: INNER - ICON_PIXELS - 28, height: ICON_PIXELS };
  write(pen, card.title, heading, { font: displayFont(100), colour: tone, align: 'left' });
  if (card.tally) write(pen, card.tally, heading, { font: displayFont(80), colour: tone, align: 'right' });
  for (const { text, font, colour, ...line } of lines) {
    write(pen, text, { x: MARGIN, width: INNER, ...line }, { font, colour, align: 'left' });
  }
}

/** Stands in the arena by the dummy, and moves for a player who has turned or walked away from it, or hides it. */
export class LessonVrOverlay implements VrOverlay {
  private readonly sign = new Sign(SIZE, ORDER.scenery);
  private readonly root = this.sign.mesh;
  private readonly head: Head;
  private readonly card: () => LessonCard | null;
  private painted: LessonCard | null = null;
  private lostSeconds = PATIENCE_SECONDS;
  private coveredSeconds = 0;

  constructor(host: VrHost, card: () => LessonCard | null) {
    this.head = host.headInArena;
    this.card = card;
    host.inArena.add(this.root);
  }

  bringInFront(): void {
    this.lostSeconds = PATIENCE_SECONDS;
  }

  draw(playing: boolean, scene: MatchScene, elapsedSeconds: number): void {
    const { head } = this;
    const card = playing ? this.card() : null;
    const { world, you } = scene;
    this.root.visible = card !== null;
    if (!card) return;
    // In the air the vignette closes in, and would hide how to get back.
    this.root.renderOrder = world.fighters[you].grounded ? ORDER.scenery : ORDER.caption;
    const isNewStep = card.title !== this.painted?.title;
    const isLost = isNewStep || this.lostSeconds >= PATIENCE_SECONDS;
    if (isLost || this.coveredSeconds >= COVERED_SECONDS) this.stand(head, scene);
    this.coveredSeconds = this.isHidden(head, scene) ? this.coveredSeconds + elapsedSeconds : 0;
    this.lostSeconds = isLegible(this.root, head, LEGIBLE) ? 0 : this.lostSeconds + elapsedSeconds;
    if (card !== this.painted) paint(this.sign.repaint(), card);
    this.painted = card;
  }

  private isHidden({ position }: Head, { world, you, poses }: MatchScene): boolean {
    return isCovered(this.root, position, world, world.fighters[you], poses[you]);
  }

  /** In the first spot that is clear, or failing all, in the best. */
  private stand(head: Head, scene: MatchScene): void {
    const toDummy = radiansLeftOf(head, scene.world.fighters[scene.you + 1].position);
    const turn = Math.abs(toDummy) < FACING_RADIANS ? toDummy / DEGREE : 0;
    const leftward = mainSideOf(scene.world, scene.world.fighters[scene.you]) === LEFT ? -1 : 1;
    for (const { upDegrees, offSideDegrees } of [...SPOTS, SPOTS[0]]) {
      placeInFront(this.root, head, { metres: METRES, upDegrees, leftDegrees: turn + leftward * offSideDegrees });
      if (!this.isHidden(head, scene)) break;
    }
    this.lostSeconds = 0;
    this.coveredSeconds = 0;
  }
}
