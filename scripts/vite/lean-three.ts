// three's renderer names every material, shader and technique that it supports, so no bundler can shake them out.
// The game lights nothing with three's lights, and has no shadow maps, environment maps or tone mapping.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join } from 'node:path';
import type { Plugin } from 'vite';
import { compactGlsl } from './compact-sources.ts';
import { dropBranches, dropEntries, replaceBodies } from './three-surgery.ts';

const SOURCE = join(dirname(createRequire(import.meta.url).resolve('three')), '../src');
const SHADERS = join(SOURCE, 'renderers/shaders');

/** The built-in programs that are kept, by their file in three's ShaderLib, with the material that uses each. */
const PROGRAMS = { meshbasic: 'MeshBasicMaterial', sprite: 'SpriteMaterial' };
/** The entries of ShaderLib and UniformsLib that those use. */
const PROGRAM_ENTRIES = ['basic', 'sprite', 'common'];
const MATERIALS = ['Material', 'ShaderMaterial', 'RawShaderMaterial', 'LineBasicMaterial', ...Object.values(PROGRAMS)];
/** The renderer puts these into programs itself. */
const IMPLIED_CHUNKS = ['colorspace_pars_fragment', 'default_vertex', 'default_fragment'];

/** Classes that the game never makes. Each test for one, such as `texture.isCubeTexture`, is folded away with its branch. */
const ABSENT = [
  'Mesh(?:Lambert|Toon|Phong|Standard|Physical|Matcap|Depth|Distance|Normal)Material',
  '(?:Points|Shadow|LineDashed|Node)Material',
  '(?:Compressed|CompressedArray|Video|HTML|Framebuffer)Texture',
  'BatchedMesh|SkinnedMesh|Points|LOD|Light|LightProbeGrid|Fog|FogExp2|WebGL3DRenderTarget',
].join('|');
const ABSENT_TEST = new RegExp(`(?<![\\w.\\])])[\\w.]+\\.is(?:${ABSENT})\\b(?! = )`, 'g');
const ABSENT_FILE = new RegExp(`three/src/.*/(${ABSENT})\\.js$`);

/**
 * What no material here has, by the start of its names in a material, a program's parameters and a shader's macros.
 * Of the maps only the plain `map` is kept. three warns of a property that a material lacks.
 */
const FEATURES = [
  '(?:ao|light|bump|normal|packedNormal|displacement|emissive|metalness|roughness|specular|thickness|gradient|alpha|env)Map',
  'specular(?:Color|Intensity)|anisotropy|clearcoat|diffuseRoughness|dispersion|retroreflect|iridescence|sheen|transmission',
  'matcap|alphaHash|dithering|batching|skinning|instancingMorph|morph(?:Targets|Normals|Colors|TextureStride)|shadowMap[ET]',
  'decodeVideoTexture|pointsUvs|vertexTangents|fogExp2|useFog|(?:useD|d)epthPacking|logarithmicDepthBuffer|num[A-Z]',
].join('|');
const FEATURE_KEY = new RegExp(`^(?:${FEATURES})`);
const FEATURE_READ = new RegExp(`(?<![\\w.])(?:material|parameters)\\.(?:${FEATURES})[\\w.]*(?![\\w.]| = )`, 'g');
/** The renderer asks whether these have changed. Left in, a feature that is undefined would have it look up a program for every draw. */
const FEATURE_CHANGE = new RegExp(`(?<=else if \\( )materialProperties\\.(?:${FEATURES})[^{]*(?= \\) \\{)`, 'g');
const FEATURE_DEFAULT = new RegExp(`^\\s*this\\.(?:${FEATURES}).* = .*;$`, 'gm');
const FEATURE_MACRO =
  /^(?:USE_(?:\w+MAP|FOG|BATCHING|SKINNING|MORPH|INSTANCING_MORPH|ALPHAHASH|LOGARITHMIC|TRANSMISSION|ANISOTROPY)|NUM_|DITHERING|DECODE_VIDEO|DISTANCE|TONE_MAPPING)/;

const LEFT_OUT = 'is left out of three by scripts/vite/lean-three.ts';
const refusal = (what: string): string => `throw new Error('${what} ${LEFT_OUT}');`;
const refusing = (name: string): string => `export function ${name}() { ${refusal(name)} }`;

/** New bodies, by the name of the function or method. */
const BODIES: Readonly<Record<string, string>> = {
  toJSON: refusal('JSON'),
  fromJSON: refusal('JSON'),
  renderTransmissionPass: refusal('transmission'),
  uploadCubeTexture: refusal('the cube texture'),
  getWireframeAttribute: refusal('the wireframe'),
  // The size of one layer of an array texture. Those of the game all have four bytes to a texel.
  getByteLength: 'return 4 * arguments[0] * arguments[1];',
  getToneMappingFunction: refusal('tone mapping'),
  addToRenderList: `if (arguments[1].background?.isTexture) ${refusal('a background texture')}`,
  // These fill in a shader's counts of lights and clipping planes, and unroll its loops over them.
  replaceLightNums: 'return arguments[0];',
  replaceClippingPlaneNums: 'return arguments[0];',
  unrollLoops: 'return arguments[0];',
  markUniformsLightsNeedsUpdate: '',
  materialNeedsLights: 'return false;',
};

