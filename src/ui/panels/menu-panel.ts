import { Group, type Object3D } from 'three';
import type { Controller } from '../../../xr/controller.ts';
import { RayPointer } from '../../../xr/ray-pointer.ts';
import { clamp } from '../../sim/math/scalar.ts';
import { DEGREE } from '../../sim/math/trig.ts';
import type { Head } from '../hud/head.ts';
import { awaitsTyping, type Screen } from '../menu/menu.ts';
import { measureWith } from './drawing.ts';
import type { PanelState } from './item-rows.ts';
import { layOut, MAX_PANEL_HEIGHT, PANEL_WIDTH, type PanelLayout, targetAt } from './layout.ts';
import { LOGO, paintMenu } from './paint-menu.ts';
import type { Bearing } from './placing.ts';
import { isOutsideAngle, placeInFront } from './placing.ts';
import { Sign } from './sign.ts';
import { ORDER } from './theme.ts';

const WIDTH_METRES = 1.4;
const PIXELS_PER_METRE = PANEL_WIDTH / WIDTH_METRES;

/** Eyes at rest look a little downward. A cover stands higher, to leave the arena in view below it. */
const PANEL_BEARING = { metres: 1.8, upDegrees: -4 };
const BEARINGS = { panel: PANEL_BEARING, outcome: PANEL_BEARING, cover: { metres: 1.8, upDegrees: 7 } };

/** A menu that has been this far out of sight for this long is lost, and is put in front again. */
const LOST_RADIANS = 75 * DEGREE;
const LOST_SECONDS = 1.5;

export type Feedback = (what: 'pointed' | 'clicked', controller: Controller) => void;

/** Shows any `Screen` on a panel in the player's room, operated by either hand's ray and trigger. */
export class MenuPanel {
  /** Belongs in the play space. */
  readonly root = new Group();
  screen: Screen | null = null;
  private readonly sign = new Sign(
    { widthPixels: PANEL_WIDTH, heightPixels: MAX_PANEL_HEIGHT, widthMetres: WIDTH_METRES },
    ORDER.menu,
  );
  private readonly pointers: readonly RayPointer[];
  /** By pointer. */
  private readonly pointedIds: (string | undefined)[] = [];
  private readonly feedback: Feedback;
  private state: PanelState = { page: 0, typingId: null };
  private layout: PanelLayout | null = null;
  private painted = false;
  private unseenSeconds = 0;

  constructor(controllers: readonly Controller[], feedback: Feedback) {
    this.feedback = feedback;
    this.pointers = controllers.map((controller) => new RayPointer(controller, ORDER.pointer));
    this.root.add(this.sign.mesh, ...this.pointers.map(({ root }) => root));
    this.root.visible = false;
    LOGO.addEventListener('load', () => (this.painted = false));
  }

  get panel(): Object3D {
    return this.sign.mesh;
  }

  show(screen: Screen | null): void {
    if (!this.screen) this.bringInFront();
    if (screen?.id !== this.screen?.id)
      this.state = { page: 0, typingId: screen?.items.find(awaitsTyping)?.id ?? null };
    this.screen = screen;
    this.layout = screen && layOut(screen, this.state, measureWith(this.sign.pen));
    this.painted = false;
    this.root.visible = screen !== null;
  }

  bringInFront(): void {
    this.unseenSeconds = Number.POSITIVE_INFINITY;
  }

  /** Keeps it before a player whose floor has been moved. */
  raise(metres: number): void {
    this.sign.mesh.position.y += metres;
  }

  update(head: Head, elapsedSeconds: number): void {
    if (!this.screen) return;
    this.keepInSight(head, BEARINGS[this.screen.look], elapsedSeconds);
    for (let index = 0; index < this.pointers.length; index++) this.point(index);
    if (this.layout && !this.painted) paintMenu(this.sign.repaint(), this.layout, this.pointedIds);
    this.painted = true;
  }

  private keepInSight(head: Head, bearing: Bearing, elapsedSeconds: number): void {
    const { mesh } = this.sign;
    if (this.unseenSeconds > LOST_SECONDS) placeInFront(mesh, head, bearing);
    this.unseenSeconds = isOutsideAngle(mesh, head, LOST_RADIANS) ? this.unseenSeconds + elapsedSeconds : 0;
  }

  private point(index: number): void {
    const { layout } = this;
    if (!layout) return;
    const pointer = this.pointers[index];
    const { controller, point } = pointer;
    const meets = pointer.cast(this.sign.mesh, WIDTH_METRES, layout.height / PIXELS_PER_METRE);
    const x = PANEL_WIDTH / 2 + point.x * PIXELS_PER_METRE;
    const target = meets ? targetAt(layout, x, layout.height / 2 - point.y * PIXELS_PER_METRE) : null;

    if (target?.id !== this.pointedIds[index]) {
      this.pointedIds[index] = target?.id;
      this.painted = false;
      if (target) this.feedback('pointed', controller);
    }
    // A press acts as the trigger goes down: pulling it through drags the ray off its mark.
    if (!target || !controller.wasPressed('trigger')) return;
    this.feedback('clicked', controller);
    target.press?.(clamp((x - target.x) / target.width, 0, 1));
    this.show(this.screen);
  }
}
