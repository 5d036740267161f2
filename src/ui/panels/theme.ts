import { VEIL_ORDER } from '../../../xr/comfort-rig.ts';
import type { Message } from '../hud/hud.ts';

/** The colours of the flat menus, which a canvas cannot read from their style sheet. */
export const THEME = {
  ink: '#1a142e',
  slate: '#2d2550',
  haze: '#4a3f7a',
  paper: '#fff6e3',
  muted: '#c9c0e8',
  gold: '#ffc83d',
  ember: '#ff5a3c',
  sky: '#6fe0ff',
} as const;

export const TONE_COLOURS: Record<Message['tone'], string> = { plain: THEME.paper, good: THEME.gold, bad: THEME.ember };

/** Letters that the display face lacks fall back to the system's, so any player's name shows. */
export const displayFont = (pixels: number): string => `${pixels}px "Lilita One", system-ui, sans-serif`;
export const proseFont = (pixels: number): string => `600 ${pixels}px system-ui, sans-serif`;

/** What is drawn over what. Whatever a player may need in the dark comes after the veil. */
export const ORDER = {
  /** Before water, blasts, trails and sprites, none of which leaves a depth by which a sign could pass behind it. */
  scenery: -4,
  gauge: VEIL_ORDER - 1,
  caption: VEIL_ORDER + 1,
  menu: VEIL_ORDER + 2,
  pointer: VEIL_ORDER + 3,
} as const;
