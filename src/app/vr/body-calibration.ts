import type { Headset } from '../../../xr/headset.ts';
import type { Handset } from '../../input/vr/handset.ts';
import type { MeasuringListener } from '../../input/vr/measuring.ts';
import { TapeMeasure } from '../../input/vr/stature.ts';

/** Measures the player's body while the measuring screen is open. */
export class BodyCalibration {
  private running: { readonly tape: TapeMeasure; readonly listener: MeasuringListener } | null = null;

  start(listener: MeasuringListener): void {
    this.running = { tape: new TapeMeasure(), listener };
  }

  stop(): void {
    this.running = null;
  }

  update({ head, liftMetres }: Headset, { main, layout }: Handset, seated: boolean, elapsedSeconds: number): void {
    if (!this.running) return;
    const { tape, listener } = this.running;
    const { fault } = tape;
    const measured = tape.update({ head, grip: main.grip, side: layout.mainSide, seated, liftMetres }, elapsedSeconds);
    if (measured) {
      this.stop();
      listener.onMeasured(measured);
    } else if (tape.fault !== fault) {
      listener.onFault(tape.fault);
    }
  }
}
