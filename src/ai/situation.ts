import { RIGHT } from '../sim/intent.ts';
import { addScaled, levelDistance, type Vec3, vec3, yawTowards } from '../sim/math/vec3.ts';
import { type ArenaSpec, NONE } from '../sim/specs.ts';
import type { Fighter } from '../sim/state/fighter.ts';
import { type World, weaponOf } from '../sim/state/world.ts';
import { TICK_SECONDS } from '../sim/time.ts';
import type { Mind, Temperament } from './mind.ts';

/** What a bot decides from: itself, the arena and what it has seen. There is no way from here to another fighter. */
export interface Situation {
  readonly self: Readonly<Fighter>;
  readonly arena: ArenaSpec;
  readonly mind: Mind;
  readonly temperament: Temperament;
  /** Whether it knows of an opponent, and if so where it reckons that opponent is by now. */
  aware: boolean;
  readonly foeAt: Vec3;
  foeMetres: number;
  foeYaw: number;
  /** The distance between two fighters' centres from which its own blows land. */
  rangeMetres: number;
}

/** An opponent who has been out of sight this long is forgotten. */
const MEMORY_TICKS = 90;
/** People do not carry on as they were, so only this much of the reaction time is made up for. */
const LEAD_SHARE = 0.5;
/** An arm, a lunge and half a body. */
export const BEYOND_WEAPON_METRES = 0.95;

export function createSituation(self: Fighter, arena: ArenaSpec, mind: Mind, temperament: Temperament): Situation {
  return { self, arena, mind, temperament, aware: false, foeAt: vec3(), foeMetres: 0, foeYaw: 0, rangeMetres: 0 };
}

export function assess(situation: Situation, world: World): void {
  const { self, mind, temperament, foeAt } = situation;
  const { foe } = mind;
  situation.aware = foe.id !== NONE && mind.unseenTicks < MEMORY_TICKS;
  addScaled(foeAt, foe.position, foe.velocity, LEAD_SHARE * temperament.reactionTicks * TICK_SECONDS);
  foeAt.y = foe.position.y;
  situation.foeMetres = levelDistance(self.position, foeAt);
  situation.foeYaw = yawTowards(self.position, foeAt);
  situation.rangeMetres = weaponOf(world, self, RIGHT).reachMetres + BEYOND_WEAPON_METRES;
}
