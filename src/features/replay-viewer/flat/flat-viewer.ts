import type { PerspectiveCamera } from 'three';
import { ReplayCamera } from '../../../render/cameras/replay-camera.ts';
import type { App } from '../../../shell/app.ts';
import type { World } from '../../../sim/state/world.ts';
import { isShortScreen } from '../../../ui/dom/short-screen.ts';
import type { ReplayControls } from '../replay-controls.ts';
import type { Shot } from '../shot.ts';
import { DomReplay } from './dom-replay.ts';
import { ReplayInput } from './replay-input.ts';

/** The bar takes a quarter of a short screen, so there the subject is put higher. */
const LIFT = { short: 0.22, tall: 0.08 };

/** The viewer on a flat screen: its control bar, its camera and its input. */
export class FlatViewer {
  private readonly app: App;
  private readonly camera = new ReplayCamera();
  private readonly bar: DomReplay;
  private readonly input: ReplayInput;

  constructor(controls: ReplayControls, app: App, hud: HTMLElement) {
    this.app = app;
    this.bar = new DomReplay(controls);
    this.input = new ReplayInput(controls, this.camera, this.bar.surface);
    hud.prepend(this.bar.root);
  }

  read(enabled: boolean, elapsedSeconds: number): void {
    this.input.update(enabled, this.app.profile.settings, elapsedSeconds);
  }

  present(camera: PerspectiveCamera, world: World, shot: Shot, elapsedSeconds: number): void {
    this.camera.lift = isShortScreen() ? LIFT.short : LIFT.tall;
    this.camera.aim(camera, world, shot, elapsedSeconds);
    this.bar.draw();
  }

  dispose(): void {
    this.input.dispose();
    this.bar.root.remove();
  }
}
