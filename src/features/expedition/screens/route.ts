// The islands of a run, from its results.
import type { App } from '../../../shell/app.ts';
import { submenu, subScreen } from '../../../shell/screens/common.ts';
import { type ExpeditionWorld, isExpedition } from '../../../sim/modes/expedition/state.ts';
import type { ButtonItem, Screen } from '../../../ui/menu/menu.ts';
import { routeIn } from '../hud/places.ts';

function routeScreen(app: App, world: ExpeditionWorld): Screen {
  const { content, modeState } = world;
  const rows = content.regions
    .map(({ name }, region) => ({ cells: [name, routeIn(world, region)] }))
    .filter(({ cells }) => cells[1] !== '');
  const table = { kind: 'table', id: 'route', label: 'Route', columns: [], rows, sentences: true } as const;
  const text = `${content.difficulties[modeState.difficulty].name}, on seed ${modeState.seed >>> 0}.`;
  return subScreen(app, 'route', 'The route', [table], text);
}

export function routeButtons(app: App): ButtonItem[] {
  const { world } = app.match.session;
  return isExpedition(world) ? [submenu(app, 'route', 'Route', () => routeScreen(app, world))] : [];
}
