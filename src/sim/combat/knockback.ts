import { heading, length, scale, set, type Vec3 } from '../math/vec3.ts';
import { type Fighter, type Status, setStatus } from '../state/fighter.ts';

const MAX_HITSTOP_TICKS = 12;
/** The least hitstun is long enough for the next hit of a combo, and too short for a new opener. */
const BASE_HITSTUN_TICKS = 20;
const HITSTUN_PER_SPEED = 0.27;
const MAX_HITSTUN_TICKS = 70;

const UNSTAGGERABLE: readonly Status[] = ['vacant', 'out', 'hitstun', 'ride', 'down', 'held'];

const launchSpeed = (base: number, percent: number): number => base * (1 + percent / 100);

export const hitstopOf = (damage: number): number => Math.min(MAX_HITSTOP_TICKS, Math.floor(damage / 3) + 4);

export const hitstunOf = (speed: number): number =>
  Math.min(MAX_HITSTUN_TICKS, Math.round(BASE_HITSTUN_TICKS + speed * HITSTUN_PER_SPEED));

/** Level along `yaw`, plus the lift. Both grow with the target's percent. */
export function launchOf(out: Vec3, yaw: number, base: number, lift: number, percent: number): Vec3 {
  scale(out, heading(out, yaw), launchSpeed(base, percent));
  out.y = launchSpeed(lift, percent);
  return out;
}

/** Replaces a fighter's motion with a launch, and takes control away for as long as that deserves. */
export function launch(fighter: Fighter, velocity: Vec3): void {
  setStatus(fighter, 'hitstun', hitstunOf(length(velocity)));
  set(fighter.velocity, 0, 0, 0);
  // Someone standing cannot be driven into the floor, and with no lift they slide along it.
  set(fighter.knockback, velocity.x, fighter.grounded ? Math.max(0, velocity.y) : velocity.y, velocity.z);
  if (fighter.knockback.y > 0) fighter.grounded = false;
  fighter.motor.coyoteTicks = 0;
  fighter.motor.runTicks = 0;
  fighter.motor.steersLaunch = true;
  fighter.action.chainTicks = 0;
}

/** Leaves a fighter open for a time. Hitstun outranks it, whichever of the two came first. */
export function stagger(fighter: Fighter, ticks: number): void {
  if (UNSTAGGERABLE.includes(fighter.status)) return;
  setStatus(fighter, 'stagger', Math.max(ticks, fighter.status === 'stagger' ? fighter.statusTicks : 0));
  fighter.action.chainTicks = 0;
}

export function hitstop(fighter: Fighter, ticks: number): void {
  fighter.hitstopTicks = Math.max(fighter.hitstopTicks, ticks);
}
