// Passes on what members say. It all goes through the room, so no member learns another's address.
import { InputError } from '../../content/input-error.ts';
import { encodeServerMessage, type Phrase } from '../wire/protocol.ts';
import { decodeVoice, encodeVoice } from '../wire/voice-wire.ts';
import type { Member } from './member.ts';

/** What waits behind this much would be too late to follow, and would hold up snapshots. */
const MAX_TALK_BACKLOG_BYTES = 8 * 1024;

/** Packets beyond the rate are dropped, since a link that has stalled delivers all that it held at once. */
export function relayVoice(members: readonly Member[], speaker: Member, bytes: Uint8Array): void {
  const packet = decodeVoice(bytes);
  if (!speaker.voice.hasMicrophoneOn || !speaker.voice.packets.take()) return;
  const relayed = encodeVoice({ ...packet, speaker: speaker.id });
  for (const { peer, voice, id } of members) {
    const canTake = peer && id !== speaker.id && peer.backlogBytes <= MAX_TALK_BACKLOG_BYTES;
    if (canTake && voice.admit(speaker.id)) peer.send(relayed);
  }
}

export function relayPhrase(members: readonly Member[], speaker: Member, phrase: Phrase): void {
  if (!speaker.voice.phrases.take()) throw new InputError('Wait a moment before you say more.');
  const said = encodeServerMessage({ type: 'said', member: speaker.id, phrase });
  for (const { peer } of members) if (peer && peer.backlogBytes <= MAX_TALK_BACKLOG_BYTES) peer.send(said);
}
