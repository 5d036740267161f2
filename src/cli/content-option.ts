import { type Catalogue, loadContent } from '../content/index.ts';
import { withPacks } from '../content/packs/combine.ts';
import { EXPEDITION } from '../sim/modes/expedition/traits.ts';

export const CONTENT_OPTION = {
  value: 'PATH',
  repeats: true,
  help: 'Add a pack: a folder or a zip of assets and models. Give it once for each',
} as const;

async function withAnyPacks(paths: readonly string[]): Promise<Catalogue> {
  if (paths.length === 0) return loadContent();
  const { readPacks } = await import('../server/packs/read-packs.ts');
  return withPacks(await readPacks(paths));
}

export async function contentWith(paths: readonly string[], mode?: string): Promise<Catalogue> {
  const content = await withAnyPacks(paths);
  return mode === EXPEDITION.id ? (await import('../content/expedition/index.ts')).withExpedition(content) : content;
}
