// Measuring a VR player's body, as the menus know it.

export interface Measurement {
  /** Above the real floor. */
  readonly eyeMetres: number;
  /** Against an average arm. */
  readonly reach: number;
}

export type MeasuringFault = 'untracked' | 'tooLow' | 'tooHigh' | 'lookingAway' | 'notHeld' | 'armNotOut';

export interface MeasuringListener {
  /** Called whenever the reason why measuring cannot proceed changes. */
  onFault(fault: MeasuringFault | null): void;
  onMeasured(measurement: Measurement): void;
}

/** The id of the screen that guides it. Measuring stops when any other is shown. */
export const MEASURING_SCREEN = 'measuring';
