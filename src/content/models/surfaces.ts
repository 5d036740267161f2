// Turns glTF's primitives into surfaces: plain triangles, where the file's own pose puts them.
import {
  type Accessor,
  ImageUtils,
  type Material,
  type Node,
  Primitive,
  type Texture,
  TextureInfo,
} from '@gltf-transform/core';
import type { PBRSpecularGlossiness, Transform } from '@gltf-transform/extensions';
import { InputError, quote } from '../input-error.ts';
import { MODEL_LIMITS } from '../packs/limits.ts';
import { checkLimit } from './gltf-file.ts';
import type { Matrix, ModelNode, Picture, Surface, Vertices } from './model-scene.ts';
import { deform, multiplyMatrices, smoothNormals } from './skinning.ts';

const { TRIANGLES, TRIANGLE_STRIP, TRIANGLE_FAN } = Primitive.Mode;
const PICTURE_TYPES = ['image/png', 'image/jpeg', 'image/webp'];
const IDENTITY = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];

/** The first `width` numbers of each of these vertices. */
function gather(accessor: Accessor | null, vertices: readonly number[], width: number, missing = 0): Float32Array {
  const out = new Float32Array(width * vertices.length).fill(missing);
  const element: number[] = [];
  for (let at = 0; accessor && at < vertices.length; at++) {
    accessor.getElement(vertices[at], element);
    for (let part = 0; part < width; part++) out[width * at + part] = element[part];
  }
  if (!out.every(Number.isFinite))
    throw new InputError('it is damaged: some of its vertices are missing, or not numbers');
  return out;
}

function cornersOf(primitive: Primitive, vertices: number): ArrayLike<number> {
  const listed = primitive.getIndices()?.getArray() ?? Array.from({ length: vertices }, (_, at) => at);
  const mode = primitive.getMode();
  if (mode === TRIANGLES) return listed.slice(0, listed.length - (listed.length % 3));
  const corners: number[] = [];
  for (let at = 2; at < listed.length && (mode === TRIANGLE_STRIP || mode === TRIANGLE_FAN); at++) {
    if (mode === TRIANGLE_FAN) corners.push(listed[0], listed[at - 1], listed[at]);
    else corners.push(listed[at - 2 + (at % 2)], listed[at - 1 - (at % 2)], listed[at]);
  }
  return corners;
}

/** Older exporters keep the colour in an extension. */
function paintOf(material: Material | null) {
  const glossy = material?.getExtension<PBRSpecularGlossiness>('KHR_materials_pbrSpecularGlossiness');
  return {
    factor: glossy?.getDiffuseFactor() ?? material?.getBaseColorFactor() ?? [1, 1, 1, 1],
    texture: glossy?.getDiffuseTexture() ?? material?.getBaseColorTexture(),
    info: glossy?.getDiffuseTextureInfo() ?? material?.getBaseColorTextureInfo(),
  };
}

function transformUvs(uvs: Float32Array, transform: Transform): void {
  const [[offsetU, offsetV], [scaleU, scaleV]] = [transform.getOffset(), transform.getScale()];
  const [cos, sin] = [Math.cos(transform.getRotation()), Math.sin(transform.getRotation())];
  for (let at = 0; at < uvs.length; at += 2) {
    const [u, v] = [uvs[at] * scaleU, uvs[at + 1] * scaleV];
    uvs[at] = cos * u + sin * v + offsetU;
    uvs[at + 1] = cos * v - sin * u + offsetV;
  }
}

/** Reads the surfaces of one file, and holds their sum to the limits. A mesh counts once for each node that shows it. */
export class SurfaceReader {
  private readonly nodes: readonly ModelNode[];
  private readonly indexOf: ReadonlyMap<Node, number>;
  private readonly pictures = new Map<Texture, Picture>();
  private readonly spent = { surfaces: 0, triangles: 0, vertices: 0, megapixels: 0 };

  constructor(nodes: readonly ModelNode[], indexOf: ReadonlyMap<Node, number>) {
    this.nodes = nodes;
    this.indexOf = indexOf;
  }

