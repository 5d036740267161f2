import { Soundscape } from '../audio/soundscape.ts';
import type { Catalogue } from '../content/index.ts';
import type { Dojo } from '../features/dojo/dojo.ts';
import type { Screening } from '../features/replay-viewer/shot.ts';
import type { Stage } from '../render/stage.ts';
import { Profile } from '../settings/profile/profile.ts';
import { type SettingName, type Settings, type SettingValue, wantsSoundCues } from '../settings/settings.ts';
import type { OnlineModule } from '../shell/activity.ts';
import type { VrOffer } from '../shell/app.ts';
import type { Device, VrDevice, VrModule } from '../shell/device.ts';
import { watchDrops } from '../shell/files/uploads.ts';
import type { Bout } from '../shell/loaded-match.ts';
import { clamp } from '../sim/math/scalar.ts';
import { chooseMotion, prefersReducedMotion } from '../ui/dom/motion.ts';
import type { LinkReading } from '../ui/hud/hud.ts';
import { Notices } from '../ui/hud/notices.ts';
import type { MenuSound } from '../ui/menu/menu.ts';
import { LeaveGuard } from './browser/leave-guard.ts';
import { Updates } from './browser/updates.ts';
import { DeviceReport } from './diagnostics/device-report.ts';
import { FrameMeter } from './diagnostics/frame-meter.ts';
import { QualityControl } from './diagnostics/quality-control.ts';
import { FlatDevice } from './flat/flat-device.ts';
import { Flow, type FlowHost } from './game.ts';
import { type Snapshot, takeSnapshot } from './snapshot.ts';
import { VrEntry, type VrEntryHost } from './vr/vr-entry.ts';

/** A longer gap between frames was a hidden tab or a stall, and is not played. */
const MAX_FRAME_SECONDS = 0.2;

/** Chromium looks this global up the slow way, every time. */
const clock = performance;

const REPORT_SAVED = 'The report is in your downloads. It holds nothing personal, and has been sent nowhere.';
const CONTEXT_LOST = 'The graphics were interrupted. Play goes on as soon as they are back; if they stay away, reload.';

/** Holds the page's parts together, and runs the frame. */
export class Game implements FlowHost, VrEntryHost {
  readonly content: Catalogue;
  readonly stage: Stage;
  device: Device;
  readonly notices = new Notices();
  readonly profile = new Profile(
    () => localStorage,
    (text) => this.notify(text),
  );
  private readonly sound = new Soundscape(this.profile.settings);
  private readonly vrEntry = new VrEntry(this);
  private readonly report = new DeviceReport();
  private readonly meter = new FrameMeter();
  private readonly quality = new QualityControl();
  private readonly updates = Updates.create();
  private readonly leaveGuard = new LeaveGuard(() => this.warnOfLeaving());
  private readonly flat: FlatDevice;
  private readonly flow: Flow;
  /** The settings that sound and motion were last given. A change replaces the whole record. */
  private followed: Readonly<Settings> | null = null;
  private lastFrameMs: number | null = null;

  constructor(content: Catalogue, stage: Stage, overlay: HTMLElement, loadOnline: () => Promise<OnlineModule>) {
    this.content = content;
    this.stage = stage;
    this.flat = new FlatDevice(this, overlay);
    this.device = this.flat;
    this.flow = new Flow(content, this, loadOnline);
  }

  get settings(): Readonly<Settings> {
    return this.profile.settings;
  }

  get vr(): VrOffer {
    return this.vrEntry.offer;
  }

  get dojo(): Dojo | null {
    return this.flow.dojo;
  }

  get screening(): Screening | null {
    return this.flow.bout.screening;
  }

  get frameFigures(): LinkReading | null {
    return this.meter.reading;
  }

  start(search: string, loadVr: () => Promise<VrModule>): void {
    this.report.errors.watch();
    this.device.activate();
    this.flow.follow(search);
    this.watchContext();
    document.addEventListener('fullscreenchange', () => this.flow.menus.refresh());
    this.watchOtherTabs();
    watchDrops((file) => void this.flow.files.takeDrop(file));
    void this.vrEntry.prepare(loadVr);
    // The window's own animation frames stop in VR; three switches this loop over to the headset's.
    this.stage.renderer.setAnimationLoop((nowMs, xrFrame) => this.frame(nowMs, xrFrame));
  }

  snapshot(): Snapshot {
    const { bout, phase } = this.flow;
    return takeSnapshot(bout.session, bout.history, phase, this.device);
  }

  show(bout: Bout): void {
    this.stage.scene.add(bout.view.root);
    this.stage.compile();
    this.quality.rest(this.device);
    this.device.beginMatch(bout.session, bout.isBackdrop);
  }

  /** Coming out of VR waits for the player to find the keyboard. */
  useDevice(headset: VrDevice | null): void {
    const next = headset ?? this.flat;
    if (next === this.device) return;
    if (!headset) this.flow.leaveHeadset();
    this.device.deactivate();
    this.device = next;
    // The window and the headset need not count time from the same moment.
    this.lastFrameMs = null;
    next.activate();
    this.stage.compile();
    next.beginMatch(this.flow.bout.session, this.flow.bout.isBackdrop);
    if (headset) this.flow.greetHeadset();
    this.flow.menus.refresh();
  }

