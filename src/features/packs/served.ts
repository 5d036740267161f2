// Follows the packs of the page's own server, so that an edit to one shows without a reload.
import * as v from 'valibot';
import { quote } from '../../content/input-error.ts';
import { faultsOf } from '../../content/packs/faults.ts';
import { hashesOf, packIndexSchema } from '../../net/transport/pack-routes.ts';
import type { Notices } from '../../ui/hud/notices.ts';
import { type Entry, entryOf, type Library } from './library.ts';
import { fetchByHash } from './transfer.ts';

/** The splash has counted the game's own files, and now counts a pack's bytes. */
const showOnSplash = (fraction: number): void =>
  document.documentElement.style.setProperty('--loaded', `${Math.round(100 * fraction)}%`);

export class Served {
  private readonly library: Library;
  private readonly notices: Notices;
  private hashes = '';
  private fault = '';

  constructor(library: Library, notices: Notices) {
    this.library = library;
    this.notices = notices;
  }

  get hasPacks(): boolean {
    return this.hashes !== '';
  }

  /** Takes what the server lists now. Returns whether that changed the library. */
  async update(listed: unknown): Promise<boolean> {
    const read = v.safeParse(packIndexSchema, listed);
    if (!read.success) return false;
    const { packs, faults } = read.output;
    this.showFault(faults.length > 0 ? `An edit has not been taken up: ${faults[0]}.` : '');
    if (hashesOf(packs).join() === this.hashes) return false;
    this.hashes = hashesOf(packs).join();
    const entries: Entry[] = [];
    for (const label of packs) {
      try {
        const pack =
          this.library.find(label.hash) ??
          (await fetchByHash(new URL('.', location.href), label, { onProgress: showOnSplash }));
        entries.push(entryOf('server', pack));
      } catch (error) {
        this.notices.add(`The server's pack ${quote(label.name)} cannot be fetched: ${faultsOf(error)[0]}.`);
      }
    }
    this.library.replace('server', entries);
    return true;
  }

  private showFault(fault: string): void {
    if (fault === this.fault) return;
    this.notices.remove(this.fault);
    this.fault = fault;
    if (fault) this.notices.add(fault);
  }
}
