// What download.ts fetches.
import type { ModePresentation } from '../../shell/mode-presentation.ts';
import { EXPEDITION } from '../../sim/modes/expedition/traits.ts';
import { ExpeditionOverlay } from './flat/overlay.ts';
import { expeditionHud } from './hud/hud.ts';
import { expeditionView } from './view/view.ts';

export { withExpedition } from '../../content/expedition/index.ts';
export { beginHints } from './hud/hints.ts';
export { RoomRun } from './room-run.ts';
export { runFor } from './run.ts';
export { kitButtons } from './screens/kit.ts';
export { routeButtons } from './screens/route.ts';
export { showStart } from './screens/start.ts';
export { WornHaptics } from './view/worn-haptics.ts';

export const presentation: ModePresentation = {
  modeId: EXPEDITION.id,
  view: expeditionView,
  hud: expeditionHud,
  createFlatOverlay: (host) => new ExpeditionOverlay(host),
};
