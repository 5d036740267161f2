import { NONE } from '../../sim/specs.ts';
import { isInArena } from '../../sim/state/fighter.ts';
import { encodeServerMessage, SNAPSHOT_TICKS } from '../wire/protocol.ts';
import { SnapshotWriter, standingOf } from '../wire/snapshot-wire.ts';
import type { Lobby } from './lobby.ts';
import type { Member, Peer } from './member.ts';
import type { Round } from './round.ts';

/** About five seconds of a busy room. A member with more than this unread is sent nothing until they catch up. */
export const MAX_BACKLOG_BYTES = 64 * 1024;
const SMALL_ROOM = 4;
const MANY_HEADSETS = 6;

/** A small room can afford a snapshot on every tick, which quickens its verdicts. Headsets' poses are most of the bytes. */
function ticksApartIn({ members, round }: Lobby): number {
  const fighters = round.match.world.fighters.filter(isInArena);
  if (members.length <= SMALL_ROOM && fighters.length <= SMALL_ROOM) return 1;
  return fighters.filter(({ intent }) => intent.vr).length < MANY_HEADSETS ? 2 : SNAPSHOT_TICKS;
}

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
    if (world.tick - this.sentTick < ticksApartIn(lobby)) return;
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
