// three's renderer names every material, shader and technique that it supports, so no bundler can shake them out.
// The game lights nothing with three's lights, and has no shadow maps, environment maps or tone mapping.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join } from 'node:path';
import type { Plugin } from 'vite';
import { compactGlsl } from './compact-sources.ts';

const SOURCE = join(dirname(createRequire(import.meta.url).resolve('three')), '../src');
const SHADERS = join(SOURCE, 'renderers/shaders');

/** The built-in programs that are kept, by their file in three's ShaderLib, with the material that uses each. */
const PROGRAMS = { meshbasic: 'MeshBasicMaterial', sprite: 'SpriteMaterial' };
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

const LEFT_OUT = 'is left out of three by scripts/vite/lean-three.ts';
const refusing = (name: string): string => `export function ${name}() { throw new Error('${name} ${LEFT_OUT}'); }`;

/** The table of CSS colours' names. three warns of a name that it does not know. */
const COLOUR_NAMES = /(?<=const _colorKeywords = )\{[^}]*\}/;

/** By file name. */
const STAND_INS: Readonly<Record<string, string>> = {
  'DFGLUTData.js': 'export const getDFGLUT = () => null;',
  'WebXRDepthSensing.js': `export function WebXRDepthSensing() {
    this.texture = null;
    this.init = () => { throw new Error('depth sensing ${LEFT_OUT}'); };
    this.getMesh = this.getDepthTexture = this.reset = () => null;
  }`,
  'PMREMGenerator.js': refusing('PMREMGenerator'),
  'WebGLClipping.js': `export function WebGLClipping() {
    this.numPlanes = this.numIntersection = 0;
    this.uniform = { value: null };
    this.init = (planes, local) => { if (planes.length > 0 || local) throw new Error('clipping ${LEFT_OUT}'); };
  }`,
  'WebGLCubeRenderTarget.js': refusing('WebGLCubeRenderTarget'),
  'WebGLLights.js': `export function WebGLLights() {
    const kinds = ['sun', 'directional', 'point', 'spot', 'rectArea', 'hemi'];
    const lists = ['spotLightMap', ...kinds, ...kinds.map((kind) => kind + 'ShadowMap')].map((name) => [name, []]);
    this.state = { version: 0, numSpotLightShadowsWithMaps: 0, numLightProbes: 0, ...Object.fromEntries(lists) };
    this.setup = this.setupView = () => {};
  }`,
  'WebGLOutput.js': refusing('WebGLOutput'),
  'WebGLMorphtargets.js': `export function WebGLMorphtargets() {
    this.update = () => { throw new Error('morphing ${LEFT_OUT}'); };
  }`,
  'WebGLUniformsGroups.js': `export function WebGLUniformsGroups() {
    this.update = () => { throw new Error('the uniform buffer ${LEFT_OUT}'); };
    this.dispose = () => {};
  }`,
  'WebGLShadowMap.js': `export function WebGLShadowMap() {
    this.enabled = false;
    this.render = () => { if (this.enabled) throw new Error('the shadow map ${LEFT_OUT}'); };
  }`,
};

/** These shader files, and all that they include. */
function withIncludes(paths: readonly string[]): Set<string> {
  const found = new Set(paths);
  for (const path of found) {
    for (const [, name] of readFileSync(join(SHADERS, `${path}.glsl.js`), 'utf8').matchAll(/#include <(\w+)>/g)) {
      found.add(`ShaderChunk/${name}`);
    }
  }
  return found;
}

/** Builds three from its sources, without what the game never draws with. Whatever asks for any of that fails loudly. */
export function withLeanThree(): Plugin {
  const kept = withIncludes([
    ...Object.keys(PROGRAMS).map((name) => `ShaderLib/${name}`),
    ...IMPLIED_CHUNKS.map((name) => `ShaderChunk/${name}`),
  ]);
  return {
    name: 'lean-three',
    apply: 'build',
    enforce: 'pre',
    resolveId: { filter: { id: /^three$/ }, handler: () => join(SOURCE, 'Three.js') },
    transform: {
      filter: { id: /node_modules\/three\/src\// },
      handler(code, id) {
        const shader = id.match(/(Shader(?:Lib|Chunk)\/\w+)\.glsl\.js$/)?.[1];
        if (!shader)
          return STAND_INS[basename(id)] ?? code.replace(ABSENT_TEST, 'undefined').replace(COLOUR_NAMES, '{}');
        const refusal = `\`#error This shader ${LEFT_OUT}\``;
        return code.replace(/`[^`]*`/g, (glsl) => (kept.has(shader) ? compactGlsl(glsl) : refusal));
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
