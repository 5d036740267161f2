import { Group } from 'three';
import { ComfortRig } from '../../../xr/comfort-rig.ts';
import { Headset } from '../../../xr/headset.ts';
import type { Scene } from '../../host/session.ts';
import { VR_CONTROLS, VR_ROOM_KEYS, VrInput } from '../../input/vr/vr-input.ts';
import { type Intent, LEFT } from '../../sim/intent.ts';
import { copy } from '../../sim/math/vec3.ts';
import { NONE } from '../../sim/specs.ts';
import { type Hud, linkToShow } from '../../ui/hud.ts';
import type { Screen } from '../../ui/menu.ts';
import { Captions } from '../../ui/panels/captions.ts';
import { Gauge } from '../../ui/panels/gauge.ts';
import { LinkPlate } from '../../ui/panels/link-plate.ts';
import { MenuPanel } from '../../ui/panels/menu-panel.ts';
import { RoomBoard } from '../../ui/panels/room-board.ts';
import { Scoreboard } from '../../ui/panels/scoreboard.ts';
import type { ViewOptions } from '../../view/view-options.ts';
import type { DeviceHost, VrDevice } from '../device.ts';
import { Embodiment } from './embodiment.ts';
import { FEEL, feel } from './haptics.ts';
import { createPerchFloor } from './perch.ts';
import { Viewpoint } from './viewpoint.ts';
import { VrDojo } from './vr-dojo.ts';

const PICK_UP = 'Pick up your controllers to go on.';
/** Controllers take a moment to appear when a session begins or gets its focus back. */
const EMPTY_HANDED_SECONDS = 0.75;

/** A panel is drawn over everything, which the eyes accept more easily when what it covers is dim. */
const MENU_FADE = 0.55;

/** Plays the game through a headset. */
export class HeadsetDevice implements VrDevice {
  readonly kind = 'vr';
  readonly controls = VR_CONTROLS;
  readonly viewOptions: ViewOptions;
  private readonly host: DeviceHost;
  private readonly headset: Headset;
  private readonly input: VrInput;
  private readonly menu: MenuPanel;
  private readonly vibrators;
  private readonly viewpoint = new Viewpoint();
  private readonly embodiment = new Embodiment();
  private readonly rig = new ComfortRig();
  private readonly captions = new Captions(VR_CONTROLS);
  private readonly gauge = new Gauge();
  private readonly scoreboard = new Scoreboard();
  private readonly roomBoard = new RoomBoard(VR_ROOM_KEYS);
  private readonly linkPlate = new LinkPlate();
  private readonly framePlate = new LinkPlate(1);
  private readonly dojo = new VrDojo();
  private readonly perchFloor = createPerchFloor();
  private readonly root = new Group();
  private scene: Scene | null = null;
  /** The way that the player is to face, until the headset has said where their head is. */
  private wantedViewYaw: number | null = null;
  private emptyHandedSeconds = 0;

