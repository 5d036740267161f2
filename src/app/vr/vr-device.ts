import { Group } from 'three';
import { ComfortRig } from '../../../xr/comfort-rig.ts';
import { Headset } from '../../../xr/headset.ts';
import { HeadsetLog, type HeadsetReport } from '../../../xr/headset-log.ts';
import { VrDojo } from '../../features/dojo/vr/vr-overlay.ts';
import { LessonBoard } from '../../features/lesson/vr/vr-overlay.ts';
import { ReplayBoard } from '../../features/replay-viewer/vr/replay-board.ts';
import { ReplayStand } from '../../features/replay-viewer/vr/spectator-rig.ts';
import { MEASURING_SCREEN, type MeasuringListener } from '../../input/vr/measuring.ts';
import { liftOf } from '../../input/vr/stature.ts';
import { VrInput } from '../../input/vr/vr-input.ts';
import { Lulls } from '../../match/lulls.ts';
import type { Scene } from '../../match/session.ts';
import type { Outlook } from '../../render/outlook.ts';
import type { ViewOptions } from '../../render/view-options.ts';
import type { DeviceHost, VrDevice } from '../../shell/device.ts';
import { type Intent, SIDES } from '../../sim/intent.ts';
import { copy } from '../../sim/math/vec3.ts';
import { NONE } from '../../sim/specs.ts';
import { weaponOf } from '../../sim/state/world.ts';
import type { Hud } from '../../ui/hud/hud.ts';
import type { Screen } from '../../ui/menu/menu.ts';
import { type Feedback, MenuPanel } from '../../ui/panels/menu-panel.ts';
import { SignBatch } from '../../ui/panels/sign-batch.ts';
import { ControllerWatch, caveatOf } from './controller-watch.ts';
import { Embodiment } from './embodiment.ts';
import { Fitting } from './fitting.ts';
import { FEEL, feel } from './haptics.ts';
import { createPerchFloor } from './viewpoint/perch.ts';
import { Viewpoint } from './viewpoint/viewpoint.ts';
import { VrHud } from './vr-hud.ts';
import { VrShowcase } from './vr-showcase.ts';

/** A panel is drawn over everything, which the eyes accept more easily when what it covers is dim. */
const MENU_FADE = 0.55;

/** The fade would dim a figure too. */
const fadeBehind = (screen: Screen | null): number => (screen?.look === 'panel' && !screen.figure ? MENU_FADE : 0);

/** Plays the game through a headset. */
export class HeadsetDevice implements VrDevice {
  readonly kind = 'vr';
  readonly viewOptions: ViewOptions;
  private readonly host: DeviceHost;
  private readonly headset: Headset;
  private readonly input: VrInput;
  private readonly menu: MenuPanel;
  private readonly replayBoard: ReplayBoard;
  private readonly stand = new ReplayStand();
  private readonly viewpoint: Viewpoint;
  private readonly hud: VrHud;
  private readonly showcase: VrShowcase;
  private readonly fitting = new Fitting();
  private readonly embodiment = new Embodiment();
  private readonly rig = new ComfortRig();
  private readonly dojo = new VrDojo();
  private readonly lesson = new LessonBoard();
  private readonly perchFloor = createPerchFloor();
  private readonly root = new Group();
  private readonly signs = new SignBatch();
  private readonly holders: readonly Group[];
  private readonly log = new HeadsetLog();
  private readonly lulls = new Lulls();
  private scene: Scene | null = null;
  /** The way that the player is to face, until the headset has said where their head is. */
  private wantedViewYaw: number | null = null;
  private controllerWatch = new ControllerWatch();
  private caveat: string | null = null;
  private hasFoundHead = false;
  private showsBackdrop = false;

