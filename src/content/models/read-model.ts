// Reads the model file of a fighter or a weapon. This and the loader are a download of their own.
import type { ImportedModel } from '../imported-models.ts';
import { InputError, quote } from '../input-error.ts';
import { findHumanoid, type Humanoid } from './humanoid.ts';
import { lineOf, type ModelScene, type Surface } from './model-scene.ts';
import { readScene } from './read-scene.ts';

export interface Model extends ModelScene {
  /** Those that take the team's colour, or null if neither the asset nor the file says which do. */
  readonly teamParts: ReadonlySet<Surface> | null;
}

export type BodyModel = Model & Humanoid;

const TEAM_NAME = /(?<![a-z])team|Team|TEAM/;

/** Its own names, and those of all that it hangs from. */
const namesOf = ({ nodes }: ModelScene, { names, node }: Surface): string[] => [
  ...names,
  ...lineOf(nodes, node).map((each) => nodes[each].name),
];

function surfacesNamed(scene: ModelScene, { asset }: ImportedModel, field: string, name: string): Surface[] {
  const found = scene.surfaces.filter((surface) => namesOf(scene, surface).includes(name));
  if (found.length > 0) return found;
  const choices = new Set(scene.surfaces.flatMap(({ names }) => names).filter(Boolean));
  throw new InputError(`${asset}: ${field} cannot be ${quote(name)}; choose from ${[...choices].join(', ')}`);
}

/** Of the `wanted` surfaces, those that the asset does not hide. */
function narrowed(scene: ModelScene, model: ImportedModel, wanted: readonly Surface[]): Model {
  const listedIn = (field: 'hide' | 'teamParts'): Surface[] | undefined =>
    model.options[field]?.flatMap((name, at) => surfacesNamed(scene, model, `${field}.${at}`, name));
  const hidden = new Set(listedIn('hide'));
  const surfaces = wanted.filter((surface) => !hidden.has(surface));
  if (!surfaces.some(({ positions }) => positions.some((value, at) => value !== positions[at % 3]))) {
    throw new InputError(`${model.asset}: model cannot be ${model.file}: it has no triangles to draw`);
  }
  const marked = surfaces.filter(({ names }) => names.some((name) => TEAM_NAME.test(name)));
  const teamParts = listedIn('teamParts') ?? (marked.length > 0 ? marked : null);
  return { ...scene, surfaces, teamParts: teamParts && new Set(teamParts) };
}

/** A helmet or a cape stays. A floor goes, and so does a sword in a skinned hand, since the game puts its own there. */
function wornBy({ nodes, surfaces }: ModelScene, { bones }: Humanoid): Surface[] {
  const isSkinned = surfaces.some((surface) => surface.isSkinned);
  const headLine = lineOf(nodes, bones.head);
  const pelvis = lineOf(nodes, bones.leftUpperLeg).find((node) => headLine.includes(node));
  const isOfBody = (node: number): boolean =>
    node === pelvis || nodes[node].isJoint || Object.values(bones).includes(node);
  return surfaces.filter((surface) => {
    const line = lineOf(nodes, surface.node);
    const isHeld = isSkinned && (line.includes(bones.leftHand) || line.includes(bones.rightHand));
    return surface.isSkinned || (line.some(isOfBody) && !isHeld);
  });
}

/** Some exporters give each mesh a copy of the skeleton. A joint with the name and place of an earlier one stands for it. */
function joinSkeletons({ nodes, surfaces }: ModelScene): void {
  const firsts = new Map<string, number>();
  const originals = nodes.map(({ name, world, isJoint }, node) => {
    const key = `${name} ${[12, 13, 14].map((at) => Math.round(1000 * world[at]))}`;
    if (isJoint && name && !firsts.has(key)) firsts.set(key, node);
    return firsts.get(key) ?? node;
  });
  for (const { joints } of surfaces) joints.set(joints.map((joint) => originals[joint]));
}

/** These throw an `InputError` that names the asset and its field. */
export async function readBodyModel(model: ImportedModel): Promise<BodyModel> {
  const scene = await readScene(model);
  joinSkeletons(scene);
  const humanoid = findHumanoid(scene, model);
  return { ...narrowed(scene, model, wornBy(scene, humanoid)), ...humanoid };
}

/** `grip` is the node whose origin is in the fist, or -1 for the file's own. */
export async function readWeaponModel(model: ImportedModel): Promise<Model & { readonly grip: number }> {
  const scene = await readScene(model);
  const { part } = model.options;
  const wanted = part === undefined ? scene.surfaces : surfacesNamed(scene, model, 'part', part);
  const weapon = narrowed(scene, model, wanted);
  const named = scene.nodes.findIndex(({ name }) => name === part);
  return { ...weapon, grip: named >= 0 || part === undefined ? named : wanted[0].node };
}

export const readModel = (model: ImportedModel): Promise<Model> =>
  model.asset.startsWith('weapons/') ? readWeaponModel(model) : readBodyModel(model);
