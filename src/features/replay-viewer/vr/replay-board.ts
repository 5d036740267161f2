import { Group } from 'three';
import type { Controller } from '../../../../xr/controller.ts';
import { RayPointer } from '../../../../xr/ray-pointer.ts';
import { clamp } from '../../../sim/math/scalar.ts';
import { DEGREE } from '../../../sim/math/trig.ts';
import type { Head } from '../../../ui/hud/head.ts';
import { ChangeTracker } from '../../../ui/panels/change-tracker.ts';
import { type Box, fillBar, fillBox, strokeIcon, write } from '../../../ui/panels/drawing.ts';
import type { Feedback } from '../../../ui/panels/menu-panel.ts';
import { isOutsideAngle, placeInFront } from '../../../ui/panels/placing.ts';
import { type Pen, Sign } from '../../../ui/panels/sign.ts';
import { displayFont, ORDER, THEME } from '../../../ui/panels/theme.ts';
import { REPLAY_ICONS, type ReplayButton, type ReplayControls } from '../replay-controls.ts';

const SIZE = { widthPixels: 1024, heightPixels: 340, widthMetres: 0.9 };
const PIXELS_PER_METRE = SIZE.widthPixels / SIZE.widthMetres;
/** Like a lectern: under the fight, and within a glance of it. */
const BEARING = { metres: 1.15, upDegrees: -33 };
const LOST_RADIANS = 70 * DEGREE;
/** The playhead is painted again only once it has moved by one of these. */
const TIMELINE_STEPS = 200;
const ICON_PIXELS = 72;

type Target = ReplayButton | 'timeline';

const box = (x: number, y: number, width: number): Box => ({ x, y, width, height: 92 });

const TARGETS: readonly (readonly [Target, Box])[] = [
  ['timeline', box(40, 16, 690)],
  ['lastKnockout', box(24, 120, 150)],
  ['stepBack', box(186, 120, 150)],
  ['play', box(348, 120, 328)],
  ['stepOn', box(688, 120, 150)],
  ['nextKnockout', box(850, 120, 150)],
  ['slower', box(24, 224, 100)],
  ['faster', box(256, 224, 100)],
  ['lastCamera', box(384, 224, 100)],
  ['nextCamera', box(772, 224, 100)],
  ['menu', box(900, 224, 100)],
];
const TIMELINE = TARGETS[0][1];
const READINGS = { time: box(750, 16, 250), speed: box(128, 224, 124), camera: box(492, 224, 272) };

const holds = ({ x, y, width, height }: Box, atX: number, atY: number): boolean =>
  Math.abs(atX - x - width / 2) <= width / 2 + 6 && Math.abs(atY - y - height / 2) <= height / 2 + 6;

const targetAt = (x: number, y: number): Target | undefined => TARGETS.find(([, area]) => holds(area, x, y))?.[0];

function paintButton(pen: Pen, { x, y, width, height }: Box, path: string, plate: string): void {
  fillBox(pen, { x, y, width, height }, 20, plate);
  const square = { x: x + (width - ICON_PIXELS) / 2, y: y + (height - ICON_PIXELS) / 2, width: ICON_PIXELS };
  strokeIcon(pen, path, square, plate === THEME.haze ? THEME.paper : THEME.ink, 2.4);
}

function paintTimeline(pen: Pen, { fraction, marks }: ReplayControls, pointed: boolean): void {
  const { x, width } = TIMELINE;
  const y = TIMELINE.y + TIMELINE.height / 2;
  fillBar(pen, { x, y: y - 10, width, height: 20 }, fraction, pointed ? THEME.sky : THEME.gold);
  for (const mark of marks) {
    pen.save();
    pen.translate(x + mark.fraction * width, y);
    pen.rotate(45 * DEGREE);
    fillBox(pen, { x: -17, y: -17, width: 34, height: 34 }, 3, THEME.ink);
    fillBox(pen, { x: -13, y: -13, width: 26, height: 26 }, 2, mark.colour);
    pen.restore();
  }
  fillBox(pen, { x: x + fraction * width - 6, y: y - 30, width: 12, height: 60 }, 6, THEME.paper);
}

