import { loadContent } from '../../src/content/index.ts';
import { LocalSession } from '../../src/host/local-session.ts';
import { parseSetup } from '../../src/host/setup.ts';

export const content = loadContent();

export const startSession = (values = {}, spectate = false) =>
  new LocalSession(content, { ...parseSetup(content, values), spectate });

export const FLAT = {
  hitboxes: false,
  eye: { x: 0, y: 3, z: 7 },
  embodied: null,
  showOwnBody: false,
  showOwnHands: true,
  showPlates: true,
};

export const pointsOf = ({ positions }) =>
  Array.from({ length: positions.length / 3 }, (_, i) => {
    const [x, y, z] = positions.subarray(i * 3);
    return { x, y, z };
  });
