// Builds model files as artists' tools export them: a skinned humanoid of tubes, and a sword.
import { Document, NodeIO } from '@gltf-transform/core';
import { PNG } from 'pngjs';
import { Quaternion, Vector3 } from 'three';

const JOINTS = ['UpperArm', 'LowerArm', 'Hand', 'UpperLeg', 'LowerLeg', 'Foot'];

const scheme = (trunk, limbs, withSide) => (side, bone) =>
  side ? withSide(side, limbs[JOINTS.indexOf(bone)] ?? bone) : trunk[['hips', 'spine', 'chest', 'head'].indexOf(bone)];

const MEANINGLESS = scheme(
  ['n0', 'n1', 'n2', 'n3'],
  ['p', 'q', 's', 't', 'u', 'v'],
  (side, bone) => `${bone}${side.length}`,
);

/** The name of a bone in each kind of rig. */
export const NAMINGS = {
  mixamo: scheme(
    ['Hips', 'Spine', 'Spine2', 'Head'].map((bone) => `mixamorig:${bone}`),
    ['Arm', 'ForeArm', 'Hand', 'UpLeg', 'Leg', 'Foot'],
    (side, bone) => `mixamorig:${side === 'left' ? 'Left' : 'Right'}${bone}`,
  ),
  unreal: scheme(
    ['pelvis', 'spine_01', 'spine_03', 'head'],
    ['upperarm', 'lowerarm', 'hand', 'thigh', 'calf', 'foot'],
    (side, bone) => `${bone}_${side[0]}`,
  ),
  kaykit: scheme(
    ['hips', 'spine', 'chest', 'head'],
    ['upperarm', 'lowerarm', 'wrist', 'upperleg', 'lowerleg', 'foot'],
    (side, bone) => `${bone}.${side[0]}`,
  ),
  vroid: scheme(
    ['Hips', 'Spine', 'Chest', 'Head'].map((bone) => `J_Bip_C_${bone}`),
    JOINTS,
    (side, bone) => `J_Bip_${side[0].toUpperCase()}_${bone}`,
  ),
  vrm0: MEANINGLESS,
  vrm1: MEANINGLESS,
  meaningless: MEANINGLESS,
};

/** In metres. */
export const HUMAN = { leg: 0.42, trunk: 0.5, arm: 0.27, shoulder: 0.19, head: 0.11, girth: 0.055 };
export const CHIBI = { leg: 0.17, trunk: 0.55, arm: 0.22, shoulder: 0.22, head: 0.5, girth: 0.11 };

const v = (x, y, z) => new Vector3(x, y, z);

/** Facing -Z. Each bone is `{ side, bone, parent, at, to, radius }`, and `droop` lowers the arms from a T. */
function skeletonOf({ leg, trunk, arm, shoulder, head, girth }, droop) {
  const [ankle, hip] = [0.08, 0.08 + 2 * leg];
  const bones = [];
  const add = (side, bone, parent, at, to, radius) => bones.push({ side, bone, parent, at, to, radius }) - 1;
  const up = (fraction) => v(0, hip + fraction * trunk, 0);
  const hips = add(null, 'hips', -1, up(0), up(0.25), 2.4 * girth);
  const chest = add(
    null,
    'chest',
    add(null, 'spine', hips, up(0.25), up(0.7), 2.4 * girth),
    up(0.7),
    up(1.15),
    2.4 * girth,
  );
  add(null, 'head', chest, up(1.15), up(1.15).add(v(0, 2 * head, 0)), head);
  for (const [side, sign] of Object.entries({ left: -1, right: 1 })) {
    const along = (metres, z = 0) =>
      v(sign * Math.cos(droop), -Math.sin(droop), 0)
        .multiplyScalar(metres)
        .add(v(sign * shoulder, hip + trunk, z));
    const lower = add(
      side,
      'LowerArm',
      add(side, 'UpperArm', chest, along(0), along(arm), girth),
      along(arm),
      along(2 * arm),
      girth,
    );
    const hand = add(side, 'Hand', lower, along(2 * arm), along(2 * arm + 0.1), 0.035);
    for (const [finger, z] of Object.entries({ Index: -0.03, Pinky: 0.03 })) {
      let parent = hand;
      for (let joint = 0; joint < 3; joint++) {
        const metres = 2 * arm + 0.1 + 0.035 * joint;
        parent = add(side, `${finger}${joint + 1}`, parent, along(metres, z), along(metres + 0.035, z), 0.01);
      }
    }
    const down = (y, z = 0) => v(sign * 0.1, y, z);
    const shin = add(
      side,
      'LowerLeg',
      add(side, 'UpperLeg', hips, down(hip), down(hip - leg), girth),
      down(hip - leg),
      down(ankle),
      girth,
    );
    add(side, 'Foot', shin, down(ankle), down(ankle, -0.2), ankle);
  }
  return bones;
}

