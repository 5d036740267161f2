import * as v from 'valibot';
import { BLADE_COLOURS, type BladeColour } from '../../content/art.ts';
import { type ByWeapon, levelAfter } from '../../match/skill.ts';
import { scramble } from '../../sim/math/random.ts';
import { readSettings, type SettingName, type Settings, type SettingValue } from '../settings.ts';
import type { Persona } from './persona.ts';

export const PROFILE_KEY = 'clangor.profile';
export const ASIDE_KEY = 'clangor.profile.unreadable';
export const EARLIER_KEY = 'clangor.profile.earlier';

/** Rises only when something stored changes its meaning. New settings and sections need no new version. */
export const PROFILE_VERSION = 1;

/** Loose, so that whatever a later release has stored survives a visit to this one. */
const storedSchema = v.looseObject({
  version: v.literal(PROFILE_VERSION),
  settings: v.optional(v.record(v.string(), v.unknown()), () => ({})),
  persona: v.optional(v.record(v.string(), v.unknown())),
});

/** An invalid section is taken as empty, and does not affect the rest of the profile. */
const sectionSchema = v.fallback(v.record(v.string(), v.unknown()), () => ({}));
const hitsSchema = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

const newerSchema = v.object({ version: v.pipe(v.number(), v.gtValue(PROFILE_VERSION)) });

export type StoredProfile = v.InferOutput<typeof storedSchema>;
type Store = Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>;

const CANNOT_SAVE = 'Storage is full or blocked, so your settings will last only until you close this page.';
const SET_ASIDE = 'Your saved settings could not be read, so the defaults are back. The old data has been kept aside.';
const CANNOT_REPLACE = 'Storage is full or blocked, so your profile has not been replaced.';
const KEPT_FOR_NEWER = 'Your profile was saved by a newer Clangor, so it has not been replaced.';
const TOO_NEW =
  'Your settings were saved by a newer Clangor. They are left as they are, and changes will not be saved.';

