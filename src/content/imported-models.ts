import type { FighterSpec, WeaponSpec } from '../sim/specs.ts';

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