/** A tube along each bone, whose first ring it shares with its parent. U runs from 0 on the left of the body to 1 on its right. */
function tubesOf(bones, sides, rings) {
  const mesh = { POSITION: [], JOINTS_0: [], WEIGHTS_0: [], TEXCOORD_0: [], indices: [] };
  for (const [index, { at, to, radius, parent, bone, side }] of bones.entries()) {
    const turn = new Quaternion().setFromUnitVectors(v(0, 1, 0), to.clone().sub(at).normalize());
    const first = mesh.POSITION.length / 3;
    for (let ring = 0; ring <= rings; ring++) {
      for (let corner = 0; corner < sides; corner++) {
        const angle = (2 * Math.PI * corner) / sides;
        const point = v(Math.cos(angle), 0, -Math.sin(angle))
          .multiplyScalar(radius)
          .applyQuaternion(turn)
          .add(at.clone().lerp(to, ring / rings));
        const shared = ring === 0 && parent >= 0 && bone !== 'Foot' ? 0.4 : 0;
        mesh.POSITION.push(...point);
        mesh.JOINTS_0.push(index, Math.max(0, parent), 0, 0);
        mesh.WEIGHTS_0.push(1 - shared, shared, 0, 0);
        mesh.TEXCOORD_0.push(side === 'left' ? 0.2 : 0.8, 0.5);
        const [here, next] = [corner, (corner + 1) % sides].map((each) => first + ring * sides + each);
        if (ring < rings) mesh.indices.push(here, next, next + sides, here, next + sides, here + sides);
      }
    }
  }
  return mesh;
}

/** By default green on its left, and blue on its right. */
export function picture(left = [0, 255, 0, 255], right = [0, 0, 255, 255]) {
  const width = 8;
  const png = new PNG({ width, height: 2 });
  for (let pixel = 0; pixel < 2 * width; pixel++) png.data.set(pixel % width < width / 2 ? left : right, 4 * pixel);
  return new Uint8Array(PNG.sync.write(png));
}

function meshOf(document, { indices, ...attributes }, material) {
  const [buffer = document.createBuffer()] = document.getRoot().listBuffers();
  const accessor = (type, array) => document.createAccessor().setBuffer(buffer).setType(type).setArray(array);
  const primitive = document
    .createPrimitive()
    .setIndices(accessor('SCALAR', Uint32Array.from(indices)))
    .setMaterial(material);
  for (const [name, values] of Object.entries(attributes)) {
    const type = { POSITION: 'VEC3', TEXCOORD_0: 'VEC2' }[name] ?? 'VEC4';
    primitive.setAttribute(name, accessor(type, (name === 'JOINTS_0' ? Uint16Array : Float32Array).from(values)));
  }
  return document.createMesh().addPrimitive(primitive);
}

const swordMesh = () => {
  const { POSITION, indices } = tubesOf([{ at: v(0, -0.2, 0), to: v(0, 1.4, 0), radius: 0.1, parent: -1 }], 4, 1);
  return { POSITION: POSITION.map((value, at) => (at % 3 === 2 ? value / 5 : value)), indices };
};

