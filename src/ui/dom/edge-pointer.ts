import { DEGREE } from '../../sim/math/trig.ts';
import { element, icon, visibilityOf, whenChanged } from './element.ts';

/** An arrow near the edge of the screen that points at something beyond it. */
export class EdgePointer {
  private readonly root = element('div', 'edge-pointer', icon('M12 2l9 19-9-5-9 5z'));
  private readonly setVisible = visibilityOf(this.root);
  private readonly setColour = whenChanged((colour: string) => this.root.style.setProperty('--team', colour));
  private readonly setDegrees = whenChanged((degrees: number) =>
    this.root.style.setProperty('--bearing', `${degrees}deg`),
  );

  private readonly setAlarmed = whenChanged((alarmed: boolean) => this.root.classList.toggle('alarmed', alarmed));

  constructor(parent: HTMLElement) {
    parent.append(this.root);
  }

  /** The bearing is in radians, clockwise from the top of the screen. */
  point(bearing: number, colour: string, alarmed: boolean): void {
    this.setVisible(true);
    this.setAlarmed(alarmed);
    this.setColour(colour);
    this.setDegrees(Math.round(bearing / DEGREE));
  }

  hide(): void {
    this.setVisible(false);
  }
}
