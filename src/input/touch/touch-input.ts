import { element, icon } from '../../ui/dom/element.ts';
import type { LookSettings } from '../look.ts';
import type { Pad } from '../pad.ts';
import { TOUCH_BUTTONS, type TouchButton } from './layout.ts';
import { ThumbStick } from './thumb-stick.ts';
import './touch.css';

/** The move stick has only one speed, so a thumb that merely rests on it must not count. */
const MOVE_DEAD_ZONE = 0.25;
const YAW_RADIANS_PER_SECOND = 3.4;
const PITCH_RADIANS_PER_SECOND = 1.3;

export interface TouchHost {
  readonly settings: LookSettings;
  run(command: 'lockOn' | 'menu'): void;
}

/** Two sticks and the buttons between the thumbs. */
export class TouchInput {
  private readonly root = element('div', 'touch');
  private readonly pad: Pad;
  private readonly host: TouchHost;
  private readonly move: ThumbStick;
  private readonly look: ThumbStick;
  private readonly buttons: Map<TouchButton['does'], HTMLElement>;
  private shownLockOn: boolean | null = null;

  constructor(parent: HTMLElement, pad: Pad, host: TouchHost) {
    this.pad = pad;
    this.host = host;
    const zones = [element('div', 'stick-zone move'), element('div', 'stick-zone look')];
    this.buttons = new Map(TOUCH_BUTTONS.map((spec) => [spec.does, this.createButton(spec)]));
    this.root.append(...zones, ...this.buttons.values());
    this.root.hidden = true;
    parent.append(this.root);
    [this.move, this.look] = zones.map((zone) => new ThumbStick(zone));

    // iOS zooms and shows its loupe whatever `touch-action` says. This also keeps a tap from becoming a click on
    // the menu that it has just opened.
    this.root.addEventListener('touchstart', (event) => event.preventDefault(), { passive: false });
    window.addEventListener('orientationchange', () => this.letGo());
    matchMedia('(orientation: portrait)').addEventListener('change', () => this.letGo());
  }

  setEnabled(enabled: boolean): void {
    this.root.hidden = !enabled;
    if (!enabled) this.letGo();
  }

  /** Someone who only watches needs no more than the look stick and the menu. */
  setWatching(watching: boolean): void {
    this.root.classList.toggle('watching', watching);
    for (const [does, button] of this.buttons) button.hidden = watching && does !== 'menu';
  }

  update(elapsedSeconds: number): void {
    const { move, look, pad } = this;
    if (move.tilt > MOVE_DEAD_ZONE) pad.steer('stick', move.right, move.up);
    else pad.release('stick');

    // Speed grows with the square of the tilt, which leaves the middle of the stick for fine aim.
    const seconds = look.tilt * elapsedSeconds;
    pad.look.turn(
      look.right * YAW_RADIANS_PER_SECOND * seconds,
      look.up * PITCH_RADIANS_PER_SECOND * seconds,
      this.host.settings,
    );

    if (this.shownLockOn === pad.lockOn) return;
    this.shownLockOn = pad.lockOn;
    this.buttons.get('lockOn')?.setAttribute('aria-pressed', `${pad.lockOn}`);
  }

  private letGo(): void {
    this.move.letGo();
    this.look.letGo();
    this.pad.releaseAll();
    for (const button of this.buttons.values()) button.classList.remove('held');
  }

  private createButton({ label, icon: path, does, corner, fromRight, fromEdge, size }: TouchButton): HTMLElement {
    const button = element('button', `touch-button ${corner}`, icon(path));
    if (typeof does === 'number') button.append(element('span', '', label));
    button.setAttribute('aria-label', label);
    button.style.cssText = `--right: ${fromRight}px; --edge: ${fromEdge}px; --size: ${size}px`;

    // A finger that lands while another is down gets pointer events, but never a click.
    button.addEventListener('pointerdown', ({ pointerId }) => {
      button.classList.add('held');
      if (typeof does === 'number') this.pad.buttons.press(`finger${pointerId}`, does);
      else this.host.run(does);
    });
    for (const type of ['pointerup', 'pointercancel', 'pointerleave'] as const) {
      button.addEventListener(type, ({ pointerId }) => {
        button.classList.remove('held');
        this.pad.release(`finger${pointerId}`);
      });
    }
    return button;
  }
}
