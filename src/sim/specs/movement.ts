/** Multipliers on a fighter's own figures. Those of the style, the surface and every modifier all apply at once. */
export interface Tuning {
  topSpeed: number;
  /** How quickly it stops on the ground, */
  grip: number;
  /** and how quickly it gains speed there. */
  groundControl: number;
  airControl: number;
  jump: number;
  gravity: number;
}

/** What ground is made of. It holds multipliers only. */
export interface SurfaceSpec extends Readonly<Tuning> {
  readonly id: string;
  /** Carries whoever stands on it towards its piece's own -Z, at this multiple of a standard walk. */
  readonly carry: number;
  /** Throws off whoever comes down on it, at this multiple of a standard walk. Nobody can stand on any but 0. */
  readonly shed: number;
}

export const FORBIDDABLE = ['move', 'jump', 'crouch'] as const;
export type Forbiddable = (typeof FORBIDDABLE)[number];

/** A change to a fighter's movement that lasts a set time: a stun, a launch pad, a boost or a slow. */
export interface ModifierSpec extends Readonly<Tuning> {
  readonly id: string;
  readonly name: string;
  readonly ticks: number;
  /** Whether a repeat starts its time again. */
  readonly renews: boolean;
  readonly forbids: readonly Forbiddable[];
  /** The speeds of the one push that it gives as it is added. */
  readonly push: { readonly forward: number; readonly up: number };
}

/** A match rule that transforms everyone's movement. */
export interface StyleSpec extends Readonly<Tuning> {
  readonly id: string;
  readonly name: string;
  readonly description: string;
  /** The fraction of top speed by the stick's angle from straight ahead: at 0°, 45°, 90°, 135° and 180°. */
  readonly paces: readonly number[];
  /** Whether steering across one's course in the air gains speed, which a jump straight off a landing keeps. */
  readonly airStrafing: boolean;
  /** The level speed that the first jump of a run is held to, and that no fighter's own motion ever exceeds. */
  readonly startSpeed: number;
  readonly maxSpeed: number;
  /** How fast time runs for a fighter's own motion. Moves and launches keep their own. */
  readonly timeScale: number;
}
