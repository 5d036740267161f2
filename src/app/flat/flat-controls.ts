import {
  type Command,
  desktopDojoKeys,
  desktopHelp,
  desktopHint,
  desktopRoomKeys,
} from '../../input/desktop/bindings.ts';
import { DesktopInput } from '../../input/desktop/desktop-input.ts';
import type { LookSettings } from '../../input/look.ts';
import { Pad } from '../../input/pad.ts';
import { TOUCH_HELP, TOUCH_HINT } from '../../input/touch/layout.ts';
import { TouchInput } from '../../input/touch/touch-input.ts';
import type { ControlHelp, RoomKeys } from '../../ui/controls-help.ts';
import type { DojoKeys } from '../../ui/dom/dom-dojo.ts';
import type { DeviceHost } from '../device.ts';

type FlatKind = 'desktop' | 'touch';

/** Keys, mouse and thumbs together. A laptop with a touch screen is whichever its player used last. */
export class FlatControls {
  readonly pad = new Pad();
  kind: FlatKind = matchMedia('(pointer: coarse)').matches ? 'touch' : 'desktop';
  hitboxes = false;
  /** Two thumbs cannot move, look and attack at once, so touch starts with lock-on. */
  private readonly lockOn: Record<FlatKind, boolean> = { desktop: false, touch: true };
  private readonly host: DeviceHost;
  private readonly desktop: DesktopInput;
  private readonly touch: TouchInput;
  private readonly hints: Record<FlatKind, readonly ControlHelp[]>;
  private readonly desktopRoomKeys: RoomKeys;
  private playing = false;
  /** Someone who arrives in a room by its link has pressed nothing yet, and may want the mouse for "Enter VR". */
  private pressedAnything = false;

  constructor(host: DeviceHost, overlay: HTMLElement) {
    this.host = host;
    this.desktop = new DesktopInput(host.stage.canvas, this.pad, this);
    this.touch = new TouchInput(overlay, this.pad, this);
    this.hints = { desktop: desktopHint(this.desktop.bindings), touch: TOUCH_HINT };
    this.desktopRoomKeys = desktopRoomKeys(this.desktop.bindings);
    window.addEventListener('pointerdown', (event) => this.notice(event), { capture: true });
    for (const type of ['pointerdown', 'keydown']) {
      window.addEventListener(type, () => (this.pressedAnything = true), { capture: true, once: true });
    }
    window.addEventListener('contextmenu', (event) => {
      if (!(event.target instanceof HTMLInputElement)) event.preventDefault();
    });
  }

  get settings(): LookSettings {
    return this.host.settings;
  }

  get help(): readonly ControlHelp[] {
    return this.kind === 'touch' ? TOUCH_HELP : desktopHelp(this.desktop.bindings);
  }

  get hint(): readonly ControlHelp[] {
    return this.hints[this.kind];
  }

  get roomKeys(): RoomKeys | null {
    return this.kind === 'touch' ? null : this.desktopRoomKeys;
  }

  get dojoKeys(): DojoKeys {
    return desktopDojoKeys(this.desktop.bindings);
  }

  get needsClick(): boolean {
    return this.kind === 'desktop' && this.desktop.needsClick;
  }

  setPlaying(playing: boolean): void {
    if (playing === this.playing) return;
    this.playing = playing;
    this.apply();
    if (playing && this.kind === 'desktop' && this.pressedAnything) this.desktop.takePointer();
  }

  setWatching(watching: boolean): void {
    this.touch.setWatching(watching);
  }

  update(elapsedSeconds: number): void {
    this.pad.lockOn = this.lockOn[this.kind];
    this.touch.update(elapsedSeconds);
  }

  run(command: Command): void {
    if (command === 'menu') this.host.pause();
    else if (command === 'ready') this.host.toggleReady();
    else if (command === 'lockOn') this.lockOn[this.kind] = !this.lockOn[this.kind];
    else if (this.host.dojo) this.host.dojo.run(command);
    else if (command === 'hitboxes') this.hitboxes = !this.hitboxes;
  }

  private notice({ pointerType }: PointerEvent): void {
    const isRealMouse = pointerType === 'mouse' && matchMedia('(any-pointer: fine)').matches;
    const kind = pointerType === 'touch' ? 'touch' : isRealMouse ? 'desktop' : this.kind;
    if (kind === this.kind) return;
    this.kind = kind;
    this.apply();
  }

  private apply(): void {
    this.pad.releaseAll();
    this.desktop.setEnabled(this.playing);
    if (this.kind === 'touch') this.desktop.freePointer();
    this.touch.setEnabled(this.playing && this.kind === 'touch');
  }
}
