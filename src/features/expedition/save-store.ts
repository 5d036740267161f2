// Where saved runs are kept. A save is never written over: each goes under a new key, is read back, and only then takes the
// place of the last. So a write that fails, a save that cannot be read and another tab's run all leave each other alone.
import { InputError } from '../../content/input-error.ts';
import { parseSave, type RunSave } from '../../match/expedition/save-format.ts';
import { checkSave } from '../../match/expedition/saving.ts';
import type { Content } from '../../sim/specs.ts';

/** Reaching it throws in a browser that blocks storage. */
export type StorageSource = () => Storage;

/** A key is this and the time of the write. */
const PREFIX = 'clangor.run.';

const NOT_SAVED = {
  refused: 'The run could not be saved: the browser’s storage is full or switched off.',
  cutShort: 'The run could not be saved: the write was cut short.',
};
const EARLIER_KEPT = 'Its earlier save is kept.';
const FORKED = 'Another tab has gone on with this run, or ended it. This one is now saved as a run of its own.';

export type StoredRun = { readonly key: string } & (
  | { readonly save: RunSave; readonly fault?: undefined }
  | { readonly save: null; readonly fault: string }
);

const timeOf = (key: string): number => Number(key.slice(PREFIX.length));

/** Newest first. */
const keysIn = (storage: Storage): string[] =>
  Array.from({ length: storage.length }, (_, at) => storage.key(at) ?? '')
    .filter((key) => key.startsWith(PREFIX) && Number.isSafeInteger(timeOf(key)))
    .sort((a, b) => timeOf(b) - timeOf(a));

function read(storage: Storage, key: string, content: Content): StoredRun {
  try {
    const save = parseSave(storage.getItem(key) ?? '');
    checkSave(content, save);
    return { key, save };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { key, save: null, fault: error.message };
  }
}

function reach(source: StorageSource): Storage | null {
  try {
    return source();
  } catch {
    return null;
  }
}

/** Newest first, with those that cannot be resumed. `content` must have the Expedition. */
export function storedRuns(source: StorageSource, content: Content): StoredRun[] {
  const storage = reach(source);
  return storage ? keysIn(storage).map((key) => read(storage, key, content)) : [];
}

export const discardRun = (source: StorageSource, key: string): void => reach(source)?.removeItem(key);

/** Keeps the latest save of one run. */
export class SaveSlot {
  private readonly source: StorageSource;
  private key: string | null;

  /** `key` is that of the save that the run was resumed from, or is to replace. */
  constructor(source: StorageSource, key: string | null = null) {
    this.source = source;
    this.key = key;
  }

  /** `warning` is for the player to read. */
  write(save: RunSave): { readonly isSaved: boolean; readonly warning: string | null } {
    const storage = reach(this.source);
    const failed = (why: string) => ({ isSaved: false, warning: this.key ? `${why} ${EARLIER_KEPT}` : why });
    if (!storage) return failed(NOT_SAVED.refused);
    const text = JSON.stringify(save);
    const [newest] = keysIn(storage);
    const key = PREFIX + Math.max(Date.now(), newest ? timeOf(newest) + 1 : 0);
    let fault: string | null = NOT_SAVED.refused;
    try {
      storage.setItem(key, text);
      fault = storage.getItem(key) === text ? null : NOT_SAVED.cutShort;
    } catch {
      // Browsers differ in what they throw for a full store.
    }
    if (fault) {
      storage.removeItem(key);
      return failed(fault);
    }
    const isForked = this.key !== null && storage.getItem(this.key) === null;
    this.end();
    this.key = key;
    return { isSaved: true, warning: isForked ? FORKED : null };
  }

  /** The run has been won or lost. */
  end(): void {
    if (this.key) discardRun(this.source, this.key);
    this.key = null;
  }
}
