import { MAX_RECORDED_BYTES, type Replay } from '../../replay/recording.ts';
import { TICKS_PER_SECOND } from '../../sim/time.ts';

/** As many as a headset's menu shows on one page. The newest is kept whatever its size. */
const KEPT = { replays: 6, bytes: MAX_RECORDED_BYTES };
/** A match that was left sooner would only push a real one out of the library. */
const SHORTEST_TICKS = 5 * TICKS_PER_SECOND;

export interface SavedReplay {
  readonly replay: Replay;
  readonly date: Date;
  /** The name of the file that it came from, or null for a match of this visit. */
  readonly file: string | null;
}

const bytesIn = (entries: readonly SavedReplay[]): number =>
  entries.flatMap(({ replay }) => replay.reels).reduce((sum, { bytes }) => sum + bytes.length, 0);

/** A file can be opened again, and a lobby's sparring is of little value. A match may have no other copy. */
export const isExpendable = ({ file, replay }: SavedReplay): boolean =>
  file !== null || (replay.source === 'online' && replay.mode.category === 'training');

/** The matches played and the files opened on this visit. In VR, which has no file picker, no others can be watched. */
export class ReplayLibrary {
  /** Newest first. */
  entries: SavedReplay[] = [];
  /** How far each match has been saved. The key is its rules, the one record that its world and its replays share. */
  private readonly savedTicks = new WeakMap<Replay['rules'], number>();

  markSaved({ rules, lastTick }: Replay): void {
    this.savedTicks.set(rules, lastTick);
  }

  isSaved({ rules, lastTick }: Pick<Replay, 'rules' | 'lastTick'>): boolean {
    return this.savedTicks.get(rules) === lastTick;
  }

  addMatch(replay: Replay): void {
    if (replay.lastTick - replay.reels[0].tick >= SHORTEST_TICKS) this.add({ replay, date: new Date(), file: null });
  }

  add(entry: SavedReplay): void {
    const others = this.entries.filter(({ file }) => file === null || file !== entry.file);
    while (others.length >= KEPT.replays || (others.length > 0 && bytesIn([entry, ...others]) > KEPT.bytes)) {
      const oldest = others.findLastIndex(isExpendable);
      others.splice(oldest < 0 ? others.length - 1 : oldest, 1);
    }
    this.entries = [entry, ...others];
  }
}
