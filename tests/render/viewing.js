import { Frustum, Line3, Matrix4, PerspectiveCamera, Vector3 } from 'three';
import { loadContent } from '../../src/content/index.ts';
import { LocalSession } from '../../src/match/local-session.ts';
import { parseSetup } from '../../src/match/setup.ts';
import { QUALITIES } from '../../src/render/quality/qualities.ts';
import { fighterMeshes, itemMesh, orderLevels, tankMeshes, weaponMesh } from '../../src/render/workshop/stock.ts';

export const content = loadContent();

export const startSession = (values = {}, spectate = false) =>
  new LocalSession(content, { ...parseSetup(content, values), spectate });

export const FLAT = {
  hitboxes: false,
  eye: { x: 0, y: 3, z: 7 },
  embodied: null,
  firstPerson: false,
  showOwnBody: false,
  showOwnHands: true,
  showPlates: true,
};

/** A headset's view from `eye`, along -Z. */
export function viewFrom(eye, degrees = 100, quality = QUALITIES[0]) {
  const toEye = new Matrix4().makeTranslation(-eye.x, -eye.y, -eye.z);
  const toClip = toEye.premultiply(new PerspectiveCamera(degrees, 1, 0.05, 2000).projectionMatrix);
  return { frustum: new Frustum().setFromProjectionMatrix(toClip), eye, isStereo: true, quality };
}

export const vector = ({ x, y, z }) => new Vector3(x, y, z);

export const beyondCapsule = (point, { a, b, radius }) =>
  new Line3(vector(a), vector(b)).closestPointToPoint(vector(point), true, new Vector3()).distanceTo(point) - radius;

export const pointsOf = ({ positions }) =>
  Array.from({ length: positions.length / 3 }, (_, i) => {
    const [x, y, z] = positions.subarray(i * 3);
    return { x, y, z };
  });

/** Makes the coarser levels of every body and weapon, which the page would order as it came to need them. */
export const loadLevels = ({ fighters, weapons, items }) =>
  Promise.all(
    [
      ...fighters.map((spec) => fighterMeshes(spec).body),
      ...weapons.map((spec) => weaponMesh(spec).mesh),
      ...items.map((spec) => itemMesh(spec)),
      ...Object.values(tankMeshes()),
    ].map((model) => orderLevels(model)),
  );

/** The calls that a tree of objects makes, each with its indices, or null if it has none, and its instances. */
export function drawsIn(root) {
  const draws = [];
  root.traverseVisible(({ geometry, material, renderOrder }) => {
    if (!geometry) return;
    const { index, attributes, drawRange, instanceCount: instances = 1 } = geometry;
    const corners = Math.min((index ?? attributes.position).count, drawRange.count);
    const indices = index?.array.subarray(0, corners) ?? null;
    const triangles = (corners / 3) * instances;
    if (triangles > 0) draws.push({ geometry, material, renderOrder, indices, instances, triangles });
  });
  return draws.sort((a, b) => a.renderOrder - b.renderOrder);
}

export const trianglesIn = (root) => drawsIn(root).reduce((sum, { triangles }) => sum + triangles, 0);

/** How many bodies, weapons and the like the root of a `FigureBatch` draws. */
export const figuresIn = (root) =>
  new Set(
    drawsIn(root).flatMap(({ geometry, indices, instances }) => {
      const { array } = geometry.attributes.record;
      return geometry.isInstancedBufferGeometry
        ? [...array.subarray(0, instances)]
        : [...new Set(indices.map((vertex) => array[vertex]))];
    }),
  ).size;

/** Where the shader would put each vertex of an imported body, with the bone that it follows most. */
export function skinned({ positions, imported: { joints, weights }, retarget }, bones) {
  const matrices = retarget(bones);
  return Array.from({ length: positions.length / 3 }, (_, vertex) => {
    const point = Object.assign(new Vector3(), {
      bone: joints[4 * vertex],
      rest: new Vector3().fromArray(positions, 3 * vertex),
    });
    for (let at = 4 * vertex; at < 4 * vertex + 4; at++)
      point.addScaledVector(point.rest.clone().applyMatrix4(matrices[joints[at]]), weights[at] / 255);
    return point;
  });
}
