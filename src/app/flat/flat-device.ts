import { DomDojo } from '../../features/dojo/flat/overlay.ts';
import { DomLesson } from '../../features/lesson/flat/overlay.ts';
import type { Scene } from '../../match/session.ts';
import type { ViewOptions } from '../../render/match-view.ts';
import type { ControlHelp, DeviceKind } from '../../settings/bindings/controls-help.ts';
import type { FullScreenOffer, VrOffer } from '../../shell/app.ts';
import type { Device, DeviceHost } from '../../shell/device.ts';
import type { Intent } from '../../sim/intent.ts';
import { NONE } from '../../sim/specs.ts';
import { DomHud } from '../../ui/dom/dom-hud.ts';
import { DomMenu } from '../../ui/dom/dom-menu.ts';
import { element, visibilityOf } from '../../ui/dom/element.ts';
import { fullScreenOffer } from '../../ui/dom/full-screen.ts';
import { prefersReducedMotion } from '../../ui/dom/motion.ts';
import { type Hud, linkToShow } from '../../ui/hud/hud.ts';
import type { Screen } from '../../ui/menu/menu.ts';
import { FlatCamera } from './flat-camera.ts';
import { FlatControls } from './flat-controls.ts';
import { FlatShowcase } from './flat-showcase.ts';
import { OpponentPointers } from './opponent-pointers.ts';

/** Play on a screen, in third or first person, by keyboard and mouse, gamepad or touch. */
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
  private readonly showcase: FlatShowcase;
  private readonly vrButton = element('button', 'plate', 'Enter VR');
  private readonly crosshair = element('div', 'crosshair');
  private readonly showCrosshair = visibilityOf(this.crosshair);
  private playing = false;

  constructor(host: DeviceHost, overlay: HTMLElement) {
    const { camera } = host.stage;
    this.host = host;
    this.overlay = overlay;
    this.viewOptions = {
      hitboxes: false,
      minds: false,
      eye: camera.position,
      embodied: null,
      firstPerson: false,
      showOwnBody: false,
      showOwnHands: false,
      showPlates: true,
    };
    this.listener = { position: camera.position, rotation: camera.quaternion };
    this.input = new FlatControls(host, overlay);
    this.camera = new FlatCamera(camera, this.input.pad.look);
    this.hud = new DomHud(overlay, () => host.toggleReady());
    this.dojo = new DomDojo(this.hud.side);
    this.lesson = new DomLesson(this.hud.side, overlay);
    this.pointers = new OpponentPointers(this.hud.root);
    this.hud.root.append(this.crosshair);
    this.menu = new DomMenu(overlay, (sound) => host.playUi(sound));
    this.showcase = new FlatShowcase(host, this.menu.figureSlot, this.viewOptions);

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

  get usesGamepad(): boolean {
    return this.input.usesGamepad;
  }

  /** A keyboard has F11. */
  get fullScreen(): FullScreenOffer | null {
    return this.kind === 'touch' ? fullScreenOffer() : null;
  }

  get viewYaw(): number {
    return this.camera.yaw;
  }

  get controls(): readonly ControlHelp[] {
    return this.input.help.controls;
  }

  activate(): void {
    this.overlay.hidden = false;
    this.camera.reclaim();
  }

  deactivate(): void {
    this.overlay.hidden = true;
    this.menu.show(null);
    this.showcase.show(null);
    this.input.touch.arrange(null);
    this.setPlaying(false);
  }

  offerVr(offer: VrOffer): void {
    this.vrButton.onclick = offer.state === 'ready' ? offer.enter : null;
    if (offer.state === 'ready') this.hud.side.prepend(this.vrButton);
    else this.vrButton.remove();
  }

  beginMatch(scene: Scene, isBackdrop: boolean): void {
    this.viewOptions.showPlates = !isBackdrop;
    this.input.touch.setWatching(scene.you === NONE);
    this.camera.begin(scene, isBackdrop);
  }

  showMenu(screen: Screen | null): void {
    this.menu.show(screen);
    this.showcase.show(screen);
    this.setPlaying(!screen);
    this.input.touch.arrange(screen?.arranger ?? null);
  }

  readInput(_scene: Scene, elapsedSeconds: number): void {
    this.input.update(this.menu, elapsedSeconds);
  }

  fillIntent(out: Intent): void {
    this.input.pad.fillIntent(out);
  }

  present(scene: Scene, hud: Hud, elapsedSeconds: number): void {
    const { input, host } = this;
    if (host.screening) host.screening.presentFlat(host.stage.camera, this.hud.root, elapsedSeconds);
    else this.camera.update(scene, host.settings, prefersReducedMotion(), elapsedSeconds);
    this.viewOptions.firstPerson = this.camera.isInside && !host.screening;
    this.showCrosshair(this.viewOptions.firstPerson && input.pad.look.firstPerson);
    this.viewOptions.hitboxes = (host.dojo ?? input).hitboxes;
    this.viewOptions.minds = host.settings.minds;
    this.hud.draw(hud, linkToShow(hud, input.hitboxes || host.settings.linkFigures), input);
    input.touch.abilities.show(hud.abilities);
    this.hud.setFrameFigures(host.frameFigures);
    this.dojo.draw(host.dojo, input.help.dojoKeys);
    this.lesson.draw(hud.lesson);
    this.pointers.update(scene, host.stage.camera);
  }

  drawOver(elapsedSeconds: number): void {
    this.showcase.draw(elapsedSeconds);
  }

  private setPlaying(playing: boolean): void {
    this.playing = playing;
    this.hud.root.hidden = !playing;
    // A replay has controls of its own, and needs the pointer for them.
    this.input.setPlaying(playing && !this.host.screening);
  }
}
