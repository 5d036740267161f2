// The lesson, as data. check.ts says whether a goal was met, and staging.ts sets each scene.
import type { DummyDrill } from '../../ai/dummy.ts';
import type { Arc } from '../../sim/specs.ts';

export type Goal =
  | {
      readonly kind:
        | 'walk'
        | 'light'
        | 'block'
        | 'parry'
        | 'riposte'
        | 'lowLine'
        | 'feint'
        | 'grab'
        | 'throw'
        | 'ringOut'
        | 'recover'
        | 'cast';
    }
  | { readonly kind: 'heavy'; readonly arc: Arc };

/** One way to set a step's scene. */
export interface StepSetup {
  /** `apart` is across the stage, `close` within reach, `brink` with the dummy at the edge, `void` with the player past it. */
  readonly scene: 'apart' | 'close' | 'brink' | 'void';
  /** From the player to the dummy; on the `brink`, from the dummy to the edge; in the `void`, from the edge to the player. */
  readonly metres: number;
  readonly drill?: DummyDrill;
  /** How many times as long the dummy's attack takes. */
  readonly slowness?: number;
  readonly percent?: number;
}

export interface Step {
  readonly id: string;
  readonly goal: Goal;
  readonly times: number;
  /** Each is easier than the one before, and takes over when that keeps failing. */
  readonly settings: readonly StepSetup[];
}

const CLOSE = { scene: 'close', metres: 1.15 } as const;
const TARGET = [CLOSE];
/** From any nearer, a real thrust arrives before it has travelled far enough to be heavy. */
const FAR_TARGET = [{ ...CLOSE, metres: 1.5 }];
const ATTACKER = [1, 2, 3].map((slowness) => ({ ...CLOSE, drill: 'attack', slowness }) as const);
const BRINK = [
  { scene: 'brink', metres: 1.8, percent: 100 },
  { scene: 'brink', metres: 0.6, percent: 200 },
] as const;
/** Much nearer, and an overarm throw goes over the dummy's head. */
const AT_RANGE = [4, 3.6].map((metres) => ({ scene: 'apart', metres }) as const);
const VOID = [2.2, 1.4, 0.8].map((metres) => ({ scene: 'void', metres }) as const);

export const STEPS = [
  { id: 'move', goal: { kind: 'walk' }, times: 1, settings: [{ scene: 'apart', metres: 5 }] },
  { id: 'light', goal: { kind: 'light' }, times: 3, settings: TARGET },
  { id: 'chop', goal: { kind: 'heavy', arc: 'vertical' }, times: 1, settings: TARGET },
  { id: 'sweep', goal: { kind: 'heavy', arc: 'horizontal' }, times: 1, settings: TARGET },
  { id: 'thrust', goal: { kind: 'heavy', arc: 'thrust' }, times: 1, settings: FAR_TARGET },
  { id: 'block', goal: { kind: 'block' }, times: 2, settings: ATTACKER },
  { id: 'parry', goal: { kind: 'parry' }, times: 1, settings: ATTACKER },
  { id: 'riposte', goal: { kind: 'riposte' }, times: 1, settings: ATTACKER },
  { id: 'lowLine', goal: { kind: 'lowLine' }, times: 1, settings: [{ ...CLOSE, drill: 'guard' }] },
  { id: 'feint', goal: { kind: 'feint' }, times: 1, settings: [{ ...CLOSE, drill: 'read' }] },
  { id: 'grab', goal: { kind: 'grab' }, times: 1, settings: [{ ...CLOSE, metres: 0.95, drill: 'guard' }] },
  { id: 'throw', goal: { kind: 'throw' }, times: 1, settings: AT_RANGE },
  { id: 'ringOut', goal: { kind: 'ringOut' }, times: 1, settings: BRINK },
  { id: 'recover', goal: { kind: 'recover' }, times: 1, settings: VOID },
] as const satisfies readonly Step[];

/** A key or a trigger explains itself, but nobody guesses at a flick. One ability cannot be used twice running. */
export const TOUCH_STEPS = [
  ...STEPS,
  { id: 'flick', goal: { kind: 'cast' }, times: 2, settings: FAR_TARGET },
] as const satisfies readonly Step[];

export type StepId = (typeof TOUCH_STEPS)[number]['id'];
export type Course = readonly (Step & { readonly id: StepId })[];
