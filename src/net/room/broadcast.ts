import { createFrame, type Frame, packFrame } from '../../match/frames/frame.ts';
import type { GameEvent } from '../../sim/events.ts';
import type { World } from '../../sim/state/world.ts';
import { encodeServerMessage } from '../wire/protocol.ts';
import { encodeBody, encodeSnapshot } from '../wire/snapshot-wire.ts';
import type { Lobby } from './lobby.ts';
import type { Member } from './member.ts';

/** About three seconds of a busy room. A member with more than this unread is sent nothing until they catch up. */
export const MAX_BACKLOG_BYTES = 64 * 1024;

/** Tells a room's members what has changed. */
export class Broadcast {
  private frame: Frame = new Int32Array();
  private previous: Frame = new Int32Array();
  private readonly events: GameEvent[] = [];
  /** Each member's round and slot as they last heard of it. A change in either starts them on a new session. */
  private readonly lastSent = new WeakMap<Member, string>();

  collect(events: readonly GameEvent[]): void {
    for (const event of events) this.events.push(event);
  }

  /** Everyone is about to be sent the new round whole. */
  beginRound(world: World): void {
    this.frame = createFrame(world);
    this.previous = createFrame(world);
    this.events.length = 0;
  }

  send(lobby: Lobby): void {
    const { world } = lobby.round.match;
    [this.previous, this.frame] = [this.frame, this.previous];
    packFrame(this.frame, world);
    const change = encodeBody(this.previous, this.frame, this.events);
    for (const member of lobby.members) {
      const { peer, intents } = member;
      if (!peer || peer.backlogBytes > MAX_BACKLOG_BYTES) {
        member.lacksFrame = true;
        continue;
      }
      if (member.lacksRoom) this.sendRoom(lobby, member);
      peer.send(
        encodeSnapshot(intents.receipt, member.lacksFrame ? encodeBody(null, this.frame, this.events) : change),
      );
      intents.receipt.tick = 0;
      member.lacksFrame = false;
    }
    this.events.length = 0;
  }

  private sendRoom(lobby: Lobby, member: Member): void {
    const standing = `${lobby.round.number} ${member.slot}`;
    member.peer?.send(encodeServerMessage({ type: 'room', room: lobby.viewFor(member) }));
    member.lacksRoom = false;
    member.lacksFrame ||= this.lastSent.get(member) !== standing;
    this.lastSent.set(member, standing);
  }
}
