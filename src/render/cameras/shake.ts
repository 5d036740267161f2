import type { EventKind, GameEvent } from '../../sim/events.ts';
import { NONE } from '../../sim/specs.ts';

const JOLTS: Partial<Record<EventKind, number>> = {
  hit: 0.5,
  block: 0.3,
  parry: 0.55,
  clash: 0.5,
  guardBreak: 0.7,
  ko: 0.9,
};
const HEAVY_FACTOR = 1.5;
/** A blow given is felt less than a blow taken. */
const ATTACKER_FACTOR = 0.75;

const FADE_PER_SECOND = 2.8;
const MAX_METRES = 0.11;
const MAX_ROLL_RADIANS = 0.014;

/** Jolts a flat screen's picture when the local player gives or takes a blow. It never changes where they aim. */
export class Shake {
  rightMetres = 0;
  upMetres = 0;
  rollRadians = 0;
  private strength = 0;
  private seconds = 0;

  update(events: readonly GameEvent[], you: number, elapsedSeconds: number): void {
    this.strength = Math.max(0, this.strength - FADE_PER_SECOND * elapsedSeconds);
    for (const { kind, attacker, target, heavy } of events) {
      const fraction = target === you ? 1 : attacker === you ? ATTACKER_FACTOR : 0;
      const jolt = you === NONE ? 0 : (JOLTS[kind] ?? 0) * fraction * (heavy ? HEAVY_FACTOR : 1);
      this.strength = Math.min(1, Math.max(this.strength, jolt));
    }
    this.seconds += elapsedSeconds;
    // Squared, so that a light hit is a tick and only a heavy is a quake. The frequencies have no common multiple, so it never repeats.
    const size = this.strength * this.strength;
    this.rightMetres = size * MAX_METRES * Math.sin(this.seconds * 71);
    this.upMetres = size * MAX_METRES * Math.sin(this.seconds * 89 + 1);
    this.rollRadians = size * MAX_ROLL_RADIANS * Math.sin(this.seconds * 53 + 2);
  }
}
