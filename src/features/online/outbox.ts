import type { Request } from '../../net/wire/protocol.ts';

/** A room treats more than ten requests a second as flooding, and a held key repeats at thirty. */
const GAP_SECONDS = 0.15;

const keyOf = (request: Request): string => (request.type === 'savePart' ? `${request.at}` : request.type);

/** Sends requests in order, at a rate that a room accepts. A newer request replaces a queued one of its type, or the same part of a save. */
export class Outbox {
  private readonly waiting = new Map<string, Request>();
  private readonly send: (request: Request) => void;
  private quietSeconds = GAP_SECONDS;
  /** While the link is down, what was sent would be lost. */
  held = false;

  constructor(send: (request: Request) => void) {
    this.send = send;
  }

  post(request: Request): void {
    this.waiting.delete(keyOf(request));
    this.waiting.set(keyOf(request), request);
    this.update(0);
  }

  update(elapsedSeconds: number): void {
    this.quietSeconds += elapsedSeconds;
    if (this.waiting.size === 0 || this.held || this.quietSeconds < GAP_SECONDS) return;
    const [next] = this.waiting.values();
    this.waiting.delete(keyOf(next));
    this.quietSeconds = 0;
    this.send(next);
  }
}
