import { expect, test } from 'vitest';
import { SpectatorRig } from '../../../src/features/replay-viewer/vr/spectator-rig.ts';
import { vec3 } from '../../../src/sim/math/vec3.ts';
import { field } from '../../support/bout.js';

test.each([
  ['keeps still for a subject that is in view', [3, 0], false],
  ['blinks after one that has gone off to a side', [7, 0], true],
  ['blinks after one that has gone far off', [0, -6], true],
])('the stand %s', (_, [x, z], moves) => {
  const stand = new SpectatorRig();
  const playback = { shot: { isFree: false, focus: vec3(0, 1.2, 0), metres: 6, serial: 0 }, controls: {} };
  const wait = (seconds) => stand.read(playback, false, { handset: {} }, seconds);
  const perch = vec3();
  wait(0);
  stand.chooseSpot(perch, field.arenas[0].whole, 0);
  Object.assign(playback.shot.focus, { x, z });
  expect(stand.shouldTeleport(perch)).toBe(false);
  wait(4);
  expect(stand.shouldTeleport(perch)).toBe(moves);
});
