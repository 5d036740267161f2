// What floats over an enemy: its health and poise, and its mood.
import type { EffectPalette } from '../../content/palettes.ts';
import type { Mood } from '../../sim/intent.ts';
import { distance, type Vec3 } from '../../sim/math/vec3.ts';
import { vehicleOf, vehicleSpecOf } from '../../sim/objects/vehicles/vehicle.ts';
import type { Fighter } from '../../sim/state/fighter.ts';
import { specOf, type World } from '../../sim/state/world.ts';
import type { SpriteBatch } from '../sprites/sprite-batch.ts';

/** An enemy who is whole shows a bar only from this near. */
const NEAR_METRES = 2.5;
/** A bar is as long as its owner is hard to kill, within reason. */
const USUAL_HEALTH = 55;
/** The second team's badge is a disc. */
const ROUND_BADGE = 1;
const CRY_RAYS = 5;
const SWEAT_DROPS = 4;

/** `at` is over the head. A tank's crew shows the tank's health. */
export function drawHealth(
  sprites: SpriteBatch,
  world: World,
  fighter: Fighter,
  at: Vec3,
  eye: Vec3,
  viewerMetres: number,
  colours: EffectPalette,
): void {
  const { enemy } = specOf(world, fighter);
  const tank = vehicleOf(world, fighter);
  const whole = tank ? vehicleSpecOf(world, tank).health : (enemy?.health ?? 0);
  const health = (tank ?? fighter).health;
  if (health >= whole && viewerMetres > NEAR_METRES) return;
  const size = 0.012 + 0.005 * distance(at, eye);
  const halfWidth = size * 5 * Math.sqrt(whole / USUAL_HEALTH);
  sprites
    .add('bar', at, halfWidth, colours.doomed)
    .halfHeight(size)
    .detail(health / whole);
  if (tank || !enemy || world.tick >= fighter.poise.poisedTick) return;
  sprites
    .add('bar', at, halfWidth, colours.worn)
    .halfHeight(size * 0.55)
    .shifted(0, -size * 1.5)
    .detail(1 - fighter.poise.lost / enemy.poise);
}

type MoodSign = (sprites: SpriteBatch, head: Vec3, size: number, seconds: number, colours: EffectPalette) => void;

const MOOD_SIGNS: Readonly<Record<Mood, MoodSign | null>> = {
  steady: null,
  /** Three dots, as of someone whose mind is elsewhere. */
  unaware(sprites, head, size, seconds, { flash }) {
    for (const dot of [-1, 0, 1])
      sprites
        .add('badge', head, size * 0.65, flash)
        .detail(ROUND_BADGE)
        .shifted(dot * size, 0.62 + size * (0.8 + 0.2 * Math.sin(seconds * 2 - dot)));
  },
  warCry(sprites, head, size, seconds, { doomed }) {
    const metres = 0.36 + size * (1 + 0.2 * Math.sin(seconds * 14));
    for (let ray = 0; ray < CRY_RAYS; ray++) {
      const roll = (ray - (CRY_RAYS - 1) / 2) * 0.6;
      sprites
        .add('shard', head, size * 0.45, doomed)
        .halfHeight(size)
        .rolled(roll)
        .shifted(-Math.sin(roll) * metres, Math.cos(roll) * metres);
    }
  },
  wavering(sprites, head, size, seconds, { light }) {
    for (let drop = 0; drop < SWEAT_DROPS; drop++) {
      const age = (seconds * 1.3 + drop / SWEAT_DROPS) % 1;
      const side = drop % 2 ? 1 : -1;
      sprites
        .add('drop', head, size * 0.85, light, Math.min(1, 4 * (1 - age)))
        .rolled(side * (1.6 - 1.4 * age))
        .shifted(side * (0.26 + age * size * 1.6), 0.2 + size * 5 * age * (0.75 - age));
    }
  },
  fleeing(sprites, head, size, seconds, { flash }) {
    sprites
      .add('flag', head, size * 1.5, flash)
      .detail(seconds % (2 * Math.PI))
      .rolled(0.2 * Math.sin(seconds * 5))
      .shifted(size * 0.8, 0.5 + size * 1.5);
  },
};

export function drawMood(
  sprites: SpriteBatch,
  { intent }: Fighter,
  head: Vec3,
  eye: Vec3,
  seconds: number,
  colours: EffectPalette,
): void {
  MOOD_SIGNS[intent.mood]?.(sprites, head, 0.08 + 0.012 * distance(head, eye), seconds, colours);
}
