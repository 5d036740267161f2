// The Expedition's rules, assets and presentation are one download. Whatever shows a match of it fetches that first.
import { EXPEDITION } from '../../sim/modes/expedition/traits.ts';

export type Expedition = typeof import('./expedition.ts');

/** Null until it has arrived. */
export let expedition: Expedition | null = null;

export async function fetchExpedition(): Promise<Expedition> {
  expedition ??= await import('./expedition.ts');
  return expedition;
}

/** Await it before a `LoadedMatch` of this mode is made. It rejects if the download fails, and does nothing for other modes. */
export async function fetchPresentationOf(modeId: string): Promise<void> {
  if (modeId === EXPEDITION.id) await fetchExpedition();
}
