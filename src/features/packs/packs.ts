// Adding, keeping and removing packs. The page fetches this, and all that it imports, only once it is needed.
import { importer } from '#importer';
import type { ImportedModel } from '../../content/imported-models.ts';
import { InputError, quote } from '../../content/input-error.ts';
import { checkPack } from '../../content/packs/check.ts';
import { faultsOf, throwIfAny } from '../../content/packs/faults.ts';
import type { SourceFile } from '../../content/packs/layout.ts';
import { examinePack, type Pack, readPack, sourcesOf } from '../../content/packs/pack.ts';
import { filesInZip } from '../../content/packs/zip.ts';
import type { PackErrand, PackOffer } from '../../net/transport/pack-routes.ts';
import type { App } from '../../shell/app.ts';
import { pickFile, pickFiles } from '../../shell/files/uploads.ts';
import { readLink } from '../../shell/link.ts';
import { refusalScreen } from '../../shell/screens/common.ts';
import { errorScreen } from '../../shell/screens/error.ts';
import { type Kit, runErrand } from './errands.ts';
import { type Entry, entryOf, Library } from './library.ts';
import { fetchPackIndex, PACK_KEY } from './pack-index.ts';
import { ProgressScreen } from './progress.ts';
import { linkScreen, type PacksContext, packScreen, packsScreen, refusalOf, replaceScreen } from './screens.ts';
import { Served } from './served.ts';
import { filesDropped, filesIn, filesPicked } from './sources.ts';
import { discard, keep, keptPacks } from './storage.ts';
import { download } from './transfer.ts';

const LOOK_EVERY_MS = 1000;
const NOT_KEPT = "The browser's storage is full or blocked, so the pack will be gone after a reload.";
const NOT_READ = 'The packs that this browser keeps cannot be read: its storage may be blocked.';

async function checkModel(model: ImportedModel): Promise<void> {
  const fault = await Promise.resolve(importer('faultIn', model)).catch((error: Error) => error.message);
  if (fault) throw new InputError(fault);
}

export class Packs implements PacksContext {
  readonly app: App;
  readonly library = new Library();
  private readonly served: Served;
  /** Whether the library has changed since the app's content was made of it. */
  private isUnsettled = false;
  /** Packs are added one at a time, so that each is checked against all before it. */
  private lastTurn: Promise<unknown> = Promise.resolve();

  constructor(app: App) {
    this.app = app;
    this.served = new Served(this.library, app.notices);
    this.lookLater();
  }

  get entries(): readonly Entry[] {
    return this.library.entries;
  }

  /** Before the first match: takes the packs that the server lists, and those that the browser keeps. */
  async open(index: unknown): Promise<void> {
    const { app, library } = this;
    await this.served.update(index);
    const entries: Entry[] = [];
    for (const [hash, { name, files }] of await keptPacks().catch(() => app.notices.add(NOT_READ) ?? [])) {
      const unread = (error: unknown): Entry => ({ source: 'kept', hash, name, pack: null, fault: faultsOf(error)[0] });
      entries.push(await readPack(name, sourcesOf(files)).then((pack) => ({ ...entryOf('kept', pack), hash }), unread));
    }
    library.replace('kept', entries);
    app.useContent(library.settle());
    for (const { name, fault } of entries)
      if (fault) app.notices.add(`The pack ${quote(name)} is not in play: ${fault}.`);
  }

  showMenu(): void {
    this.settleIfIdle();
    this.app.menus.push(() => packsScreen(this));
  }

  pickFile(): void {
    pickFile((file) => void this.takeDrop(file));
  }

  pickFolder(): void {
    pickFiles(
      { webkitdirectory: true },
      (files) => void this.offer(files[0].webkitRelativePath.split('/')[0], async () => filesPicked(files)),
    );
  }

  takeDrop(file: File, folder?: FileSystemDirectoryEntry): Promise<void> {
    return this.offer(file.name, () => (folder ? filesDropped(folder) : filesIn(file)));
  }

  keep({ name, files }: Pack): void {
    void this.offer(name, async () => sourcesOf(files));
  }

  remove({ hash }: Entry): void {
    this.app.menus.pop();
    this.setKept(this.library.from('kept').filter((entry) => entry.hash !== hash));
    void discard(hash).catch(() => this.app.notices.add(NOT_READ));
  }

  /** A link's pack is fetched only once the player has agreed. The rest of the link then goes ahead. */
  follow(address: string): void {
    const { app } = this;
    const goOn = (): void => {
      const page = new URL(location.href);
      page.searchParams.delete(PACK_KEY);
      history.replaceState(history.state, '', page);
      app.follow(readLink(app.content, page.search));
    };
    const refuse = (text: string): void => app.menus.open(() => errorScreen('Not added', text, 'Go on without', goOn));
    const url = URL.canParse(address, location.href) ? new URL(address, location.href) : null;
    if (!address || !url || !/^https?:$/.test(url.protocol)) {
      refuse(`The link's ${PACK_KEY} cannot be ${quote(address)}; give the address of a zip.`);
      return;
    }
    const name = new URLSearchParams(`n=${url.pathname.split('/').at(-1)}`).get('n') ?? '';
    const add = async (): Promise<void> => {
      const progress = new ProgressScreen(app, goOn);
      try {
        const pack = await this.inTurn(async () =>
          this.check(name, await filesInZip(await download(url, progress.follow(`Fetching the pack ${quote(name)}`)))),
        );
        if (progress.isCancelled) return;
        const take = (): Promise<void> => this.adopt(pack).then(goOn);
        if (this.namesakeOf(pack)) app.menus.open(() => replaceScreen(pack.name, take, goOn));
        else await take();
      } catch (error) {
        if (!progress.isCancelled) refuse(refusalOf(name, faultsOf(error)));
      }
    };
    app.menus.open(() => linkScreen(url, () => void add(), goOn));
  }

