import type { PackOffer } from '../../net/transport/pack-routes.ts';
import type { App } from '../../shell/app.ts';
import type { Feature } from '../../shell/feature.ts';
import { LazyModule, loadOrNotify, loadThen } from '../../shell/lazy-module.ts';
import { button } from '../../ui/menu/menu.ts';
import { fetchPackIndex, KEPT_KEY, PACK_KEY } from './pack-index.ts';
import type { Packs } from './packs.ts';

const PACK_FILE = /\.(zip|glb|gltf|vrm|fbx|rar|7z)$/i;

function hasKeptPacks(): boolean {
  try {
    return localStorage.getItem(KEPT_KEY) !== null;
  } catch {
    return false;
  }
}

/** Content from outside the build. A player with no pack downloads nothing of it but this. */
export class PacksFeature implements Feature {
  readonly buttons = {
    titleExtras: () => [
      button('packs', 'Packs', () => void loadThen(this.app, this.load, (packs) => packs.showMenu())),
    ],
  };
  readonly link = {
    key: PACK_KEY,
    follow: (address: string) => void this.module.enter((packs) => packs.follow(address)),
  };
  readonly load = async (): Promise<Packs> => {
    const { Packs } = await import('./packs.ts');
    this.module.part ??= new Packs(this.app);
    return this.module.part;
  };
  private readonly app: App;
  private readonly module: LazyModule<Packs>;

  constructor(app: App) {
    this.app = app;
    this.module = new LazyModule(app, 'code that reads packs', this.load);
  }

  /** What the player's own content is made of, as a server wants to know it. */
  get offer(): PackOffer {
    return this.module.part?.library.offer ?? { loaded: [], own: [] };
  }

  async prepare(): Promise<void> {
    const index = await fetchPackIndex();
    if (index?.packs?.length || hasKeptPacks()) await (await loadOrNotify(this.app, this.load))?.open(index);
  }

  async onFileDropped(file: File, folder?: FileSystemDirectoryEntry): Promise<boolean> {
    const isPack = folder !== undefined || PACK_FILE.test(file.name);
    if (isPack) await (await loadOrNotify(this.app, this.load))?.takeDrop(file, folder);
    return isPack;
  }
}
