// Opens a glTF, GLB or VRM file of a pack with glTF-Transform, once its JSON has been held to the limits.
import { type Document, type GLTF, Logger, PlatformIO } from '@gltf-transform/core';
import {
  EXTMeshoptCompression,
  EXTTextureWebP,
  KHRMaterialsPBRSpecularGlossiness,
  KHRMeshQuantization,
  KHRTextureTransform,
} from '@gltf-transform/extensions';
import { MeshoptDecoder } from 'meshoptimizer/decoder';
import * as v from 'valibot';
import type { ImportedModel } from '../imported-models.ts';
import { InputError, quote } from '../input-error.ts';
import { inMebibytes, MODEL_LIMITS, PACK_LIMITS } from '../packs/limits.ts';
import { findFile, namesIn } from '../packs/paths.ts';

const EXTENSIONS = [
  EXTMeshoptCompression,
  EXTTextureWebP,
  KHRMaterialsPBRSpecularGlossiness,
  KHRMeshQuantization,
  KHRTextureTransform,
];
/** Lights, finishes and a VRM's extras change nothing that the game draws, even in a file that insists on them. */
const HARMLESS = /^(KHR_materials_|KHR_lights_|VRM)/;
const REMEDIES: Readonly<Record<string, string>> = {
  KHR_draco_mesh_compression: 'its meshes are compressed with Draco; export it without compression',
  KHR_texture_basisu: 'its textures are KTX2; export it with PNG, JPEG or WebP textures',
};
const ATTRIBUTE = /^(POSITION|NORMAL|TEXCOORD_[01]|COLOR_0|JOINTS_0|WEIGHTS_0)$/;
/** All the attributes of a vertex that are read, and the indices of its triangles. */
const MAX_ELEMENTS = 7 * MODEL_LIMITS.vertices + 3 * MODEL_LIMITS.triangles;

export function checkLimit(count: number, what: string, limit: number): void {
  if (!(count <= limit)) throw new InputError(`it has ${count} ${what}; the limit is ${limit}`);
}

/** Reads from the pack's own files, and has no way to anything else. */
class PackIO extends PlatformIO {
  private readonly files: ImportedModel['files'];

  constructor(files: ImportedModel['files']) {
    super();
    this.files = files;
  }

  protected override readURI(uri: string, type: 'view'): Promise<Uint8Array<ArrayBuffer>>;
  protected override readURI(uri: string, type: 'text'): Promise<string>;
  protected override async readURI(uri: string): Promise<Uint8Array | string> {
    const bytes = this.files.get(findFile(this.files.keys(), uri) ?? '');
    if (!bytes) throw new InputError(`it needs ${quote(uri)}, which is not in the pack's models/`);
    // glTF-Transform reads whole words in place, and a file from a zip may begin anywhere in its buffer.
    return bytes.byteOffset % 4 === 0 ? bytes : new Uint8Array(bytes);
  }

  protected override resolve(folder: string, uri: string): string {
    if (/^([a-z][\w+.-]*:|[\\/])/i.test(uri)) {
      throw new InputError(`it refers to ${quote(uri)}, but a model may use only files in its own pack`);
    }
    const path: string[] = [];
    for (const name of namesIn(`${folder}/${decodeURIComponent(uri)}`)) {
      if (name === '..') path.pop();
      else path.push(name);
    }
    return path.join('/');
  }

  protected override dirname(uri: string): string {
    return uri.slice(0, uri.lastIndexOf('/'));
  }
}

const size = v.pipe(v.number(), v.integer(), v.minValue(0));
const sized = (value: unknown): number => v.parse(size, value);
const total = <T>(items: readonly T[] | undefined, sizeOf: (item: T) => unknown): number =>
  (items ?? []).reduce((sum, item) => sum + sized(sizeOf(item)), 0);

function keepKnownExtensions(json: GLTF.IGLTF): void {
  const isKnown = (name: string): boolean => EXTENSIONS.some(({ EXTENSION_NAME }) => EXTENSION_NAME === name);
  const needed = json.extensionsRequired?.find((name) => !isKnown(name) && !HARMLESS.test(name));
  if (needed) throw new InputError(REMEDIES[needed] ?? `it needs the extension ${quote(needed)}; export it without`);
  json.extensionsRequired = [];
  json.extensionsUsed = json.extensionsUsed?.filter(isKnown);
}

/** MToon, a VRM's shader, ignores vertex colours, so its models often have black ones left in. */
function isMToon({ materials, extensions }: GLTF.IGLTF, material = -1): boolean {
  const { materialProperties } = (extensions?.VRM ?? {}) as { materialProperties?: { shader?: string }[] };
  return (
    materialProperties?.[material]?.shader === 'VRM/MToon' || !!materials?.[material]?.extensions?.VRMC_materials_mtoon
  );
}

