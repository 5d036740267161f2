// Finds a pack in a list of files, however its folder was wrapped and whatever else has been left in it.
import { quote } from '../input-error.ts';
import { PackError } from './faults.ts';
import { inMebibytes, PACK_LIMITS } from './limits.ts';
import { namesIn } from './paths.ts';
import { PACK_KINDS } from './schemas.ts';

/** A file of a folder or a zip, which has not been read yet. */
export interface SourceFile {
  readonly path: string;
  readonly size: number;
  read(): Promise<Uint8Array>;
}

export interface Layout {
  /** These two are by their paths in the pack, such as `fighters/corsair.json` and `models/knight.glb`. */
  readonly assets: Map<string, SourceFile>;
  readonly models: Map<string, SourceFile>;
  /** Files that are neither, and so are never read, kept or passed on. */
  readonly ignored: string[];
  readonly faults: string[];
}

const FOLDERS = [...Object.keys(PACK_KINDS).sort(), 'models'];
/** Models, and the buffers and pictures that they may name. */
const MODEL_PART = /\.(glb|gltf|vrm|bin|png|jpe?g|webp)$/i;
const ID = new RegExp(`^[\\p{L}\\p{N}][\\p{L}\\p{M}\\p{N} ._-]{0,${PACK_LIMITS.idLength - 1}}$`, 'u');

/** What file managers, editors and version control leave about. */
export const isLitter = (name: string): boolean => /^(\.|(__MACOSX|node_modules|Thumbs\.db|desktop\.ini)$)/i.test(name);

export const tooManyFiles = (): PackError =>
  new PackError([`it has more than the limit of ${PACK_LIMITS.files} files and folders`]);

export const tooLarge = (): PackError =>
  new PackError([`it is larger than the limit of ${inMebibytes(PACK_LIMITS.bytes)}`]);

/** The folder that holds `fighters/` and the like. It may be an `assets/`, with `models/` in it or beside it. */
function rootOf(paths: readonly string[][]): string[] {
  const isAsset = (names: string[]): boolean =>
    /\.json$/i.test(names.at(-1) ?? '') && Object.hasOwn(PACK_KINDS, names.at(-2)?.toLowerCase() ?? '');
  const roots = paths.filter(isAsset).map((names) => names.slice(0, -2));
  if (roots.length === 0) {
    const stray = paths.find((names) => /\.json/i.test(names.at(-1) ?? ''));
    const example = stray ? `, which ${quote(stray.slice(-2).join('/'))} is not` : '';
    throw new PackError([
      `it holds no assets: each is a .json file in a folder such as fighters/, weapons/ or arenas/${example}`,
    ]);
  }
  return roots.reduce((a, b) => (b.length < a.length ? b : a));
}

const below = (names: string[], root: string[]): string[] | null =>
  root.every((name, at) => name === names[at]) ? names.slice(root.length) : null;

function faultInPlace(path: string, [folder, name, ...deeper]: string[]): string | null {
  if (!FOLDERS.includes(folder))
    return `${path} is in no folder that a pack may have; choose from ${FOLDERS.join(', ')}`;
  if (deeper.length > 0) return `${path} must lie directly in ${folder}/`;
  if (ID.test(name.slice(0, -'.json'.length))) return null;
  return `${path}: its name is its id, so give it at most ${PACK_LIMITS.idLength} letters, digits, spaces, - and _`;
}

export function layOut(files: readonly SourceFile[]): Layout {
  if (files.length > PACK_LIMITS.files) throw tooManyFiles();
  const escaping = files.find(({ path }) => /^([\\/]|[a-z]:)/i.test(path) || namesIn(path).includes('..'));
  if (escaping) throw new PackError([`${quote(escaping.path)} leads out of the pack`]);
  const kept = files.map((file) => ({ file, names: namesIn(file.path) })).filter(({ names }) => !names.some(isLitter));
  const root = rootOf(kept.map(({ names }) => names));
  const outer = root.at(-1)?.toLowerCase() === 'assets' ? root.slice(0, -1) : root;
  const layout: Layout = { assets: new Map(), models: new Map(), ignored: [], faults: [] };
  const taken = new Set<string>();
  const take = (into: Map<string, SourceFile>, path: string, file: SourceFile): void => {
    if (taken.has(path.toLowerCase()))
      layout.faults.push(`${path} is there twice, or differs from another only in case`);
    else into.set(path, file);
    taken.add(path.toLowerCase());
  };
  for (const { file, names } of kept) {
    const inside = below(names, root) ?? below(names, outer);
    const [first, ...rest] = inside ?? names;
    const folder = first.toLowerCase();
    const path = [rest.length > 0 ? folder : first, ...rest].join('/');
    if (inside && folder === 'models' && MODEL_PART.test(path)) take(layout.models, path, file);
    else if (folder === 'models' || rest.length < (inside ? 1 : 2) || !/\.json$/i.test(path)) layout.ignored.push(path);
    else {
      const fault = inside
        ? faultInPlace(path, [folder, ...rest])
        : `${path} is outside ${root.join('/')}/; zip each pack by itself`;
      if (fault) layout.faults.push(fault);
      else take(layout.assets, path.replace(/json$/i, 'json'), file);
    }
  }
  const bytesIn = (sources: Layout['assets']): number => [...sources.values()].reduce((sum, { size }) => sum + size, 0);
  if (bytesIn(layout.assets) + bytesIn(layout.models) > PACK_LIMITS.bytes) throw tooLarge();
  if (bytesIn(layout.assets) > PACK_LIMITS.allAssetBytes) {
    throw new PackError([`its .json files are over the limit of ${inMebibytes(PACK_LIMITS.allAssetBytes)} in all`]);
  }
  return layout;
}
