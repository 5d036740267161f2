import { isResult } from '../../sim/events.ts';
import { NONE } from '../../sim/specs.ts';
import { isInArena } from '../../sim/state/fighter.ts';
import type { World } from '../../sim/state/world.ts';
import { encodeServerMessage, MAX_PLAYERS, SNAPSHOT_TICKS } from '../wire/protocol.ts';
import { SnapshotWriter, standingOf } from '../wire/snapshot-wire.ts';
import type { Lobby } from './lobby.ts';
import type { Member, Peer } from './member.ts';
import type { Round } from './round.ts';

/** About five seconds of a busy room. A member with more than this unread is sent nothing until they catch up. */
export const MAX_BACKLOG_BYTES = 64 * 1024;
const FEW_HEADSETS = 4;
const MANY_HEADSETS = 6;

/** A snapshot on every tick quickens verdicts, and is sent where it can be afforded. Headsets' poses are most of the bytes. */
function ticksApartIn({ members, round }: Lobby): number {
  const fighters = round.match.world.fighters.filter(isInArena);
  const headsets = fighters.filter(({ intent }) => intent.vr).length;
  if (Math.max(members.length, fighters.length) <= MAX_PLAYERS && headsets <= FEW_HEADSETS) return 1;
  return headsets < MANY_HEADSETS ? 2 : SNAPSHOT_TICKS;
}

const hasVerdictFor = ({ events }: World, { slot }: Member): boolean =>
  slot !== NONE &&
  events.some(({ kind, attacker, target }) => isResult(kind) && (attacker === slot || target === slot));

/** A member's snapshots since their round, slot or link last changed. */
interface Stream {
  readonly standing: number;
  readonly peer: Peer;
  /** They have no use for events before this, and no frame from before it that counts. */
  readonly sinceTick: number;
  sequence: number;
}

/** Tells a room's members what has changed. */
export class Broadcast {
  private round: Round | null = null;
  private snapshots!: SnapshotWriter;
  private sentTick = 0;
  private readonly streams = new WeakMap<Member, Stream>();

  /** Call it after every tick. */
  update(lobby: Lobby): void {
    const { round, members } = lobby;
    const { world } = round.match;
    if (round !== this.round) {
      this.round = round;
      this.snapshots = new SnapshotWriter(world);
      for (const member of members) member.lacksRoom = true;
    }
    this.snapshots.keepEvents();
    const isDue = world.tick - this.sentTick >= ticksApartIn(lobby);
    // The two whom a verdict concerns do not wait for the room's next snapshot.
    const told = isDue ? members : members.filter((member) => hasVerdictFor(world, member));
    if (isDue || told.length > 0) this.snapshots.keepFrame();
    for (const member of told) {
      if (member.peer && member.peer.backlogBytes <= MAX_BACKLOG_BYTES) this.send(lobby, member, member.peer);
    }
    if (isDue) this.sentTick = world.tick;
  }

  private send(lobby: Lobby, member: Member, peer: Peer): void {
    const { slot, intents, link } = member;
    const standing = standingOf(lobby.round.number, slot);
    let stream = this.streams.get(member);
    if (stream?.standing !== standing || stream.peer !== peer) {
      stream = { standing, peer, sinceTick: this.sentTick, sequence: stream?.sequence ?? 0 };
      this.streams.set(member, stream);
      member.lacksRoom = true;
    }
    if (member.lacksRoom) peer.send(encodeServerMessage({ type: 'room', room: lobby.viewFor(member) }));
    member.lacksRoom = false;

    const { tick } = lobby.round.match.world;
    const playedTick = slot === NONE ? tick : Math.min(tick, intents.playedTick);
    const header = {
      sequence: stream.sequence++,
      standing,
      playedTick,
      heardTick: intents.heardTick,
      ...intents.timing,
    };
    const ackedTick = link.ackedTick > stream.sinceTick ? link.ackedTick : 0;
    peer.send(this.snapshots.write(header, slot, ackedTick, Math.max(ackedTick, stream.sinceTick)));
    intents.timing.timedTick = 0;
  }
}
