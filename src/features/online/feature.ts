import type { App } from '../../shell/app.ts';
import type { Feature } from '../../shell/feature.ts';
import { LazyModule } from '../../shell/lazy-module.ts';
import type { VrOverlayFactory } from '../../shell/overlay.ts';
import { button } from '../../ui/menu/menu.ts';
import type { PacksFeature } from '../packs/feature.ts';
import type { ReplayFeature } from '../replay-viewer/feature.ts';
import type { Online } from './online.ts';
import type { RoomBanner } from './room-banner.ts';
import { ROOM_KEY } from './room-key.ts';

/** Online rooms. Their code is downloaded only when the player goes online. */
export class OnlineFeature implements Feature {
  readonly buttons = {
    titlePlay: () => [button('online', 'Online', () => void this.online.enter((online) => online.showMenu()))],
  };
  readonly link = { key: ROOM_KEY, follow: (code: string) => void this.online.enter((online) => online.follow(code)) };
  /** Tests replace it, to connect without a socket. */
  load = () => import('./index.ts');
  private readonly app: App;
  private readonly online: LazyModule<Online>;

  constructor(app: App, replays: ReplayFeature, packs: PacksFeature) {
    this.app = app;
    this.online = new LazyModule(app, 'online part of the game', async () => {
      const { Online, connect } = await this.load();
      return new Online(app, replays, packs, connect);
    });
  }

  /** Null outside a room. */
  readonly banner = (): RoomBanner | null => {
    const visit = this.online.part?.visit;
    return visit === this.app.activity ? visit.banner : null;
  };

  async loadVrOverlay(): Promise<VrOverlayFactory> {
    const { RoomVrOverlay } = await import('./vr/vr-overlay.ts');
    return (host) => new RoomVrOverlay(host, this.banner);
  }
}
