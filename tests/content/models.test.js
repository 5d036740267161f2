import { NodeIO } from '@gltf-transform/core';
import { EXTMeshoptCompression } from '@gltf-transform/extensions';
import fc from 'fast-check';
import { MeshoptEncoder } from 'meshoptimizer/encoder';
import { describe, expect, test } from 'vitest';
import { readBodyModel } from '../../src/content/models/read-model.ts';
import { trunkBone } from '../../src/render/figures/skeleton.ts';
import { fitBody } from '../../src/render/imported/fit-body.ts';
import { bakeBody, bakeWeapon } from '../../src/render/imported/jobs.ts';
import { soupOf } from '../../src/render/imported/soup.ts';
import { content, weaponNamed } from '../support/bout.js';
import { bytesIn, DAMAGE_RUNS, damagedBytes, damagedJson, refusedOrSound } from '../support/packs.js';
import { buildRig, editGlb, NAMINGS, picture, rigDocument } from '../support/rigs.js';

const RIG = await buildRig();
const TEXTURED = await buildRig({ texture: picture() });

const modelOf = (bytes, options = {}, more = {}) => ({
  asset: 'fighters/hero.json',
  file: 'models/hero.glb',
  files: new Map(bytesIn({ 'models/hero.glb': bytes, ...more })),
  options,
});
const read = (...given) => readBodyModel(modelOf(...given));

const CLEAN = await read(RIG);

test.each(Object.keys(NAMINGS).filter((naming) => naming !== 'meaningless'))(
  'the bones of a rig are found: %s',
  async (naming) => {
    expect((await read(await buildRig({ naming }))).bones).toEqual(CLEAN.bones);
  },
);

test.for([
  ['with a word before and after', (name) => name.replace(/mixamorig:(.*)/, 'Knight_$1_jnt')],
  ["by Maya's HumanIK", (name) => name.replace('mixamorig:', 'Character1_')],
  ['by Rigify', (name) => name.replace('mixamorig:', 'DEF-').replace('Head', 'spine.006')],
  ['as Mixamo names fingers', (name) => name.replace(/(?=Index|Pinky)/, 'Hand')],
])('and when they are named %s', async ([, rename]) => {
  const renamed = editGlb(RIG, ({ nodes }) => {
    for (const node of nodes) node.name = rename(node.name);
  });
  expect((await read(renamed)).bones).toEqual(CLEAN.bones);
});

test('a mesh with its own copy of the skeleton follows the first', async () => {
  const doubled = editGlb(RIG, ({ nodes, skins, scenes }) => {
    const shifted = (list) => list?.map((node) => node + count);
    const count = nodes.length;
    skins.push({ ...skins[0], joints: shifted(skins[0].joints) });
    scenes[0].nodes.push(...shifted(scenes[0].nodes));
    nodes.push(
      ...nodes.map((node) => ({ ...node, children: shifted(node.children), skin: node.skin === 0 ? 1 : undefined })),
    );
  });
  const [first, second] = (await read(doubled)).surfaces;
  expect(second.joints).toEqual(first.joints);
});

test.for([
  ['a glTF uses', () => {}, 0.6],
  ['a VRM 0 ignores', (json) => (json.extensions = { VRM: { materialProperties: [{ shader: 'VRM/MToon' }] } }), 1],
  ['a VRM 1 ignores', (json) => (json.materials[0].extensions = { VRMC_materials_mtoon: {} }), 1],
])('%s the colours of its vertices', async ([, edit, red]) => {
  const coloured = editGlb(RIG, (json) => {
    const { attributes } = json.meshes[0].primitives[0];
    attributes.COLOR_0 = attributes.WEIGHTS_0;
    edit(json);
  });
  const { colours } = (await read(coloured)).surfaces[0];
  expect(Math.min(...colours.filter((_, at) => at % 3 === 0))).toBeCloseTo(red);
});

test("a bone that hangs from the armature, as some of Rigify's do, goes with the trunk at its height", async () => {
  const document = rigDocument();
  const nodes = document.getRoot().listNodes();
  const [chest, armature] = ['mixamorig:Spine2', 'Armature'].map((name) =>
    nodes.find((node) => node.getName() === name),
  );
  for (const child of [...chest.listChildren(), chest]) {
    const at = child.getWorldTranslation();
    armature.addChild(child.setTranslation(at));
  }
  const model = await read(await new NodeIO().writeBinary(document));
  const { bones } = fitBody(model, soupOf(model), content.roster[0].build);
  expect(bones[model.nodes.findIndex(({ name }) => name === 'mixamorig:Spine2')]).toBe(trunkBone('Spine2'));
});

test('bones with other names are asked for, and taken from the map', async () => {
  const rig = await buildRig({ naming: 'meaningless' });
  await expect(read(rig)).rejects.toThrow(
    /^fighters\/hero.json: bones must name the head, leftUpperArm, .* its bones are n0, n1/,
  );
  const { nodes } = await read(await buildRig({ naming: 'vrm1' }));
  const bones = Object.fromEntries(Object.entries(CLEAN.bones).map(([bone, node]) => [bone, nodes[node].name]));
  expect((await read(rig, { bones })).bones).toEqual(CLEAN.bones);
  await expect(read(rig, { bones: { ...bones, leftHand: bones.leftLowerArm } })).rejects.toThrow('are in one place');
  const swapped = { ...bones, leftUpperArm: bones.rightUpperArm, rightUpperArm: bones.leftUpperArm };
  await expect(read(rig, { bones: swapped })).rejects.toThrow('left and right are mixed up');
});

