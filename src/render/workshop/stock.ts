// The models that the workshop has made. Each is ordered once, and kept for as long as its spec is.
import { armoury, simplifier, workshop } from '#workshop';
import { BOSS_WEAPON_MODELS, FIGHTER_MODELS, ITEM_MODELS, TROOP_MODELS, WEAPON_MODELS } from '../../content/art.ts';
import { type ImportedModel, importedModels } from '../../content/imported-models.ts';
import { oneOf } from '../../content/input-error.ts';
import { palettesFor } from '../../content/palettes.ts';
import type { ArenaSpec, Content, FighterSpec, ItemSpec, WeaponSpec } from '../../sim/specs.ts';
import type { LodChain } from '../modelling/levels.ts';

interface Shelf<Key extends unknown[], Product> {
  /** In the page, it must have been ordered and have come. */
  (...key: Key): Product;
  /** Null if it is here, and otherwise a promise that it will be. */
  order(...key: Key): Promise<void> | null;
}

/** Products are kept by the first of the key, from which the rest must follow. */
function shelf<Key extends [object, ...unknown[]], Product>(
  make: (...key: Key) => Product | Promise<Product>,
): Shelf<Key, Product> {
  const here = new WeakMap<object, Product>();
  const coming = new WeakMap<object, Promise<void>>();
  const order = (...key: Key): Promise<void> | null => {
    const [spec] = key;
    if (!here.has(spec) && !coming.has(spec)) {
      const made = make(...key);
      const shelve = (product: Product): void => void here.set(spec, product);
      if (made instanceof Promise) {
        const shelved = made.then(shelve);
        coming.set(spec, shelved);
        // A match that waits for it reports a failure. Whoever only looks in goes on without.
        shelved.catch(() => undefined);
      } else shelve(made);
    }
    return here.has(spec) ? null : (coming.get(spec) ?? null);
  };
  const take = (...key: Key): Product => {
    void order(...key);
    const product = here.get(key[0]);
    if (!product) throw new Error('A model was used before the workshop had made it');
    return product;
  };
  return Object.assign(take, { order });
}

/** For what has no spec. */
function single<Product>(make: () => Product | Promise<Product>): Shelf<[], Product> {
  const shelved = shelf((_: object) => make());
  return Object.assign(() => shelved(make), { order: () => shelved.order(make) });
}

const isAmong = <Name extends string>(names: readonly Name[], model: string): model is Name =>
  names.some((name) => name === model);

type Importer = typeof import('../imported/importer.ts');

/** Undefined until a pack's model has been ordered. */
export let importer: Importer | undefined;

/**
 * A shelf for specs that a pack may have a model for. That is kept by the pack's record of it, which outlasts any one
 * content. If it cannot be made, the stock model stands in.
 */
function importable<Spec extends FighterSpec | WeaponSpec, Product>(
  makeStock: (spec: Spec) => Product | Promise<Product>,
  pick: (importer: Importer) => (model: ImportedModel, spec: Spec) => Promise<Product>,
): Shelf<[Spec], Product> {
  const imported = shelf(async (model: ImportedModel, spec: Spec): Promise<Product> => {
    try {
      importer = await import('../imported/importer.ts');
      return await pick(importer)(model, spec);
    } catch (error) {
      console.error(error);
      return makeStock(spec);
    }
  });
  return shelf((spec: Spec) => {
    const model = importedModels.get(spec);
    if (!model) return makeStock(spec);
    return imported.order(model, spec)?.then(() => imported(model, spec)) ?? imported(model, spec);
  });
}

export const fighterMeshes = importable(
  ({ id, model, build, size }: FighterSpec) => {
    const name = oneOf(`assets/fighters/${id}.json: model`, model, FIGHTER_MODELS);
    return isAmong(TROOP_MODELS, name)
      ? armoury('troopMeshes', name, build, size)
      : workshop('fighterMeshes', name, build);
  },
  ({ fighterMeshes }) => fighterMeshes,
);

/** One at a time, so that whatever is needed meanwhile does not wait for them all. */
export async function orderInTurn(specs: readonly FighterSpec[]): Promise<void> {
  for (const spec of specs) await fighterMeshes.order(spec)?.catch(() => undefined);
}

export const weaponMesh = importable(
  ({ id, model, reachMetres }: WeaponSpec) => {
    const name = oneOf(`assets/weapons/${id}.json: model`, model, WEAPON_MODELS);
    const size = { reachMetres };
    return isAmong(BOSS_WEAPON_MODELS, name)
      ? armoury('bossWeaponMesh', name, size)
      : workshop('weaponMesh', name, size);
  },
  ({ weaponMesh }) => weaponMesh,
);
export const armourMesh = shelf((spec: Content['armours'][number]) => armoury('armourMesh', spec));
export const itemMesh = shelf(({ id, model }: ItemSpec) =>
  armoury('itemMesh', oneOf(`assets/items/${id}.json: model`, model, ITEM_MODELS)),
);
export const tankMeshes = single(() => armoury('tankMeshes'));
export const tokenMeshes = single(() => armoury('tokenMeshes'));
export const propMeshes = single(() => workshop('propMeshes'));

export const arenaMeshes = shelf((arena: ArenaSpec, { surfaces, modifiers, files }: Content) => {
  const { id, palette, pieces, whole } = arena;
  const plans = [{ id, pieces, whole }, { surfaces, modifiers }, palettesFor(palette, files).arena] as const;
  return 'landing' in arena ? armoury('islandMeshes', ...plans) : workshop('arenaMeshes', ...plans);
});

/** Adds the coarser levels to a model. If the simplifier cannot be fetched, the model stays as it is. */
export const orderLevels = shelf(async (model: LodChain) => {
  if (model.imported) return model;
  const { positions, normals, marks, levels, shapeEnds, hullOf } = model;
  const outline = { positions, normals, marks, levels, shapeEnds, hullOf };
  levels.push(...(await Promise.resolve(simplifier('coarserLevels', outline)).catch(() => [])));
  return model;
}).order;
