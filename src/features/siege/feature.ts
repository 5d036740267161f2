import type { App } from '../../shell/app.ts';
import type { Feature } from '../../shell/feature.ts';
import { link } from '../../shell/screens/common.ts';
import { siegeScreen } from './setup-screen.ts';

export const createSiegeFeature = (app: App): Feature => ({
  buttons: { titleModes: () => [link(app, 'siege', 'Siege', siegeScreen)] },
});
