import { expect, test } from 'vitest';
import { SIEGE } from '../../src/features/siege/setup-screen.ts';
import { VERSUS } from '../../src/settings/profile/choices.ts';
import { readPersona } from '../../src/settings/profile/persona.ts';
import { EARLIER_KEY, PROFILE_KEY, Profile } from '../../src/settings/profile/profile.ts';
import { parseProfile } from '../../src/settings/profile/profile-file.ts';
import { choicesFor } from '../../src/shell/screens/setup/match-setup.ts';
import { hosting, useStubbedPage } from '../features/online/hosting.js';
import { fixture } from '../replay/recorded.js';
import { arrive, content } from '../support/visitor.js';

useStubbedPage();

const TEXT = new TextDecoder().decode(fixture('profile-1.json'));
const THEIRS = JSON.parse(TEXT);
const MINE = JSON.stringify({ version: 1, settings: { volume: 0.5 }, practice: { spear: 7 } });

async function importing(text, stored = { [PROFILE_KEY]: MINE }) {
  const player = arrive('', { stored });
  player.press('Settings');
  await player.press('Profile');
  await player.app.onFileDropped(new File([text], 'theirs.json'));
  return { player, stored };
}

test('a profile in format 1 opens whole, and is exported as it was', () => {
  const { app, notices } = arrive('', { stored: { [PROFILE_KEY]: TEXT } });
  expect(app.profile.settings).toMatchObject(THEIRS.settings);
  expect(readPersona(content, app.profile.persona)).toEqual({
    name: 'Zoë',
    fighter: 'wisp',
    weapon: 'spear',
    offHand: null,
  });
  expect(choicesFor(app, VERSUS)[0]).toMatchObject({
    fighter: 'fuse',
    weapon: 'axe',
    arena: 'split',
    bots: 3,
    mode: 'timed',
  });
  expect([choicesFor(app, SIEGE)[0].allies, app.profile.skills, notices()]).toEqual([2, { sword: 3, axe: 1 }, []]);
  expect(parseProfile(new TextEncoder().encode(app.profile.text))).toEqual(THEIRS);
});

test('an import asks first, keeps the old profile aside, and can be undone', async () => {
  const { player, stored } = await importing(TEXT.replace('"volume": 0.35', '"volume": "0,35"'));
  expect(player.screen.text).toMatch(/453 hits.*Yours has 7 hits.*take their defaults: Volume\.$/);
  expect(stored).toEqual({ [PROFILE_KEY]: MINE });
  player.press('Replace');
  expect([player.app.profile.settings.mainHand, stored[EARLIER_KEY]]).toEqual(['left', MINE]);
  const imported = stored[PROFILE_KEY];
  await player.press('Restore earlier');
  player.press('Replace');
  expect([stored[PROFILE_KEY], stored[EARLIER_KEY], player.app.profile.settings.volume]).toEqual([MINE, imported, 0.5]);
});

test.each([
  ['"wisp"', '"Wisp"', 'persona.fighter'],
  ['"spear"', '"spear "', 'persona.weapon'],
  ['"Zoë"', 'null', 'persona.name'],
  ['"split"', '"SPLIT"', 'choices.versus.arena'],
  ['"3"', '3', 'choices.versus.bots'],
  ['412', '"412"', 'practice.sword'],
  ['"KeyJ"', '"Key J"', 'settings.keys.jump'],
  ['1.3,', '"1,3",', 'settings.touchLayout.jump.scale'],
  ['"seated"', '"Seated"', 'settings.Seated'],
])('an import with %s as %s says that it cannot use %s', async (good, bad, path) => {
  const { player } = await importing(TEXT.replace(good, bad));
  expect(player.screen.text).toContain(`take their defaults: "${path}".`);
});

test('an import that is sound warns of nothing', async () => {
  expect((await importing(TEXT)).player.screen.text).toMatch(/will be kept aside\.$/);
});

test('a profile whose name holds a replacement character can be restored', async () => {
  const mine = JSON.stringify({ version: 1, settings: {}, persona: { name: 'Zo\uFFFD' } });
  const { player, stored } = await importing(TEXT, { [PROFILE_KEY]: mine });
  player.press('Replace');
  await player.press('Restore earlier');
  player.press('Replace');
  expect(stored[PROFILE_KEY]).toBe(mine);
});

