// How fast each blade is cutting the air or scraping along something, and how that sounds.

import type { MatchScene } from '../../match/session.ts';
import { materialTouchedBy, scrapeOf, touchPointOf } from '../../render/touches.ts';
import { SIDES, type Side } from '../../sim/intent.ts';
import { nextRandom } from '../../sim/math/random.ts';
import { inverseLerp, lerp } from '../../sim/math/scalar.ts';
import { wrapAngle } from '../../sim/math/trig.ts';
import { copy, distance, subtract, turn, type Vec3, vec3 } from '../../sim/math/vec3.ts';
import { createCapsule, heldCapsule } from '../../sim/pose/capsules.ts';
import type { Material } from '../../sim/specs.ts';
import type { Fighter } from '../../sim/state/fighter.ts';
import { weaponOf } from '../../sim/state/world.ts';
import { pitchOfWeapon } from '../cue.ts';

export interface Blade {
  /** Or where it scrapes. */
  readonly tip: Vec3;
  /** Of the tip against its wielder, in metres a second. */
  speed: number;
  /** From 0 to 1. */
  loudness: number;
  hertz: number;
  /** Of the band of noise. The higher, the nearer to a note. */
  resonance: number;
}

/** A tip is first heard at the one speed, and is at its loudest at the other. */
const SPEEDS = { faint: 3, full: 22 };
const SNAP_RADIANS = 0.2;
const HERTZ = { faint: 380, full: 2000 };

export const AIR_RESONANCE = 2.6;

/** Steel sings, stone grinds, wood rasps and cloth hisses. `grain` is how much of the loudness comes and goes. */
const SCRAPES: Readonly<Record<Material, { hertz: number; resonance: number; loudness: number; grain: number }>> = {
  steel: { hertz: 3600, resonance: 24, loudness: 0.5, grain: 0.2 },
  stone: { hertz: 1700, resonance: 1.1, loudness: 0.55, grain: 0.8 },
  wood: { hertz: 480, resonance: 4, loudness: 0.8, grain: 0.5 },
  flesh: { hertz: 900, resonance: 0.6, loudness: 0.12, grain: 0 },
};

const createBlade = () => ({
  tip: vec3(),
  speed: 0,
  loudness: 0,
  hertz: 0,
  resonance: AIR_RESONANCE,
  offset: vec3(),
  known: false,
  yaw: 0,
  snapTick: 0,
});

const _edge = createCapsule();
const _offset = vec3();

export class Blades {
  /** Two to a fighter. */
  readonly all: ReturnType<typeof createBlade>[] = [];
  private readonly random = { seed: 1 };

  /** No time has been played on a frame that is paused, or that does not follow from the last. */
  update(scene: MatchScene, playedSeconds: number): void {
    const { fighters } = scene.world;
    for (const fighter of fighters) {
      for (const side of SIDES) {
        this.follow(scene, fighter, side, playedSeconds);
        if (playedSeconds > 0) this.scrape(scene, fighter, side);
      }
    }
    // These belonged to a larger match.
    for (let index = 2 * fighters.length; index < this.all.length; index++) this.all[index].loudness = 0;
  }

  /** A weapon that is held up by something cuts no air, so its scrape takes the place of its whoosh. */
  private scrape(scene: MatchScene, fighter: Fighter, side: Side): void {
    const material = materialTouchedBy(scene.world, fighter, side);
    if (!material) return;
    const blade = this.all[2 * fighter.id + side];
    const { hertz, resonance, loudness, grain } = SCRAPES[material];
    const fraction = scrapeOf(fighter, side);
    touchPointOf(blade.tip, scene, fighter, side);
    blade.loudness = loudness * Math.sqrt(fraction) * (1 - grain * nextRandom(this.random));
    blade.hertz = hertz * lerp(0.8, 1.3, fraction);
    blade.resonance = resonance;
  }

  private follow({ world, poses }: MatchScene, fighter: Fighter, side: Side, playedSeconds: number): void {
    const index = 2 * fighter.id + side;
    this.all[index] ??= createBlade();
    const blade = this.all[index];
    const pose = poses[fighter.id];
    const wasKnown = blade.known;
    const swinging =
      pose.present && (fighter.intent.vr ? pose.held[side].state !== 'ghost' : fighter.status === 'move');
    const weapon = swinging ? weaponOf(world, fighter, side) : null;
    blade.known = Boolean(weapon?.offence);
    blade.speed = 0;
    blade.loudness = 0;
    blade.resonance = AIR_RESONANCE;
    if (!weapon?.offence) return;
    copy(blade.tip, heldCapsule(_edge, pose, side, weapon.offence.edge).b);
    const { yaw } = fighter.intent.controls;
    // Neither walking nor turning by the stick is a swing.
    turn(_offset, subtract(_offset, blade.tip, pose.feet), fighter.intent.vr ? -yaw : 0);
    if (fighter.intent.vr && Math.abs(wrapAngle(yaw - blade.yaw)) > SNAP_RADIANS) blade.snapTick = world.tick;
    blade.yaw = yaw;
    // The pose takes a tick to follow a snap turn.
    const snapping = Math.abs(world.tick - blade.snapTick) <= 1;
    if (wasKnown && !snapping && playedSeconds > 0) blade.speed = distance(_offset, blade.offset) / playedSeconds;
    copy(blade.offset, _offset);
    const fraction = inverseLerp(blade.speed, SPEEDS.faint, SPEEDS.full);
    blade.loudness = fraction * Math.sqrt(fraction);
    blade.hertz = lerp(HERTZ.faint, HERTZ.full, fraction) * pitchOfWeapon(weapon) ** 2;
  }
}
