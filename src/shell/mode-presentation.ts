import type { ModeView } from '../render/mode-view.ts';
import type { ModeHud } from '../ui/hud/mode-hud.ts';
import type { FlatHost, FlatOverlay } from './overlay.ts';

/** What a mode draws and says of its own, wherever a match of it is shown: alone, online or in a replay. */
export interface ModePresentation {
  readonly modeId: string;
  readonly view?: ModeView;
  readonly hud?: ModeHud;
  /** What it adds to the HUD of a flat screen. */
  createFlatOverlay?(host: FlatHost): FlatOverlay;
}
