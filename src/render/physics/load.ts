import { afterRehearsal } from '#workshop';
import type { MatchScene } from '../../match/session.ts';
import { Button } from '../../sim/intent.ts';
import { NONE } from '../../sim/specs.ts';
import type { PhysicsMaker } from './physics.ts';

/** A setting can hold these down, so they do not show that the player has begun. */
const SWITCHES = Button.lockOn | Button.strafe;

let loading: Promise<PhysicsMaker | null> | undefined;

/** Whether the fight is on and the player has given some input. Until then they may still be waiting for VR to download. */
export function isPlayUnderWay({ world, you, events }: MatchScene): boolean {
  if (world.phase !== 'fight') return false;
  if (you === NONE) return true;
  const { moveRight, moveForward, buttons } = world.fighters[you].intent.controls;
  for (const { kind, attacker } of events) if (kind === 'swing' && attacker === you) return true;
  return moveRight !== 0 || moveForward !== 0 || (buttons & ~SWITCHES) !== 0;
}

/** Fetches Rapier, which is three times the size of the game. It gives null if that fails, for nothing depends on it. */
export function loadPhysics(): Promise<PhysicsMaker | null> {
  loading ??= import('./rapier/ragdolls.ts').then(({ start }) => afterRehearsal(start)).catch(() => null);
  return loading;
}
