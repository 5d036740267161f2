// What each held weapon is touching, as the picture, the sound and the haptics all take it.
import type { MatchScene } from '../match/session.ts';
import { SIDES, type Side } from '../sim/intent.ts';
import { inverseLerp } from '../sim/math/scalar.ts';
import { add, type Vec3 } from '../sim/math/vec3.ts';
import type { Material } from '../sim/specs.ts';
import { type Fighter, isInArena } from '../sim/state/fighter.ts';
import { type World, weaponOf } from '../sim/state/world.ts';

/** A slide is first noticed at the one speed, and is at its roughest at the other. */
const SLIDE_SPEEDS = { faint: 0.15, full: 2.5 };
/** A weapon that chatters along a surface knocks again only after it has been clear for this long. */
const CLEAR_TICKS = 8;

/** The softer of the two decides, so a wooden shield strikes no sparks from stone. */
export function materialTouchedBy(world: World, fighter: Fighter, side: Side): Material | null {
  const { touching } = fighter.hands[side].steel;
  if (touching === 'nothing' || !isInArena(fighter)) return null;
  const isWooden = weaponOf(world, fighter, side).guards.every(({ material }) => material === 'wood');
  return isWooden && touching !== 'flesh' ? 'wood' : touching;
}

/** From 0 for a weapon that rests on something to 1. */
export const scrapeOf = ({ hands }: Fighter, side: Side): number =>
  inverseLerp(hands[side].steel.slideSpeed, SLIDE_SPEEDS.faint, SLIDE_SPEEDS.full);

export const touchPointOf = (out: Vec3, { poses }: MatchScene, { id, hands }: Fighter, side: Side): Vec3 =>
  add(out, poses[id].arms[side].end, hands[side].steel.point);

/** Finds the weapons that have just met something without striking a blow, for which there is no event. */
export class Knocks {
  /** Two to a fighter. */
  private readonly touchedTicks: number[] = [];

  update({ world, events }: MatchScene, knock: (fighter: Fighter, side: Side, material: Material) => void): void {
    for (const fighter of world.fighters) {
      // Keys brush against things that their player never meant to touch.
      if (!fighter.intent.vr) continue;
      for (const side of SIDES) {
        const material = materialTouchedBy(world, fighter, side);
        if (!material) continue;
        const index = 2 * fighter.id + side;
        const wasClear = Math.abs(world.tick - (this.touchedTicks[index] ?? -CLEAR_TICKS - 1)) > CLEAR_TICKS;
        this.touchedTicks[index] = world.tick;
        const isTold = events.some(
          ({ attacker, hand, target, guardHand, kind }) =>
            (attacker === fighter.id && hand === side && kind !== 'swing') ||
            (target === fighter.id && guardHand === side),
        );
        if (wasClear && !isTold) knock(fighter, side, material);
      }
    }
  }
}
