import { expect, test } from 'vitest';
import { ASIDE_KEY, PROFILE_KEY, Profile } from '../../src/settings/profile/profile.ts';
import { readSettings } from '../../src/settings/settings.ts';

const DEFAULTS = readSettings({});

function storage(entries = {}) {
  const store = {
    entries,
    full: false,
    getItem: (key) => entries[key] ?? null,
    setItem(key, text) {
      if (store.full) throw new DOMException('full', 'QuotaExceededError');
      entries[key] = text;
    },
  };
  return store;
}

const holding = (profile) => storage({ [PROFILE_KEY]: JSON.stringify(profile) });

function visit(store) {
  const said = [];
  return { said, profile: new Profile(typeof store === 'function' ? store : () => store, (text) => said.push(text)) };
}

test('a setting is still there on the next visit', () => {
  const store = storage();
  visit(store).profile.change('volume', 0.25);
  const { profile, said } = visit(store);
  expect(profile.settings).toEqual({ ...DEFAULTS, volume: 0.25 });
  expect(said).toEqual([]);
});

test('a setting that makes no sense takes its default, and the others are kept', () => {
  const { profile } = visit(holding({ version: 1, settings: { volume: 7, screenShake: 'no', invertLook: true } }));
  expect(profile.settings).toEqual({ ...DEFAULTS, invertLook: true });
});

test('settings and sections that this release does not know survive a save', () => {
  const store = holding({ version: 1, settings: { unheardOf: 3 }, progress: { lessons: 2 } });
  visit(store).profile.change('invertLook', true);
  expect(JSON.parse(store.entries[PROFILE_KEY])).toEqual({
    version: 1,
    settings: { unheardOf: 3, invertLook: true },
    progress: { lessons: 2 },
  });
});

test('a profile in a later format is never overwritten', () => {
  const store = holding({ version: 99, settings: 'in another form' });
  const before = { ...store.entries };
  const { profile, said } = visit(store);
  profile.change('volume', 0.5);
  expect(store.entries).toEqual(before);
  expect(said).toEqual([expect.stringMatching(/newer/)]);
});

test.each(['{"version": 1, "sett', '', 'null', '[]', '{"settings": {}}', '{"version": 1, "settings": 4}'])(
  'the unreadable profile %j is kept aside, and the player is told once',
  (text) => {
    const store = storage({ [PROFILE_KEY]: text });
    const { profile, said } = visit(store);
    expect(profile.settings).toEqual(DEFAULTS);
    expect(store.entries[ASIDE_KEY]).toBe(text);
    expect(said).toEqual([expect.stringMatching(/kept aside/)]);
    expect(visit(store).said).toEqual([]);
  },
);

test('a second unreadable profile does not push out the first', () => {
  const store = storage({ [PROFILE_KEY]: 'second', [ASIDE_KEY]: 'first' });
  visit(store);
  expect(Object.values(store.entries)).toEqual(expect.arrayContaining(['first', 'second']));
});

test('an unreadable profile with no room to set it aside stays where it is', () => {
  const store = storage({ [PROFILE_KEY]: 'garbled' });
  store.full = true;
  const { profile } = visit(store);
  store.full = false;
  profile.change('volume', 0.5);
  expect(store.entries).toEqual({ [PROFILE_KEY]: 'garbled' });
});

test('with storage full or blocked, settings still apply and the player is told', () => {
  const blocked = () => {
    throw new DOMException('denied', 'SecurityError');
  };
  for (const store of [blocked, Object.assign(storage(), { full: true })]) {
    const { profile, said } = visit(store);
    profile.change('volume', 0.5);
    expect(profile.settings.volume).toBe(0.5);
    expect(said).toEqual([expect.stringMatching(/full or blocked/)]);
  }
});

test('two tabs keep what each other saves', () => {
  const store = storage();
  const [first, second] = [visit(store).profile, visit(store).profile];
  first.change('volume', 0.25);
  first.practise('sword');
  second.practise('sword');
  second.change('invertLook', true);
  const { profile } = visit(store);
  expect(profile.settings).toEqual({ ...DEFAULTS, volume: 0.25, invertLook: true });
  expect(profile.practice).toEqual({ sword: 2 });
});

test('a tab of this release stops saving once one of a later release has', () => {
  const store = storage();
  const { profile, said } = visit(store);
  const newer = JSON.stringify({ version: 2 });
  store.setItem(PROFILE_KEY, newer);
  profile.change('volume', 0.25);
  expect([store.entries[PROFILE_KEY], profile.settings.volume]).toEqual([newer, 0.25]);
  expect(said).toEqual([expect.stringMatching(/newer Clangor/)]);
});

test('an export has all that another tab has saved', () => {
  const store = storage();
  const [first, second] = [visit(store).profile, visit(store).profile];
  first.change('volume', 0.25);
  first.practise('sword');
  first.changePersona({ name: 'Ann' });
  first.changeChoices({ fighter: 'wisp' });
  expect(JSON.parse(second.text)).toEqual(JSON.parse(store.entries[PROFILE_KEY]));
  expect(second.settings.volume).toBe(0.25);
});
