// The gallery's side in the browser. A sheet is a function from the options to its rows, and a row is
// `{ name, draw(studio) }`, with a `size` in pixels if its pictures are larger than usual. To add a sheet, list it here.

// First, since it adds to the assets that the rest read as they load.
import './packs.js';
import { oneOf } from '../../src/content/input-error.ts';
import { loadDebugViews } from '../../src/render/debug/debug-layer.ts';
import { loadPhysics } from '../../src/render/physics/load.ts';
import { fighterMeshes, weaponMesh } from '../../src/render/workshop/stock.ts';
import { FEET, RAGDOLLS, REACTIONS, TRACKED } from '../../tests/render/body-scenes.js';
import { parade } from '../../tests/render/siege-scenes.js';
import { loadLevels } from '../../tests/render/viewing.js';
import { casting, content, field, WEAPONS } from '../../tests/support/bout.js';
import { bossTakes, spellTakes } from '../../tests/support/expedition-takes.js';
import { abilityTakes, moveTakes, stanceTakes } from '../../tests/support/takes.js';
import { arenaRows } from './arenas.js';
import { bodyRows } from './bodies.js';
import { crowdRows } from './crowd.js';
import { climbRows, islandRows, lairRows } from './expedition.js';
import { levelRows, silhouetteRows, turntableRows } from './models.js';
import { dressInPacks } from './packs.js';
import { soundPages } from './sounds.js';
import { stripOf } from './strip.js';
import { Studio, sizeOf } from './studio.js';

const strips = (takesOf) => (options) => takesOf(options).map((take) => stripOf(take, options));

const SHEETS = {
  turntables: turntableRows,
  silhouettes: silhouetteRows,
  levels: levelRows,
  arenas: arenaRows,
  moves: strips(moveTakes),
  abilities: strips(abilityTakes),
  stances: strips(stanceTakes),
  crowd: crowdRows,
  islands: islandRows,
  climbs: climbRows,
  lairs: lairRows,
  bosses: strips(bossTakes),
  spells: strips(spellTakes),
  reactions: bodyRows(REACTIONS),
  ragdolls: bodyRows(RAGDOLLS),
  feet: bodyRows(FEET),
  tracked: bodyRows(TRACKED),
};

const PAGE_PIXELS = 1900;

const studio = new Studio();
let pages = [];

const idsOf = (specs) => specs.map(({ id }) => id);

function pagesOf(options, patterns) {
  if (options.fighter) oneOf('--fighter', options.fighter, idsOf(content.roster));
  if (options.weapon) oneOf('--weapon', options.weapon, [...idsOf(WEAPONS), 'all']);
  const wanted = new RegExp(patterns.join('|'));
  const pictures = Object.entries(SHEETS).flatMap(([sheet, rowsOf]) => {
    const rows = rowsOf(options)
      .map((row) => ({ ...row, name: `${sheet}/${row.name}` }))
      .filter(({ name }) => wanted.test(name));
    const perPage = Math.floor(PAGE_PIXELS / sizeOf(rows[0])[1]);
    return Array.from({ length: Math.ceil(rows.length / perPage) }, (_, page) => ({
      name: `${sheet}-${page + 1}`,
      rows: rows.slice(page * perPage, (page + 1) * perPage),
    }));
  });
  return [...pictures, ...soundPages(wanted)];
}

export async function plan(options, patterns) {
  if (options.hitboxes) await loadDebugViews();
  const physics = options['no-physics'] ? null : await loadPhysics();
  casting.dress = dressInPacks;
  casting.fighter = options.fighter ?? casting.fighter;
  for (const each of [content, field]) dressInPacks(each);
  await Promise.all([
    ...content.fighters.map((spec) => fighterMeshes.order(spec)),
    ...content.weapons.map((spec) => weaponMesh.order(spec)),
  ]);
  for (const each of [content, field, parade(['levy']).world.content]) await loadLevels(each);
  try {
    pages = pagesOf({ ...options, physics }, patterns);
  } catch (error) {
    return { error: error.message };
  }
  if (pages.length === 0) return { error: `No row matches ${patterns.join(' or ')}. --list prints their names.` };
  return { pages: pages.map(({ name, rows }) => ({ name, rows: rows.map((row) => row.name) })) };
}

/** Returns a PNG in base 64. */
export const draw = (index) => pages[index].draw?.() ?? studio.drawPage(pages[index].rows);
