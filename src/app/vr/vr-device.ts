import { Group } from 'three';
import { ComfortRig } from '../../../xr/comfort-rig.ts';
import { Headset } from '../../../xr/headset.ts';
import { HeadsetLog } from '../../../xr/headset-log.ts';
import { MEASURING_SCREEN, type MeasuringListener } from '../../input/vr/measuring.ts';
import { liftOf } from '../../input/vr/stature.ts';
import { VrInput } from '../../input/vr/vr-input.ts';
import type { MatchScene } from '../../match/session.ts';
import type { RenderView } from '../../render/render-view.ts';
import { Throttle } from '../../render/throttle.ts';
import type { ViewOptions } from '../../render/view-options.ts';
import { togglePause } from '../../shell/activity.ts';
import type { App } from '../../shell/app.ts';
import type { Device } from '../../shell/device.ts';
import type { VrHost, VrOverlay, VrOverlayFactory } from '../../shell/overlay.ts';
import { type Intent, SIDES } from '../../sim/intent.ts';
import { copy } from '../../sim/math/vec3.ts';
import { NONE } from '../../sim/specs.ts';
import { weaponOf } from '../../sim/state/world.ts';
import type { Hud } from '../../ui/hud/hud.ts';
import type { Screen } from '../../ui/menu/menu.ts';
import { type Feedback, MenuPanel } from '../../ui/panels/menu-panel.ts';
import { SignBatch } from '../../ui/panels/sign-batch.ts';
import { BodyCalibration } from './body-calibration.ts';
import { ControllerWatch, caveatOf } from './controller-watch.ts';
import { FEEL, feel } from './haptics.ts';
import { LocalAvatar } from './local-avatar.ts';
import { SteelHaptics } from './steel-haptics.ts';
import { createPerchFloor } from './viewpoint/perch.ts';
import { Viewpoint } from './viewpoint/viewpoint.ts';
import { VrHud } from './vr-hud.ts';
import { VrShowcase } from './vr-showcase.ts';

/** A panel is drawn without depth testing. Dimming the scene behind it eases the conflict of depth cues. */
const MENU_FADE = 0.55;

const SITTING_OUT = 'Move a hand or a stick to step back into your fighter.';

/** The fade would dim a figure too. */
const fadeBehind = (screen: Screen | null): number => (screen?.look === 'panel' && !screen.figure ? MENU_FADE : 0);

/** Plays the game through a headset. */
export class VrDevice implements Device {
  readonly kind = 'vr';
  readonly viewOptions: ViewOptions;
  readonly log = new HeadsetLog();
  private readonly app: App;
  readonly headset: Headset;
  private readonly input: VrInput;
  private readonly menu: MenuPanel;
  private readonly viewpoint: Viewpoint;
  private readonly hud: VrHud;
  private readonly showcase: VrShowcase;
  private readonly calibration = new BodyCalibration();
  private readonly steelHaptics = new SteelHaptics();
  private readonly avatar = new LocalAvatar();
  private readonly rig = new ComfortRig();
  private readonly perchFloor = createPerchFloor();
  readonly root = new Group();
  private readonly signs = new SignBatch();
  private readonly holders: readonly Group[];
  private readonly overlays: readonly VrOverlay[];
  private readonly throttle = new Throttle();
  private scene: MatchScene | null = null;
  /** The yaw to face once the headset has reported a head pose. */
  private wantedViewYaw: number | null = null;
  private controllerWatch = new ControllerWatch();
  private caveat: string | null = null;
  private hasFoundHead = false;
  private showsBackdrop = false;

