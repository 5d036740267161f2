import { create } from 'nipplejs';

const SIZE_PIXELS = 110;

/** A stick that appears wherever a thumb lands in its zone. */
export class ThumbStick {
  /** From -1 to 1. */
  right = 0;
  up = 0;
  private readonly sticks: ReturnType<typeof create>;

  /** The zone must already be in the document. */
  constructor(zone: HTMLElement) {
    this.sticks = create({ zone, mode: 'dynamic', size: SIZE_PIXELS, fadeTime: 80 });
    this.sticks.on('start', () => zone.classList.add('held'));
    this.sticks.on('move', ({ data }) => {
      this.right = data.vector.x;
      this.up = data.vector.y;
    });
    this.sticks.on('end', () => {
      zone.classList.remove('held');
      this.right = 0;
      this.up = 0;
    });
  }

  /** For when the browser may never report that the thumb has left. */
  letGo(): void {
    for (const stick of [...this.sticks.actives.values()]) stick.end();
  }
}
