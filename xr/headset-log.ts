// What a headset offered and how well it tracked, for a report. It keeps counts, and never a pose.
import { kindOf } from './controls.ts';
import type { Headset } from './headset.ts';
import type { PoseSource, TrackedPose } from './tracked-pose.ts';

const TRACKED = ['head', 'left', 'right'] as const;

const describeInput = (source: XRInputSource) => ({
  handedness: source.handedness,
  targetRayMode: source.targetRayMode,
  profiles: [...source.profiles],
  readAs: kindOf(source),
  mapping: source.gamepad?.mapping ?? null,
  axes: source.gamepad?.axes.length ?? 0,
  buttons: source.gamepad?.buttons.length ?? 0,
  hapticActuators: source.gamepad?.hapticActuators?.length ?? 0,
  vibrationActuator: !!source.gamepad?.vibrationActuator,
});

const describeSession = ({ enabledFeatures, frameRate, supportedFrameRates, renderState }: XRSession) => ({
  features: [...(enabledFeatures ?? [])],
  frameRate: frameRate ?? null,
  supportedFrameRates: [...(supportedFrameRates ?? [])],
  layer: renderState.layers?.length ? 'projection' : 'base',
});

class PoseCount {
  private readonly frames: Record<PoseSource, number> = { seen: 0, estimated: 0, missing: 0 };
  private leaps = 0;

  add({ source, leapt }: TrackedPose): void {
    this.frames[source]++;
    if (leapt) this.leaps++;
  }

  report() {
    const { seen, estimated, missing } = this.frames;
    const frames = seen + estimated + missing;
    const percent = (count: number): number => Math.round((1000 * count) / Math.max(1, frames)) / 10;
    return { frames, estimatedPercent: percent(estimated), missingPercent: percent(missing), leaps: this.leaps };
  }
}

export class HeadsetLog {
  /** It can still be asked what it had after it has ended. */
  private session: XRSession | null = null;
  /** By hand and profile, so that a controller which sleeps and wakes is listed once. */
  private readonly inputs = new Map<string, XRInputSource>();
  private readonly counts = { head: new PoseCount(), left: new PoseCount(), right: new PoseCount() };

  add(headset: Headset): void {
    this.session = headset.session;
    if (!headset.focused) return;
    for (const source of headset.session?.inputSources ?? []) {
      this.inputs.set(`${source.handedness} ${source.profiles[0]}`, source);
    }
    for (const name of TRACKED) this.counts[name].add(name === 'head' ? headset.head : headset[name].grip);
  }

  report() {
    if (!this.session) return null;
    return {
      ...describeSession(this.session),
      inputs: [...this.inputs.values()].map(describeInput),
      poses: Object.fromEntries(TRACKED.map((name) => [name, this.counts[name].report()])),
    };
  }
}
