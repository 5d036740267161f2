import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { importedModels } from '../../src/content/imported-models.ts';
import { ASSET_KINDS } from '../../src/content/index.ts';
import { withPacks } from '../../src/content/packs/combine.ts';
import { faultsOf, throwIfAny } from '../../src/content/packs/faults.ts';
import { PACK_LIMITS, PLAY_LIMITS } from '../../src/content/packs/limits.ts';
import { readPack, sourcesOf } from '../../src/content/packs/pack.ts';
import { PACK_KINDS } from '../../src/content/packs/schemas.ts';
import { filesInZip, zipOf } from '../../src/content/packs/zip.ts';
import { palettesFor } from '../../src/content/palettes.ts';
import { readReplay, writeReplay } from '../../src/replay/file.ts';
import { Playback } from '../../src/replay/playback.ts';
import { checkInPlace } from '../../src/server/packs/read-packs.ts';
import { record } from '../replay/recorded.js';
import { box, content } from '../support/bout.js';
import {
  bytesIn,
  CORSAIR,
  DAMAGE_RUNS,
  damagedBytes,
  damagedJson,
  heroIn,
  like,
  packOf,
  refusedOrSound,
  renamed,
  zipped,
} from '../support/packs.js';
import { buildRig } from '../support/rigs.js';

const RIG = await buildRig();
const FILES = { ...CORSAIR, ...heroIn(RIG) };
const CLEAN = await packOf(FILES);

const readZip = async (zip) => readPack('pack.zip', await filesInZip(new Blob([zip])));
const faultsIn = (files, others = []) =>
  checkInPlace('pack', sourcesOf(bytesIn(files)), others)
    .then(({ faults }) => throwIfAny(faults))
    .then(() => [], faultsOf);
const edited = (path, changes) => ({ [path]: JSON.stringify({ ...JSON.parse(FILES[path]), ...changes }) });
const withText = (change) =>
  Object.fromEntries(Object.entries(FILES).map(([path, data]) => [path, path.endsWith('.json') ? change(data) : data]));
const many = (count, make) => Object.fromEntries(Array.from({ length: count }, (_, at) => make(at)));

test("a pack may hold every kind of asset, and adds to the game's own", () => {
  expect(Object.keys(PACK_KINDS)).toEqual(expect.arrayContaining(Object.keys(ASSET_KINDS)));
  const { roster, arenas } = withPacks([CLEAN]);
  expect(roster.map(({ id }) => id)).toEqual(['corsair', 'hero', ...content.roster.map(({ id }) => id)].sort());
  expect(arenas).toHaveLength(content.arenas.length + 1);
});

