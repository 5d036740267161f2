import { DesktopInput } from '../../input/desktop/desktop-input.ts';
import { watchKeyboardLayout } from '../../input/desktop/keyboard-layout.ts';
import { type FlatHelp, flatHelpOf } from '../../input/flat-help.ts';
import { GamepadInput } from '../../input/gamepad/gamepad-input.ts';
import { GamepadReader, listGamepads } from '../../input/gamepad/gamepad-reader.ts';
import { TouchInput } from '../../input/touch/touch-input.ts';
import { type Command, VirtualPad } from '../../input/virtual-pad.ts';
import { actionOf } from '../../settings/bindings/bindings.ts';
import { makeOf } from '../../settings/bindings/gamepad.ts';
import type { Settings } from '../../settings/settings.ts';
import { togglePause } from '../../shell/activity.ts';
import type { App } from '../../shell/app.ts';
import type { NavigableMenu } from '../../ui/menu/menu.ts';

type FlatKind = 'desktop' | 'touch';

const UNPLUGGED = 'The gamepad has been disconnected.';
const UNKNOWN_GAMEPAD = 'This browser does not know the layout of that gamepad, so it cannot be used.';

const hasMouse = (): boolean => matchMedia('(any-pointer: fine)').matches;

/** Keys, mouse, gamepad and thumbs together. The page shows the controls of whichever its player used last. */
export class FlatControls {
  readonly pad = new VirtualPad();
  readonly touch: TouchInput;
  kind: FlatKind = matchMedia('(pointer: coarse)').matches ? 'touch' : 'desktop';
  usesGamepad = false;
  hitboxes = false;
  /** Null until the player has switched it. */
  private lockOn: boolean | null = null;
  private readonly app: App;
  private readonly desktop: DesktopInput;
  private readonly gamepad = new GamepadReader();
  private readonly gamepadInput = new GamepadInput(this.gamepad, this.pad, this);
  private described: { tool: FlatKind | 'gamepad'; settings: Readonly<Settings>; help: FlatHelp } | null = null;
  private playing = false;
  /** A player who joins by link has pressed nothing yet, and may need the pointer free for "Enter VR". */
  private pressedAnything = false;

  constructor(app: App, overlay: HTMLElement) {
    this.app = app;
    this.desktop = new DesktopInput(app.stage.canvas, this.pad, this);
    this.touch = new TouchInput(overlay, this.pad, this);
    watchKeyboardLayout(
      () => app.profile.settings.keyLabels,
      (labels) => app.changeSetting('keyLabels', labels),
    );
    window.addEventListener('pointerdown', (event) => this.notice(event), { capture: true });
    window.addEventListener('keydown', (event) => this.noticeKey(event), { capture: true });
    for (const type of ['pointerdown', 'keydown']) {
      window.addEventListener(type, () => (this.pressedAnything = true), { capture: true, once: true });
    }
    window.addEventListener('contextmenu', (event) => {
      if (!(event.target instanceof HTMLInputElement)) event.preventDefault();
    });
    window.addEventListener('gamepadconnected', ({ gamepad }) => {
      if (gamepad?.mapping === '') app.notices.add(UNKNOWN_GAMEPAD);
    });
  }

  get settings(): Readonly<Settings> {
    return this.app.profile.settings;
  }

  /** Cached, so that displays can detect a change by identity. */
  get help(): FlatHelp {
    const { settings } = this;
    const tool = this.usesGamepad ? 'gamepad' : this.kind;
    if (this.described?.tool !== tool || this.described.settings !== settings) {
      this.described = { tool, settings, help: flatHelpOf(tool, settings) };
    }
    return this.described.help;
  }

  get needsClick(): boolean {
    return this.playing && this.usesMouse && this.desktop.needsClick;
  }

  private get usesMouse(): boolean {
    return this.kind === 'desktop' && !this.usesGamepad;
  }

  setPlaying(playing: boolean): void {
    if (playing === this.playing) return;
    this.playing = playing;
    this.pad.releaseAll();
    this.apply();
    if (playing && this.usesMouse && this.pressedAnything) this.desktop.takePointer();
  }

  update(menu: NavigableMenu, elapsedSeconds: number): void {
    const { pad } = this;
    this.readGamepad();
    if (this.playing) this.gamepadInput.play(elapsedSeconds);
    else this.gamepadInput.navigate(menu, elapsedSeconds);
    // Two thumbs cannot move, look and attack at once, so they start with lock-on.
    pad.lockOn = this.lockOn ?? !this.usesMouse;
    pad.strafeLock = this.settings.strafeLock;
    pad.look.firstPerson = this.settings.view === 'first';
    this.touch.update(elapsedSeconds);
  }

  run(command: Command): void {
    const { app, settings } = this;
    if (command === 'menu') app.activity.pause();
    else if (command === 'lockOn') this.lockOn = !(this.lockOn ?? !this.usesMouse);
    else if (command === 'view') app.changeSetting('view', settings.view === 'first' ? 'third' : 'first');
    else if (command === 'shoulder') app.changeSetting('shoulder', settings.shoulder === 'weapon' ? 'off' : 'weapon');
    else if (command === 'strafeLock') this.switchStrafeLock();
    else if (command === 'hitboxes' && app.activity.hitboxes === undefined) this.hitboxes = !this.hitboxes;
    else app.activity.run?.(command);
  }

  togglePause(): void {
    togglePause(this.app.activity);
  }

  holdStep(held: boolean): void {
    this.app.activity.holdStep?.(held);
  }

  /** It has no visible effect until the player moves, so a notice confirms it. */
  private switchStrafeLock(): void {
    this.app.changeSetting('strafeLock', !this.settings.strafeLock);
    this.app.notices.add(`Strafe-lock is ${this.settings.strafeLock ? 'on' : 'off'}.`);
  }

  private readGamepad(): void {
    const { gamepad, app } = this;
    gamepad.read(listGamepads());
    if (gamepad.lost && this.usesGamepad) {
      this.use(this.kind, false);
      app.notices.add(UNPLUGGED);
      app.activity.pause();
    }
    if (!gamepad.wasUsed) return;
    this.use(this.kind, true);
    const make = makeOf(gamepad.id);
    if (make !== this.settings.padMake) app.changeSetting('padMake', make);
  }

  private notice({ pointerType }: PointerEvent): void {
    this.gamepad.markIdle(listGamepads());
    const isRealMouse = pointerType === 'mouse' && hasMouse();
    this.use(pointerType === 'touch' ? 'touch' : isRealMouse ? 'desktop' : this.kind, false);
  }

  /** With no mouse to look by, a touch screen keeps its sticks and buttons beside the keys. */
  private noticeKey({ code, target, repeat }: KeyboardEvent): void {
    if (!repeat) this.gamepad.markIdle(listGamepads());
    const plays = !(target instanceof HTMLInputElement) && actionOf(this.settings.keys, code) !== null;
    this.use(plays && hasMouse() ? 'desktop' : this.kind, false);
  }

  private use(kind: FlatKind, usesGamepad: boolean): void {
    if (kind === this.kind && usesGamepad === this.usesGamepad) return;
    if (kind !== this.kind) this.pad.releaseAll();
    this.kind = kind;
    this.usesGamepad = usesGamepad;
    this.apply();
  }

  private apply(): void {
    this.desktop.setEnabled(this.playing);
    if (this.kind === 'touch') this.desktop.freePointer();
    this.touch.setEnabled(this.playing && this.kind === 'touch' && !this.usesGamepad);
  }
}
