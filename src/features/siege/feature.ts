import type { App } from '../../shell/app.ts';
import type { Feature } from '../../shell/feature.ts';
import { submenu } from '../../shell/screens/common.ts';
import { siege } from '../../sim/modes/siege/siege.ts';
import { siegeHud } from './hud.ts';
import { siegeScreen } from './setup-screen.ts';
import { siegeView } from './view.ts';

export const createSiegeFeature = (app: App): Feature => ({
  mode: { modeId: siege.id, view: siegeView, hud: siegeHud },
  buttons: { titleModes: () => [submenu(app, 'siege', 'Siege', siegeScreen)] },
});