test.each([
  ['as it is', FILES],
  ['with its folder', renamed(FILES, (path) => `My pack/${path}`)],
  ['with backslashes', renamed(FILES, (path) => `pack\\${path.replace('/', '\\')}`)],
  [
    'with ./ and capitals',
    renamed(FILES, (path) => `./${path[0].toUpperCase()}${path.slice(1).replace('.json', '.JSON')}`),
  ],
  ['in assets/', renamed(FILES, (path) => `pack/assets/${path}`)],
  [
    'in assets/, with models/ beside it',
    renamed(FILES, (path) => (path.startsWith('models') ? path : `assets/${path}`)),
  ],
  [
    'by macOS',
    {
      ...renamed(FILES, (path) => `pack/${path}`),
      ...renamed(FILES, (path) => `__MACOSX/pack/${path.replace('/', '/._')}`),
      'pack/.DS_Store': '\0',
    },
  ],
  [
    'with its sources',
    {
      ...FILES,
      'README.md': '#',
      'package.json': '{}',
      'models/hero.blend': 'x',
      'run.js': 'x',
      '.vscode/settings.json': '{',
    },
  ],
  ['with a BOM and CRLF', withText((text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`)],
  ['in UTF-16', withText((text) => Buffer.from(`\uFEFF${text}`, 'utf16le'))],
  ['naming its schemas', withText((text) => text.replace('{', '{"$schema": "../schemas/any.json",'))],
])('a pack that is zipped %s is the same pack', async (_, files) => {
  const { hash, files: kept } = await readZip(await zipped(files));
  expect([hash, [...kept.keys()]]).toEqual([CLEAN.hash, [...CLEAN.files.keys()]]);
});

test('a pack is the same once it has been passed on, and another if one figure differs', async () => {
  expect((await readZip(await zipOf(CLEAN.files))).hash).toBe(CLEAN.hash);
  expect((await packOf({ ...FILES, ...edited('weapons/sabre.json', { speed: 1.4 }) })).hash).not.toBe(CLEAN.hash);
});

test('a model is found whatever the case and the slashes of its path', async () => {
  const { models } = await packOf(heroIn(RIG, { model: '.\\Models\\HERO.glb' }));
  expect(models['assets/fighters/hero.json'].file).toBe('models/hero.glb');
});

test('every fault is named with its file and field, and what only refers to a faulty file is not blamed', async () => {
  expect(
    await faultsIn({
      ...FILES,
      ...edited('weapons/sabre.json', { speed: 9, colour: 'red' }),
      ...edited('fighters/hero.json', { weapon: 'lance', bones: { head: 'Skull' } }),
      'arenas/jetty.json': '{ "name": "x", }',
      'fighter/lost.json': '{}',
    }),
  ).toEqual([
    expect.stringMatching(/^fighter\/lost.json is in no folder .* fighters, /),
    expect.stringMatching(/^arenas\/jetty.json is not valid JSON: line 1 has a comma/),
    'weapons/sabre.json: speed cannot be 9; give a number from 0.25 to 4',
    expect.stringMatching(/^weapons\/sabre.json: colour is not a known key/),
    expect.stringMatching(/^fighters\/hero.json: weapon cannot be "lance"; choose from axe/),
    expect.stringMatching(/^fighters\/hero.json: bones.head cannot be "Skull"; its bones are mixamorig:Hips/),
  ]);
});

test('a clash of ids is named, with whoever has the id', async () => {
  const files = {
    'fighters/Warden.json': like('fighters/warden'),
    'fighters/any.json': like('fighters/warden'),
    'weapons/sabre.json': like('weapons/axe'),
  };
  expect(await faultsIn(files, [{ ...CLEAN, name: 'pirates' }])).toEqual([
    'fighters/Warden.json: the id "Warden" is taken by the game itself; rename the file',
    'fighters/any.json: the id "any" is taken by the game itself; rename the file',
    'weapons/sabre.json: the id "sabre" is taken by the pack "pirates"; rename the file',
  ]);
});

test("a pack colours only its own arenas, and its waves follow the game's", async () => {
  const palette = like('palettes/arena', { fogMetres: 11 });
  expect(await faultsIn({ 'palettes/arena-ring.json': palette })).toEqual([
    expect.stringContaining("one of its own pack's arenas"),
  ]);
  const wave = { name: 'Heroes', enemies: ['twin'], reinforcements: ['twin'], atOnce: 2 };
  const { files, wavePlans, fighters } = withPacks([
    await packOf({
      ...FILES,
      'palettes/arena-jetty.json': palette,
      'enemies/twin.json': like('enemies/levy', { body: 'hero', model: undefined }),
      'sieges/a.json': JSON.stringify({ waves: [wave], horde: ['twin'] }),
    }),
  ]);
  expect(palettesFor('jetty', files).arena.fogMetres).toBe(11);
  const namesOf = ([{ waves }]) => waves.map(({ name }) => name);
  expect(namesOf(wavePlans)).toEqual([...namesOf(content.wavePlans), 'Heroes']);
  expect(importedModels.get(fighters[wavePlans[0].horde.at(-1)]).file).toBe('models/hero.glb');
});

test('a model changes no result, and a replay plays with or without it', async () => {
  const [dressed, plain] = [CLEAN, await packOf({ ...FILES, ...edited('fighters/hero.json', { model: 'wisp' }) })].map(
    (pack) => withPacks([pack]),
  );
  const values = { fighter: 'hero', foe: 'corsair', arena: 'jetty', stocks: '1', level: '4' };
  const hashIn = (using) => record(values, 400, { content: using }).hashes;
  expect(hashIn(dressed)).toEqual(hashIn(plain));

  const file = await writeReplay(record(values, 200, { content: dressed }));
  const another = withPacks([CLEAN, await packOf({ 'weapons/club.json': like('weapons/axe') })]);
  const modelsIn = async (todays) => {
    const playback = new Playback(await readReplay(file, todays));
    playback.seek(200);
    const hero = playback.world.content.fighters[playback.world.fighters[0].spec];
    return [hero.id, hero.model, importedModels.get(hero)?.file];
  };
  expect(await modelsIn(content)).toEqual(['hero', 'warden', undefined]);
  for (const todays of [dressed, another])
    expect(await modelsIn(todays)).toEqual(['hero', 'warden', 'models/hero.glb']);
});

describe('a pack is refused, with the cause, for', () => {
  const arena = (pieces) => edited('arenas/jetty.json', { pieces: [box([0, -1, 0], [12, 2, 12]), ...pieces] });
  const MOVES = like('moves/axe');
  const LONG = Array.from({ length: 32 }, (_, at) => ({ at }));
  const blast = {
    ...JSON.parse(FILES['abilities/parting-shot.json']).parts[0],
    at: Array(9).fill(0),
    yaws: Array(9).fill(0),
  };

  test.each([
    ['no assets', { 'notes.txt': 'x' }, /holds no assets/],
    ['a misspelt folder', { 'mine/fighter/hero.json': '{}' }, /no assets.*"fighter\/hero.json" is not/],
    ['an asset saved as text', { 'fighters/hero.json.txt': '{}' }, /no assets.*"fighters\/hero.json.txt" is not/],
    ['a path that climbs', { ...FILES, '../fighters/x.json': '{}' }, /leads out of the pack/],
    ['a path from the root', { ...FILES, 'C:\\fighters\\x.json': '{}' }, /leads out of the pack/],
    [
      'two packs in one',
      { ...renamed(FILES, (path) => `a/${path}`), 'b/fighters/x.json': '{}' },
      /zip each pack by itself/,
    ],
    ['a file that is there twice', { ...FILES, 'fighters/Hero.json': '{}' }, /differs from another only in case/],
    ['an id that is markup', { 'fighters/<b>.json': '{}' }, /its name is its id/],
    [
      'a missing model',
      heroIn(RIG, { model: 'models/other.glb' }),
      /model cannot be "models\/other.glb"; choose from models\/hero.glb/,
    ],
    ['a model on the web', heroIn(RIG, { model: 'https://example.invalid/hero.glb' }), /choose from models\/hero.glb/],
    ['options for a stock model', heroIn(RIG, { model: 'wisp', hide: [] }), /hide is only for a model that is a file/],
    ['another empty hand', { 'weapons/air.json': like('weapons/empty') }, /the empty hand's alone/],
    ['too many files', many(PACK_LIMITS.files + 1, (at) => [`${at}.txt`, '']), /limit of 2000 files/],
    ['too large an asset', { 'fighters/x.json': ' '.repeat(PACK_LIMITS.assetBytes + 1) }, /limit of 1 MiB/],
    [
      'too much JSON',
      many(9, (at) => [`fighters/${at}.json`, ' '.repeat(PACK_LIMITS.assetBytes)]),
      /limit of 8 MiB in all/,
    ],
    ['too long a name', heroIn(RIG, { name: 'n'.repeat(41) }), /name has 41 characters; the limit is 40/],
    [
      'too many weapons',
      many(PLAY_LIMITS.assets + 1, (at) => [`weapons/w${at}.json`, like('weapons/axe')]),
      /has 33 files.* limit is 32/,
    ],
    [
      'too many keys',
      {
        ...many(20, (at) => [`moves/m${at}.json`, MOVES]),
        ...many(20, (at) => [`weapons/w${at}.json`, like('weapons/axe', { moves: `m${at}` })]),
        ...many(30, (at) => [`abilities/a${at}.json`, like('abilities/bomb', { keys: LONG })]),
      },
      /keys, since each set .* limit is 15000/,
    ],
    ['too many blasts', edited('abilities/parting-shot.json', { parts: [blast] }), /parts has 81 .* limit is 64/],
    [
      'too many pieces',
      arena(Array(16).fill({ ...box([9, 0, 0], [1, 1, 1]), copies: 32 })),
      /pieces has 520 .* limit is 512/,
    ],
    ['too large an arena', arena([box([0, -9, 0], [400, 1, 400])]), /square metres .* limit is 100000/],
    [
      'a heap of pieces',
      arena(Array(100).fill(box([0, -1, 0], [12, 2, 12]))),
      /5050 pairs that overlap; the limit is 4000/,
    ],
  ])('%s', async (_, files, cause) => {
    expect(await faultsIn(files)).toEqual([expect.stringMatching(cause)]);
  });

  test('being no zip, cut short, locked or damaged', async () => {
    const zip = await zipped(FILES, { level: 0 });
    await expect(readZip(Buffer.from('Rar!'))).rejects.toThrow('it is not a zip');
    await expect(readZip(zip.subarray(0, 5000))).rejects.toThrow('cut short');
    await expect(readZip(await zipped(FILES, { password: 'x' }))).rejects.toThrow('locked with a password');
    zip[zip.indexOf('Corsair')]++;
    await expect(readZip(zip)).rejects.toThrow('fighters/corsair.json is damaged in the zip');
  });

  test('unpacking to too much, whether or not the zip admits it', async () => {
    const zip = await zipped(
      { 'models/hero.glb': Buffer.alloc(2 ** 22), ...CORSAIR },
      { extendedTimestamp: false, dataDescriptor: true },
    );
    const claiming = (bytes) => {
      zip.writeUInt32LE(bytes, zip.indexOf('PK\x01\x02') + 24);
      return readZip(zip);
    };
    await expect(claiming(PACK_LIMITS.bytes)).rejects.toThrow('larger than the limit of 100 MiB');
    await expect(claiming(1000)).rejects.toThrow('models/hero.glb is damaged in the zip');
  });
});

test("a pack's text stays on one line, with nothing that a terminal would obey", async () => {
  const faults = await faultsIn({ ...heroIn(RIG, { '\u001b[2J\nx': 1 }), 'fighters/\u001b]0;x\u0007.json': '{}' });
  expect(faults).toHaveLength(2);
  expect(faults.join()).not.toMatch(/\p{Cc}/u);
});

describe('damage', () => {
  test('to a zip is refused, or does no harm', async () => {
    const zip = await zipped(FILES);
    await fc.assert(
      fc.asyncProperty(damagedBytes(zip), (bytes) => refusedOrSound(readZip(bytes))),
      { seed: 1, numRuns: 150 * DAMAGE_RUNS },
    );
  });

  test('to an asset is refused, or leaves a match that can be played', async () => {
    const damaged = fc
      .constantFrom(...Object.keys(CORSAIR))
      .chain((path) => damagedJson(JSON.parse(CORSAIR[path])).map((json) => [path, JSON.stringify(json)]));
    const play = async ([path, text]) => {
      const using = withPacks([await packOf({ ...CORSAIR, [path]: text })]);
      expect(record({ fighter: 'corsair', arena: 'jetty' }, 240, { content: using }).lastTick).toBe(240);
    };
    await fc.assert(
      fc.asyncProperty(damaged, (file) => refusedOrSound(play(file))),
      { seed: 1, numRuns: 60 * DAMAGE_RUNS },
    );
  });
});
