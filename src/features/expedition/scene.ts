import type { MatchScene } from '../../match/session.ts';
import { type ExpeditionWorld, isExpedition } from '../../sim/modes/expedition/state.ts';

/** A mode's presentation is given only matches of that mode. */
export function expeditionIn({ world }: Pick<MatchScene, 'world'>): ExpeditionWorld {
  if (!isExpedition(world)) throw new Error(`${world.mode.id} is no Expedition`);
  return world;
}
