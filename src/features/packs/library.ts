// The packs that the page has, and the content that they make.
import type { Catalogue } from '../../content/index.ts';
import { withPacks } from '../../content/packs/combine.ts';
import { faultsOf } from '../../content/packs/faults.ts';
import type { Pack } from '../../content/packs/pack.ts';
import { hashesOf, type PackOffer } from '../../net/transport/pack-routes.ts';

export interface Entry {
  /** The page's own server's are always in play. One that a room brought is in play only there, until it is kept. */
  readonly source: 'server' | 'kept' | 'room';
  readonly hash: string;
  readonly name: string;
  /** Null for a kept one that this release cannot read. */
  readonly pack: Pack | null;
  /** Why it is not in play, if it should be. */
  fault?: string;
}

/** A room's packs may be large, and are fetched again from the browser's cache. */
const MAX_FROM_ROOMS = 8;

export const entryOf = (source: Entry['source'], pack: Pack): Entry => ({
  source,
  hash: pack.hash,
  name: pack.name,
  pack,
});

export class Library {
  entries: readonly Entry[] = [];
  /** These two are as of the last `settle`. */
  inPlay: readonly Pack[] = [];
  private own: readonly Pack[] = [];

  get offer(): PackOffer {
    return { loaded: hashesOf(this.inPlay), own: hashesOf(this.own) };
  }

  from(source: Entry['source']): Entry[] {
    return this.entries.filter((entry) => entry.source === source);
  }

  find(hash: string): Pack | undefined {
    return [...this.entries.map(({ pack }) => pack), ...this.inPlay].find((pack) => pack?.hash === hash) ?? undefined;
  }

  /** Puts these in place of all from that source. */
  replace(source: Entry['source'], entries: readonly Entry[]): void {
    const from = (each: Entry['source']): readonly Entry[] => (each === source ? entries : this.from(each));
    const local = [...from('server'), ...from('kept')];
    const borrowed = from('room').filter(({ hash }) => !hashesOf(local).includes(hash));
    this.entries = [...local, ...borrowed.slice(-MAX_FROM_ROOMS)];
  }

  /** The content of the server's packs and the kept ones. One that does not go with those before it is left out. */
  settle(): Catalogue {
    const wanted = [...this.from('server'), ...this.from('kept')].filter(({ pack }) => pack);
    const combine = (entries: readonly Entry[]): Catalogue => {
      const packs = [...new Map(entries.flatMap(({ hash, pack }) => (pack ? [[hash, pack]] : []))).values()];
      const content = withPacks(packs);
      for (const entry of entries) entry.fault = undefined;
      this.inPlay = packs;
      this.own = entries.flatMap(({ source, pack }) => (source === 'kept' && pack ? pack : []));
      return content;
    };
    try {
      return combine(wanted);
    } catch (error) {
      faultsOf(error);
    }
    const fitting: Entry[] = [];
    let content = combine(fitting);
    for (const entry of wanted) {
      try {
        content = combine([...fitting, entry]);
        fitting.push(entry);
      } catch (error) {
        [entry.fault] = faultsOf(error);
      }
    }
    return content;
  }
}
