export type DeviceKind = 'vr' | 'desktop' | 'touch';

/** One line of the controls screen, such as "Jump" and "Space". */
export interface ControlHelp {
  readonly action: string;
  readonly how: string;
}
