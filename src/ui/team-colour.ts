import { palettesFor } from '../content/palettes.ts';
import type { World } from '../sim/state/world.ts';

const known = new Map<number, string>();

/** A team's colour for lettering, as CSS: its lightest tone, which is the one that reads on a dark plate. */
export function teamInk({ arena }: World, team: number): string {
  let ink = known.get(team);
  if (!ink) {
    const { teams } = palettesFor(arena.id).figures;
    const [, , lit] = teams[team % teams.length].tones;
    ink = `#${lit
      .map((share) =>
        Math.round(share * 255)
          .toString(16)
          .padStart(2, '0'),
      )
      .join('')}`;
    known.set(team, ink);
  }
  return ink;
}
