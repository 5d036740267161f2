// The packs that a browser keeps. Each is kept as its files, and read afresh, so a new release checks it by its own rules.
import { createStore, del, entries, keys, set } from 'idb-keyval';
import type { Pack } from '../../content/packs/pack.ts';
import { KEPT_KEY } from './pack-index.ts';

export interface KeptPack extends Pick<Pack, 'name' | 'files'> {
  readonly addedMs: number;
}

const store = createStore('clangor-packs', 'packs');

/** By hash, oldest first. These all reject where storage is blocked or full. */
export const keptPacks = async (): Promise<[string, KeptPack][]> =>
  (await entries<string, KeptPack>(store)).sort(([, a], [, b]) => a.addedMs - b.addedMs);

export async function keep({ hash, name, files }: Pack): Promise<void> {
  await set(hash, { name, files, addedMs: Date.now() } satisfies KeptPack, store);
  localStorage.setItem(KEPT_KEY, 'kept');
}

export async function discard(hash: string): Promise<void> {
  await del(hash, store);
  if ((await keys(store)).length === 0) localStorage.removeItem(KEPT_KEY);
}
