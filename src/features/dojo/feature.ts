import { modeNamed } from '../../match/rules.ts';
import type { MatchSetup } from '../../match/setup.ts';
import { loadDebugViews } from '../../render/debug/debug-layer.ts';
import type { App } from '../../shell/app.ts';
import type { Feature } from '../../shell/feature.ts';
import { LazyModule } from '../../shell/lazy-module.ts';
import { submenu } from '../../shell/screens/common.ts';
import type { Dojo } from './dojo.ts';
import { dojoScreen, trainingScreen } from './dojo-screen.ts';

/** Training: a match against dummies that the player can slow, freeze and step, with a report on every swing. */
export function createDojoFeature(app: App): Feature {
  const code = new LazyModule(app, 'dojo', async () => (await Promise.all([import('./dojo.ts'), loadDebugViews()]))[0]);
  const current = (): Dojo | null => (code.part && app.activity instanceof code.part.Dojo ? app.activity : null);
  const isTraining = ({ mode }: MatchSetup): boolean => modeNamed(app.content, mode).category === 'training';
  return {
    buttons: {
      titleModes: () => [submenu(app, 'training', 'Training', trainingScreen)],
      pauseTools() {
        const dojo = current();
        return dojo ? [submenu(app, 'dojo', 'Dojo', () => dojoScreen(app, dojo))] : [];
      },
    },
    moduleFor: (setup) => (isTraining(setup) ? code : null),
    activityFor: (setup, isRematch) =>
      code.part && isTraining(setup) ? new code.part.Dojo(app, setup, isRematch ? current() : null) : null,
    async loadVrOverlay() {
      const { DojoVrOverlay } = await import('./vr/vr-overlay.ts');
      return (host) => new DojoVrOverlay(host, current);
    },
  };
}
