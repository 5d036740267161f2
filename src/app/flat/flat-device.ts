import type { MatchScene } from '../../match/session.ts';
import type { ViewOptions } from '../../render/match-view.ts';
import type { ControlHelp, DeviceKind } from '../../settings/bindings/controls-help.ts';
import type { Activity } from '../../shell/activity.ts';
import type { App, VrStatus } from '../../shell/app.ts';
import type { Device } from '../../shell/device.ts';
import type { LoadedMatch } from '../../shell/loaded-match.ts';
import type { FlatHost, FlatOverlay } from '../../shell/overlay.ts';
import { handActionOf } from '../../sim/hands/hand-button.ts';
import type { Intent } from '../../sim/intent.ts';
import { NONE } from '../../sim/specs.ts';
import { DomHud } from '../../ui/dom/dom-hud.ts';
import { DomMenu } from '../../ui/dom/dom-menu.ts';
import { element, visibilityOf, whenChanged } from '../../ui/dom/element.ts';
import type { FullScreenOffer } from '../../ui/dom/full-screen.ts';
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
  private readonly app: App;
  private readonly root: HTMLElement;
  private readonly input: FlatControls;
  private readonly camera: FlatCamera;
  private readonly hud: DomHud;
  private readonly pointers: OpponentPointers;
  private readonly menu: DomMenu;
  private readonly showcase: FlatShowcase;
  private readonly vrButton = element('button', 'plate', 'Enter VR');
  private readonly crosshair = element('div', 'crosshair');
  private readonly showCrosshair = visibilityOf(this.crosshair);
  private playing = false;
  private overlay: FlatOverlay | undefined;
  private readonly setActivity = whenChanged((activity: Activity) => {
    this.overlay?.remove();
    this.overlay = activity.createFlatOverlay?.(this.host);
  });
  private modeOverlay: FlatOverlay | undefined;
  private readonly setMatch = whenChanged(({ presentation }: LoadedMatch) => {
    this.modeOverlay?.remove();
    this.modeOverlay = presentation?.createFlatOverlay?.(this.host);
  });
  private readonly curtain = element('div', 'curtain');
  private readonly setCurtain = whenChanged((fraction: number) => {
    this.curtain.hidden = fraction === 0;
    this.curtain.style.opacity = `${fraction}`;
  });

  constructor(app: App, root: HTMLElement) {
    const { camera } = app.stage;
    this.app = app;
    this.root = root;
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
    root.append(this.curtain);
    this.input = new FlatControls(app, root);
    this.camera = new FlatCamera(camera, this.input.pad.look);
    this.hud = new DomHud(root);
    this.pointers = new OpponentPointers(this.hud.root);
    this.hud.root.append(this.crosshair);
    this.menu = new DomMenu(root, (sound) => app.audio.playUi(sound));
    this.showcase = new FlatShowcase(app, this.menu.figureSlot, this.viewOptions);

    // Pausing also releases every key and stick, since the page gets no release events while it is unfocused.
    const pause = (): void => {
      if (this.playing) app.activity.pause();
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
    this.root.hidden = false;
    this.camera.reclaim();
  }

  deactivate(): void {
    this.root.hidden = true;
    this.menu.show(null);
    this.showcase.show(null);
    this.input.touch.arrange(null);
    this.setPlaying(false);
  }

  offerVr(offer: VrStatus): void {
    this.vrButton.onclick = offer.state === 'ready' ? offer.enter : null;
    if (offer.state === 'ready') this.hud.side.prepend(this.vrButton);
    else this.vrButton.remove();
  }

  beginMatch(scene: MatchScene, isBackdrop: boolean, yaw?: number): void {
    this.viewOptions.showPlates = !isBackdrop;
    this.input.touch.setWatching(scene.you === NONE);
    this.input.touch.setBans(scene.world.mode.bans ?? []);
    this.camera.begin(scene, isBackdrop, yaw);
  }

  showMenu(screen: Screen | null): void {
    this.menu.show(screen);
    this.showcase.show(screen);
    this.setPlaying(!screen);
    this.input.touch.arrange(screen?.arranger ?? null);
  }

  readInput({ world, you }: MatchScene, elapsedSeconds: number): void {
    this.input.pad.hasBelt = you !== NONE && world.phase === 'fight' && world.mode.beltOf !== undefined;
    this.input.update(this.menu, elapsedSeconds);
  }

  fillIntent(out: Intent): void {
    this.input.pad.fillIntent(out);
  }

  present(scene: MatchScene, hud: Hud, elapsedSeconds: number): void {
    const { input, app } = this;
    if (app.match.playback) app.match.playback.presentFlat(app.stage.camera, this.hud.root, elapsedSeconds);
    else this.camera.update(scene, app.profile.settings, prefersReducedMotion(), elapsedSeconds);
    this.viewOptions.firstPerson = this.camera.isInside && !app.match.playback;
    this.showCrosshair(this.viewOptions.firstPerson && input.pad.look.firstPerson);
    this.viewOptions.hitboxes = app.activity.hitboxes ?? input.hitboxes;
    this.viewOptions.minds = app.profile.settings.minds;
    this.hud.draw(
      hud,
      linkToShow(hud, input.hitboxes || app.profile.settings.linkFigures),
      input.help,
      input.needsClick,
    );
    input.touch.abilities.show(hud.abilities);
    if (this.kind === 'touch' && scene.you !== NONE)
      input.touch.showHandAction(handActionOf(scene.world, scene.world.fighters[scene.you]));
    this.setActivity(app.activity);
    this.overlay?.draw(input.help, scene);
    this.setMatch(app.match);
    this.modeOverlay?.draw(input.help, scene);
    this.setCurtain(app.match.view.curtain);
    this.pointers.update(scene, app.stage.camera);
  }

  drawOver(elapsedSeconds: number): void {
    this.showcase.draw(elapsedSeconds);
  }

  private get host(): FlatHost {
    return { root: this.root, side: this.hud.side, hud: this.hud.root, pad: this.input.pad };
  }

  private setPlaying(playing: boolean): void {
    this.playing = playing;
    this.hud.root.hidden = !playing;
    // A replay has controls of its own, and needs the pointer for them.
    this.input.setPlaying(playing && !this.app.match.playback);
  }
}
