import { expect, test } from 'vitest';
import { ASSET_FILES, loadContent } from '../../src/content/index.ts';
import { InputError } from '../../src/content/input-error.ts';
import { content, contentWith } from '../support/bout.js';

const WARDEN = 'assets/fighters/warden.json';
const SWORD = 'assets/weapons/sword.json';
const MOVES = 'assets/moves/sword.json';
const RING = 'assets/arenas/ring.json';
const PIT = 'assets/arenas/pit.json';

/** Sets the value at a dotted path, or deletes it. */
const setting = (path, value) => (data) => {
  const keys = path.split('.');
  const last = keys.pop();
  keys.reduce((node, key) => node[key], data)[last] = value;
};

test.each([
  [WARDEN, 'jumpSpeed', 30, 'jumpSpeed cannot be 30; give a number from 14 to 18'],
  [WARDEN, 'gravity', '36', 'gravity cannot be "36"; give a number from 35 to 42'],
  [WARDEN, 'build.thigh', undefined, 'build.thigh is missing'],
  [WARDEN, 'name', '\u200b', 'name must not be empty'],
  [WARDEN, 'build', 3, 'build must be an object, not 3'],
  [WARDEN, 'weapon', 'spoon', 'weapon cannot be "spoon"; choose from '],
  [SWORD, 'wieght', 1, 'wieght is not a known key; choose from name, model, weight, speed'],
  [SWORD, 'edge', undefined, 'give both moves and edge for a weapon, or neither for a shield'],
  [MOVES, 'moves.slash.arc', 'round', 'moves.slash.arc cannot be "round"; choose from horizontal, vertical, thrust'],
  [MOVES, 'moves.slash.chainsTo', 'x', 'moves.slash.chainsTo cannot be "x"; choose from slash, backslash'],
  [MOVES, 'moves.slash.keys.1.at', 0, 'moves.slash.keys must be in order of "at"'],
  [RING, 'pieces.0.size', [1, 2], 'pieces.0.size must be a list of three numbers'],
  [MOVES, 'moves.backslash.keys', 'axe.chip', 'moves.backslash.keys cannot be "axe.chip"; choose from axe.ready'],
  [SWORD, 'offHand', 'lute', 'offHand cannot be "lute"; choose from '],
  ['assets/weapons/spear.json', 'offHand', 'shield', 'secondHand needs a haft to hold, and an offHand that is empty'],
  ['assets/weapons/daggers.json', 'offHand', 'shield', 'offHand must be a weapon, since offNick in'],
  [WARDEN, 'model', 'ogre', 'model cannot be "ogre"; choose from warden'],
  [SWORD, 'model', 'log', 'model cannot be "log"; choose from sword'],
  [RING, 'pieces.0.look', 'jelly', 'pieces.0.look cannot be "jelly"; choose from flagstones'],
  [RING, 'pieces.1.shape', 'ramp', 'pieces.1.taper is for a box or a prism, not a ramp'],
  [RING, 'spawns.1.at', [9, 0, 0], 'spawns.1.at must be on top of a piece'],
  [PIT, 'pieces.0.surface', 'lava', 'pieces.0.surface cannot be "lava"; choose from conveyor, ice'],
  [PIT, 'pieces.0.falls', 5, 'pieces.0.falls cannot be 5; the arena lists 4 crumbles'],
  [PIT, 'pieces.0.copies', 0, 'pieces.0.copies cannot be 0'],
  [PIT, 'zones.0.look', 'fog', 'zones.0.look cannot be "fog"; choose from ladder'],
  [PIT, 'zones.0.modifier', 'luck', 'zones.0.modifier cannot be "luck"; choose from boost'],
  [PIT, 'zones.0.kind', 'water', 'zones.0.modifier must be given for a zone of the kind modifier, and for no other'],
  [PIT, 'crumbles.1.atSeconds', 2, 'crumbles.1.atSeconds must be at least'],
  [PIT, 'crumbles.3.killRadius', 1, 'crumbles.3 must leave at least 2 spawns standing'],
  ['assets/temperaments/knight.json', 'level', 9, 'levels run from 1 to 5'],
])('in %s, %s as %j is refused by name', (file, path, value, message) => {
  const load = () => contentWith(file, setting(path, value));
  expect(load).toThrow(InputError);
  expect(load).toThrow(message);
  expect(load).toThrow(path === 'level' ? 'assets/temperaments/' : `${file}: `);
});

test('an asset that is not JSON is named, and one with a BOM and CRLF is read', () => {
  expect(() => loadContent({ ...ASSET_FILES, [RING]: '{\n"name": }' })).toThrow(
    /^assets\/arenas\/ring.json is not valid JSON: .+$/,
  );
  const files = { ...ASSET_FILES, [RING]: `\uFEFF${ASSET_FILES[RING].replaceAll('\n', '\r\n')}` };
  expect(loadContent(files)).toEqual({ ...content, files });
});

test.each([
  [' \n', 'it is empty'],
  ['{"a": "//,}",\n"b": 1 // why\n}', 'line 2 has a comment; remove it'],
  ['{"a": [1,\r\n2,\r\n]}', 'line 2 has a comma after the last item; remove it'],
  ['```json\n{}\n```', 'line 1 has a Markdown fence; remove it'],
  ['{"NaN":\n-Infinity}', 'line 2 has NaN or Infinity; give a finite number'],
  ['{"it\'s": 1,\n“b”: 2}', 'line 2 has the wrong kind of quotation mark; use "'],
])('the asset %j is refused because %s', (source, cause) => {
  expect(() => loadContent({ ...ASSET_FILES, [RING]: source })).toThrow(`${RING} is not valid JSON: ${cause}`);
});

test.each(['Zoe\u0308 Ng', 'Zoë\u00a0Ng', 'Zoë\r\nNg\0'])('the name %j is shown as plain text', (name) => {
  expect(contentWith(WARDEN, setting('name', name)).roster.map((each) => each.name)).toContain('Zoë Ng');
});

test('the sword reaches 0.9 m, as the judge assumes', () => {
  expect(content.weapons.find(({ id }) => id === 'sword').reachMetres).toBeCloseTo(0.9);
});
