import type { RoomView } from '../../../net/wire/protocol.ts';
import type { Member } from '../room.ts';

/** Whom the player has chosen to hear or to mute, during one visit to a room. */
export class Mutes {
  private readonly chosen = new Map<number, boolean>();
  /** Someone who leaves and comes back has a new id. A name can be borrowed, so it only ever mutes. */
  private readonly mutedNames = new Set<string>();

  choose({ id, name }: Member, hears: boolean): void {
    this.chosen.set(id, hears);
    if (hears) this.mutedNames.delete(name);
    else this.mutedNames.add(name);
  }

  /** A mute hides set phrases too. */
  isMuted({ id, name }: Member): boolean {
    return !(this.chosen.get(id) ?? !this.mutedNames.has(name));
  }

  /** In a public room, a voice is heard only once it has been chosen. */
  hears(member: Member, { isPublic }: RoomView): boolean {
    return isPublic ? this.chosen.get(member.id) === true : !this.isMuted(member);
  }
}
