import { clamp } from '../../sim/math/scalar.ts';
import type { Arranger, Orientation, Spot, TouchButtonId } from '../../ui/touch-layout.ts';

/** A finger that only selects a button must not also nudge it. */
const DRAG_PIXELS = 6;

interface Drag {
  readonly id: TouchButtonId;
  readonly landing: PointerEvent;
  readonly from: DOMRect;
  spot: Spot | null;
}

const orientationNow = (): Orientation => (matchMedia('(orientation: portrait)').matches ? 'portrait' : 'landscape');

function overlap(a: DOMRect, b: DOMRect): boolean {
  const apart = Math.hypot(a.x + a.width / 2 - b.x - b.width / 2, a.y + a.height / 2 - b.y - b.height / 2);
  return apart < (a.width + b.width) / 2;
}

/** Lets the touch buttons be dragged about their area. The style sheet keeps them wholly inside it. */
export class LayoutEditor {
  arranger: Arranger | null = null;
  private readonly area: HTMLElement;
  private readonly buttons: ReadonlyMap<TouchButtonId, HTMLElement>;
  private drag: Drag | null = null;

  constructor(area: HTMLElement, buttons: ReadonlyMap<TouchButtonId, HTMLElement>) {
    this.area = area;
    this.buttons = buttons;
    area.addEventListener('pointermove', (event) => this.follow(event));
    for (const type of ['pointerup', 'pointercancel'] as const) {
      area.addEventListener(type, ({ pointerId }) => pointerId === this.drag?.landing.pointerId && this.drop());
    }
  }

  pickUp(id: TouchButtonId, button: HTMLElement, landing: PointerEvent): void {
    if (this.drag) return;
    button.setPointerCapture(landing.pointerId);
    this.drag = { id, landing, from: button.getBoundingClientRect(), spot: null };
    this.arranger?.select(id);
  }

  /** Forgets a drag that will never be finished. */
  letGo(): void {
    this.drag = null;
  }

  /** Marks the selected button, and any that lie on each other. */
  mark(): void {
    const boxes = this.arranger ? [...this.buttons.values()].map((button) => button.getBoundingClientRect()) : [];
    for (const [index, [id, button]] of [...this.buttons].entries()) {
      const clashes = boxes.some((box, other) => other !== index && overlap(box, boxes[index]));
      button.classList.toggle('selected', id === this.arranger?.selected);
      button.classList.toggle('clashing', clashes);
    }
  }

  private follow({ pointerId, clientX, clientY }: PointerEvent): void {
    const { drag } = this;
    if (pointerId !== drag?.landing.pointerId) return;
    const [right, down] = [clientX - drag.landing.clientX, clientY - drag.landing.clientY];
    if (!drag.spot && Math.hypot(right, down) < DRAG_PIXELS) return;
    const area = this.area.getBoundingClientRect();
    const share = (pixels: number, of: number): number => Math.round(clamp(pixels / of, 0, 1) * 1000) / 1000;
    drag.spot = [
      share(drag.from.x + drag.from.width / 2 + right - area.x, area.width),
      share(drag.from.y + drag.from.height / 2 + down - area.y, area.height),
    ];
    const style = this.buttons.get(drag.id)?.style;
    style?.setProperty(`--${orientationNow()}-x`, `${drag.spot[0] * 100}%`);
    style?.setProperty(`--${orientationNow()}-y`, `${drag.spot[1] * 100}%`);
    this.mark();
  }

  private drop(): void {
    const { drag } = this;
    this.drag = null;
    if (drag?.spot) this.arranger?.move(drag.id, orientationNow(), drag.spot);
  }
}
