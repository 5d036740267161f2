// In a public room nobody may keep strangers waiting: a countdown starts the match, and whoever has walked away sits it out.
import { Button, type Intent } from '../../sim/intent.ts';
import { distance } from '../../sim/math/vec3.ts';
import { TICKS_PER_SECOND } from '../../sim/time.ts';

const COUNTDOWN_TICKS = 20 * TICKS_PER_SECOND;
/** A page that has just come makes requests of its own for a moment. */
const ARRIVING_TICKS = 4 * TICKS_PER_SECOND;
const IDLE_TICKS = 60 * TICKS_PER_SECOND;

/** A headset that lies on a table moves less than this in a tick, and a head that is worn soon moves more. */
const STIRRING_METRES = 0.004;

/** Whether a person did something between two intents. The view and the switches count for nothing, since the game sets them too. */
export const isStirring = ({ controls: a, tracking: from }: Intent, { controls: b, tracking: to }: Intent): boolean =>
  (b.buttons & ~a.buttons & ~(Button.lockOn | Button.strafe)) !== 0 ||
  b.moveRight !== 0 ||
  b.moveForward !== 0 ||
  distance(from.head.position, to.head.position) > STIRRING_METRES;

export interface Attendee {
  ready: boolean;
  readonly arrivedTick: number;
  /** The tick on which they last pressed, moved or asked anything, and whether the room has stopped waiting for them. */
  activeTick: number;
  idle: boolean;
}

export function noteRequest(member: Attendee, tick: number): void {
  if (tick - member.arrivedTick >= ARRIVING_TICKS) member.activeTick = tick;
}

export class Attendance {
  /** When the match starts, or null while nobody is waiting for it. */
  startTick: number | null = null;

  /** Returns whether anything changed that the members should hear of. */
  update(members: readonly Attendee[], tick: number, isAwaited: boolean): boolean {
    const wasCounting = this.startTick !== null;
    this.startTick = isAwaited ? (this.startTick ?? tick + COUNTDOWN_TICKS) : null;
    const isDue = this.startTick !== null && tick >= this.startTick;
    let changed =
      wasCounting !== isAwaited || (this.startTick !== null && (this.startTick - tick) % TICKS_PER_SECOND === 0);
    for (const member of members) {
      const stillTicks = tick - member.activeTick;
      const idle =
        !member.ready && ((member.idle && stillTicks > 1) || stillTicks >= (isDue ? COUNTDOWN_TICKS : IDLE_TICKS));
      changed ||= idle !== member.idle;
      member.idle = idle;
    }
    return changed;
  }
}