  constructor(app: App, overlays: readonly VrOverlayFactory[]) {
    this.app = app;
    this.headset = new Headset(app.stage.renderer.xr, () => app.activity.pause());
    this.input = new VrInput(this.headset);
    this.viewpoint = new Viewpoint(app.profile);
    this.hud = new VrHud(app.profile, this.input, this.viewpoint, this.avatar);
    const feedback: Feedback = (what, { vibrator }) => {
      vibrator.play(FEEL[what]);
      app.audio.playUi(what === 'clicked' ? 'confirm' : 'move');
    };
    this.menu = new MenuPanel(this.input.handset.controllers, feedback);
    this.viewOptions = {
      hitboxes: false,
      minds: false,
      eye: this.viewpoint.eye,
      embodied: this.avatar.grips,
      firstPerson: false,
      showOwnBody: false,
      showOwnHands: true,
      showPlates: true,
    };
    this.showcase = new VrShowcase();
    this.root.add(this.showcase.root, this.signs.root);
    this.rig.root.add(this.menu.root, this.hud.inRoom);
    this.root.add(this.rig.root, this.hud.inArena, this.perchFloor);
    this.holders = [this.root, this.hud.signs];
    const host: VrHost = {
      input: this.input,
      headInRoom: this.headset.head,
      headInArena: this.avatar.head,
      feedback,
      scoreboard: this.hud.scoreboard,
      inRoom: this.rig.root,
      inArena: this.root,
      signs: this.hud.signs,
    };
    this.overlays = overlays.map((create) => create(host));
  }

  get controls(): Device['controls'] {
    return this.input.handset.layout.controls;
  }

  get layout(): Device['layout'] {
    return this.input.handset.layout;
  }

  get hertz(): number {
    return this.headset.hertz;
  }

  get viewYaw(): number {
    return this.input.viewYaw;
  }

  get listener(): Device['listener'] {
    return this.avatar.head;
  }

  activate(): void {
    this.app.stage.scene.add(this.root);
    this.rig.carry(this.app.stage.camera);
    this.controllerWatch = new ControllerWatch();
    this.hasFoundHead = false;
  }

  deactivate(): void {
    this.showMenu(null);
    this.rig.release(this.app.stage.camera);
    this.root.removeFromParent();
  }

  beginMatch(scene: MatchScene, isBackdrop: boolean, yaw?: number): void {
    // The title panel is placed at a different height from other menus.
    if (isBackdrop && !this.showsBackdrop) this.menu.bringInFront();
    this.showsBackdrop = isBackdrop;
    this.viewOptions.showPlates = !isBackdrop;
    this.scene = scene;
    this.hud.hang(scene.world.arena.whole);
    this.wantedViewYaw = scene.you === NONE ? this.viewYaw : (yaw ?? scene.world.fighters[scene.you].yaw);
    this.input.face(this.wantedViewYaw);
    this.resetTracking(scene);
  }

  showMenu(screen: Screen | null): void {
    if (screen?.id !== MEASURING_SCREEN) this.calibration.stop();
    this.menu.show(screen);
    this.showcase.show(this.app.content, screen);
    // The results have their own figure of the winner, and their panel would be painted over anyone who stood nearer.
    this.viewOptions.arenaOnly = screen?.figure?.triumphant;
  }

  measure(listener: MeasuringListener): void {
    this.calibration.start(listener);
  }

  readInput(scene: MatchScene, elapsedSeconds: number, xrFrame: XRFrame | undefined): void {
    const { headset, app, input } = this;
    const { handset } = input;
    const liftBefore = headset.liftMetres;
    headset.liftMetres = liftOf(app.profile.settings);
    headset.keepPace(app.stage.quality);
    if (xrFrame) {
      headset.read(xrFrame, elapsedSeconds);
      this.log.add(headset);
    }
    if (headset.liftMetres !== liftBefore) this.moveFloor(scene, headset.liftMetres - liftBefore);
    if (this.wantedViewYaw !== null && headset.head.tracked) {
      this.input.face(this.wantedViewYaw);
      this.wantedViewYaw = null;
      this.resetTracking(scene);
    } else if (headset.recentred) {
      this.resetTracking(scene);
    }
    // A match may begin behind an open menu, which must stay under the pointer.
    if (headset.recentred || (headset.head.tracked && !this.hasFoundHead)) this.menu.bringInFront();
    this.hasFoundHead ||= headset.head.tracked;

    this.watchControllers(elapsedSeconds);
    for (const side of SIDES) {
      input.armed[side] = scene.you !== NONE && !!weaponOf(scene.world, scene.world.fighters[scene.you], side).offence;
    }

    // Sticks and buttons are read before the menu is, so that the press which closes it does nothing in the match.
    input.read(app.profile.settings, this.playing, this.viewpoint.recovery.footing === 'safe', elapsedSeconds);
    for (const overlay of this.overlays) overlay.readInput?.(this.playing, elapsedSeconds);
    this.menu.update(headset.head, elapsedSeconds);
    for (const overlay of this.overlays) overlay.updatePointers?.(this.playing);
    this.calibration.update(headset, handset, app.profile.settings.seated, elapsedSeconds);
    if (handset.menuPressed) togglePause(app.activity);
    else if (handset.main.wasPressed('upper')) this.menu.screen?.back?.();
    else if (handset.clicked && this.playing) app.activity.run?.('ready');
  }

