import { type Settings, wantsSoundCues } from '../settings/settings.ts';
import type { Device } from '../shell/device.ts';
import { watchDrops } from '../shell/files/uploads.ts';
import { clamp } from '../sim/math/scalar.ts';
import { chooseMotion, prefersReducedMotion } from '../ui/dom/motion.ts';
import { LeaveGuard } from './browser/leave-guard.ts';
import { Updates } from './browser/updates.ts';
import { FrameMeter } from './diagnostics/frame-meter.ts';
import type { Game } from './game.ts';

/** A longer gap between frames was a hidden tab or a stall, and is not played. */
const MAX_FRAME_SECONDS = 0.2;

const CONTEXT_LOST = 'The graphics were interrupted. Play goes on as soon as they are back; if they stay away, reload.';

/** Drives the game from the browser's frames and events. */
export class GameLoop {
  private readonly game: Game;
  private readonly meter = new FrameMeter();
  private readonly updates = Updates.create();
  private readonly leaveGuard = new LeaveGuard(() => this.warnOfLeaving());
  /** The settings that audio and motion were last given. A change replaces the whole record. */
  private appliedSettings: Readonly<Settings> | null = null;
  private lastFrameMs = 0;
  private lastDevice: Device | null = null;

  constructor(game: Game) {
    this.game = game;
  }

  start(): void {
    const { game } = this;
    this.watchContext();
    this.watchOtherTabs();
    document.addEventListener('fullscreenchange', () => game.menus.refresh());
    watchDrops((file, folder) => void game.onFileDropped(file, folder));
    // The window's own animation frames stop in VR; three switches this loop over to the headset's.
    game.stage.renderer.setAnimationLoop((nowMs, xrFrame) => this.frame(nowMs, xrFrame));
  }

  private frame(nowMs: number, xrFrame: XRFrame | undefined): void {
    const { game } = this;
    const beganMs = performance.now();
    // The window and the headset need not count time from the same moment.
    const gapMs = game.device === this.lastDevice ? nowMs - this.lastFrameMs : 0;
    const elapsedSeconds = clamp(gapMs / 1000, 0, MAX_FRAME_SECONDS);
    this.lastFrameMs = nowMs;
    this.lastDevice = game.device;

    game.stage.setQuality(game.quality.qualityFor(game.device, game.profile.settings));
    game.update(elapsedSeconds);
    game.notices.update(elapsedSeconds);
    this.applySettings();
    this.leaveGuard.update(game.unsavedWork !== null);
    // A reload would end a VR session.
    const mayReload = game.isAtTitle && game.device.kind !== 'vr' && !game.holdsRecordings;
    this.updates?.update(elapsedSeconds, game.activity.phase !== 'countdown', mayReload);
    game.device.readInput(game.match.session, elapsedSeconds, xrFrame);
    game.match.advance(game.device, elapsedSeconds);
    game.activity.afterTicks?.();
    this.draw(elapsedSeconds);
    this.measure(gapMs, performance.now() - beganMs);
    game.device.drawOver?.(elapsedSeconds);
  }

  private draw(elapsedSeconds: number): void {
    const { activity, audio, device, match, notices, profile, stage } = this.game;
    const { session, view, reader, playback, isBackdrop } = match;
    const { hud } = reader;
    const scene = playback?.scene ?? session;
    const playedSeconds = (playback ?? activity).playedSeconds ?? elapsedSeconds;
    const showsCues = wantsSoundCues(profile.settings) && !isBackdrop;
    hud.notices = notices.shown;
    hud.frameStats = this.meter.reading;
    hud.soundCue = showsCues ? reader.soundCues.update(session, device.listener, elapsedSeconds) : null;
    device.viewOptions.still = prefersReducedMotion();
    // The player's own view may have turned their fighter again since it landed, so the way to face is the landing's.
    if (view.follow(scene.world, elapsedSeconds))
      device.beginMatch(scene, isBackdrop, scene.world.arena.whole.spawns[scene.you]?.yaw);
    device.present(scene, hud, elapsedSeconds);
    const renderView = stage.look();
    device.cull?.(renderView);
    view.update(scene, scene.world.frozen ? 0 : playedSeconds, device.viewOptions, elapsedSeconds, renderView);
    audio.update(session, device.listener, elapsedSeconds, isBackdrop);
    stage.draw();
  }

  private measure(gapMs: number, scriptMs: number): void {
    const { activity, device, menus, profile, quality, report, stage } = this.game;
    // A headset slows the frames of a game that its own menu has paused.
    const { loading, curtain } = this.game.match.view;
    if (activity.isPaused || loading || curtain > 0) quality.rest(device);
    else quality.add(device, profile.settings, gapMs, scriptMs);
    if (!menus.isOpen) report.addFrame(device.kind, gapMs, scriptMs);
    if (profile.settings.frameFigures) this.meter.add(gapMs, scriptMs, stage.renderer.info.render, stage.quality.name);
    else this.meter.clear();
  }

  private warnOfLeaving(): void {
    const { activity, notices, unsavedWork } = this.game;
    const lost = unsavedWork === 'match' ? 'the match' : 'the recordings that you have not saved';
    activity.pause();
    notices.add(`Go back again to leave the game, and ${lost}.`);
  }

  private applySettings(): void {
    const { settings } = this.game.profile;
    if (settings === this.appliedSettings) return;
    this.appliedSettings = settings;
    this.game.audio.setLevels(settings);
    chooseMotion(settings);
  }

  /** A page that was frozen, or kept for the Back button, has missed the storage events of that time. */
  private watchOtherTabs(): void {
    const { profile, menus } = this.game;
    for (const type of ['storage', 'pageshow', 'focus']) {
      window.addEventListener(type, () => {
        const before = profile.settings;
        profile.syncFromStorage();
        if (profile.settings !== before) menus.refresh();
      });
    }
  }

  /** three rebuilds everything on a restored context by itself. Until then the match is paused. */
  private watchContext(): void {
    const { game } = this;
    let wasPlaying = false;
    game.stage.canvas.addEventListener('webglcontextlost', () => {
      wasPlaying = !game.menus.isOpen;
      game.report.errors.add('The WebGL context was lost');
      game.activity.pause();
      game.notices.add(CONTEXT_LOST);
    });
    game.stage.canvas.addEventListener('webglcontextrestored', () => {
      game.notices.remove(CONTEXT_LOST);
      void game.stage.compile();
      if (wasPlaying && !document.hidden) game.activity.resume();
    });
  }
}
