/** As many as are ever in the arena at a time, in the waves of a full room. */
export const MAX_ENEMIES = 20;

export interface Wave {
  readonly name: string;
  /** Indices into `Content.fighters`, in the order that they arrive: for one defender, and for each further one. */
  readonly enemies: readonly number[];
  readonly reinforcements: readonly number[];
  /** How many of them are in the arena at a time, against one defender. */
  readonly atOnce: number;
  /** Indices into `Content.vehicles`. They arrive empty. */
  readonly vehicles: readonly number[];
}

export interface WavePlan {
  readonly id: string;
  readonly waves: readonly Wave[];
  /** The kinds that take turns to make up a single wave of a given number. */
  readonly horde: readonly number[];
}
