import type { Action } from '../../settings/bindings/actions.ts';
import { type Arranger, TOUCH_LABELS, type TouchButtonId, type TouchLayout } from '../../settings/touch-layout.ts';
import type { Ban } from '../../sim/modes/mode.ts';
import type { HandAction } from '../../sim/specs.ts';
import { element, icon, whenChanged } from '../../ui/dom/element.ts';
import { type LookStyle, lookByStick, moveByStick } from '../sticks.ts';
import type { VirtualPad, VirtualPadHost } from '../virtual-pad.ts';
import { AbilityButton } from './ability-button.ts';
import { styleOf, TOUCH_BUTTONS } from './layout.ts';
import { LayoutEditor } from './layout-editor.ts';
import { ThumbStick } from './thumb-stick.ts';
import './touch.css';

const LOOK: LookStyle = { speed: 'touchSensitivity', deadTilt: 0 };

/** Where a thumb that landed on Guard or Heavy may slide on to, from each button that it can reach. */
const SLIDES: Partial<Record<TouchButtonId, readonly Extract<TouchButtonId, Action>[]>> = {
  guard: ['light', 'heavy', 'hand'],
  heavy: ['guard'],
  light: ['guard'],
};

const HAND_CAPTIONS: Readonly<Record<HandAction | 'recall', string>> = {
  grab: 'Grab',
  hurl: 'Throw',
  throw: 'Throw',
  offThrow: 'Throw',
  catch: 'Catch',
  stoop: 'Take',
  eat: 'Use',
  pass: 'Swap',
  recall: 'Call',
};

/** Two sticks and the buttons between the thumbs. */
export class TouchInput {
  readonly abilities: AbilityButton;
  private readonly root = element('div', 'touch');
  private readonly pad: VirtualPad;
  private readonly host: VirtualPadHost;
  private readonly move: ThumbStick;
  private readonly look: ThumbStick;
  private readonly buttons = new Map<TouchButtonId, HTMLElement>();
  /** By pointer: the button that each thumb which may slide was last on. */
  private readonly sliding = new Map<number, TouchButtonId>();
  private readonly editor: LayoutEditor;
  private enabled = false;
  private watching = false;
  private bans: readonly string[] = [];

  private readonly showLockOn = this.switchOf('lockOn');
  private readonly showCrouch = this.switchOf('crouch');
  private readonly showView = this.switchOf('view');
  /** Has the hand button say what it would do now. */
  readonly showHandAction = whenChanged((action: HandAction | 'recall') => {
    this.buttons.get('hand')?.querySelector('span')?.replaceChildren(HAND_CAPTIONS[action]);
  });
  private readonly showLayout = whenChanged((layout: TouchLayout) => this.place(layout));

  constructor(parent: HTMLElement, pad: VirtualPad, host: VirtualPadHost) {
    this.pad = pad;
    this.host = host;
    const zones = [element('div', 'stick-zone move'), element('div', 'stick-zone look')];
    const area = element('div', 'touch-area');
    for (const id of Object.keys(TOUCH_BUTTONS) as TouchButtonId[]) area.append(this.createButton(id));
    this.abilities = new AbilityButton(this.buttons.get('abilities') as HTMLElement, pad.buttons);
    this.editor = new LayoutEditor(area, this.buttons);
    this.root.append(...zones, area);
    this.root.hidden = true;
    parent.append(this.root);
    [this.move, this.look] = zones.map((zone) => new ThumbStick(zone));

    // iOS zooms and shows its loupe whatever `touch-action` says. This also keeps a tap from becoming a click on
    // the menu that it has just opened.
    this.root.addEventListener('touchstart', (event) => event.cancelable && event.preventDefault(), { passive: false });
    window.addEventListener('orientationchange', () => this.letGo());
    matchMedia('(orientation: portrait)').addEventListener('change', () => this.letGo());
  }

  setEnabled(enabled: boolean): void {
    if (this.enabled && !enabled) this.letGo();
    this.enabled = enabled;
    this.show();
  }

  /** Someone who only watches needs no more than the look stick and the menu. */
  setWatching(watching: boolean): void {
    this.watching = watching;
    this.show();
  }

  /** Puts away the buttons that the mode has no use for. */
  setBans(bans: readonly Ban[]): void {
    this.bans = bans;
    this.show();
  }

