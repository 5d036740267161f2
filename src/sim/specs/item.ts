import type { Impact } from './impact.ts';

/** How a weapon or an item behaves once it has left the hand. */
export interface MissileSpec {
  /** Those of the weapon or the item. */
  readonly id: string;
  readonly name: string;
  /** The ball that meets the arena, and the wider one that a tumble sweeps out against bodies. */
  readonly radius: number;
  readonly hitRadius: number;
  /** From the fist along -Z to the middle, about which it tumbles. */
  readonly centreMetres: number;
  /** Of a throw by button. */
  readonly speed: number;
  /** The fraction of its speed into a surface that it comes back with. */
  readonly bounce: number;
  /** It goes end over end, point first, or round along the ground, where it stays dangerous. */
  readonly flight: 'tumble' | 'dart' | 'roll';
  readonly sticksInWood: boolean;
  /** Null for one that passes by bodies. */
  readonly impact: Impact | null;
}

/** What sets an item off: its fuse, the end of a throw, an opponent's step near where it was thrown, or a bite. */
export const TRIGGERS = ['nothing', 'fuse', 'landing', 'tread', 'bite'] as const;

export interface ItemSpec {
  readonly id: string;
  readonly name: string;
  readonly description: string;
  readonly model: string;
  /** How often it arrives, against the others. */
  readonly frequency: number;
  readonly trigger: (typeof TRIGGERS)[number];
  /** From when it is first picked up. */
  readonly fuseTicks: number;
  /** What it does as it is set off. The first is an index into `Content.effects`, and the last into `Content.modifiers`; or `NONE`. */
  readonly burst: number;
  readonly heals: number;
  readonly modifier: number;
  /** The modifier that its carrier is under, or `NONE`. */
  readonly burden: number;
  /** An index into `Content.weapons` of what it turns into as it is taken, or `NONE`; and that weapon's extra force. */
  readonly weapon: number;
  readonly keenness: number;
}
