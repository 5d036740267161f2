// The controls as the lesson names them on each device.
import { DEFAULT_BINDINGS, firstKeys } from '../input/desktop/bindings.ts';
import { layoutOf } from '../input/vr/layout.ts';
import type { DeviceKind } from '../ui/controls-help.ts';
import type { FlatTerms, Terms, VrTerms } from '../ui/lesson/prompts.ts';
import { mainSideIn, type Settings } from '../ui/settings.ts';

const TOUCH: FlatTerms = {
  device: 'touch',
  walk: 'Drag on the left half',
  forward: 'Hold the stick up',
  sideways: 'Hold the stick sideways',
  light: 'Tap Light',
  heavy: 'Tap Heavy',
  guard: 'Guard',
  jump: 'Tap Jump',
  dash: 'Tap Dash',
  lockOn: 'Tap the sight',
  menu: 'Pause',
};

function desktopTerms(): FlatTerms {
  const key = firstKeys.bind(null, DEFAULT_BINDINGS);
  return {
    device: 'desktop',
    walk: `Use ${key('forward', 'left', 'back', 'right')}`,
    forward: `Hold ${key('forward')}`,
    sideways: `Hold ${key('left')} or ${key('right')}`,
    light: key('light'),
    heavy: key('heavy'),
    guard: key('guard'),
    jump: `Press ${key('jump')}`,
    dash: `Press ${key('dash')}`,
    lockOn: `Press ${key('lockOn')}`,
    menu: `Press ${key('menu')}`,
  };
}

function vrTerms(settings: Readonly<Settings>): VrTerms {
  const { oneHanded, mainHand } = settings;
  const { names } = layoutOf(mainSideIn(settings), oneHanded);
  const stick = oneHanded ? 'stick' : names.move.toLowerCase();
  return {
    device: 'vr',
    weaponSide: mainHand,
    oneHanded,
    walk: `Push the ${stick}${oneHanded ? ' forward' : ''}`,
    forward: `Hold the ${stick} forward`,
    turn: oneHanded ? 'Sideways' : `The ${names.turn.toLowerCase()}`,
    jump: `Press ${names.jump}`,
    dash: `Press ${names.dash}`,
    menu: oneHanded ? names.menu : `Press ${names.menu}`,
  };
}

export function termsOf(device: DeviceKind, settings: Readonly<Settings>): Terms {
  if (device === 'vr') return vrTerms(settings);
  return device === 'touch' ? TOUCH : desktopTerms();
}
