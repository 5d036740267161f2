import { GamepadReader, listGamepads } from '../../../input/gamepad/gamepad-reader.ts';
import { tiltOf } from '../../../input/sticks.ts';
import type { Settings } from '../../../settings/settings.ts';
import { REPLAY_KEYS, REPLAY_PAD_BUTTONS } from '../bindings.ts';
import type { ReplayCommand, ReplayControls } from '../replay-controls.ts';
import { type DragListener, watchDrags } from './drags.ts';

const TURN_RADIANS_PER_SECOND = 2.4;
/** Fractions of the camera's distance. */
const SLIDE_PER_SECOND = 1.1;
const ZOOM_PER_SECOND = 1.2;

const REPEATING: readonly ReplayCommand[] = ['stepBack', 'stepOn', 'skipBack', 'skipOn'];

interface Camera extends Omit<DragListener, 'slide'> {
  slide(right: number, forward: number, up: number): void;
}

/** Controls a replay and its camera by keys, mouse, touch and gamepad. */
export class ReplayInput {
  private readonly controls: ReplayControls;
  private readonly camera: Camera;
  private readonly gamepad = new GamepadReader();
  private readonly heldKeys = new Set<string>();
  private readonly listening = new AbortController();
  private readonly gains = { right: 1, up: 1 };
  private enabled = true;

  constructor(controls: ReplayControls, camera: Camera, surface: HTMLElement) {
    const { signal } = this.listening;
    this.controls = controls;
    this.camera = camera;
    window.addEventListener('keydown', (event) => this.onKeyDown(event), { signal });
    window.addEventListener('keyup', ({ code }) => this.heldKeys.delete(code), { signal });
    window.addEventListener('blur', () => this.heldKeys.clear(), { signal });
    for (const type of ['keydown', 'pointerdown']) {
      window.addEventListener(type, () => this.gamepad.markIdle(listGamepads()), { signal });
    }
    watchDrags(surface, {
      turn: (right, up) => this.turn(right, up),
      slide: (right, forward) => this.slide(right, forward, 0),
      zoomBy: (factor) => camera.zoomBy(factor),
    });
    // The press that chose the replay is still down.
    this.gamepad.read(listGamepads());
  }

  update(enabled: boolean, settings: Readonly<Settings>, elapsedSeconds: number): void {
    this.enabled = enabled;
    this.gains.right = settings.invertTurn ? -1 : 1;
    this.gains.up = settings.invertLook ? -1 : 1;
    this.gamepad.read(listGamepads());
    if (!enabled) return;
    const far = SLIDE_PER_SECOND * elapsedSeconds;
    this.slide(this.axis('KeyD', 'KeyA') * far, this.axis('KeyW', 'KeyS') * far, this.axis('KeyE', 'KeyQ') * far);
    this.readGamepad(settings, elapsedSeconds);
  }

  dispose(): void {
    this.listening.abort();
  }

  private axis(more: string, less: string): number {
    return Number(this.heldKeys.has(more)) - Number(this.heldKeys.has(less));
  }

  private turn(rightRadians: number, upRadians: number): void {
    this.camera.turn(rightRadians * this.gains.right, upRadians * this.gains.up);
  }

  private slide(right: number, forward: number, up: number): void {
    if (right === 0 && forward === 0 && up === 0) return;
    this.controls.run('freeCamera');
    this.camera.slide(right, forward, up);
  }

  private readGamepad({ padMoveDeadZone, padLookDeadZone }: Readonly<Settings>, seconds: number): void {
    const { gamepad } = this;
    const { move, look } = gamepad;
    for (const [button, command] of REPLAY_PAD_BUTTONS) if (gamepad.wasPressed(button)) this.controls.run(command);
    const [far, turned] = [SLIDE_PER_SECOND * seconds, TURN_RADIANS_PER_SECOND * seconds];
    if (tiltOf(move) > padMoveDeadZone) this.slide(move.right * far, move.up * far, 0);
    if (tiltOf(look) > padLookDeadZone) this.turn(look.right * turned, look.up * turned);
    const out = Number(gamepad.isHeld('leftTrigger')) - Number(gamepad.isHeld('rightTrigger'));
    this.camera.zoomBy(Math.exp(out * ZOOM_PER_SECOND * seconds));
  }

  private onKeyDown(event: KeyboardEvent): void {
    // The press of Esc that closed the menu must not open it again.
    if (!this.enabled || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    this.heldKeys.add(event.code);
    const command = REPLAY_KEYS[event.code];
    if (!command) return;
    event.preventDefault();
    if (!event.repeat || REPEATING.includes(command)) this.controls.run(command);
  }
}