  onVrOfferChanged(): void {
    this.flat.offerVr(this.vr);
    this.flow.menus.refresh();
  }

  pause(): void {
    this.flow.pause();
  }

  togglePause(): void {
    if (this.flow.activity.isPaused) this.flow.resume();
    else this.flow.pause();
  }

  toggleReady(): void {
    this.flow.activity.toggleReady?.();
  }

  adjust(name: SettingName, value: SettingValue): void {
    this.flow.changeSetting(name, value);
  }

  changeSetting(name: SettingName, value: SettingValue): void {
    this.profile.change(name, value);
  }

  notify(text: string): void {
    this.notices.add(text);
  }

  playUi(sound: MenuSound): void {
    this.sound.playUi(sound);
  }

  saveDeviceReport(): void {
    this.report.save(this.stage, this.vrEntry.device?.report() ?? null);
    this.notify(REPORT_SAVED);
  }

  private frame(nowMs: number, xrFrame: XRFrame | undefined): void {
    const beganMs = clock.now();
    const gapMs = nowMs - (this.lastFrameMs ?? nowMs);
    const elapsedSeconds = clamp(gapMs / 1000, 0, MAX_FRAME_SECONDS);
    this.lastFrameMs = nowMs;
    this.stage.setQuality(this.quality.qualityFor(this.device, this.settings));
    this.flow.update(elapsedSeconds);
    this.notices.update(elapsedSeconds);
    this.followSettings();
    this.leaveGuard.update(this.flow.stake !== null);
    // A reload would end a VR session.
    this.updates?.update(
      elapsedSeconds,
      this.flow.phase !== 'countdown',
      this.flow.isAtTitle && this.device === this.flat && !this.flow.holdsRecordings,
    );
    this.device.readInput(this.flow.bout.session, elapsedSeconds, xrFrame);

    // Read only now, since the input may have pressed a button that starts another match.
    const { device } = this;
    const { bout } = this.flow;
    const { session, view, reader } = bout;
    bout.advance(device, elapsedSeconds);
    this.flow.activity.afterTicks?.();
    reader.hud.notices = this.notices.shown;
    const shown = bout.screening?.scene ?? session;
    const playedSeconds = (bout.screening ?? this.dojo)?.playedSeconds ?? elapsedSeconds;
    const cued = wantsSoundCues(this.settings) && !bout.isBackdrop;
    reader.hud.soundCue = cued ? reader.soundCues.update(session, device.listener, elapsedSeconds) : null;
    device.viewOptions.still = prefersReducedMotion();
    device.present(shown, reader.hud, elapsedSeconds);
    const outlook = this.stage.look();
    device.cull?.(outlook);
    view.update(shown, shown.world.frozen ? 0 : playedSeconds, device.viewOptions, elapsedSeconds, outlook);
    this.sound.update(session, device.listener, elapsedSeconds, bout.isBackdrop);
    this.stage.draw();
    const scriptMs = clock.now() - beganMs;
    // A headset slows the frames of a game that its own menu has paused.
    if (this.flow.activity.isPaused) this.quality.rest(device);
    else this.quality.add(device, this.settings, gapMs, scriptMs);
    if (!this.flow.menus.isOpen) this.report.addFrame(device.kind, gapMs, scriptMs);
    if (this.settings.frameFigures)
      this.meter.add(gapMs, scriptMs, this.stage.renderer.info.render, this.stage.quality.name);
    else this.meter.clear();
    device.drawOver?.(elapsedSeconds);
  }

  private warnOfLeaving(): void {
    const lost = this.flow.stake === 'match' ? 'the match' : 'the recordings that you have not saved';
    this.pause();
    this.notify(`Go back again to leave the game, and ${lost}.`);
  }

  private followSettings(): void {
    if (this.followed === this.settings) return;
    this.followed = this.settings;
    this.sound.setLevels(this.settings);
    chooseMotion(this.settings);
  }

  /** A page that was frozen, or kept for the Back button, has missed the storage events of that time. */
  private watchOtherTabs(): void {
    for (const type of ['storage', 'pageshow', 'focus']) {
      window.addEventListener(type, () => {
        const before = this.settings;
        this.profile.catchUp();
        if (this.settings !== before) this.flow.menus.refresh();
      });
    }
  }

  /** three rebuilds everything on a restored context by itself. Until then nobody should have to fight blind. */
  private watchContext(): void {
    let wasPlaying = false;
    this.stage.canvas.addEventListener('webglcontextlost', () => {
      wasPlaying = !this.flow.menus.isOpen;
      this.report.errors.add('The WebGL context was lost');
      this.pause();
      this.notify(CONTEXT_LOST);
    });
    this.stage.canvas.addEventListener('webglcontextrestored', () => {
      this.notices.remove(CONTEXT_LOST);
      this.stage.compile();
      if (wasPlaying && !document.hidden) this.flow.resume();
    });
  }
}
