// Out of a crowd that is off the screen, the few who are worth a pointer.

/** More than these pile up, and say nothing. */
export const MAX_POINTERS = 6;
const MAX_CALM_POINTERS = 3;

/** Each direction gets one pointer at most. */
const DIRECTIONS = 12;

interface Sighting {
  bearing: number;
  metres: number;
  team: number;
  alarming: boolean;
}

const outranks = (alarming: boolean, metres: number, other: Sighting): boolean =>
  alarming === other.alarming ? metres < other.metres : alarming;

export class Sightings {
  private readonly directions: Sighting[] = Array.from({ length: DIRECTIONS }, () => ({
    bearing: 0,
    metres: 0,
    team: 0,
    alarming: false,
  }));
  private readonly picked: Sighting[] = [];
  private readonly seen = new Set<Sighting>();

  add(bearing: number, metres: number, team: number, alarming: boolean): void {
    const turns = Math.round((bearing / (2 * Math.PI)) * DIRECTIONS);
    const best = this.directions[((turns % DIRECTIONS) + DIRECTIONS) % DIRECTIONS];
    if (this.seen.has(best) && !outranks(alarming, metres, best)) return;
    this.seen.add(best);
    best.bearing = bearing;
    best.metres = metres;
    best.team = team;
    best.alarming = alarming;
  }

  /** Of those added since the last call: the alarming, and then the nearest. */
  pick(): readonly Readonly<Sighting>[] {
    const { picked, seen } = this;
    picked.length = 0;
    for (let calm = 0; picked.length < MAX_POINTERS && calm < MAX_CALM_POINTERS; ) {
      let best: Sighting | null = null;
      for (const each of seen) if (!best || outranks(each.alarming, each.metres, best)) best = each;
      if (!best) break;
      seen.delete(best);
      picked.push(best);
      if (!best.alarming) calm++;
    }
    seen.clear();
    return picked;
  }
}