  /** With an arranger, the buttons are dragged about and do nothing else. */
  arrange(arranger: Arranger | null): void {
    if (!arranger) this.editor.letGo();
    this.editor.arranger = arranger;
    this.show();
  }

  update(elapsedSeconds: number): void {
    const { pad, host } = this;
    moveByStick(pad, 'stick', this.move);
    lookByStick(pad, this.look, LOOK, host.settings, elapsedSeconds);
    this.showLockOn(pad.lockOn);
    this.showCrouch(pad.crouched);
    this.showView(pad.look.firstPerson);
  }

  private show(): void {
    const arranging = this.editor.arranger !== null;
    const watching = this.watching && !arranging;
    this.root.hidden = !this.enabled && !arranging;
    this.root.classList.toggle('arranging', arranging);
    this.root.classList.toggle('watching', watching);
    for (const [id, button] of this.buttons)
      button.hidden = watching ? id !== 'menu' : !arranging && this.bans.includes(id);
    this.showLayout(this.host.settings.touchLayout);
    this.editor.mark();
  }

  private place(layout: TouchLayout): void {
    for (const [id, button] of this.buttons) button.style.cssText = styleOf(TOUCH_BUTTONS[id], layout[id]);
  }

  private switchOf(id: TouchButtonId): (on: boolean) => void {
    return whenChanged((on) => this.buttons.get(id)?.setAttribute('aria-pressed', `${on}`));
  }

  private letGo(): void {
    this.move.letGo();
    this.look.letGo();
    this.abilities.letGo();
    this.editor.letGo();
    this.pad.releaseAll();
    this.sliding.clear();
    for (const button of this.buttons.values()) button.classList.remove('held');
    this.place(this.host.settings.touchLayout);
    this.editor.mark();
  }

  /** One thumb cannot hold two buttons, so it slides: from the guard into an attack, or from a heavy into the guard. */
  private slide({ pointerId, clientX, clientY }: PointerEvent): void {
    const { pad, buttons } = this;
    const from = this.sliding.get(pointerId);
    if (!from) return;
    // A finger's events all go to the button that it landed on.
    const under = document.elementFromPoint(clientX, clientY);
    const to = SLIDES[from]?.find((id) => buttons.get(id)?.contains(under));
    if (!to) return;
    this.sliding.set(pointerId, to);
    buttons.get(from)?.classList.remove('held');
    buttons.get(to)?.classList.add('held');
    pad.release(`slide${pointerId}`);
    // Only a fresh press of the guard gives up a heavy.
    if (from === 'heavy') pad.release(`finger${pointerId}`);
    pad.press(`${to === 'guard' ? 'finger' : 'slide'}${pointerId}`, to, this.host);
  }

  private createButton(id: TouchButtonId): HTMLElement {
    const { icon: path, captioned } = TOUCH_BUTTONS[id];
    const button = element('button', 'touch-button', ...(path ? [icon(path)] : []));
    if (captioned) button.append(element('span', '', TOUCH_LABELS[id]));
    button.setAttribute('aria-label', TOUCH_LABELS[id]);
    this.buttons.set(id, button);

    // A finger that lands while another is down gets pointer events, but never a click.
    button.addEventListener('pointerdown', (event) => {
      if (this.editor.arranger) this.editor.pickUp(id, button, event);
      // A mouse has just put the buttons away, and its release will never reach them.
      else if (!this.enabled) return;
      else if (id === 'abilities') this.abilities.land(event);
      else {
        button.classList.add('held');
        this.pad.pressByThumb(`finger${event.pointerId}`, id, this.host);
        if (id === 'guard' || id === 'heavy') this.sliding.set(event.pointerId, id);
      }
    });
    button.addEventListener('pointermove', (event) => this.slide(event));
    for (const type of ['pointerup', 'pointercancel', 'pointerleave'] as const) {
      button.addEventListener(type, ({ pointerId }) => {
        this.buttons.get(this.sliding.get(pointerId) ?? id)?.classList.remove('held');
        this.sliding.delete(pointerId);
        this.pad.release(`finger${pointerId}`);
        this.pad.release(`slide${pointerId}`);
      });
    }
    return button;
  }
}
