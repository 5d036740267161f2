// A file that a player can attach to a bug report. It holds no name, address, room, setting or measure of their body.
import type { HeadsetLog } from '../../../xr/headset-log.ts';
import { GAME_VERSION } from '../../match/version.ts';
import type { Stage } from '../../render/stage.ts';
import type { DeviceKind } from '../../settings/bindings/controls-help.ts';
import { datedName, download } from '../../shell/files/downloads.ts';
import { ErrorLog } from './error-log.ts';
import { FrameTimes } from './frame-times.ts';

function describeGraphics({ renderer, canvas, quality }: Stage) {
  const gl = renderer.getContext();
  const name = gl.getExtension('WEBGL_debug_renderer_info')?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER;
  return { gpu: gl.getParameter(name), pixels: [canvas.width, canvas.height], quality: quality.name };
}

const describeDevice = () => ({
  userAgent: navigator.userAgent,
  cores: navigator.hardwareConcurrency,
  touchPoints: navigator.maxTouchPoints,
  window: [window.innerWidth, window.innerHeight],
  pixelRatio: window.devicePixelRatio,
  secureContext: window.isSecureContext,
  hasWebXr: 'xr' in navigator,
});

/** A page on plain HTTP may have no access to gamepads. */
const describeGamepads = () =>
  (navigator.getGamepads?.() ?? [])
    .filter((pad) => pad !== null)
    .map(({ id, mapping, axes, buttons }) => ({ id, mapping, axes: axes.length, buttons: buttons.length }));

export class DeviceReport {
  readonly errors = new ErrorLog();
  /** Null where there is no VR. */
  headset: HeadsetLog | null = null;
  private readonly frames = new Map<DeviceKind, { readonly frame: FrameTimes; readonly script: FrameTimes }>();

  /** `gapMs` is the time since the frame before, and `scriptMs` how much of it the game's own code took. */
  addFrame(kind: DeviceKind, gapMs: number, scriptMs: number): void {
    if (gapMs <= 0) return;
    const times = this.frames.get(kind) ?? { frame: new FrameTimes(), script: new FrameTimes() };
    this.frames.set(kind, times);
    times.frame.add(gapMs);
    times.script.add(scriptMs);
  }

  save(stage: Stage): void {
    const frames = [...this.frames].map(([kind, { frame, script }]) => [
      kind,
      { count: frame.count, frameMs: frame.report(), scriptMs: script.report() },
    ]);
    const report = {
      game: GAME_VERSION,
      device: describeDevice(),
      graphics: describeGraphics(stage),
      gamepads: describeGamepads(),
      vr: this.headset?.report() ?? null,
      frames: Object.fromEntries(frames),
      errors: this.errors.entries,
    };
    download(datedName(new Date(), '-report.json'), JSON.stringify(report, null, 2), 'application/json');
  }
}