/** Clips and morph targets are often most of a file, and the game's own poses drive the rig. */
function keepOnlyMeshes(json: GLTF.IGLTF): void {
  const kept = new Map<number, number>();
  const keep = (accessor: number): number => kept.get(accessor) ?? kept.set(accessor, kept.size).size - 1;
  json.animations = [];
  for (const primitive of json.meshes?.flatMap(({ primitives }) => primitives) ?? []) {
    if (isMToon(json, primitive.material)) delete primitive.attributes.COLOR_0;
    const attributes = Object.entries(primitive.attributes).filter(([name]) => ATTRIBUTE.test(name));
    primitive.attributes = Object.fromEntries(attributes.map(([name, accessor]) => [name, keep(accessor)]));
    primitive.targets = [];
    if (primitive.indices !== undefined) primitive.indices = keep(primitive.indices);
  }
  for (const skin of json.skins ?? []) {
    if (skin.inverseBindMatrices !== undefined) skin.inverseBindMatrices = keep(skin.inverseBindMatrices);
  }
  const { accessors = [] } = json;
  json.accessors = [...kept.keys()].map((at) => accessors[at]);
}

/** Sizes are taken from what the JSON claims, before any memory is set aside for them. */
function checkSizes(json: GLTF.IGLTF): void {
  const { nodes = [], meshes = [], skins = [], images = [], bufferViews = [], accessors = [] } = json;
  const primitives = meshes.flatMap((mesh) => mesh.primitives);
  const countOf = (accessor: number | undefined): number => (accessor === undefined ? 0 : accessors[accessor].count);
  checkLimit(Math.max(0, ...skins.map(({ joints }) => joints.length)), 'bones', MODEL_LIMITS.bones);
  checkLimit(
    Math.max(
      nodes.length,
      total(nodes, ({ children = [] }) => children.length),
    ),
    'nodes',
    MODEL_LIMITS.nodes,
  );
  for (const list of [primitives, meshes, skins, json.materials, json.scenes, json.buffers]) {
    checkLimit(list?.length ?? 0, 'meshes, skins or materials', MODEL_LIMITS.surfaces);
  }
  checkLimit(images.length, 'textures', MODEL_LIMITS.textures);
  const corners = total(primitives, ({ indices, attributes }) => countOf(indices ?? attributes.POSITION));
  checkLimit(Math.floor(corners / 3), 'triangles', MODEL_LIMITS.triangles);
  checkLimit(
    total(accessors, ({ count }) => count),
    'entries of vertex data',
    MAX_ELEMENTS,
  );
  const packed = bufferViews.map(({ extensions }) => extensions?.EXT_meshopt_compression as Record<string, number>);
  const bytes =
    total(
      accessors,
      ({ count, type, sparse }) => (sized(count) + sized(sparse?.count ?? 0)) * (type.startsWith('MAT') ? 64 : 16),
    ) +
    total(packed.filter(Boolean), ({ count, byteStride }) => sized(count) * sized(byteStride)) +
    total(images, ({ bufferView }) => (bufferView === undefined ? 0 : bufferViews[bufferView].byteLength));
  if (bytes > 2 * PACK_LIMITS.bytes)
    throw new InputError(`it unpacks to more than ${inMebibytes(2 * PACK_LIMITS.bytes)}`);
}

const GLB = { magic: 0x46546c67, jsonLengthAt: 12, jsonAt: 20 };
const [COMMA, LIST, OBJECT] = new TextEncoder().encode(',[{');

/** Parsing takes many times the memory of the text, and cannot be stopped half way. */
function checkJsonSize(bytes: Uint8Array = new Uint8Array()): void {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const isBinary = bytes.length > GLB.jsonAt && view.getUint32(0, true) === GLB.magic;
  const end = Math.min(bytes.length, isBinary ? GLB.jsonAt + view.getUint32(GLB.jsonLengthAt, true) : bytes.length);
  let values = 0;
  for (let at = 0; at < end; at++) if (bytes[at] === COMMA || bytes[at] === LIST || bytes[at] === OBJECT) values++;
  checkLimit(values, 'values in its JSON', MODEL_LIMITS.jsonValues);
}

/** A fault in the file may come out as any error. */
export async function openGltf({ file, files }: ImportedModel): Promise<{ json: GLTF.IGLTF; document: Document }> {
  const io = new PackIO(files)
    .setLogger(new Logger(Logger.Verbosity.SILENT))
    .registerExtensions(EXTENSIONS)
    .registerDependencies({ 'meshopt.decoder': MeshoptDecoder });
  checkJsonSize(files.get(file));
  const opened = await io.readAsJSON(file);
  const { json } = opened;
  if (json.asset.version !== '2.0') throw new InputError('it is not glTF 2.0; export it again');
  keepKnownExtensions(json);
  keepOnlyMeshes(json);
  checkSizes(json);
  await MeshoptDecoder.ready;
  return { json, document: await io.readJSON(opened) };
}