  /** Shows the errand's progress. Gives null if the player cancels it, and throws a `ConnectionError` if it fails. */
  async runErrand(server: URL, errand: PackErrand, offer: PackOffer, onCancel: () => void): Promise<Kit | null> {
    const progress = new ProgressScreen(this.app, onCancel);
    const kit = await runErrand(this.library, server, errand, offer, progress).catch((error) =>
      progress.isCancelled ? null : Promise.reject(error),
    );
    return progress.isCancelled ? null : kit;
  }

  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const turn = this.lastTurn.then(work);
    this.lastTurn = turn.catch(() => {});
    return turn;
  }

  /** A kept pack that this one would be a new version of. */
  private namesakeOf({ name, hash }: Pack): Entry | undefined {
    return this.library.from('kept').find((entry) => entry.name === name && entry.hash !== hash);
  }

  /** Throws an `InputError` for a pack that cannot be added to those in play. */
  private async check(name: string, files: readonly SourceFile[]): Promise<Pack> {
    const reading = await examinePack(name, files);
    const { pack } = reading;
    const replaced = [pack.hash, this.namesakeOf(pack)?.hash];
    const others = this.entries.flatMap((entry) =>
      entry.source === 'room' || entry.fault || replaced.includes(entry.hash) ? [] : (entry.pack ?? []),
    );
    throwIfAny((await checkPack(reading, others, checkModel)).faults);
    return pack;
  }

  private async adopt(pack: Pack): Promise<void> {
    const old = this.namesakeOf(pack);
    const kept = this.library.from('kept').filter(({ hash }) => hash !== pack.hash && hash !== old?.hash);
    this.setKept([...kept, entryOf('kept', pack)]);
    // The old one goes only once the new is safe.
    await keep(pack)
      .then(() => old && discard(old.hash))
      .catch(() => this.app.notices.add(NOT_KEPT));
  }

  /** What comes of it is shown on a screen if the player is in the menus, and otherwise in a notice. */
  private offer(name: string, list: () => Promise<SourceFile[]>): Promise<void> {
    const { app } = this;
    const reading = `Reading ${quote(name)}…`;
    const isInMenus = (): boolean =>
      app.activity.phase === 'menu' &&
      app.activity.isIdle === true &&
      app.menus.shown?.id !== 'waiting' &&
      app.menus.isOpen;
    const showOnPacks = (screen: Parameters<App['menus']['push']>[0]): void => {
      if (!app.menus.popTo('packs')) this.showMenu();
      app.menus.push(screen);
    };
    const take = async (pack: Pack): Promise<void> => {
      await this.adopt(pack);
      if (isInMenus()) showOnPacks(() => packScreen(this, entryOf('kept', pack)));
      else app.notices.add(`The pack ${quote(pack.name)} has been added. Choose its fighters from the main menu.`);
    };
    app.notices.add(reading, Number.POSITIVE_INFINITY);
    return this.inTurn(async () => {
      try {
        const pack = await this.check(name, await list());
        if (!this.namesakeOf(pack)) await take(pack);
        else if (isInMenus())
          showOnPacks(() =>
            replaceScreen(
              pack.name,
              () => void take(pack),
              () => app.menus.pop(),
            ),
          );
        else
          app.notices.add(
            `You have another pack called ${quote(pack.name)}. Add this one from the main menu to replace it.`,
          );
      } catch (error) {
        const text = refusalOf(name, faultsOf(error));
        if (isInMenus()) showOnPacks(() => refusalScreen(app, 'Not added', text));
        else app.notices.add(text);
      } finally {
        app.notices.remove(reading);
      }
    });
  }

  private setKept(entries: readonly Entry[]): void {
    this.library.replace('kept', entries);
    this.isUnsettled = true;
    this.settleIfIdle();
  }

  /** A match, its results and its rematch all name content by id, so content changes only behind the main menu. */
  private settleIfIdle(): void {
    const { app } = this;
    if (!this.isUnsettled || !app.match.isBackdrop) return;
    this.isUnsettled = false;
    app.useContent(this.library.settle());
  }

  private lookLater(): void {
    setTimeout(async () => {
      const isWatching = this.served.hasPacks && !document.hidden && this.app.match?.isBackdrop;
      if (isWatching && (await this.served.update(await fetchPackIndex()))) this.isUnsettled = true;
      this.settleIfIdle();
      this.lookLater();
    }, LOOK_EVERY_MS);
  }
}
