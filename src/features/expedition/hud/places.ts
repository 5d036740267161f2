// What places and their bosses are called.
import { regionAt } from '../../../sim/modes/expedition/chart.ts';
import { type ExpeditionWorld, STOPS_PER_REGION } from '../../../sim/modes/expedition/state.ts';
import type { Content, IslandSpec } from '../../../sim/specs.ts';

/** What kind of island it is, and what to expect there. */
export const ISLAND_KINDS: Readonly<Record<IslandSpec['kind'], { readonly name: string; readonly omen: string }>> = {
  outpost: { name: 'Outpost', omen: 'Sentries and patrols, who can be crept up on.' },
  ambush: { name: 'Ambush', omen: 'It looks empty, and is not.' },
  feud: { name: 'Feud', omen: 'Two bands, who will fight each other too.' },
  heights: { name: 'Heights', omen: 'A climb, with enemies above.' },
  brink: { name: 'Brink', omen: 'Edges everywhere, for them and for you.' },
  hoard: { name: 'Hoard', omen: 'More to take, and more who guard it.' },
  depot: { name: 'Depot', omen: 'Stores and engines, to turn on their owners.' },
  lair: { name: 'Lair', omen: 'A camp, and then the boss.' },
};

/** For the middle of a sentence. */
export const within = (name: string): string => name.replace(/^The /, 'the ');

export const placeName = ({ regions }: Content, stop: number): string => within(regions[regionAt(stop)].name);

export const stopName = (stop: number): string => `Island ${(stop % STOPS_PER_REGION) + 1} of ${STOPS_PER_REGION}`;

export const bossName = ({ fighters, regions }: Content, region: number): string =>
  fighters[regions[region].boss.phases[0].kind].name;

/** The islands of one region that have been come to. */
export const routeIn = ({ content, modeState: { route, stop } }: ExpeditionWorld, region: number): string =>
  route
    .filter((_, at) => at <= stop && regionAt(at) === region)
    .map((island) => content.islands[island].name)
    .join(' → ');
