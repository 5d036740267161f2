// Whatever is done to a file, it is either read or refused in one line that names the cause.

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseClip } from '../../src/content/clip.ts';
import { InputError } from '../../src/content/input-error.ts';
import { decodeText } from '../../src/content/text.ts';
import { judgeClip } from '../../src/replay/clips/clip-judge.ts';
import { MAX_REPLAY_BYTES, seal, unseal } from '../../src/replay/envelope.ts';
import { readReplay, writeReplay } from '../../src/replay/file.ts';
import { FORMAT_VERSION } from '../../src/replay/manifest.ts';
import { summarise } from '../../src/replay/summary.ts';
import { invalidValuesIn } from '../../src/settings/profile/invalid-values.ts';
import { parseProfile } from '../../src/settings/profile/profile-file.ts';
import { content } from '../support/bout.js';
import { fixture, MIXED, record, rewritten } from './recorded.js';

const RUNS = Number(process.env.DAMAGE_RUNS ?? 1);

const file = await writeReplay(record({ ...MIXED, bots: '1' }, 260));
const open = async (bytes) => summarise(await readReplay(bytes, content));

const place = fc.nat();
const damages = fc.array(
  fc.record({ how: fc.constantFrom('flip', 'flip', 'flip', 'set', 'cut', 'drop'), at: place, byte: fc.nat(255) }),
  { minLength: 1, maxLength: 3 },
);

function damaged(bytes, list) {
  let out = bytes.slice();
  for (const { how, at: anywhere, byte } of list) {
    const at = Math.imul(anywhere, 0x9e3779b1) >>> 0;
    const index = at % Math.max(1, out.length);
    if (how === 'flip') out[index] ^= 1 << (byte % 8);
    else if (how === 'set') out[index] = byte;
    else if (how === 'cut') out = out.slice(0, index);
    else out = new Uint8Array([...out.subarray(0, index), ...out.subarray(index + 1 + byte)]);
  }
  return out;
}

const odd = fc.oneof(
  fc.constantFrom(undefined, null, -1, 0, 1, 0.5, 400, 1e9, 1e308, '', '__proto__', [], {}),
  fc.jsonValue(),
);
const edits = fc.record({ path: fc.array(place, { minLength: 1, maxLength: 7 }), value: odd });

/** Walks as far down as the path or the data goes, and puts the value there. */
function edit(json, { path, value }) {
  const keys = Object.keys(json);
  const key = keys[path[0] % keys.length];
  const deeper = path.length > 1 && typeof json[key] === 'object' && Object.keys(json[key] ?? {}).length > 0;
  if (deeper) edit(json[key], { path: path.slice(1), value });
  else json[key] = value;
  return json;
}

/** Also checks that the damage was real: some of it must have been refused. */
async function survives(arbitrary, numRuns, read) {
  let refused = 0;
  const property = fc.asyncProperty(arbitrary, async (damage) => {
    try {
      await read(damage);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      expect(error.message).toMatch(/^[^\n]{8,500}$/);
      refused++;
    }
  });
  await fc.assert(property, { seed: 8, numRuns: numRuns * RUNS, endOnFailure: true });
  expect(refused).toBeGreaterThan(numRuns / 10);
}

test('a replay with damaged bytes', () => survives(damages, 100, (list) => open(damaged(file, list))));

test('a replay that was damaged before it was compressed', async () => {
  const { body } = await unseal(file, FORMAT_VERSION);
  await survives(damages, 15, async (list) => open(await seal(FORMAT_VERSION, damaged(body, list))));
  await survives(damages, 30, async (list) =>
    open(await rewritten(file, (_, stream) => stream.set(damaged(stream, list)))),
  );
});

test('a replay whose description or assets say anything at all', async () => {
  await survives(edits, 40, async (change) => open(await rewritten(file, (json) => edit(json, change))));
  await survives(edits, 15, async (change) => open(await rewritten(file, ({ assets }) => edit(assets, change))));
});

test.each([
  ['clip', 'chop.json', (bytes) => judgeClip(parseClip('clip', decodeText('it', bytes)))],
  ['profile', 'profile-1.json', (bytes) => invalidValuesIn(content, parseProfile(bytes))],
])('a damaged %s', async (_, name, read) => {
  const bytes = fixture(name);
  const encoded = (text) => new TextEncoder().encode(text);
  await survives(damages, 100, (list) => read(damaged(bytes, list)));
  await survives(edits, 100, (change) =>
    read(encoded(JSON.stringify(edit(JSON.parse(decodeText('it', bytes)), change)))),
  );
  const deep = `{"version": 1, "settings": {}, "frames": [[${'['.repeat(1e5)}${']'.repeat(1e5)}${', 0'.repeat(21)}]]}`;
  expect(() => read(encoded(deep))).toThrow(/nested more than 64 deep/);
});

function withNumber(bytes, at, value) {
  const changed = bytes.slice();
  new DataView(changed.buffer).setUint32(at, value);
  return changed;
}

const arenaOf = ({ assets }) => assets['assets/arenas/ring.json'];

test.each([
  [/^it is empty$/, () => new Uint8Array()],
  [/^it is not a Clangor replay$/, () => fixture('chop.json')],
  [/^it is cut short, within its header$/, () => file.slice(0, 12)],
  [/^it is cut short: it has 5000 of \d+ bytes$/, () => file.slice(0, 5000)],
  [/^it is from a newer Clangor: its format is 99/, () => withNumber(file, 8, 99)],
  [/^it is larger than the limit of 40 MiB$/, () => withNumber(file, 16, MAX_REPLAY_BYTES + 1)],
  [/its checksum does not match$/, () => withNumber(file, 900, 0)],
  [
    /does not unpack to the size that it states$/,
    async () => withNumber(await seal(FORMAT_VERSION, new Uint8Array(2 ** 22)), 16, 99),
  ],
  [/"seats" in its description is missing or out of range$/, () => rewritten(file, (json) => (json.seats = []))],
  [/its frames end early$/, () => rewritten(file, (json) => (json.lastTick += 5))],
  [
    /its assets\/arenas\/ring.json: killHeight cannot be 5/,
    () => rewritten(file, (json) => (arenaOf(json).killHeight = 5)),
  ],
  [
    /^its assets are larger than the limit$/,
    () => rewritten(file, (json) => (arenaOf(json).pieces[0].size = [400, 400, 400])),
  ],
])('a replay is refused with %s', async (message, make) => {
  await expect(open(await make())).rejects.toThrow(message);
});

test('nothing that a file names is run as code', async () => {
  const path = '.x; globalThis.ranFromReplay = true; out.y';
  await open(await rewritten(file, ({ layout }) => (layout.fighter.at(-1).path = path)));
  expect(globalThis.ranFromReplay).toBeUndefined();
});
