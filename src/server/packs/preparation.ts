// What the next match of a room with packs would otherwise make all at once, in one of its ticks.
import { bakeAhead } from '../../ai/navigation/mesh.ts';
import { loadContentForMode } from '../../content/expedition/index.ts';
import { ASSET_FILES, type Catalogue } from '../../content/index.ts';
import { modeNamed, worldFor } from '../../match/rules.ts';
import type { RoomHost } from '../../net/room/room-host.ts';
import type { HouseRules } from '../../net/wire/protocol.ts';
import type { Work } from '../../sim/work.ts';
import { inSpareTime } from './spare-time.ts';

const BLOCKER = 'The server is preparing the match.';

/** Only bots need a navigation mesh. Those of the game's own arenas are small enough to be baked during a match. */
function* workFor(roomContent: Catalogue, rules: HouseRules): Work<void> {
  const content = yield* loadContentForMode(roomContent, rules.mode);
  const mayHaveBots = rules.fillTo > 1 || modeNamed(content, rules.mode).category === 'coop';
  if (!mayHaveBots || `assets/arenas/${rules.arena}.json` in ASSET_FILES) return;
  const world = worldFor(content, rules, 1);
  while (bakeAhead(world, 1)) yield;
}

/** Follows a room's rules, and holds its next match back until all that they need has been made. */
export class Preparation {
  private readonly host: RoomHost;
  private readonly content: Catalogue;
  private readonly onError: (error: Error) => void;
  private rules: HouseRules | null = null;

  constructor(host: RoomHost, content: Catalogue, onError: (error: Error) => void) {
    this.host = host;
    this.content = content;
    this.onError = onError;
  }

  /** Call it before each advance of the room. */
  update(): void {
    const { rules } = this.host.lobby;
    if (rules === this.rules) return;
    this.rules = rules;
    const work = workFor(this.content, rules);
    const { done } = work.next();
    this.host.holdBack(done ? null : BLOCKER);
    if (!done) inSpareTime(this.carryOn(work, rules)).catch(this.onError);
  }

  stop(): void {
    this.rules = null;
  }

  private *carryOn(work: Work<void>, rules: HouseRules): Work<void> {
    while (this.rules === rules && !work.next().done) yield;
    if (this.rules === rules) this.host.holdBack(null);
  }
}
