export type DeviceKind = 'vr' | 'desktop' | 'touch';

/** One line of the controls screen, such as "Jump" and "Space". */
export interface ControlHelp {
  readonly action: string;
  readonly how: string;
}

/** What to press in an online room, to ready up and to open its menu. */
export interface RoomKeys {
  readonly ready: string;
  readonly menu: string;
}
