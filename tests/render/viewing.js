import { Line3, Vector3 } from 'three';
import { loadContent } from '../../src/content/index.ts';
import { LocalSession } from '../../src/match/local-session.ts';
import { parseSetup } from '../../src/match/setup.ts';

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

export const vector = ({ x, y, z }) => new Vector3(x, y, z);

export const beyondCapsule = (point, { a, b, radius }) =>
  new Line3(vector(a), vector(b)).closestPointToPoint(vector(point), true, new Vector3()).distanceTo(point) - radius;

export const pointsOf = ({ positions }) =>
  Array.from({ length: positions.length / 3 }, (_, i) => {
    const [x, y, z] = positions.subarray(i * 3);
    return { x, y, z };
  });

/** How many bodies, weapons and the like the root of a `FigureBatch` draws. */
export function figuresIn({ children: [{ geometry }] }) {
  const { patchRecord } = geometry.attributes;
  return new Set(Array.from({ length: geometry.instanceCount }, (_, patch) => patchRecord.getY(patch))).size;
}
