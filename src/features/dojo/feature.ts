import { modeNamed } from '../../match/rules.ts';
import type { App } from '../../shell/app.ts';
import type { Feature } from '../../shell/feature.ts';
import { submenu } from '../../shell/screens/common.ts';
import { Dojo } from './dojo.ts';
import { dojoScreen, trainingScreen } from './dojo-screen.ts';

/** Training: a match against dummies that the player can slow, freeze and step, with a report on every swing. */
export function createDojoFeature(app: App): Feature {
  const current = (): Dojo | null => (app.activity instanceof Dojo ? app.activity : null);
  return {
    buttons: {
      titleModes: () => [submenu(app, 'training', 'Training', trainingScreen)],
      pauseTools() {
        const dojo = current();
        return dojo ? [submenu(app, 'dojo', 'Dojo', () => dojoScreen(app, dojo))] : [];
      },
    },
    activityFor: (setup, isRematch) =>
      modeNamed(app.content, setup.mode).category === 'training'
        ? new Dojo(app, setup, isRematch ? current() : null)
        : null,
    async loadVrOverlay() {
      const { DojoVrOverlay } = await import('./vr/vr-overlay.ts');
      return (host) => new DojoVrOverlay(host, current);
    },
  };
}