function jsonOrNull(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

/** A hash, so that switching back and forth between two profiles does not fill the storage. */
const nameOf = (text: string): string =>
  ([...text].reduce((sum, letter) => scramble(sum ^ letter.charCodeAt(0)) + 1, 0) >>> 0).toString(16);

/** Where an earlier profile goes once there is a later one. */
const keptKeyOf = (text: string): string => `${EARLIER_KEY}.${nameOf(text)}`;

/** Undoes a replacement that failed halfway. It needs no more room than the store had before. */
function putBack(store: Store, earlier: string | null): void {
  if (store.getItem(EARLIER_KEY) === earlier) return;
  if (earlier === null) {
    store.removeItem(EARLIER_KEY);
    return;
  }
  store.removeItem(keptKeyOf(earlier));
  store.setItem(EARLIER_KEY, earlier);
}

/** What is remembered of a player between visits. The game runs the same without it. */
export class Profile {
  settings: Readonly<Settings>;
  private stored: StoredProfile = { version: PROFILE_VERSION, settings: {} };
  private store: Store | null = null;
  /** What the store held when it was last read or written. */
  private knownText: string | null = null;
  private newer: unknown = null;
  private readonly notify: (text: string) => void;

  /** `openStore` is a function because a browser that blocks storage throws on any access to it. */
  constructor(openStore: () => Store, notify: (text: string) => void) {
    this.notify = notify;
    try {
      this.load(openStore());
    } catch {
      notify(CANNOT_SAVE);
    }
    this.settings = readSettings(this.stored.settings);
  }

  /** Another tab may have saved since, and writing over it would lose what it saved. */
  syncFromStorage(): void {
    try {
      if (!this.store || this.store.getItem(PROFILE_KEY) === this.knownText) return;
      this.load(this.store);
    } catch {
      this.notify(CANNOT_SAVE);
    }
    this.settings = readSettings(this.stored.settings);
  }

  change(name: SettingName, value: SettingValue): void {
    this.amend(() => ({ settings: { ...this.stored.settings, [name]: value } }));
    this.settings = readSettings(this.stored.settings);
  }

  /** The name, fighter and weapon for online play, as they were stored: only the content can say if they are valid. */
  get persona(): Readonly<Record<string, unknown>> {
    return this.stored.persona ?? {};
  }

  changePersona(change: Partial<Persona>): void {
    this.amend(() => ({ persona: { ...this.persona, ...change } }));
  }

  /** What the set-up screens have chosen, as it was stored. */
  get choices(): Readonly<Record<string, unknown>> {
    return v.parse(sectionSchema, this.stored.choices);
  }

  changeChoices(change: Readonly<Record<string, string | null>>): void {
    this.amend(() => ({ choices: { ...this.choices, ...change } }));
  }

  /** The hits ever landed with each weapon. */
  get practice(): ByWeapon {
    const entries = Object.entries(v.parse(sectionSchema, this.stored.practice));
    return Object.fromEntries(entries.filter((entry): entry is [string, number] => v.is(hitsSchema, entry[1])));
  }

  /** The level of skill with each weapon. One that has never hit is left out. */
  get skills(): ByWeapon {
    return Object.fromEntries(Object.entries(this.practice).map(([weapon, hits]) => [weapon, levelAfter(hits)]));
  }

  /** Counts one more hit with a weapon. */
  practise(weapon: string): void {
    this.amend(() => ({
      practice: { ...v.parse(sectionSchema, this.stored.practice), [weapon]: (this.practice[weapon] ?? 0) + 1 },
    }));
  }

  /** Feats, records and what they have earned, as they were stored. */
  get records(): Readonly<Record<string, unknown>> {
    return v.parse(sectionSchema, this.stored.records);
  }

  /** `change` is given the latest, which another tab may have written. */
  changeRecords(change: (records: Readonly<Record<string, unknown>>) => Record<string, unknown>): void {
    this.amend(() => ({ records: { ...this.records, ...change(this.records) } }));
  }

  get colour(): BladeColour | undefined {
    return BLADE_COLOURS.find((colour) => colour === this.records.colour);
  }

  /** All of it, as a file holds it. */
  get text(): string {
    this.syncFromStorage();
    return `${JSON.stringify(this.newer ?? this.stored, null, 2)}\n`;
  }

  /** Whether what is stored is a later release's, which this one neither uses nor replaces. */
  get isNewer(): boolean {
    return this.newer !== null;
  }

  /** The text of the profile that was last replaced, if any. */
  get earlier(): string | null {
    return this.store?.getItem(EARLIER_KEY) ?? null;
  }

  /** Returns whether it succeeded. The current profile is backed up first. */
  replace(incoming: StoredProfile): boolean {
    this.syncFromStorage();
    const { store, earlier } = this;
    const [present, next] = [this.stored, incoming].map((each) => JSON.stringify(each));
    if (!store) {
      this.notify(this.isNewer ? KEPT_FOR_NEWER : CANNOT_REPLACE);
      return false;
    }
    if (present === next) return true;
    try {
      if (earlier !== null && earlier !== present) store.setItem(keptKeyOf(earlier), earlier);
      store.setItem(EARLIER_KEY, present);
      this.write(store, incoming);
    } catch {
      putBack(store, earlier);
      this.notify(CANNOT_REPLACE);
      return false;
    }
    this.stored = incoming;
    this.settings = readSettings(incoming.settings);
    return true;
  }

  private amend(sections: () => Partial<StoredProfile>): void {
    this.syncFromStorage();
    this.stored = { ...this.stored, ...sections() };
    try {
      if (this.store) this.write(this.store, this.stored);
    } catch {
      this.notify(CANNOT_SAVE);
    }
  }

  private write(store: Store, profile: StoredProfile): void {
    const text = JSON.stringify(profile);
    store.setItem(PROFILE_KEY, text);
    this.knownText = text;
  }

  /** Leaves `store` unset unless writing to it can destroy nothing. */
  private load(store: Store): void {
    this.store = null;
    const text = store.getItem(PROFILE_KEY);
    this.knownText = text;
    const found = text === null ? this.stored : jsonOrNull(text);
    this.newer = v.is(newerSchema, found) ? found : null;
    if (this.isNewer) {
      this.notify(TOO_NEW);
      return;
    }
    const read = v.safeParse(storedSchema, found);
    if (read.success) this.stored = read.output;
    else {
      const earlier = store.getItem(ASIDE_KEY);
      store.setItem(earlier === null || earlier === text ? ASIDE_KEY : `${ASIDE_KEY}.${Date.now()}`, `${text}`);
      this.write(store, this.stored);
      this.notify(SET_ASIDE);
    }
    this.store = store;
  }
}
