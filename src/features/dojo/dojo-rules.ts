import type { DummyAttack, DummyDrill } from '../../ai/dummy.ts';
import type { MatchSetup } from '../../match/setup.ts';

export const SLOWNESSES = [1, 2, 4, 8] as const;

export const speedLabel = (slowness: number): string => (slowness === 1 ? 'Full speed' : `1/${slowness} speed`);

/** What a player may change while a training match goes on. It holds for every dummy. */
export interface DojoRules {
  readonly behaviour: DummyDrill | 'bot';
  readonly attack: DummyAttack;
  /** Of a dummy that fights back. */
  readonly level: number;
  /** What a dummy starts and comes back with, and whether it stays there however often it is hit. */
  readonly percent: number;
  readonly percentHeld: boolean;
  /** Ids from the content: the player's weapon, and the dummies'. */
  readonly weapon: string;
  readonly rival: string;
  /** How many times as long everything takes. */
  readonly slowness: number;
}

export const firstRulesOf = ({ dummy, level, weapon, rival }: MatchSetup): DojoRules => ({
  behaviour: dummy,
  attack: 'light',
  level,
  percent: 0,
  percentHeld: false,
  weapon,
  rival: rival ?? weapon,
  slowness: 1,
});
