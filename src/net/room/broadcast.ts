import { isInArena } from '../../sim/state/fighter.ts';
import { encodeServerMessage, SNAPSHOT_TICKS } from '../wire/protocol.ts';
import { SnapshotWriter, standingOf } from '../wire/snapshot-wire.ts';
import type { Lobby } from './lobby.ts';
import type { Member, Peer } from './member.ts';
import type { Round } from './round.ts';

/** About five seconds of a busy room. A member with more than this unread is sent nothing until they catch up. */
export const MAX_BACKLOG_BYTES = 64 * 1024;
/** A room with no more people or fighters than this can afford a snapshot on every tick, which quickens its verdicts. */
const SMALL_ROOM = 4;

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
    const isSmall = members.length <= SMALL_ROOM && world.fighters.filter(isInArena).length <= SMALL_ROOM;
    if (!isSmall && world.tick - this.sentTick < SNAPSHOT_TICKS) return;
    this.snapshots.keepFrame();
    for (const member of members) {
      if (member.peer && member.peer.backlogBytes <= MAX_BACKLOG_BYTES) this.send(lobby, member, member.peer);
    }
    this.sentTick = world.tick;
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
    const playedTick = slot < 0 ? tick : Math.min(tick, intents.playedTick);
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
