import { quote } from '../../content/input-error.ts';
import { idOf, type Pack } from '../../content/packs/pack.ts';
import type { App } from '../../shell/app.ts';
import { subScreen, summary } from '../../shell/screens/common.ts';
import { button, type Item, type Screen, type TableItem } from '../../ui/menu/menu.ts';
import type { Entry } from './library.ts';
import { loadoutIn, previewScreen } from './preview.ts';

/** What the screens may know and ask. */
export interface PacksContext {
  readonly app: App;
  readonly entries: readonly Entry[];
  pickFile(): void;
  pickFolder(): void;
  keep(pack: Pack): void;
  remove(entry: Entry): void;
}

const SOURCES: Readonly<Record<Entry['source'], string>> = {
  server: "This server's",
  kept: 'Kept in this browser',
  room: 'From a room',
};

const NO_PICKER = 'A headset has no file picker, so open a link to a pack, or join a room that plays one.';
/** More would not fit a headset's panel. `clangor check` lists them all. */
const MAX_FAULTS_SHOWN = 3;

export function packsScreen(context: PacksContext): Screen {
  const { app, entries } = context;
  const rows = entries.map((entry, at) =>
    summary(app, `pack-${at}`, entry.name, entry.fault ? 'Not in play' : SOURCES[entry.source], () =>
      packScreen(context, entry),
    ),
  );
  const { kind } = app.device;
  const pickers = [
    ...(kind === 'desktop' ? [button('add-folder', 'Add a folder', () => context.pickFolder())] : []),
    ...(kind === 'vr' ? [] : [button('add', 'Add a pack', () => context.pickFile(), true)]),
  ];
  const how =
    kind === 'vr'
      ? NO_PICKER
      : `Add a zip, or a .glb or .vrm by itself${kind === 'desktop' ? ', or drop one on the page' : ''}.`;
  return subScreen(app, 'packs', 'Packs', [...rows, ...pickers], `Fighters, weapons and arenas of your own. ${how}`);
}

function contentsOf({ assets }: Pack): TableItem {
  const folders = new Map<string, string[]>();
  for (const file of Object.keys(assets)) {
    const [, folder] = file.split('/');
    folders.set(folder, [...(folders.get(folder) ?? []), idOf(file)]);
  }
  const rows = [...folders].map(([folder, ids]) => ({
    cells: [folder[0].toUpperCase() + folder.slice(1), ids.join(', ')],
  }));
  return { kind: 'table', id: 'contents', label: 'Contents', columns: [], rows, sentences: true };
}

export function packScreen(context: PacksContext, shown: Entry): Screen {
  const { app } = context;
  // An edit on the server makes another pack of the same name.
  const entry = context.entries.find(({ source, name }) => source === shown.source && name === shown.name) ?? shown;
  const { pack, source, fault } = entry;
  const loadout = pack && source !== 'room' && !fault && loadoutIn(app.content, pack);
  const items: Item[] = [
    ...(pack ? [contentsOf(pack)] : []),
    ...(source === 'kept' ? [button('remove', 'Remove', () => context.remove(entry))] : []),
    ...(source === 'room' && pack ? [button('keep', 'Keep', () => context.keep(pack), true)] : []),
    ...(loadout ? [button('preview', 'Preview', () => app.menus.push(previewScreen(app, loadout)), true)] : []),
  ];
  return subScreen(app, 'pack', entry.name, items, fault ? `Not in play: ${fault}.` : `${SOURCES[source]}.`);
}

export function refusalOf(name: string, faults: readonly string[]): string {
  const more = faults.length > MAX_FAULTS_SHOWN ? ` There are ${faults.length - MAX_FAULTS_SHOWN} more faults.` : '';
  return `${quote(name)} cannot be added: ${faults.slice(0, MAX_FAULTS_SHOWN).join('. ')}.${more}`;
}

export const replaceScreen = (name: string, replace: () => void, back: () => void): Screen => ({
  id: 'replace-pack',
  look: 'panel',
  title: 'Replace the pack?',
  text: `You already have another pack called ${quote(name)}.`,
  back,
  items: [button('back', 'Keep the old', back), button('replace', 'Replace', replace, true)],
});

export const linkScreen = (url: URL, add: () => void, skip: () => void): Screen => ({
  id: 'pack-link',
  look: 'panel',
  title: 'Add a pack?',
  text: `This link brings a pack from ${url.host}. A pack holds only fighters, weapons and the like, and can be removed under Packs.`,
  back: skip,
  items: [button('skip', 'Not now', skip), button('add', 'Add', add, true)],
});
