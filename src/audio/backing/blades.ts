// How fast each blade is cutting the air, and how that sounds.

import type { MatchScene } from '../../match/session.ts';
import { SIDES, type Side } from '../../sim/intent.ts';
import { inverseLerp, lerp } from '../../sim/math/scalar.ts';
import { wrapAngle } from '../../sim/math/trig.ts';
import { copy, distance, subtract, turn, type Vec3, vec3 } from '../../sim/math/vec3.ts';
import { createCapsule, heldCapsule } from '../../sim/pose/capsules.ts';
import type { Fighter } from '../../sim/state/fighter.ts';
import { weaponOf } from '../../sim/state/world.ts';
import { pitchOfWeapon } from '../cue.ts';

export interface Blade {
  readonly tip: Vec3;
  /** Of the tip against its wielder, in metres a second. */
  speed: number;
  /** From 0 to 1. */
  loudness: number;
  hertz: number;
}

/** A tip is first heard at the one speed, and is at its loudest at the other. */
const SPEEDS = { faint: 3, full: 22 };
const SNAP_RADIANS = 0.2;
const HERTZ = { faint: 380, full: 2000 };

const createBlade = () => ({
  tip: vec3(),
  speed: 0,
  loudness: 0,
  hertz: 0,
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

  /** No time has been played on a frame that is paused, or that does not follow from the last. */
  update(scene: MatchScene, playedSeconds: number): void {
    const { fighters } = scene.world;
    for (const fighter of fighters) for (const side of SIDES) this.follow(scene, fighter, side, playedSeconds);
    // These belonged to a larger match.
    for (let index = 2 * fighters.length; index < this.all.length; index++) this.all[index].loudness = 0;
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
