import { setTimeout as sleep } from 'node:timers/promises';
import { PackError } from '../../content/packs/faults.ts';
import type { PackIndex } from '../../net/transport/pack-routes.ts';
import { atOnce } from '../../sim/work.ts';
import { log, logError } from '../online/log.ts';
import { type Edition, editionOf, labelsOf } from './edition.ts';
import { nameOfPack, stampOf } from './pack-files.ts';
import { inSpareTime } from './spare-time.ts';
import type { Vet, ZippedPack } from './vetting.ts';

/** Editors save in so many ways, and on so many kinds of disk, that looking is surer than being told. */
const LOOK_EVERY_MS = 1000;
/** However many pages ask, the disk is looked at no more often than this. */
const LEAST_GAP_MS = 100;
/** A page that asks while an edit is being read waits this long for it, and then gets what there was. */
const PATIENCE_MS = 4000;

/** The packs of `--content`, which are read again whenever their files change. */
export class ServedPacks {
  edition: Edition;
  private faults: readonly string[] = [];
  private readonly paths: readonly string[];
  private readonly vet: Vet;
  private stamp: string;
  private looking: Promise<void> | null = null;
  private readonly timer: NodeJS.Timeout | undefined;

  /** Throws a `PackError`, as it does for a wrong asset of the game's own. */
  static async open(paths: readonly string[], vet: Vet): Promise<ServedPacks> {
    const stamp = await stampOfAll(paths);
    const verdict = paths.length > 0 ? await vet({ paths }) : { packs: [] };
    if ('faults' in verdict) throw new PackError(verdict.faults);
    return new ServedPacks(paths, vet, stamp, verdict.packs);
  }

  private constructor(paths: readonly string[], vet: Vet, stamp: string, packs: readonly ZippedPack[]) {
    this.paths = paths;
    this.vet = vet;
    this.stamp = stamp;
    this.edition = atOnce(editionOf(packs));
    if (paths.length > 0) this.timer = setInterval(() => this.refresh(), LOOK_EVERY_MS).unref();
  }

  /** As the files are now, so that a reload straight after a save shows it. */
  async index(): Promise<PackIndex> {
    if (this.timer) await Promise.race([this.refresh(), sleep(PATIENCE_MS, null, { ref: false })]);
    return { packs: labelsOf(this.edition.packs), faults: [...this.faults] };
  }

  close(): void {
    clearInterval(this.timer);
  }

  private refresh(): Promise<void> {
    const rest = (): NodeJS.Timeout => setTimeout(() => Object.assign(this, { looking: null }), LEAST_GAP_MS).unref();
    this.looking ??= this.look()
      .catch((error) => logError('failed', error))
      .finally(rest);
    return this.looking;
  }

  /** A faulty edit leaves the last sound packs in play. */
  private async look(): Promise<void> {
    const { paths } = this;
    const stamp = await stampOfAll(paths);
    if (stamp === this.stamp) return;
    this.stamp = stamp;
    const verdict = await this.vet({ paths });
    if ('packs' in verdict) {
      this.edition = await inSpareTime(editionOf(verdict.packs));
      log('info', 'packs', { packs: verdict.packs.map(({ name }) => name).join(', ') });
    }
    const faults = 'faults' in verdict ? verdict.faults : [];
    for (const reason of faults) log('warn', 'packs', { reason });
    // Pages are shown these, and have no business knowing where on the disk a pack is.
    this.faults = faults.map((fault) => {
      const path = paths.find((each) => fault.startsWith(`${each}: `));
      return path ? nameOfPack(path) + fault.slice(path.length) : fault;
    });
  }
}

const stampOfAll = async (paths: readonly string[]): Promise<string> => (await Promise.all(paths.map(stampOf))).join();