/** A GLB's JSON, changed by `edit`. */
export function editGlb(glb, edit) {
  const bytes = Buffer.from(glb);
  const end = 20 + bytes.readUInt32LE(12);
  const json = JSON.parse(bytes.subarray(20, end));
  edit(json);
  const text = Buffer.from(JSON.stringify(json));
  const padded = Buffer.concat([text, Buffer.alloc(3, ' ')], 4 * Math.ceil(text.length / 4));
  const edited = Buffer.concat([bytes.subarray(0, 20), padded, bytes.subarray(end)]);
  edited.writeUInt32LE(edited.length, 8);
  edited.writeUInt32LE(padded.length, 12);
  return new Uint8Array(edited);
}

/**
 * `turn` is a quaternion for the whole model, and `unit` what a metre is in the file. With `armed` a sword hangs from
 * its right hand, and it stands on a floor. `sides` and `rings` set the number of triangles.
 */
export function rigDocument({
  naming = 'mixamo',
  shape = HUMAN,
  droop = 0,
  turn = [0, 0, 0, 1],
  unit = 1,
  texture,
  armed,
  sides = 8,
  rings = 4,
} = {}) {
  const document = new Document();
  const bones = skeletonOf(shape, droop);
  const root = document.createNode('Armature').setRotation(turn).setScale([unit, unit, unit]);
  const skin = document.createSkin();
  const nodes = [];
  for (const { side, bone, parent, at } of bones) {
    const node = document
      .createNode(NAMINGS[naming](side, bone))
      .setTranslation([...at.clone().sub(bones[parent]?.at ?? v(0, 0, 0))]);
    (nodes[parent] ?? root).addChild(node);
    skin.addJoint(node);
    nodes.push(node);
  }
  const material = document.createMaterial('Cloth');
  if (texture) material.setBaseColorTexture(document.createTexture('skin').setImage(texture).setMimeType('image/png'));
  const mesh = meshOf(document, tubesOf(bones, sides, rings), material);
  const inverses = bones.flatMap(({ at }) => [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, -at.x, -at.y, -at.z, 1]);
  const [buffer] = document.getRoot().listBuffers();
  skin.setInverseBindMatrices(
    document.createAccessor().setBuffer(buffer).setType('MAT4').setArray(Float32Array.from(inverses)),
  );
  const scene = document.createScene().addChild(root).addChild(document.createNode('Body').setMesh(mesh).setSkin(skin));
  if (armed) {
    const prop = meshOf(document, swordMesh(), material);
    nodes[bones.findIndex(({ side, bone }) => side === 'right' && bone === 'Hand')].addChild(
      document.createNode('Sword').setMesh(prop),
    );
    scene.addChild(document.createNode('Floor').setMesh(prop));
  }
  return document;
}

export async function buildRig(options = {}) {
  const glb = await new NodeIO().writeBinary(rigDocument(options));
  if (!options.naming?.startsWith('vrm')) return glb;
  return editGlb(glb, (json) => {
    const humanoid = [[null, 'head'], ...['left', 'right'].flatMap((side) => JOINTS.map((joint) => [side, joint]))];
    const bones = humanoid.map(([side, bone]) => ({
      bone: (side ?? '') + bone,
      node: json.nodes.findIndex(({ name }) => name === MEANINGLESS(side, bone)),
    }));
    json.extensions =
      options.naming === 'vrm0'
        ? { VRM: { humanoid: { humanBones: bones } } }
        : {
            VRMC_vrm: { humanoid: { humanBones: Object.fromEntries(bones.map(({ bone, node }) => [bone, { node }])) } },
          };
    json.extensionsUsed = Object.keys(json.extensions);
  });
}

/** 1.6 m long with its origin 0.2 m from the butt, pointing along +Y and flat across Z, before `turn` and `unit`. */
export function buildSword({ turn = [0, 0, 0, 1], unit = 1 } = {}) {
  const document = new Document();
  const node = document.createNode('Blade').setMesh(meshOf(document, swordMesh(), null));
  document.createScene().addChild(node.setRotation(turn).setScale([unit, unit, unit]));
  return new NodeIO().writeBinary(document);
}
