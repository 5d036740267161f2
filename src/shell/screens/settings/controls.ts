import type { Screen } from '../../../ui/menu/menu.ts';
import type { MenuContext } from '../../app.ts';
import { subScreen } from '../common.ts';
import { rebindingButtons } from './rebinding.ts';

export function controlsScreen(context: MenuContext): Screen {
  const rows = context.device.controls.map(({ action, how }) => ({ cells: [action, how] }));
  return subScreen(
    context,
    'controls',
    'Controls',
    [{ kind: 'table', id: 'controls', label: 'Controls', columns: [], rows }, ...rebindingButtons(context)],
    'Hits raise percent, and the higher it is, the farther a fighter flies.',
  );
}