  constructor(host: DeviceHost) {
    this.host = host;
    this.headset = new Headset(host.stage.renderer.xr, () => host.pause());
    this.input = new VrInput(this.headset);
    this.viewpoint = new Viewpoint(host);
    this.hud = new VrHud(host, this.input, this.viewpoint, this.embodiment);
    const feedback: Feedback = (what, { vibrator }) => {
      vibrator.play(FEEL[what]);
      host.playUi(what === 'clicked' ? 'confirm' : 'move');
    };
    this.menu = new MenuPanel(this.input.handset.controllers, feedback);
    this.replayBoard = new ReplayBoard(this.input.handset.controllers, feedback);
    this.viewOptions = {
      hitboxes: false,
      minds: false,
      eye: this.viewpoint.eye,
      embodied: this.embodiment.grips,
      firstPerson: false,
      showOwnBody: false,
      showOwnHands: true,
      showPlates: true,
    };
    this.showcase = new VrShowcase(host.content);
    this.root.add(this.showcase.root, this.signs.root);
    this.rig.root.add(this.menu.root, this.replayBoard.root, this.hud.inRoom);
    this.root.add(this.rig.root, this.hud.inArena, this.dojo.board.root, this.lesson.root, this.perchFloor);
    this.holders = [this.root, this.hud.signs];
  }

  get controls(): VrDevice['controls'] {
    return this.input.handset.layout.controls;
  }

  get layout(): VrDevice['layout'] {
    return this.input.handset.layout;
  }

  get hertz(): number {
    return this.headset.hertz;
  }

  get viewYaw(): number {
    return this.input.viewYaw;
  }

  get listener(): VrDevice['listener'] {
    return this.embodiment.head;
  }

  enter(onEnded: () => void): Promise<void> {
    return this.headset.enter(onEnded);
  }

  exit(): void {
    this.headset.exit();
  }

  report(): HeadsetReport | null {
    return this.log.report();
  }

  activate(): void {
    this.host.stage.scene.add(this.root);
    this.rig.carry(this.host.stage.camera);
    this.controllerWatch = new ControllerWatch();
    this.hasFoundHead = false;
  }

  deactivate(): void {
    this.showMenu(null);
    this.rig.release(this.host.stage.camera);
    this.root.removeFromParent();
  }

  beginMatch(scene: Scene, isBackdrop: boolean): void {
    // The title stands at a height of its own.
    if (isBackdrop && !this.showsBackdrop) this.menu.bringInFront();
    this.showsBackdrop = isBackdrop;
    this.viewOptions.showPlates = !isBackdrop;
    this.scene = scene;
    this.hud.hang(scene.world.arena.whole);
    this.wantedViewYaw = scene.you === NONE ? this.viewYaw : scene.world.fighters[scene.you].yaw;
    this.input.face(this.wantedViewYaw);
    this.startAfresh(scene);
  }

  showMenu(screen: Screen | null): void {
    if (screen?.id !== MEASURING_SCREEN) this.fitting.stop();
    this.menu.show(screen);
    this.showcase.show(screen);
  }

  measure(listener: MeasuringListener): void {
    this.fitting.start(listener);
  }

  readInput(scene: Scene, elapsedSeconds: number, xrFrame: XRFrame | undefined): void {
    const { headset, host, input } = this;
    const { handset } = input;
    const liftBefore = headset.liftMetres;
    headset.liftMetres = liftOf(host.settings);
    headset.keepPace(host.stage.quality);
    if (xrFrame) {
      headset.read(xrFrame, elapsedSeconds);
      this.log.add(headset);
    }
    if (headset.liftMetres !== liftBefore) this.moveFloor(scene, headset.liftMetres - liftBefore);
    if (this.wantedViewYaw !== null && headset.head.tracked) {
      this.input.face(this.wantedViewYaw);
      this.wantedViewYaw = null;
      this.startAfresh(scene);
    } else if (headset.recentred) {
      this.startAfresh(scene);
    }
    // A match may begin behind an open menu, which must stay under the pointer.
    if (headset.recentred || (headset.head.tracked && !this.hasFoundHead)) this.menu.bringInFront();
    this.hasFoundHead ||= headset.head.tracked;

    this.watchControllers(elapsedSeconds);
    for (const side of SIDES) {
      input.armed[side] = scene.you !== NONE && !!weaponOf(scene.world, scene.world.fighters[scene.you], side).offence;
    }

    // Sticks and buttons are read before the menu is worked, so that what closes it does nothing in the match.
    input.read(host.settings, this.playing, this.viewpoint.whereabouts.footing === 'safe', elapsedSeconds);
    this.dojo.read(host.dojo, this.playing, input);
    this.stand.read(host.screening, this.playing, input, elapsedSeconds);
    this.menu.update(headset.head, elapsedSeconds);
    this.replayBoard.update((this.playing && host.screening?.controls) || null, headset.head);
    this.fitting.update(headset, handset, host.settings.seated, elapsedSeconds);
    if (handset.menuPressed) host.togglePause();
    else if (handset.main.wasPressed('upper')) this.menu.screen?.back?.();
    else if (handset.clicked && this.playing) host.toggleReady();
  }

