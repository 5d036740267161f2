export const STANCES = [
  'ready',
  'sprint',
  'rise',
  'fall',
  'dash',
  'guard',
  'flinch',
  'launched',
  'stagger',
  'victory',
  'roll',
  'hang',
  'climb',
  'ladder',
  'swim',
  'grapple',
  'crouch',
  'down',
  'warCry',
  'wavering',
  'fleeing',
] as const;
export type Stance = (typeof STANCES)[number];

export interface Key {
  readonly at: number;
  /** How the way to this key is paced. */
  readonly ease: 'smooth' | 'linear' | 'in' | 'out';
  /** Laid out as `Channel` in pose/rig.ts says. */
  readonly rig: readonly number[];
}

export interface Animation {
  readonly keys: readonly Key[];
  readonly loops: boolean;
}
