import { TokenBucket } from './token-bucket.ts';

/** More voices at once cannot be told apart, and would multiply a listener's traffic. */
export const MAX_SPEAKERS = 4;
/** A speaker keeps their turn with a listener through a pause this long. */
const PAUSE_SECONDS = 0.5;

/** What a room knows of one member as a speaker and a listener. */
export class VoiceState {
  hasMicrophoneOn = false;
  /** The ids of the members whom they have chosen to hear. */
  private hears: readonly number[] = [];
  /** A page sends 25 a second, or 50 if its encoder insists on short packets. */
  readonly packets = new TokenBucket(60, 120);
  readonly phrases = new TokenBucket(0.5, 3);
  /** By the id of each speaker who has a turn, how much longer it lasts. */
  private readonly turns = new Map<number, number>();

  choose(hasMicrophoneOn: boolean, hears: readonly number[]): void {
    this.hasMicrophoneOn = hasMicrophoneOn;
    this.hears = hears;
  }

  advance(elapsedSeconds: number): void {
    this.packets.refill(elapsedSeconds);
    this.phrases.refill(elapsedSeconds);
    if (this.turns.size === 0) return;
    for (const [speaker, left] of this.turns) {
      if (left > elapsedSeconds) this.turns.set(speaker, left - elapsedSeconds);
      else this.turns.delete(speaker);
    }
  }

  /** Whether this member is to be sent a packet from `speaker`, who then has a turn. */
  admit(speaker: number): boolean {
    const { turns } = this;
    if (!this.hears.includes(speaker) || (turns.size >= MAX_SPEAKERS && !turns.has(speaker))) return false;
    turns.set(speaker, PAUSE_SECONDS);
    return true;
  }
}
