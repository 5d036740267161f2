import type { Content, FighterSpec, WeaponSpec } from '../sim/specs.ts';

/** A model file of a pack, as one asset uses it. */
export interface ImportedModel {
  /** These two are paths in the pack. */
  readonly asset: string;
  readonly file: string;
  /** By path: that file, and any buffers and pictures that it may name. */
  readonly files: ReadonlyMap<string, Uint8Array>;
  readonly options: {
    readonly hide?: readonly string[];
    readonly teamParts?: readonly string[];
    readonly bones?: Readonly<Record<string, string | undefined>>;
    readonly part?: string;
    readonly turn?: readonly number[];
  };
}

/** They are kept beside the specs, where no rule can read them. A spec's own `model` is the stock one that stands in. */
export const importedModels = new WeakMap<FighterSpec | WeaponSpec, ImportedModel>();

/** For content that was read anew from text alone: it gets the models of whatever in `from` has the same id and size. */
export function borrowModels(content: Content, from: Content): void {
  const borrow = <Spec extends FighterSpec | WeaponSpec>(
    specs: readonly Spec[],
    lenders: readonly Spec[],
    sizeOf: (spec: Spec) => unknown,
  ): void => {
    const keyOf = (spec: Spec): string => JSON.stringify([spec.id, sizeOf(spec)]);
    for (const lender of lenders) {
      const model = importedModels.get(lender);
      const borrower = model && specs.find((spec) => keyOf(spec) === keyOf(lender));
      if (borrower) importedModels.set(borrower, model);
    }
  };
  borrow(content.fighters, from.fighters, ({ build }) => build);
  borrow(content.weapons, from.weapons, ({ reachMetres, guards }) => [reachMetres, guards]);
}
