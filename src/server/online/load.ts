// How much of its one thread a process uses, and so whether it can take on more.
import { MAX_PLAYERS } from '../../net/wire/protocol.ts';

/** Load is averaged over about this long. */
const SMOOTHING_SECONDS = 2;
/** A new room costs little until its players have come, so a full room's cost is set aside for this long. */
const FILLING_SECONDS = 6;
/** A room costs about as much as this many of its players. */
const ROOM_WEIGHT = 2;
/** With less than this weight, most of the load is the process's own, and a player is taken to cost `USUAL_COST`. */
const TELLING_WEIGHT = 40;
const USUAL_COST = 0.004;

/** A wait of over three ticks is a stall. No single one counts for more than the longest, however long it was. */
const STALL_SECONDS = { least: 0.05, longest: 0.25 };
/** A process may be starved by others while its own thread is mostly idle. */
const MAX_STALLED = 0.3;

export class Load {
  /** The fraction of its time that the thread has lately been busy. */
  busy = 0;
  /** The same, for the time that rooms have stood still. */
  private stalled = 0;
  private stalledSeconds = 0;
  private playerCost = USUAL_COST;
  /** How much longer each new room has its cost set aside. */
  private filling: number[] = [];
  private rooms = 0;
  private readonly limit: number;

  /** `limit` is the fraction of the thread's time that rooms may be made up to. At 1, nothing is refused. */
  constructor(limit: number) {
    this.limit = limit;
  }

  get takesRooms(): boolean {
    const promised = this.filling.length * (ROOM_WEIGHT + MAX_PLAYERS) * this.playerCost;
    return this.limit >= 1 || (this.stalled < MAX_STALLED && this.busy + promised < this.limit);
  }

  /** Rooms may fill until half of what the limit leaves is gone. A process's only room is in no other's way. */
  get takesPlayers(): boolean {
    return this.limit >= 1 || this.rooms <= 1 || (this.stalled < MAX_STALLED && this.busy < (1 + this.limit) / 2);
  }

  noteRoom(): void {
    this.filling.push(FILLING_SECONDS);
  }

  /** The rooms were last advanced this long ago. */
  noteGap(seconds: number): void {
    if (seconds > STALL_SECONDS.least) this.stalledSeconds += Math.min(seconds, STALL_SECONDS.longest);
  }

  /** Over the last `seconds` the thread was busy for the fraction `busy`. */
  sample(seconds: number, busy: number, rooms: number, players: number): void {
    const weight = ROOM_WEIGHT * rooms + players;
    const t = Math.min(seconds, STALL_SECONDS.longest) / SMOOTHING_SECONDS;
    // With no rooms, it is busy only with work that stops for the first.
    this.busy += t * ((rooms > 0 ? busy : 0) - this.busy);
    this.stalled += t * (Math.min(1, this.stalledSeconds / Math.min(seconds, STALL_SECONDS.longest)) - this.stalled);
    this.stalledSeconds = 0;
    this.rooms = rooms;
    this.playerCost = Math.max(USUAL_COST, weight >= TELLING_WEIGHT ? this.busy / weight : 0);
    this.filling = this.filling.map((left) => left - seconds).filter((left) => left > 0);
  }
}
