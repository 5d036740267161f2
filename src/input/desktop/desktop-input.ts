import { actionOf } from '../../settings/bindings/bindings.ts';
import { MENU_KEY } from '../../settings/bindings/keys.ts';
import { isSteer, type VirtualPad, type VirtualPadHost } from '../virtual-pad.ts';
import { JumpFilter } from './jump-filter.ts';
import { PointerLock } from './pointer-lock.ts';

const RADIANS_PER_COUNT = 0.0026;
const ZOOM_PER_WHEEL_PIXEL = 0.001;
const PIXELS_PER_WHEEL_LINE = 33;

/** Keyboard and mouse. */
export class DesktopInput {
  private readonly pad: VirtualPad;
  private readonly host: VirtualPadHost;
  private readonly lock: PointerLock;
  private readonly jumps = new JumpFilter();
  private enabled = false;

  constructor(surface: HTMLElement, pad: VirtualPad, host: VirtualPadHost) {
    this.pad = pad;
    this.host = host;
    this.lock = new PointerLock(surface, () => host.run('menu'));
    window.addEventListener('keydown', (event) => this.onKeyDown(event));
    window.addEventListener('keyup', (event) => this.onKeyUp(event));
    // Mouse events rather than pointer events, which say nothing of a second button while the first is down.
    surface.addEventListener('mousedown', (event) => this.onMouseDown(event));
    window.addEventListener('mouseup', (event) => this.onMouseUp(event));
    window.addEventListener('mousemove', (event) => this.onMouseMove(event));
    surface.addEventListener('wheel', (event) => this.onWheel(event), { passive: false });
  }

  /** Whether the mouse does nothing until the player clicks. */
  get needsClick(): boolean {
    return this.lock.isSupported && !this.lock.isHeld;
  }

  setEnabled(enabled: boolean): void {
    this.enabled = enabled;
    if (!enabled) this.freePointer();
  }

  freePointer(): void {
    this.lock.free();
  }

  /** Browsers grant this only soon after a click or a key. */
  takePointer(): void {
    if (navigator.userActivation?.isActive ?? true) this.lock.take();
  }

  private onKeyDown(event: KeyboardEvent): void {
    // The browser's shortcuts stay its own, and macOS reports no release for a key pressed with Command.
    if (!this.enabled || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    const action = event.code === MENU_KEY ? 'menu' : actionOf(this.host.settings.keys, event.code, this.pad.hasBelt);
    if (!action) return;
    event.preventDefault();
    // A repeat is not a press, but it reveals a direction that has been held since before the menu closed.
    if (!event.repeat || isSteer(action) || action === 'step') this.pad.press(event.code, action, this.host);
  }

  private onKeyUp({ code, key }: KeyboardEvent): void {
    // macOS sends no keyup for keys that were released while Command was down.
    if (key === 'Meta') this.pad.releaseAll();
    else this.pad.release(code);
  }

  private onMouseDown(event: MouseEvent): void {
    if (!this.enabled) return;
    event.preventDefault();
    const code = `Mouse${event.button}`;
    const action = actionOf(this.host.settings.keys, code, this.pad.hasBelt);
    if (this.needsClick) this.lock.take();
    else if (action) this.pad.press(code, action, this.host);
  }

  private onMouseUp(event: MouseEvent): void {
    // The side buttons would otherwise leave the page.
    if (this.enabled) event.preventDefault();
    this.pad.release(`Mouse${event.button}`);
  }

  private onMouseMove({ movementX, movementY }: MouseEvent): void {
    if (!this.enabled || this.needsClick || !this.jumps.accepts(movementX, movementY)) return;
    this.pad.look.turn(movementX * RADIANS_PER_COUNT, -movementY * RADIANS_PER_COUNT, this.host.settings);
  }

  private onWheel(event: WheelEvent): void {
    if (!this.enabled) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_WHEEL_LINE);
    this.pad.look.zoomBy(Math.exp(pixels * ZOOM_PER_WHEEL_PIXEL));
  }
}