test('the sword in its hand and the floor under it are left out, and so is what the asset hides', async () => {
  const armed = await buildRig({ armed: true });
  expect((await read(armed)).surfaces.map(({ names }) => names[0])).toEqual(['Body']);
  await expect(read(armed, { hide: ['Cloth'] })).rejects.toThrow('it has no triangles to draw');
  await expect(read(armed, { hide: ['Hat'] })).rejects.toThrow(
    'hide.0 cannot be "Hat"; choose from Sword, Cloth, Body, Floor',
  );
});

test('a .gltf with its files beside it, and one that is packed by meshopt, are the same model', async () => {
  const document = rigDocument({ texture: picture() });
  document.getRoot().listTextures()[0].setURI('My%20textures/Skin.png');
  const { json, resources } = await new NodeIO().writeJSON(document, { basename: 'hero' });
  const beside = Object.fromEntries(
    Object.entries(resources).map(([uri, bytes]) => [`models/${decodeURI(uri).toLowerCase()}`, bytes]),
  );
  const [loose] = (await read(`\uFEFF${JSON.stringify(json)}`, {}, beside)).surfaces;
  expect([loose.positions, loose.picture.bytes]).toEqual([CLEAN.surfaces[0].positions, picture()]);

  await MeshoptEncoder.ready;
  document.createExtension(EXTMeshoptCompression).setRequired(true);
  const io = new NodeIO()
    .registerExtensions([EXTMeshoptCompression])
    .registerDependencies({ 'meshopt.encoder': MeshoptEncoder });
  const [packed] = (await read(await io.writeBinary(document))).surfaces;
  expect(packed.positions.toSorted()).toEqual(loose.positions.toSorted());
});

describe('a model is refused, with the cause, for', () => {
  const vast = picture();
  new DataView(vast.buffer).setUint32(16, 20_000);
  const chain = (json) => {
    json.scenes[0].nodes.push(json.nodes.length);
    for (let depth = 0; depth < 200; depth++) json.nodes.push({ children: [json.nodes.length + 1] });
    json.nodes.push({});
  };
  const instances = (json) => {
    for (let copy = 0; copy < 200; copy++) json.scenes[0].nodes.push(json.nodes.push({ mesh: 0 }) - 1);
  };

  test.each([
    [
      'a buffer on the web',
      (json) => (json.buffers[0].uri = 'http://127.0.0.1:9/a.bin'),
      'may use only files in its own pack',
    ],
    ['a texture on the disk', (json) => (json.images[0] = { uri: '/tmp/a.png' }), 'may use only files in its own pack'],
    ['a texture outside the pack', (json) => (json.images[0] = { uri: '../../a.png' }), "not in the pack's models/"],
    ['Draco', (json) => (json.extensionsRequired = ['KHR_draco_mesh_compression']), 'export it without compression'],
    ['glTF 1', (json) => (json.asset.version = '1.0'), 'not glTF 2.0'],
    [
      'too many triangles',
      (json) => (json.accessors[json.meshes[0].primitives[0].indices].count = 3e9),
      '1000000000 triangles; the limit is 300000',
    ],
    ['too many copies of a mesh', instances, 'triangles or more; the limit is 300000'],
    [
      'too many vertices',
      (json) => (json.accessors[json.meshes[0].primitives[0].attributes.POSITION].count = 1e9),
      'entries of vertex data',
    ],
    ['too much JSON', (json) => (json.extras = Array(1e6).fill(0)), 'values in its JSON; the limit is 1000000'],
    ['too many bones', (json) => (json.skins[0].joints = Array(1025).fill(1)), '1025 bones; the limit is 1024'],
    ['too many textures', (json) => (json.images = Array(129).fill(json.images[0])), '129 textures; the limit is 128'],
    ['too deep a tree', chain, 'levels of nodes or more; the limit is 128'],
    ['bones in a circle', (json) => json.nodes[2].children.push(1), /damaged|not in its scene/],
  ])('%s', async (_, edit, cause) => {
    await expect(read(editGlb(TEXTURED, edit))).rejects.toThrow(cause);
  });

  test('too large a texture, one of no known kind, and being no model', async () => {
    await expect(read(await buildRig({ texture: vast }))).rejects.toThrow(
      '20000 pixels along a side of its texture "skin"; the limit is 8192',
    );
    await expect(read(await buildRig({ texture: new Uint8Array(64) }))).rejects.toThrow(
      'is not a PNG, a JPEG or a WebP',
    );
    for (const bytes of ['', 'version https://git-lfs', RIG.slice(0, -999)]) {
      await expect(read(bytes)).rejects.toThrow(
        'fighters/hero.json: model cannot be models/hero.glb: it is not a glTF file',
      );
    }
  });
});

test('a damaged model is refused, or can be fitted and drawn', async () => {
  const small = await buildRig({ armed: true, sides: 3, rings: 1 });
  let json;
  editGlb(small, (found) => (json = found));
  const damaged = fc.oneof(
    damagedBytes(small),
    damagedJson(json).map((changed) => editGlb(small, (old) => Object.assign(old, changed))),
  );
  const shape = { capsules: weaponNamed('sword').guards, isShield: false, isTwoHanded: false };
  let fitted = 0;
  const fit = async (bytes) => {
    const { body } = await bakeBody(modelOf(bytes), content.roster[0].build);
    const { mesh } = await bakeWeapon(modelOf(bytes, { part: 'Sword' }), shape);
    for (const { positions, reachMetres } of [body, mesh])
      expect(positions.every(Number.isFinite) && reachMetres < 6).toBe(true);
    fitted++;
  };
  await fc.assert(
    fc.asyncProperty(damaged, (bytes) => refusedOrSound(fit(bytes))),
    { seed: 1, numRuns: 200 * DAMAGE_RUNS },
  );
  expect(fitted).toBeGreaterThan(20);
});