  /** Null for lines, points and glass. */
  read(node: Node, primitive: Primitive): Surface | null {
    this.spend('surfaces', 1);
    const position = primitive.getAttribute('POSITION');
    const corners = position ? cornersOf(primitive, position.getCount()) : [];
    const material = primitive.getMaterial();
    const { factor, texture, info } = paintOf(material);
    const isCutOut = material !== null && material.getAlphaMode() !== 'OPAQUE';
    if (corners.length === 0 || (isCutOut && factor[3] < 0.5)) return null;
    this.spend('triangles', corners.length / 3);
    // Primitives may share one list of vertices, as a VRM's do, so each takes only those that it uses.
    const numbers = new Map<number, number>();
    const indices = Uint32Array.from(corners, (old) => numbers.get(old) ?? numbers.set(old, numbers.size).size - 1);
    const used = [...numbers.keys()];
    this.spend('vertices', used.length);
    const attribute = (name: string, width: number, missing?: number): Float32Array =>
      gather(primitive.getAttribute(name), used, width, missing);

    const positions = attribute('POSITION', 3);
    const normals = primitive.getAttribute('NORMAL') ? attribute('NORMAL', 3) : smoothNormals(positions, indices);
    const isSkinned = node.getSkin() !== null && primitive.getAttribute('JOINTS_0') !== null;
    const joints = Uint16Array.from(isSkinned ? attribute('JOINTS_0', 4) : new Float32Array(4 * used.length));
    const weights = isSkinned ? attribute('WEIGHTS_0', 4) : new Float32Array(4 * used.length);
    const vertices = { positions, normals, joints, weights };
    if (this.pose(vertices, node, isSkinned)) indices.reverse();

    const transform = info?.getExtension<Transform>('KHR_texture_transform');
    const uvs = attribute(`TEXCOORD_${transform?.getTexCoord() ?? info?.getTexCoord()}`, 2);
    if (transform) transformUvs(uvs, transform);
    const colours = attribute('COLOR_0', 3, 1).map((value, at) => value * factor[at % 3]);
    if (![positions, uvs, colours].every((values) => values.every(Number.isFinite))) {
      throw new InputError('it is damaged: a transform or a colour in it is not a number');
    }
    return {
      ...vertices,
      node: this.numberOf(node),
      names: [node, node.getMesh(), material].map((named) => `${named?.getName() ?? ''}`),
      isSkinned,
      indices,
      colours,
      uvs,
      picture: texture ? this.pictureOf(texture, info?.getMagFilter() === TextureInfo.MagFilter.NEAREST) : null,
      isCutOut,
    };
  }

  private spend(what: keyof typeof this.spent, count: number): void {
    this.spent[what] += count;
    checkLimit(Math.ceil(this.spent[what]), `${what} or more`, MODEL_LIMITS[what]);
  }

  private numberOf(node: Node): number {
    const number = this.indexOf.get(node);
    if (number === undefined) throw new InputError(`its bone ${quote(`${node.getName()}`)} is not in its scene`);
    return number;
  }

  /** Leaves the joints as numbers of nodes, with weights that add up to 1. Returns whether the surface was mirrored. */
  private pose(vertices: Vertices, node: Node, isSkinned: boolean): boolean {
    const { joints, weights } = vertices;
    const skin = isSkinned ? node.getSkin() : null;
    const bones = (skin?.listJoints() ?? [node]).map((joint) => this.numberOf(joint));
    const matrices = bones.map((bone, at): Matrix => {
      const inverseBind = skin?.getInverseBindMatrices()?.getElement(at, []) ?? IDENTITY;
      return multiplyMatrices(this.nodes[bone].world, inverseBind);
    });
    for (let first = 0; first < weights.length; first += 4) {
      let sum = 0;
      for (let at = first; at < first + 4; at++) {
        if (weights[at] <= 0) weights[at] = joints[at] = 0;
        if (joints[at] >= bones.length) throw new InputError('it is damaged: a vertex follows a bone that it lacks');
        sum += weights[at];
      }
      for (let at = first; at < first + 4; at++) weights[at] = sum > 0 ? weights[at] / sum : Number(at === first);
    }
    const isMirrored = deform(vertices, matrices);
    for (let at = 0; at < joints.length; at++) joints[at] = bones[joints[at]];
    return isMirrored;
  }

  private pictureOf(texture: Texture, isBlocky: boolean): Picture {
    const known = this.pictures.get(texture);
    if (known) return known;
    const bytes = texture.getImage();
    const mimeType = (bytes && ImageUtils.getMimeType(bytes)) ?? '';
    const size = bytes && PICTURE_TYPES.includes(mimeType) && ImageUtils.getSize(bytes, mimeType);
    const name = quote(`${texture.getName() || texture.getURI()}`);
    if (!size) throw new InputError(`its texture ${name} is not a PNG, a JPEG or a WebP`);
    checkLimit(Math.max(...size), `pixels along a side of its texture ${name}`, MODEL_LIMITS.texturePixels);
    this.spend('megapixels', (size[0] * size[1]) / 1e6);
    const picture = { bytes, mimeType, isBlocky };
    this.pictures.set(texture, picture);
    return picture;
  }
}
