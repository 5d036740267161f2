// The Expedition's assets are those that lie a folder deeper in assets/. This module and they are a download of their own.
import { expedition } from '../../sim/modes/expedition/expedition.ts';
import { PLAIN_TOKENS } from '../../sim/modes/expedition/offers.ts';
import { atOnce, type Work } from '../../sim/work.ts';
import { borrowModels } from '../imported-models.ts';
import { type Catalogue, readContent } from '../index.ts';
import { type AssetFiles, readFolder } from '../validate.ts';
import { islandSchema, readIslands } from './islands.ts';
import { difficultySchema, readDifficulties, readRegions, regionSchema } from './regions.ts';
import { readRelics, relicSchema } from './relics.ts';
import { readScenes, sceneSchema } from './scenes.ts';
import { readSchools, schoolSchema } from './schools.ts';

const EXPEDITION_FILES: AssetFiles = Object.fromEntries(
  Object.entries(
    import.meta.glob<string>('../../../assets/*/*/*.json', { query: '?raw', import: 'default', eager: true }),
  ).map(([path, source]) => [path.replace('../../../', ''), source]),
);

export const EXPEDITION_KINDS = {
  difficulties: difficultySchema,
  islands: islandSchema,
  regions: regionSchema,
  relics: relicSchema,
  scenes: sceneSchema,
  schools: schoolSchema,
};

/** Adds the mode and its tables to content whose files include the Expedition's, as a replay's may. */
export function* readExpedition(content: Catalogue): Work<Catalogue> {
  const read = <Kind extends keyof typeof EXPEDITION_KINDS>(kind: Kind) =>
    readFolder(content.files, `expedition/${kind}`, EXPEDITION_KINDS[kind]);
  const effects = [...content.effects];
  const relics = readRelics(yield* read('relics'), { ...content, effects });
  const { schools, spells } = readSchools(yield* read('schools'), content);
  const regionAssets = (yield* read('regions')).toSorted((a, b) => a.data.order - b.data.order);
  return {
    ...content,
    modes: [...content.modes.filter(({ id }) => id !== expedition.id), expedition],
    effects,
    relics,
    schools,
    spells,
    regions: readRegions(regionAssets, content),
    difficulties: readDifficulties(yield* read('difficulties')),
    islands: yield* readIslands(yield* read('islands'), regionAssets, content),
    scenes: readScenes(yield* read('scenes'), { ...content, relics, spells }),
    tokens: [...PLAIN_TOKENS, ...relics, ...spells],
  };
}

const extended = new WeakMap<Catalogue, Catalogue>();

/** What a match of this mode is played with. An Expedition's indices differ, so a world keeps the content that it was made with. */
export function* loadContentForMode(content: Catalogue, mode: string): Work<Catalogue> {
  if (mode !== expedition.id || content.modes.includes(expedition)) return content;
  const whole =
    extended.get(content) ??
    (yield* readExpedition(yield* readContent({ ...content.files, ...EXPEDITION_FILES }, content.modes)));
  // Another caller may have finished between this one's steps.
  if (!extended.has(content)) {
    borrowModels(whole, content);
    extended.set(content, whole);
  }
  return extended.get(content) ?? whole;
}

export const contentForMode = (content: Catalogue, mode: string): Catalogue =>
  atOnce(loadContentForMode(content, mode));

export const withExpedition = (content: Catalogue): Catalogue => contentForMode(content, expedition.id);
