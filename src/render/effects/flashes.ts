// People with photosensitive epilepsy are advised to avoid more than three flashes a second. Whatever lights up asks here.
import type { MatchScene } from '../../match/session.ts';
import type { EventKind } from '../../sim/events.ts';
import { NONE } from '../../sim/specs.ts';

const MAX_FLASHES = 3;
/** A little over a second, since a flash may begin at any time while the gate is open. */
const WINDOW_SECONDS = 1.1;
/** What lights up within this is one flash to the eye. A blast may be drawn a frame after its event. */
const OPEN_SECONDS = 0.04;

const FLASHING: ReadonlySet<EventKind> = new Set([
  'hit',
  'block',
  'parry',
  'clash',
  'guardBreak',
  'effect',
  'ko',
  'wreck',
]);

export class Flashes {
  /** Whether anything may begin to flash on this frame. */
  allowed = false;
  /** How long ago each of the latest began, the newest first. */
  private readonly ages = new Float64Array(MAX_FLASHES).fill(WINDOW_SECONDS);

  /** `realSeconds` is by the clock, however fast the match is being played. */
  update({ events, you }: MatchScene, realSeconds: number, still: boolean): void {
    const { ages } = this;
    for (let index = 0; index < MAX_FLASHES; index++) ages[index] += realSeconds;
    for (const { kind, attacker, target } of events) {
      if (!FLASHING.has(kind) || ages[0] < OPEN_SECONDS) continue;
      // Other people's blows take one flash at most, which leaves two for the player's own and for knockouts.
      const matters = you === NONE || attacker === you || target === you || kind === 'ko';
      if (ages[matters ? MAX_FLASHES - 1 : 0] >= WINDOW_SECONDS) ages.copyWithin(1, 0)[0] = 0;
    }
    this.allowed = !still && ages[0] < OPEN_SECONDS;
  }
}
