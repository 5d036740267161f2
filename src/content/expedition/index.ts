// The Expedition's assets are those that lie a folder deeper in assets/. This module and they are a download of their own.
import { expedition } from '../../sim/modes/expedition/expedition.ts';
import { PLAIN_TOKENS } from '../../sim/modes/expedition/offers.ts';
import { borrowModels } from '../imported-models.ts';
import { type Catalogue, loadContent } from '../index.ts';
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
export function readExpedition(content: Catalogue): Catalogue {
  const read = <Kind extends keyof typeof EXPEDITION_KINDS>(kind: Kind) =>
    readFolder(content.files, `expedition/${kind}`, EXPEDITION_KINDS[kind]);
  const effects = [...content.effects];
  const relics = readRelics(read('relics'), { ...content, effects });
  const { schools, spells } = readSchools(read('schools'), content);
  const regionAssets = read('regions').toSorted((a, b) => a.data.order - b.data.order);
  return {
    ...content,
    modes: [...content.modes.filter(({ id }) => id !== expedition.id), expedition],
    effects,
    relics,
    schools,
    spells,
    regions: readRegions(regionAssets, content),
    difficulties: readDifficulties(read('difficulties')),
    islands: readIslands(read('islands'), regionAssets, content),
    scenes: readScenes(read('scenes'), { ...content, relics, spells }),
    tokens: [...PLAIN_TOKENS, ...relics, ...spells],
  };
}

const extended = new WeakMap<Catalogue, Catalogue>();

/** The same content with the Expedition in it. Its indices differ, so a world keeps the content that it was made with. */
export function withExpedition(content: Catalogue): Catalogue {
  if (content.modes.includes(expedition)) return content;
  let whole = extended.get(content);
  if (!whole) {
    whole = readExpedition(loadContent({ ...content.files, ...EXPEDITION_FILES }, content.modes));
    borrowModels(whole, content);
    extended.set(content, whole);
  }
  return whole;
}

/** What a match of this mode is played with. */
export const contentForMode = (content: Catalogue, mode: string): Catalogue =>
  mode === expedition.id ? withExpedition(content) : content;
