import type { Scene } from '../../host/session.ts';
import type { Intent } from '../../sim/intent.ts';
import { NONE } from '../../sim/specs.ts';
import type { ControlHelp, DeviceKind } from '../../ui/controls-help.ts';
import { DomDojo } from '../../ui/dom/dom-dojo.ts';
import { DomHud } from '../../ui/dom/dom-hud.ts';
import { DomLesson } from '../../ui/dom/dom-lesson.ts';
import { DomMenu } from '../../ui/dom/dom-menu.ts';
import { element, prefersReducedMotion } from '../../ui/dom/element.ts';
import { type Hud, linkToShow } from '../../ui/hud.ts';
import type { Screen } from '../../ui/menu.ts';
import type { VrOffer } from '../../ui/screens/context.ts';
import type { ViewOptions } from '../../view/match-view.ts';
import type { Device, DeviceHost } from '../device.ts';
import { FlatCamera } from './flat-camera.ts';
import { FlatControls } from './flat-controls.ts';
import { OpponentPointers } from './opponent-pointers.ts';

/** Third-person play on a screen, by keyboard and mouse or by touch. */
export class FlatDevice implements Device {
  readonly viewOptions: ViewOptions;
  readonly listener: Device['listener'];
  private readonly host: DeviceHost;
  private readonly overlay: HTMLElement;
  private readonly input: FlatControls;
  private readonly camera: FlatCamera;
  private readonly hud: DomHud;
  private readonly dojo: DomDojo;
  private readonly lesson: DomLesson;
  private readonly pointers: OpponentPointers;
  private readonly menu: DomMenu;
  private readonly vrButton = element('button', 'plate', 'Enter VR');
  private playing = false;

  constructor(host: DeviceHost, overlay: HTMLElement) {
    const { camera } = host.stage;
    this.host = host;
    this.overlay = overlay;
    this.viewOptions = {
      hitboxes: false,
      eye: camera.position,
      embodied: null,
      showOwnBody: false,
      showOwnHands: false,
      showPlates: true,
    };
    this.listener = { position: camera.position, rotation: camera.quaternion };
    this.input = new FlatControls(host, overlay);
    this.camera = new FlatCamera(camera, this.input.pad.look);
    this.hud = new DomHud(overlay, () => host.toggleReady());
    this.dojo = new DomDojo(this.hud.side, this.input.dojoKeys);
    this.lesson = new DomLesson(this.hud.side, overlay);
    this.pointers = new OpponentPointers(this.hud.root);
    this.menu = new DomMenu(overlay, (sound) => host.playUi(sound));

    // Pausing also lets go of every key and stick, whose release the page would never hear of.
    const pause = (): void => {
      if (this.playing) host.pause();
    };
    window.addEventListener('blur', pause);
    document.addEventListener('visibilitychange', () => document.hidden && pause());
  }

  get kind(): DeviceKind {
    return this.input.kind;
  }

  get viewYaw(): number {
    return this.camera.yaw;
  }

  get controls(): readonly ControlHelp[] {
    return this.input.help;
  }

  activate(): void {
    this.overlay.hidden = false;
    this.camera.reclaim();
  }

  deactivate(): void {
    this.overlay.hidden = true;
    this.menu.show(null);
    this.setPlaying(false);
  }

  offerVr(offer: VrOffer): void {
    this.vrButton.onclick = offer.state === 'ready' ? offer.enter : null;
    if (offer.state === 'ready') this.hud.side.prepend(this.vrButton);
    else this.vrButton.remove();
  }

  beginMatch(scene: Scene, isBackdrop: boolean): void {
    this.viewOptions.showPlates = !isBackdrop;
    this.input.setWatching(scene.you === NONE);
    this.camera.begin(scene, isBackdrop);
  }

  showMenu(screen: Screen | null): void {
    this.menu.show(screen);
    this.setPlaying(!screen);
  }

  readInput(_scene: Scene, elapsedSeconds: number): void {
    this.input.update(elapsedSeconds);
  }

  fillIntent(out: Intent): void {
    this.input.pad.fillIntent(out);
  }

  present(scene: Scene, hud: Hud, elapsedSeconds: number): void {
    const { input, host } = this;
    const drift = !prefersReducedMotion();
    this.camera.update(scene, elapsedSeconds, { shake: drift && host.settings.screenShake, drift });
    this.viewOptions.hitboxes = (host.dojo ?? input).hitboxes;
    this.hud.draw(hud, linkToShow(hud, input.hitboxes || host.settings.linkFigures), input);
    this.hud.setFrameFigures(host.frameFigures);
    this.dojo.draw(host.dojo, input.kind === 'desktop');
    this.lesson.draw(hud.lesson);
    this.pointers.update(scene, host.stage.camera);
  }

  private setPlaying(playing: boolean): void {
    this.playing = playing;
    this.hud.root.hidden = !playing;
    this.input.setPlaying(playing);
  }
}
