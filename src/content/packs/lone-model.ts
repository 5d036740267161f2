// A model by itself becomes a fighter with the game's own figures, so that it can be tried with no JSON written.
import { ASSET_FILES } from '../index.ts';
import { InputError } from '../input-error.ts';
import { encodeJson } from '../text.ts';
import { isLitter, type SourceFile } from './layout.ts';
import { PACK_LIMITS } from './limits.ts';
import { namesIn } from './paths.ts';
import { MODEL_FILE } from './schemas.ts';

const FIGURES = 'assets/fighters/warden.json';
/** Galleries give every download one of these names, so its folder's or its zip's says more. */
const NAMELESS = /^(scene|model)$/i;

const FBX = /\.fbx$/i;

/** Whether a file is to be read as a model, and not as a zip. */
export const isLoneModel = (name: string): boolean => MODEL_FILE.test(name) || FBX.test(name);

function fighterFor(title: string, model: string): SourceFile {
  const words = title.normalize().match(/[\p{L}\p{N}]+/gu) ?? ['model'];
  const id = [...words.join('-').toLowerCase()].slice(0, PACK_LIMITS.idLength / 2).join('');
  const name = id[0].toUpperCase() + id.slice(1).replaceAll('-', ' ');
  const json = encodeJson(
    JSON.stringify({ ...JSON.parse(ASSET_FILES[FIGURES]), name, role: 'A model of your own', model }),
  );
  return { path: `fighters/${id}.json`, size: json.length, read: async () => json };
}

/** Files with one model and no JSON among them are laid out as a pack. Any others come back as they are. */
export function aroundLoneModel(packName: string, files: readonly SourceFile[]): readonly SourceFile[] {
  const kept = files.filter(({ path }) => !namesIn(path).some((name) => name !== '..' && isLitter(name)));
  if (kept.some(({ path }) => /\.json/i.test(path))) return files;
  const [model, ...more] = kept.filter(({ path }) => MODEL_FILE.test(path));
  if (!model && kept.some(({ path }) => FBX.test(path)))
    throw new InputError('it is an FBX; export it as glTF Binary (.glb)');
  if (!model || more.length > 0) return files;

  const folders = namesIn(model.path).slice(0, -1);
  const differs = folders.findIndex((folder, at) => kept.some(({ path }) => namesIn(path)[at] !== folder));
  const moved = ({ path }: SourceFile): string =>
    ['models', ...namesIn(path).slice(differs < 0 ? folders.length : differs)].join('/');
  const title = namesIn(model.path)[folders.length].replace(MODEL_FILE, '');
  return [
    ...kept.map((file) => ({ ...file, path: moved(file) })),
    fighterFor(NAMELESS.test(title) ? packName : title, moved(model)),
  ];
}
