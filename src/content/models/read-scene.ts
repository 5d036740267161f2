import type { GLTF, Node } from '@gltf-transform/core';
import * as v from 'valibot';
import type { ImportedModel } from '../imported-models.ts';
import { InputError } from '../input-error.ts';
import { MODEL_LIMITS } from '../packs/limits.ts';
import { checkLimit, openGltf } from './gltf-file.ts';
import type { ModelNode, ModelScene } from './model-scene.ts';
import { multiplyMatrices } from './skinning.ts';
import { SurfaceReader } from './surfaces.ts';

const vrm0 = v.object({
  humanoid: v.object({ humanBones: v.array(v.object({ bone: v.string(), node: v.number() })) }),
});
const vrm1 = v.object({ humanoid: v.object({ humanBones: v.record(v.string(), v.object({ node: v.number() })) }) });

/** By VRM's names: indices of the file's nodes. */
function vrmBonesIn({ extensions: { VRM, VRMC_vrm } = {} }: GLTF.IGLTF): [string, number][] {
  if (v.is(vrm1, VRMC_vrm)) return Object.entries(VRMC_vrm.humanoid.humanBones).map(([bone, { node }]) => [bone, node]);
  return v.is(vrm0, VRM) ? VRM.humanoid.humanBones.map(({ bone, node }) => [bone, node]) : [];
}

async function sceneOf(model: ImportedModel): Promise<ModelScene> {
  const { json, document } = await openGltf(model);
  const root = document.getRoot();
  const joints = new Set(root.listSkins().flatMap((skin) => skin.listJoints()));
  const nodes: ModelNode[] = [];
  const indexOf = new Map<Node, number>();
  const visit = (node: Node, parent: number, depth: number): void => {
    checkLimit(depth, 'levels of nodes or more', MODEL_LIMITS.depth);
    if (indexOf.has(node)) return;
    const world = parent < 0 ? node.getMatrix() : multiplyMatrices(nodes[parent].world, node.getMatrix());
    const index = nodes.push({ name: `${node.getName()}`, parent, world, isJoint: joints.has(node) }) - 1;
    indexOf.set(node, index);
    for (const child of node.listChildren()) visit(child, index, depth + 1);
  };
  for (const node of (root.getDefaultScene() ?? root.listScenes().at(0))?.listChildren() ?? []) visit(node, -1, 1);

  const reader = new SurfaceReader(nodes, indexOf);
  const surfaces = [...indexOf.keys()].flatMap(
    (node) =>
      node
        .getMesh()
        ?.listPrimitives()
        .flatMap((primitive) => reader.read(node, primitive) ?? []) ?? [],
  );
  const inFile = root.listNodes();
  const vrmBones = vrmBonesIn(json).flatMap(([bone, node]) => {
    const index = indexOf.get(inFile[node]);
    return index === undefined ? [] : [[bone, index] as const];
  });
  return { nodes, surfaces, vrmBones: new Map(vrmBones) };
}

/** Throws an `InputError` that names the asset and the file. */
export function readScene(model: ImportedModel): Promise<ModelScene> {
  return sceneOf(model).catch((error) => {
    // A loader takes a file's word for its structure, so damage shows as whatever it trips over.
    const cause = error instanceof InputError ? error.message : 'it is not a glTF file, or is cut short or damaged';
    throw new InputError(`${model.asset}: model cannot be ${model.file}: ${cause}`);
  });
}