/** A replay's timeline and buttons in VR, operated by either hand's ray and trigger. */
export class ReplayBoard {
  /** Belongs in the play space. */
  readonly root = new Group();
  private readonly sign = new Sign(SIZE, ORDER.menu);
  private readonly pointers: readonly RayPointer[];
  private readonly feedback: Feedback;
  /** By pointer. */
  private readonly pointed: (Target | undefined)[] = [];
  private scrubber: RayPointer | null = null;
  private readonly painted = new ChangeTracker();

  constructor(controllers: readonly Controller[], feedback: Feedback) {
    this.feedback = feedback;
    this.pointers = controllers.map((controller) => new RayPointer(controller, ORDER.pointer));
    this.root.add(this.sign.mesh, ...this.pointers.map(({ root }) => root));
    this.root.visible = false;
  }

  /** The next frame places it in front of the player again. */
  bringInFront(): void {
    this.root.visible = false;
  }

  update(controls: ReplayControls | null, head: Head): void {
    const { mesh } = this.sign;
    const isNew = !this.root.visible;
    this.root.visible = controls !== null;
    if (!controls) {
      this.scrubber = null;
      // Forgets what it showed, since the next replay has other marks.
      this.painted.changed();
      return;
    }
    if (isNew || (isOutsideAngle(mesh, head, LOST_RADIANS) && !this.scrubber)) placeInFront(mesh, head, BEARING);
    // The press that closed a menu is not for the board.
    for (let index = 0; index < this.pointers.length; index++) this.point(index, controls, !isNew);
    const { fraction, time, speed, camera, playing } = controls;
    const step = Math.round(fraction * TIMELINE_STEPS);
    if (this.painted.changed(step, time, speed, camera, playing, ...this.pointed)) this.paint(controls);
  }

  private point(index: number, controls: ReplayControls, live: boolean): void {
    const pointer = this.pointers[index];
    const { controller, point } = pointer;
    const meets = pointer.cast(this.sign.mesh, SIZE.widthMetres, SIZE.heightPixels / PIXELS_PER_METRE);
    const x = SIZE.widthPixels / 2 + point.x * PIXELS_PER_METRE;
    const y = SIZE.heightPixels / 2 - point.y * PIXELS_PER_METRE;
    const target = meets ? targetAt(x, y) : undefined;
    if (target && target !== this.pointed[index]) this.feedback('pointed', controller);
    this.pointed[index] = target;
    if (target && live && controller.wasPressed('trigger')) {
      this.feedback('clicked', controller);
      if (target === 'timeline') this.scrubber = pointer;
      else controls.run(target);
    }
    if (pointer !== this.scrubber) return;
    if (controller.isHeld('trigger')) controls.scrubTo(clamp((x - TIMELINE.x) / TIMELINE.width, 0, 1));
    else {
      this.scrubber = null;
      controls.endScrub();
    }
  }

  private paint(controls: ReplayControls): void {
    const pen = this.sign.repaint();
    fillBox(pen, { x: 0, y: 0, width: SIZE.widthPixels, height: SIZE.heightPixels }, 36, THEME.ink);
    for (const [target, area] of TARGETS) {
      const pointed = this.pointed.includes(target);
      if (target === 'timeline') paintTimeline(pen, controls, pointed);
      else {
        const plate = target === 'play' ? THEME.gold : THEME.haze;
        const path = REPLAY_ICONS[target === 'play' && controls.playing ? 'pause' : target];
        paintButton(pen, area, path, pointed ? THEME.sky : plate);
      }
    }
    for (const reading of ['time', 'speed', 'camera'] as const) {
      write(pen, controls[reading], READINGS[reading], { font: displayFont(46), colour: THEME.paper });
    }
  }
}
