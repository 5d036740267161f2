// What the profile keeps of a player's matches: how often each deed was done, and the best of each mode.
import * as v from 'valibot';
import type { Profile } from '../../settings/profile/profile.ts';

/** A figure that is not one counts as none, and costs none of the others. */
const figuresSchema = v.fallback(
  v.record(v.string(), v.fallback(v.pipe(v.number(), v.finite(), v.minValue(0)), 0)),
  {},
);
const modesSchema = v.fallback(v.record(v.string(), figuresSchema), {});

export type Figures = Readonly<Record<string, number | undefined>>;

/** How each figure of a match goes into its mode's record. */
const MERGES = {
  played: (kept: number, added: number) => kept + added,
  won: (kept: number, added: number) => kept + added,
  quickestTicks: (kept: number, added: number) => Math.min(kept || added, added),
  level: Math.max,
  difficulty: Math.max,
  knockouts: Math.max,
  parries: Math.max,
  points: Math.max,
  reached: Math.max,
  hardestHit: Math.max,
};

export type Figure = keyof typeof MERGES;
export type MatchFigures = Partial<Record<Figure, number>>;

export const deedsIn = ({ records }: Pick<Profile, 'records'>): Figures => v.parse(figuresSchema, records.deeds);

export const recordOf = ({ records }: Pick<Profile, 'records'>, mode: string): MatchFigures =>
  v.parse(modesSchema, records.modes)[mode] ?? {};

export function addDeeds(profile: Profile, done: ReadonlyMap<string, number>): void {
  profile.changeRecords((records) => {
    const deeds = { ...deedsIn({ records }) };
    for (const [deed, times] of done) deeds[deed] = (deeds[deed] ?? 0) + times;
    return { deeds };
  });
}

export function addMatch(profile: Profile, mode: string, figures: MatchFigures): void {
  profile.changeRecords((records) => {
    const record = recordOf({ records }, mode);
    for (const name of Object.keys(figures) as Figure[])
      record[name] = MERGES[name](record[name] ?? 0, figures[name] ?? 0);
    return { modes: { ...v.parse(modesSchema, records.modes), [mode]: record } };
  });
}