/** The table of CSS colours' names. three warns of a name that it does not know. */
const COLOUR_NAMES = /(?<=const _colorKeywords = )\{[^}]*\}/;

/** By file name. */
const STAND_INS: Readonly<Record<string, string>> = {
  'DFGLUTData.js': 'export const getDFGLUT = () => null;',
  'WebXRDepthSensing.js': `export function WebXRDepthSensing() {
    this.texture = null;
    this.init = () => { ${refusal('depth sensing')} };
    this.getMesh = this.getDepthTexture = this.reset = () => null;
  }`,
  'WebGLClipping.js': `export function WebGLClipping() {
    this.numPlanes = this.numIntersection = 0;
    this.uniform = { value: null };
    this.init = (planes, local) => { if (planes.length > 0 || local) ${refusal('clipping')} };
  }`,
  'WebGLEnvironments.js': `export function WebGLEnvironments() {
    return { get: (texture) => { if (texture) ${refusal('the environment map')} return null; }, dispose() {} };
  }`,
  'WebGLLights.js': `export function WebGLLights() {
    const kinds = ['sun', 'directional', 'point', 'spot', 'rectArea', 'hemi'];
    const lists = ['spotLightMap', ...kinds, ...kinds.map((kind) => kind + 'ShadowMap')].map((name) => [name, []]);
    this.state = { version: 0, numSpotLightShadowsWithMaps: 0, numLightProbes: 0, ...Object.fromEntries(lists) };
    this.setup = this.setupView = () => {};
  }`,
  'WebGLOutput.js': refusing('WebGLOutput'),
  'WebGLMorphtargets.js': `export function WebGLMorphtargets() {
    this.update = () => { ${refusal('morphing')} };
  }`,
  'WebGLUniformsGroups.js': `export function WebGLUniformsGroups() {
    this.update = () => { ${refusal('the uniform buffer')} };
    this.dispose = () => {};
  }`,
  'WebGLShadowMap.js': `export function WebGLShadowMap() {
    this.enabled = false;
    this.render = () => { if (this.enabled) ${refusal('the shadow map')} };
  }`,
};

/** The text of a shader file, with its chunks written in and its dead branches cut. */
function shaderSource(path: string): string {
  const chunk = (name: string): string => shaderSource(`ShaderChunk/${name}`).split('`')[1];
  return readFileSync(join(SHADERS, `${path}.glsl.js`), 'utf8').replace(/(?<=`)[^`]*(?=`;)/g, (glsl) =>
    dropBranches(glsl, FEATURE_MACRO).replace(/#include <(\w+)>/g, (_include, name) => chunk(name)),
  );
}

/** A table that three's source gives an entry a line, without those that are not `kept`. */
const keepEntries = (code: string, kept: readonly string[]): string =>
  dropEntries(code, (key) => !kept.includes(key) && code.includes(`\n\t${key}:`));

function leanScript(name: string, code: string): string {
  const chunks = [...IMPLIED_CHUNKS, ...Object.keys(PROGRAMS).flatMap((each) => [`${each}_vert`, `${each}_frag`])];
  const lean = replaceBodies(code, BODIES)
    .replace(ABSENT_TEST, 'undefined')
    .replace(FEATURE_CHANGE, 'false')
    .replace(FEATURE_READ, 'undefined')
    .replace(/array\.push\( undefined \);/g, '')
    .replace(COLOUR_NAMES, '{}');
  switch (name) {
    case 'ShaderChunk.js':
      return keepEntries(lean, chunks);
    case 'ShaderLib.js':
      return keepEntries(lean.replace(/ShaderLib\.physical = [^;]*;/, ''), PROGRAM_ENTRIES);
    case 'UniformsLib.js':
      return keepEntries(lean, PROGRAM_ENTRIES);
    case 'WebGLPrograms.js':
      return dropEntries(lean, (key) => FEATURE_KEY.test(key));
    case 'WebGLProgram.js':
      return lean.replace(/^\s*undefined \? .* : '',$/gm, '');
    default:
      return name.endsWith('Material.js') ? lean.replace(FEATURE_DEFAULT, '') : lean;
  }
}

/** Builds three from its sources, without what the game never draws with. Most of what asks for any of that fails loudly. */
export function withLeanThree(): Plugin {
  return {
    name: 'lean-three',
    apply: 'build',
    enforce: 'pre',
    resolveId: { filter: { id: /^three$/ }, handler: () => join(SOURCE, 'Three.js') },
    transform: {
      filter: { id: /node_modules\/three\/src\// },
      handler(code, id) {
        const shader = id.match(/(Shader(?:Lib|Chunk)\/\w+)\.glsl\.js$/)?.[1];
        if (shader) return shaderSource(shader).replace(/`[^`]*`/g, compactGlsl);
        return STAND_INS[basename(id)] ?? leanScript(basename(id), code);
      },
    },
    renderChunk(_code, { modules }) {
      for (const [id, { renderedLength }] of Object.entries(modules)) {
        const material = id.match(/three\/src\/materials\/(\w+)\.js$/)?.[1];
        const absent = material && !MATERIALS.includes(material) ? material : id.match(ABSENT_FILE)?.[1];
        if (absent && renderedLength > 0) this.error(`${absent} ${LEFT_OUT}`);
      }
    },
  };
}
