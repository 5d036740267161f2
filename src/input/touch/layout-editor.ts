import type { Arranger, Orientation, Spot, TouchButtonId } from '../../settings/touch-layout.ts';
import { clamp } from '../../sim/math/scalar.ts';

/** A finger that only selects a button must not also nudge it. */
const DRAG_PIXELS = 6;

const KEY_PIXELS = 12;
const KEY_STEPS: Readonly<Record<string, readonly [right: number, down: number] | undefined>> = {
  ArrowLeft: [-KEY_PIXELS, 0],
  ArrowRight: [KEY_PIXELS, 0],
  ArrowUp: [0, -KEY_PIXELS],
  ArrowDown: [0, KEY_PIXELS],
};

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

/** Lets the touch buttons be moved about their area, by a drag or by the arrow keys. The style sheet keeps them wholly inside it. */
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
    for (const [id, button] of buttons) {
      button.addEventListener('focus', () => this.arranger?.select(id));
      button.addEventListener('keydown', (event) => {
        const step = KEY_STEPS[event.code];
        if (!step || !this.arranger) return;
        event.preventDefault();
        this.arranger.move(id, orientationNow(), this.spotAt(button.getBoundingClientRect(), ...step));
      });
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
    drag.spot = this.spotAt(drag.from, right, down);
    const style = this.buttons.get(drag.id)?.style;
    style?.setProperty(`--${orientationNow()}-x`, `${drag.spot[0] * 100}%`);
    style?.setProperty(`--${orientationNow()}-y`, `${drag.spot[1] * 100}%`);
    this.mark();
  }

  /** Where a button's centre is once it has been moved by so many pixels. */
  private spotAt(from: DOMRect, right: number, down: number): Spot {
    const area = this.area.getBoundingClientRect();
    const fraction = (pixels: number, of: number): number => Math.round(clamp(pixels / of, 0, 1) * 1000) / 1000;
    return [
      fraction(from.x + from.width / 2 + right - area.x, area.width),
      fraction(from.y + from.height / 2 + down - area.y, area.height),
    ];
  }

  private drop(): void {
    const { drag } = this;
    this.drag = null;
    if (drag?.spot) this.arranger?.move(drag.id, orientationNow(), drag.spot);
  }
}
