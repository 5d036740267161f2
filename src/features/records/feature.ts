import { isPlayUnderWay } from '../../render/physics/load.ts';
import type { App } from '../../shell/app.ts';
import type { Feature } from '../../shell/feature.ts';
import { loadThen } from '../../shell/lazy-module.ts';
import { button } from '../../ui/menu/menu.ts';
import type { Chronicler } from './chronicler.ts';

/** Feats and records, in every mode. Their code is fetched once there is play to watch. */
export function createRecordsFeature(app: App): Feature {
  let chronicler: Chronicler | null = null;
  let isFetching = false;
  let dressed: unknown = null;
  const show = (): Promise<void> =>
    loadThen(
      app,
      () => import('./screens.ts'),
      ({ recordsScreen }) => app.menus.push(() => recordsScreen(app)),
    );
  return {
    buttons: { titleExtras: () => [button('records', 'Feats', show)] },
    update() {
      const { match } = app;
      if (dressed !== match) match.session.wear?.(app.profile.colour);
      dressed = match;
      chronicler?.watch(match);
      if (isFetching || match.isBackdrop || !isPlayUnderWay(match.session)) return;
      isFetching = true;
      import('./chronicler.ts').then(({ Chronicler }) => {
        chronicler = new Chronicler(app);
      }, console.warn);
    },
    onUnload: () => chronicler?.write(),
  };
}