test('a room is told of a profile that is imported in it', async () => {
  const { visit, run, lobby } = hosting();
  const player = await visit();
  player.app.activity.pause();
  player.press('Settings');
  await player.press('Profile');
  await player.app.onFileDropped(new File([TEXT], 'theirs.json'));
  player.press('Replace');
  run(0.3);
  expect(lobby.members[0].identity).toMatchObject({ name: 'Zoë', fighter: 'wisp' });
});

test('importing the very same profile promises no earlier one to restore', async () => {
  const { player } = await importing(MINE);
  player.press('Replace');
  expect(player.labels()).not.toContain('Restore earlier');
  expect(player.notices()).toEqual([expect.stringMatching(/nothing has changed/)]);
});

test('a second import does not lose the profile that the first set aside', async () => {
  const { player, stored } = await importing(TEXT, { [PROFILE_KEY]: MINE, [EARLIER_KEY]: 'the first' });
  player.press('Replace');
  expect(Object.values(stored)).toEqual(expect.arrayContaining([MINE, 'the first']));
});

test.each([
  ['it is empty', ''],
  ['it is cut short', TEXT.slice(0, 300)],
  ['it is not valid JSON', TEXT.replace('true', 'ture')],
  ['it is not valid JSON: line 1 has a comment', `// mine\n${TEXT}`],
  ['it is not a Clangor profile', '{"version": 1, "frames": []}'],
  ['it is from a newer Clangor: its format is 2', '{"version": 2}'],
  ['it is damaged: "practice" is not an object', '{"version": 1, "settings": {}, "practice": 4}'],
  ['it is larger than the limit of 1 MiB', TEXT.padEnd(2 ** 20 + 1)],
])('a file is refused because %s, and nothing stored changes', async (cause, text) => {
  const { player, stored } = await importing(text);
  expect(player.screen.text).toContain(`"theirs.json" cannot be imported: ${cause}`);
  expect(stored).toEqual({ [PROFILE_KEY]: MINE });
});

test.each([
  ['the storage is full', MINE],
  ['it was saved by a newer release', '{"version": 9}'],
])('a profile is not replaced if %s', (_, text) => {
  const [said, written] = [[], []];
  function setItem(key) {
    if (key === EARLIER_KEY) throw new DOMException('full', 'QuotaExceededError');
    written.push(key);
  }
  const store = { getItem: (key) => (key === PROFILE_KEY ? text : null), setItem };
  const profile = new Profile(
    () => store,
    (notice) => said.push(notice),
  );
  expect([profile.replace(THEIRS), written, profile.settings.mainHand]).toEqual([false, [], 'right']);
  expect(said.at(-1)).toMatch(/has not been replaced/);
});

test.each([
  ['no earlier one', { [PROFILE_KEY]: MINE }],
  ['a long earlier one', { [PROFILE_KEY]: MINE, [EARLIER_KEY]: MINE.padEnd(150) }],
])('a profile that is too large to store leaves all as it was, with %s', (_, before) => {
  const stored = { ...before };
  const store = {
    getItem: (key) => stored[key] ?? null,
    removeItem: (key) => delete stored[key],
    setItem(key, text) {
      if (Object.values({ ...stored, [key]: text }).join('').length > 400) throw new DOMException('full');
      stored[key] = text;
    },
  };
  const said = [];
  const profile = new Profile(
    () => store,
    (notice) => said.push(notice),
  );
  expect(profile.replace({ ...THEIRS, notes: 'long'.repeat(100) })).toBe(false);
  expect([stored, said]).toEqual([before, [expect.stringMatching(/has not been replaced/)]]);
});

test("a newer release's profile is exported whole, and an import is refused at once for that cause", async () => {
  const newer = { version: 2, practice: { sword: 900 } };
  const { player, stored } = await importing(TEXT, { [PROFILE_KEY]: JSON.stringify(newer) });
  expect(player.screen.text).toMatch(/cannot be imported: yours was saved by a newer Clangor/);
  expect([player.app.profile.text, stored[PROFILE_KEY]].map((text) => JSON.parse(text))).toEqual([newer, newer]);
});
