import { heavyIn } from '../sim/combat/lines.ts';
import { FLURRY_STROKES } from '../sim/combat/strokes.ts';
import { lungeMetresOf } from '../sim/combat/timeline.ts';
import { otherSide } from '../sim/intent.ts';
import type { Vec3 } from '../sim/math/vec3.ts';
import type {
  Action,
  ArenaSpec,
  Content,
  HandAction,
  Line,
  MoveSpec,
  Spawn,
  StyleSpec,
  Terrain,
} from '../sim/specs.ts';
import { NONE } from '../sim/specs.ts';
import type { Fighter } from '../sim/state/fighter.ts';
import type { GameObject } from '../sim/state/object.ts';
import { type GameMode, mainSideOf, offenceOf, specOf, weaponOf } from '../sim/state/world.ts';
import type { Character } from './character.ts';
import type { Mind } from './mind.ts';

/** What a bot decides from: itself, the arena and what it has seen. There is no way from here to another fighter. */
export interface Situation {
  readonly self: Readonly<Fighter>;
  readonly content: Content;
  /** For looking up what it holds and drives. It learns of any other object through its senses. */
  readonly objects: readonly GameObject[];
  arena: ArenaSpec;
  /** The post or the round that its mode has given it, if any. */
  beat: readonly Spawn[] | null;
  belt: readonly number[];
  /** A bit for each line in which its own blows would not score, and the same for its foe's. */
  deadLines: number;
  foeDeadLines: number;
  readonly style: StyleSpec;
  readonly mode: GameMode;
  readonly mind: Mind;
  character: Character;
  tick: number;
  /** Whether the fight is on and its fighter can take part. */
  active: boolean;
  /** What stands now, and what will once the pieces that are shaking have fallen. */
  terrain: Terrain;
  safeTerrain: Terrain;
  /** How well its feet hold, as a fraction of how they do on stone. */
  grip: number;
  /** For a crew: the nearest hostile field in view, with no radius if there is none, and whether an ally is under its gun. */
  readonly field: { readonly position: Vec3; radius: number };
  allyInLine: boolean;
  /** Whether it is fighting an opponent, and if so where it reckons that opponent is by now. */
  aware: boolean;
  readonly foeAt: Vec3;
  foeMetres: number;
  foeYaw: number;
  /** A lit bomb or a mine whose reach it is in, with no radius if there is none. */
  readonly peril: { readonly position: Vec3; radius: number };
  /** A thrown thing that it has seen coming at it: its attack, or 0, and how long until it arrives. */
  readonly incoming: { attack: number; ticks: number };
  /** What the hand button would do, where that matters to it. */
  handAction: HandAction | 'recall';
  /** What its guard did on the last tick. */
  stopped: 'nothing' | 'block' | 'parry';
  /** How strong its claim to a permit is on this tick. */
  claim: number;
}

/** A bent arm and half a body. */
const BEYOND_WEAPON_METRES = 0.5;
/** A bash has no weapon's length, but a straight arm and a shoulder behind it. */
const BASH_METRES = 0.3;
const WALK_IN_METRES = 0.45;
/** A vehicle can be struck from this much farther. */
const HULL_METRES = 0.7;

export const isEnemy = (situation: Situation): boolean => specOf(situation, situation.self).enemy !== null;

/** Whether it keeps a post or a round, and knows of no intruder. */
export const isUnaware = ({ beat, mind }: Situation): boolean =>
  beat !== null && mind.foe.id === NONE && mind.sting.ticks === 0 && mind.ally.trouble === 'none';

export const moveFor = (situation: Situation, action: Action): MoveSpec =>
  situation.content.moves[offenceOf(situation, situation.self).actions[action]];

export const heavyFor = (situation: Situation, line: Line): MoveSpec =>
  situation.content.moves[heavyIn(situation, situation.self, line)];

export const rangeOf = (situation: Situation, action: Action): number =>
  rangeOfMove(situation, moveFor(situation, action));

/** The farthest that an opponent may stand for this move to land. A real arm has no lunge, but walks in as it winds up. */
export function rangeOfMove(situation: Situation, move: MoveSpec): number {
  const { self, mind } = situation;
  const { reachMetres } = weaponOf(situation, self, mainSideOf(situation, self));
  const lunge = self.intent.vr ? Number(move.heavy) * WALK_IN_METRES : lungeMetresOf(move);
  return (
    (move.blunt ? BASH_METRES : reachMetres) +
    BEYOND_WEAPON_METRES * specOf(situation, self).size +
    lunge +
    (mind.foe.riding ? HULL_METRES : 0)
  );
}

/** How many more lights it can make with their full force. Only a real arm's flurry runs out. */
export const lightsLeftOf = ({ self: { intent, flurry } }: Situation): number =>
  FLURRY_STROKES - (intent.vr && flurry.ticks > 0 ? flurry.strokes : 0);

/** A blade lands about this long after its startup. */
const SWING_TICKS = 3;

/** Up to this level, a bot is meant for a newcomer. */
const GENTLE_LEVEL = 2;

export const isGentle = ({ character }: Situation): boolean => character.temperament.level <= GENTLE_LEVEL;

/** Where one touch scores, a newcomer has no time to learn from being hit, and so is given every chance. */
export const isIndulgent = (situation: Situation): boolean => situation.mode.race !== undefined && isGentle(situation);

/** A real arm takes longer to answer than a thumb, so against a headset it winds up for at least this long. */
export const leastStartupOf = (situation: Situation): number =>
  situation.mind.foe.vr || isIndulgent(situation)
    ? Math.max(0, situation.character.temperament.warningTicks - SWING_TICKS)
    : 0;

/** How much of its weapon's reach is haft. */
export const haftMetresOf = (situation: Situation): number => -(offenceOf(situation, situation.self).haft?.b.z ?? 0);

/** What its off hand is for. */
export function offHandOf(situation: Situation): 'shield' | 'haft' | 'other' {
  const { secondHand } = offenceOf(situation, situation.self);
  const { offence, guards } = weaponOf(situation, situation.self, otherSide(mainSideOf(situation, situation.self)));
  if (secondHand) return 'haft';
  return offence === null && guards.length > 0 ? 'shield' : 'other';
}
