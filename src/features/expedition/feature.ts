import type { App } from '../../shell/app.ts';
import type { Feature } from '../../shell/feature.ts';
import { LazyModule, loadThen } from '../../shell/lazy-module.ts';
import { EXPEDITION } from '../../sim/modes/expedition/traits.ts';
import { button } from '../../ui/menu/menu.ts';
import { type Expedition, expedition, fetchExpedition } from './download.ts';

/** A co-op run through three regions of islands. All but this file and download.ts is fetched when it is chosen. */
export function createExpeditionFeature(app: App): Feature {
  const code = new LazyModule(app, EXPEDITION.name, fetchExpedition);
  const open = (): Promise<void> => loadThen(app, fetchExpedition, ({ showStart }) => showStart(app));
  return {
    get mode() {
      return expedition?.presentation;
    },
    buttons: {
      titleModes: () => [button(EXPEDITION.id, EXPEDITION.name, open)],
      pauseTools: () => expedition?.kitButtons(app) ?? [],
      results: () => expedition?.routeButtons(app) ?? [],
    },
    update: () => expedition?.beginHints(app),
    loadVrOverlay: async () => (host) => {
      let haptics: InstanceType<Expedition['WornHaptics']> | null = null;
      return {
        draw(playing, scene) {
          haptics ??= expedition && new expedition.WornHaptics(host.input.handset.vibrators);
          if (playing) haptics?.update(scene);
        },
      };
    },
    moduleFor: ({ mode }) => (mode === EXPEDITION.id ? code : null),
    activityFor: (setup, isRematch) =>
      expedition && setup.mode === EXPEDITION.id ? expedition.runFor(app, setup, isRematch) : null,
  };
}