  fillIntent(out: Intent, secondsAgo: number): void {
    this.input.fillIntent(out, secondsAgo);
    if (this.scene) this.viewpoint.beforeTick(this.scene, out.tracking.head.tracked);
  }

  present(scene: MatchScene, hud: Hud, elapsedSeconds: number): void {
    const { viewpoint, avatar, headset, input, playing } = this;
    const spectator = this.overlays.find((overlay) => overlay.spectator)?.spectator;
    if (spectator) viewpoint.spectate(spectator, scene, input, elapsedSeconds);
    else viewpoint.update(scene, input, elapsedSeconds, this.overlays.find((overlay) => overlay.roaming)?.roaming);
    this.rig.place(viewpoint.origin, input.yaw, headset.liftMetres);
    const { curtain } = this.app.match.view;
    this.rig.darken(Math.max(viewpoint.fade, curtain, fadeBehind(this.menu.screen)), viewpoint.vignette);
    this.perchFloor.visible = viewpoint.perched;
    copy(this.perchFloor.position, viewpoint.perch);

    avatar.update(input, viewpoint.origin);
    this.viewOptions.showOwnHands = playing || this.menu.screen?.showsWeapons === true;
    this.viewOptions.ownBody = this.app.profile.settings.ownBody;
    this.viewOptions.showOwnBody = viewpoint.showOwnBody;
    this.viewOptions.awayLag = viewpoint.isAway ? viewpoint.bodyLag : null;
    this.viewOptions.hitboxes = this.app.activity.hitboxes ?? false;
    this.viewOptions.minds = this.app.profile.settings.minds;
    this.showcase.update(this.menu.panel, viewpoint.origin.y, elapsedSeconds, this.viewOptions);
    feel(input.handset.vibrators, scene);
    if (playing && !spectator) this.steelHaptics.update(input.handset.vibrators, scene);
    this.hud.flaws.draw(scene, playing, viewpoint.eye, elapsedSeconds, hud.callOut !== null);

    const prompt = this.controllerWatch.prompt ?? (playing && viewpoint.isSittingOut ? SITTING_OUT : null);
    this.hud.draw(hud, prompt, playing, this.throttle.isDue(elapsedSeconds));
    for (const overlay of this.overlays) overlay.draw?.(playing, scene, elapsedSeconds);
  }

  cull({ frustum }: RenderView): void {
    this.signs.gather(this.holders, frustum);
  }

  private get playing(): boolean {
    return this.headset.focused && !this.menu.screen;
  }

  private watchControllers(elapsedSeconds: number): void {
    const { app, headset, controllerWatch: watch } = this;
    const { main, off } = this.input.handset;
    const wasLeaving = watch.exitReason !== null;
    watch.update(headset, app.profile.settings.oneHanded, elapsedSeconds);
    if (watch.prompt) app.activity.pause();
    if (watch.exitReason && !wasLeaving) {
      app.notices.add(watch.exitReason);
      headset.exit();
    }
    if (main.kind && main.kind !== app.profile.settings.controllerKind) app.changeSetting('controllerKind', main.kind);
    const caveat = off ? null : caveatOf(main);
    if (caveat && caveat !== this.caveat) app.notices.add(caveat);
    this.caveat = caveat;
  }

  /** A blink hides the change, and the menu moves too, to stay under the pointer. */
  private moveFloor(scene: MatchScene, raisedMetres: number): void {
    this.input.breakTracking();
    this.viewpoint.reset(scene, this.input);
    this.menu.raise(raisedMetres);
    for (const overlay of this.overlays) overlay.onFloorMoved?.();
    this.hud.bringInFront();
  }

  /** The head's position has jumped without real motion. That must not count as a step or a swing. */
  private resetTracking(scene: MatchScene): void {
    this.input.breakTracking();
    this.viewpoint.reset(scene, this.input);
    this.hud.bringInFront();
    for (const overlay of this.overlays) overlay.bringInFront?.();
  }
}
