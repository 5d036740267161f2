import type { App } from '../../shell/app.ts';
import type { Feature } from '../../shell/feature.ts';
import { submenu } from '../../shell/screens/common.ts';
import { duel } from '../../sim/modes/duel/duel.ts';
import { duelHud } from './hud.ts';
import { duelScreen } from './setup-screen.ts';

export const createDuelFeature = (app: App): Feature => ({
  mode: { modeId: duel.id, hud: duelHud },
  buttons: { titleModes: () => [submenu(app, 'duel', 'Duel', duelScreen)] },
});