  fillIntent(out: Intent, secondsAgo: number): void {
    this.input.fillIntent(out, secondsAgo);
    if (this.scene) this.viewpoint.beforeTick(this.scene, out.tracking.head.tracked);
  }

  present(scene: Scene, hud: Hud, elapsedSeconds: number): void {
    const { viewpoint, embodiment, headset, input, playing } = this;
    if (this.host.screening) viewpoint.watchFrom(this.stand, scene, input, elapsedSeconds);
    else viewpoint.update(scene, input, elapsedSeconds, this.dojo.roaming);
    this.rig.place(viewpoint.origin, input.yaw, headset.liftMetres);
    this.rig.darken(Math.max(viewpoint.fade, fadeBehind(this.menu.screen)), viewpoint.vignette);
    this.perchFloor.visible = viewpoint.perched;
    copy(this.perchFloor.position, viewpoint.perch);

    embodiment.update(input, viewpoint.origin);
    this.viewOptions.showOwnHands = playing;
    this.viewOptions.showOwnBody = viewpoint.showOwnBody;
    this.viewOptions.hitboxes = this.host.dojo?.hitboxes ?? false;
    this.viewOptions.minds = this.host.settings.minds;
    this.showcase.update(this.menu.panel, viewpoint.origin.y, elapsedSeconds, this.viewOptions);
    feel(input.handset.vibrators, scene.events, scene.you);

    this.lulls.update(scene.world.tick, elapsedSeconds);
    this.hud.draw(hud, this.controllerWatch.prompt, playing, this.lulls.isDue);
    this.dojo.board.draw(playing ? this.host.dojo : null, embodiment.head);
    this.lesson.draw(playing ? hud.lesson : null, embodiment.head, scene, elapsedSeconds);
  }

  cull({ frustum }: Outlook): void {
    this.signs.gather(this.holders, frustum);
  }

  private get playing(): boolean {
    return this.headset.focused && !this.menu.screen;
  }

  private watchControllers(elapsedSeconds: number): void {
    const { host, headset, controllerWatch: watch } = this;
    const { main, off } = this.input.handset;
    const wasLeaving = watch.farewell !== null;
    watch.update(headset, host.settings.oneHanded, elapsedSeconds);
    if (watch.prompt) host.pause();
    if (watch.farewell && !wasLeaving) {
      host.notify(watch.farewell);
      headset.exit();
    }
    if (main.kind && main.kind !== host.settings.controllerKind) host.adjust('controllerKind', main.kind);
    const caveat = off ? null : caveatOf(main);
    if (caveat && caveat !== this.caveat) host.notify(caveat);
    this.caveat = caveat;
  }

  /** It is done in a blink, and the menu stays under the pointer that is changing it. */
  private moveFloor(scene: Scene, raisedMetres: number): void {
    this.input.breakTracking();
    this.viewpoint.reset(scene, this.input);
    this.stand.forget();
    this.menu.raise(raisedMetres);
    this.replayBoard.bringInFront();
    this.hud.bringInFront();
  }

  /** The head is somewhere new in the room without having gone there. The fighter must neither step nor strike. */
  private startAfresh(scene: Scene): void {
    this.input.breakTracking();
    this.viewpoint.reset(scene, this.input);
    this.stand.forget();
    this.replayBoard.bringInFront();
    this.hud.bringInFront();
    this.dojo.board.bringInFront();
    this.lesson.bringInFront();
  }
}
