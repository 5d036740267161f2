// How much a pack may hold. docs/hosts/packs.md states the same figures.

const MIB = 2 ** 20;

export const PACK_LIMITS = {
  /** Of a zip, and of all the assets and models in it once they are unpacked. */
  bytes: 100 * MIB,
  /** Whatever they are, and folders too. */
  files: 2000,
  assetBytes: MIB,
  allAssetBytes: 8 * MIB,
  idLength: 32,
  nameLength: 40,
  textLength: 200,
  listLength: 512,
  /** Of one animation. */
  keys: 32,
  /** Of one move set. */
  moves: 48,
  /** The parts of one ability, with each counted once for every tick and angle at which it happens. */
  releases: 64,
  arenaParts: 512,
  /** Pairs of pieces whose boxes overlap. Bots' routes take time by the pair. */
  arenaOverlaps: 4000,
  arenaSquareMetres: 100_000,
} as const;

/** These hold for all the packs that are in play together. */
export const PLAY_LIMITS = {
  packs: 8,
  /** Of each kind. A fighter has four abilities, so there is room for those. */
  assets: 32,
  abilities: 64,
  /** Of animation, with the game's own. Each move set that is used has its own of every ability's. */
  keys: 15_000,
  /** Without white space. A replay must have room for these and the game's own. */
  assetCharacters: 0.5 * MIB,
} as const;

export const MODEL_LIMITS = {
  /** Values, lists and objects in its JSON. A rig with a hundred clips has a fifth of this. */
  jsonValues: 1_000_000,
  triangles: 300_000,
  vertices: 500_000,
  /** Those of a skin. Nodes are bones and all else in the scene. */
  bones: 1024,
  nodes: 4096,
  depth: 128,
  /** glTF's primitives. */
  surfaces: 1024,
  textures: 128,
  texturePixels: 8192,
  /** Of all the colour textures together. */
  megapixels: 160,
} as const;

export const inMebibytes = (bytes: number): string => `${bytes / MIB} MiB`;
