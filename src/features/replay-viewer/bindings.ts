// A replay's controls. They follow those of a video player, and cannot be rebound.

import type { ControlHelp, DeviceKind } from '../../settings/bindings/controls-help.ts';
import { type PadButton, type PadMake, padLabel } from '../../settings/bindings/gamepad.ts';
import type { ReplayCommand } from './replay-controls.ts';

export const REPLAY_KEYS: Readonly<Record<string, ReplayCommand | undefined>> = {
  Space: 'play',
  ArrowLeft: 'skipBack',
  ArrowRight: 'skipOn',
  ArrowDown: 'slower',
  ArrowUp: 'faster',
  Comma: 'stepBack',
  Period: 'stepOn',
  KeyP: 'lastKnockout',
  KeyN: 'nextKnockout',
  KeyX: 'lastCamera',
  KeyC: 'nextCamera',
  Escape: 'menu',
};

export const REPLAY_PAD_BUTTONS: readonly (readonly [PadButton, ReplayCommand])[] = [
  ['south', 'play'],
  ['left', 'skipBack'],
  ['right', 'skipOn'],
  ['down', 'slower'],
  ['up', 'faster'],
  ['leftBumper', 'stepBack'],
  ['rightBumper', 'stepOn'],
  ['west', 'nextKnockout'],
  ['north', 'nextCamera'],
];

const HELP: Readonly<Record<DeviceKind, Readonly<Record<string, string>>>> = {
  desktop: {
    'Play, pause': 'Space',
    'Skip 5 s': '← →',
    Speed: '↓ ↑',
    'Step a tick': 'Comma, full stop',
    Knockouts: 'P, N',
    'Follow another': 'X, C',
    'Look, zoom': 'Drag, wheel',
    'Free camera': 'W A S D, Q E, or right-drag',
  },
  touch: { Look: 'Drag', Zoom: 'Pinch', 'Free camera': 'Drag with two fingers', Scrub: 'Drag along the timeline' },
  vr: {
    'Play, pause': 'The lower button',
    Scrub: 'Hold the trigger on the timeline',
    Fly: 'The stick that moves, where you look',
    Turn: 'The stick that turns',
  },
};

function padHelp(make: PadMake): Record<string, string> {
  const named = (...buttons: PadButton[]): string => buttons.map((button) => padLabel(make, button)).join(', ');
  return {
    'Play, pause': named('south'),
    'Skip 5 s': 'D-pad left, right',
    Speed: 'D-pad down, up',
    'Step a tick': named('leftBumper', 'rightBumper'),
    'Next knockout': named('west'),
    'Follow another': named('north'),
    'Look, zoom': `Right stick, ${named('leftTrigger', 'rightTrigger')}`,
    'Free camera': 'Left stick',
  };
}

/** `make` is that of the gamepad in use, if one is. */
export const replayHelpOf = (kind: DeviceKind, make: PadMake | null): ControlHelp[] =>
  Object.entries(make ? padHelp(make) : HELP[kind]).map(([action, how]) => ({ action, how }));