  constructor(host: DeviceHost) {
    const { renderer, scene, camera } = host.stage;
    const profilesUrl = new URL('controllers/', document.baseURI).href;
    this.host = host;
    this.headset = new Headset({ renderer, scene, camera, profilesUrl, onInterrupted: () => host.pause() });
    this.input = new VrInput(this.headset);
    this.vibrators = [this.headset.left.vibrator, this.headset.right.vibrator];
    this.menu = new MenuPanel([this.headset.left, this.headset.right], (what, { vibrator }) => {
      vibrator.play(FEEL[what]);
      host.playUi(what === 'clicked' ? 'confirm' : 'move');
    });
    this.viewOptions = {
      hitboxes: false,
      eye: this.viewpoint.eye,
      embodied: this.embodiment.grips,
      showOwnBody: false,
      showOwnHands: true,
      showPlates: true,
    };
    this.rig.root.add(this.menu.root, this.captions.root);
    this.root.add(
      this.rig.root,
      this.gauge.root,
      this.linkPlate.root,
      this.framePlate.root,
      this.dojo.board.root,
      this.scoreboard.root,
      this.roomBoard.root,
      this.perchFloor,
    );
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

  activate(): void {
    this.host.stage.scene.add(this.root);
    this.rig.carry(this.host.stage.camera);
    this.emptyHandedSeconds = 0;
  }

  deactivate(): void {
    this.menu.show(null);
    this.rig.release(this.host.stage.camera);
    this.root.removeFromParent();
  }

  beginMatch(scene: Scene, isBackdrop: boolean): void {
    this.viewOptions.showPlates = !isBackdrop;
    this.scene = scene;
    this.scoreboard.hang(scene.world.arena.killRadius);
    this.roomBoard.hang(scene.world.arena.killRadius);
    this.wantedViewYaw = scene.you === NONE ? this.viewYaw : scene.world.fighters[scene.you].yaw;
    this.input.face(this.wantedViewYaw);
    this.startAfresh(scene);
  }

  showMenu(screen: Screen | null): void {
    this.menu.show(screen);
  }

  readInput(scene: Scene, elapsedSeconds: number, xrFrame: XRFrame | undefined): void {
    const { headset, host } = this;
    if (xrFrame) headset.read(xrFrame, elapsedSeconds);
    if (this.wantedViewYaw !== null && headset.head.tracked) {
      this.input.face(this.wantedViewYaw);
      this.wantedViewYaw = null;
      this.startAfresh(scene);
    } else if (headset.recentred) {
      this.startAfresh(scene);
    }

    const emptyHanded = headset.focused && !headset.left.connected && !headset.right.connected;
    this.emptyHandedSeconds = emptyHanded ? this.emptyHandedSeconds + elapsedSeconds : 0;
    if (this.emptyHandedSeconds > EMPTY_HANDED_SECONDS) host.pause();

    // Sticks and buttons are read before the menu is worked, so that what closes it does nothing in the match.
    this.input.read(elapsedSeconds, this.playing);
    this.dojo.read(host.dojo, this.playing, headset, this.input, elapsedSeconds);
    this.menu.update(headset.head, elapsedSeconds);
    if (headset.left.wasPressed('upper')) host.togglePause();
    else if (headset.right.wasPressed('upper')) this.menu.screen?.back?.();
    else if (headset.right.wasPressed('stick') && this.playing) host.toggleReady();
  }

  fillIntent(out: Intent, secondsAgo: number): void {
    this.input.fillIntent(out, secondsAgo);
    if (this.scene) this.viewpoint.beforeTick(this.scene, out.tracking.head.tracked);
  }

  present(scene: Scene, hud: Hud, elapsedSeconds: number): void {
    const { viewpoint, embodiment, headset, input, playing } = this;
    viewpoint.update(scene, input, elapsedSeconds, this.dojo.roaming);
    this.rig.place(viewpoint.origin, input.yaw);
    this.rig.darken(Math.max(viewpoint.fade, this.menu.screen?.look === 'panel' ? MENU_FADE : 0), viewpoint.vignette);
    this.perchFloor.visible = viewpoint.perched;
    copy(this.perchFloor.position, viewpoint.perch);

    embodiment.update(headset, viewpoint.origin, input.yaw);
    this.viewOptions.showOwnHands = playing;
    this.viewOptions.showOwnBody = viewpoint.showOwnBody;
    this.viewOptions.hitboxes = this.host.dojo?.hitboxes ?? false;
    feel(this.vibrators, scene.events, scene.you);

    const prompt = this.emptyHandedSeconds > EMPTY_HANDED_SECONDS ? PICK_UP : null;
    this.captions.draw(hud, prompt, playing, headset.head);
    this.gauge.draw(hud, playing, viewpoint.eye, embodiment.grips[LEFT].position);
    this.scoreboard.root.visible = playing;
    this.scoreboard.draw(hud.fighters);
    this.roomBoard.draw(playing ? hud.room : null);
    const link = playing ? linkToShow(hud, this.host.settings.linkFigures) : null;
    this.linkPlate.draw(link, viewpoint.eye, embodiment.grips[LEFT].position);
    this.framePlate.draw(this.host.frameFigures, viewpoint.eye, embodiment.grips[LEFT].position);
    this.dojo.board.draw(playing ? this.host.dojo : null, embodiment.head);
  }

  private get playing(): boolean {
    return this.headset.focused && !this.menu.screen;
  }

  /** The head is somewhere new in the room without having gone there. The fighter must neither step nor strike. */
  private startAfresh(scene: Scene): void {
    this.input.breakTracking();
    this.viewpoint.reset(scene, this.input);
    this.menu.bringInFront();
    this.captions.bringInFront();
    this.dojo.board.bringInFront();
  }
}
