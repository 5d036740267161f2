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

/** Laid out as `Channel` in pose/rig.ts says. */
export type Rig = Float64Array;

export interface Key {
  readonly at: number;
  /** How the way to this key is paced. */
  readonly ease: 'smooth' | 'linear' | 'in' | 'out';
  readonly rig: Rig;
}

export interface Animation {
  readonly keys: readonly Key[];
  readonly loops: boolean;
}
