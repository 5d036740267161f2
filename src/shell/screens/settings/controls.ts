import type { Screen } from '../../../ui/menu/menu.ts';
import type { App } from '../../app.ts';
import { subScreen } from '../common.ts';
import { rebindingButtons } from './rebinding.ts';

export function controlsScreen(app: App): Screen {
  const rows = app.device.controls.map(({ action, how }) => ({ cells: [action, how] }));
  return subScreen(
    app,
    'controls',
    'Controls',
    [{ kind: 'table', id: 'controls', label: 'Controls', columns: [], rows }, ...rebindingButtons(app)],
    'Hits raise percent, and the higher it is, the farther a fighter flies.',
  );
}
