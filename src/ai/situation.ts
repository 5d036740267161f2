import { lungeMetresOf } from '../sim/combat/timeline.ts';
import { safeTerrainOf } from '../sim/match/crumbling.ts';
import { addScaled, levelDistance, type Vec3, vec3, yawTowards } from '../sim/math/vec3.ts';
import { ACTIONS, type Action, type MoveSpec, NONE, type Terrain } from '../sim/specs.ts';
import type { Fighter } from '../sim/state/fighter.ts';
import { mainSideOf, offenceOf, type World, weaponOf } from '../sim/state/world.ts';
import { TICK_SECONDS } from '../sim/time.ts';
import type { Mind, Temperament } from './mind.ts';

/** What a bot decides from: itself, the arena and what it has seen. There is no way from here to another fighter. */
export interface Situation {
  readonly self: Readonly<Fighter>;
  terrain: Terrain;
  readonly mind: Mind;
  readonly temperament: Temperament;
  /** Whether it knows of an opponent, and if so where it reckons that opponent is by now. */
  aware: boolean;
  readonly foeAt: Vec3;
  foeMetres: number;
  foeYaw: number;
  /** The distance between two fighters' centres from which its light attack lands. */
  rangeMetres: number;
  /** What it knows of its own weapon: the reach, how much of that is haft, and the move for each action. */
  reachMetres: number;
  haftMetres: number;
  /** What its off hand is for. */
  offHand: 'shield' | 'haft' | 'other';
  readonly moves: readonly MoveSpec[];
  actions: Readonly<Record<Action, number>>;
}

/** An opponent who has been out of sight this long is forgotten. */
const MEMORY_TICKS = 90;
/** People do not carry on as they were, so only this much of the reaction time is made up for. */
const LEAD_SHARE = 0.5;
/** A bent arm and half a body. */
export const BEYOND_WEAPON_METRES = 0.5;

/** A bot may be made before its fighter has entered. */
const NO_ACTIONS = Object.fromEntries(ACTIONS.map((action) => [action, NONE])) as Record<Action, number>;

export function createSituation(world: World, self: Fighter, mind: Mind, temperament: Temperament): Situation {
  return {
    self,
    terrain: world.arena.whole,
    mind,
    temperament,
    aware: false,
    foeAt: vec3(),
    foeMetres: 0,
    foeYaw: 0,
    rangeMetres: 0,
    reachMetres: 0,
    haftMetres: 0,
    offHand: 'other',
    moves: world.content.moves,
    actions: NO_ACTIONS,
  };
}

export const moveFor = ({ moves, actions }: Situation, action: Action): MoveSpec => moves[actions[action]];

/** The farthest that an opponent may stand for this action to land. A real arm has no lunge behind it. */
export const rangeOf = (situation: Situation, action: Action): number =>
  situation.reachMetres +
  BEYOND_WEAPON_METRES +
  (situation.self.intent.vr ? 0 : lungeMetresOf(moveFor(situation, action)));

export function assess(situation: Situation, world: World): void {
  const { self, mind, temperament, foeAt } = situation;
  const { foe } = mind;
  situation.terrain = safeTerrainOf(world);
  situation.aware = foe.id !== NONE && mind.unseenTicks < MEMORY_TICKS;
  addScaled(foeAt, foe.position, foe.velocity, LEAD_SHARE * temperament.reactionTicks * TICK_SECONDS);
  foeAt.y = foe.position.y;
  situation.foeMetres = levelDistance(self.position, foeAt);
  situation.foeYaw = yawTowards(self.position, foeAt);

  const { actions, haft, offHand, secondHand } = offenceOf(world, self);
  const { offence, guards } = world.content.weapons[offHand];
  if (secondHand) situation.offHand = 'haft';
  else situation.offHand = offence === null && guards.length > 0 ? 'shield' : 'other';
  situation.actions = actions;
  situation.reachMetres = weaponOf(world, self, mainSideOf(world, self)).reachMetres;
  situation.haftMetres = haft ? -haft.b.z : 0;
  situation.rangeMetres = rangeOf(situation, 'light');
}
