import { expect, test } from 'vitest';
import { Viewpoint } from '../../../src/app/vr/viewpoint/viewpoint.ts';
import { OrbitCamera } from '../../../src/render/cameras/orbit-camera.ts';
import { readSettings } from '../../../src/settings/settings.ts';
import { Button } from '../../../src/sim/intent.ts';
import { between } from '../../../src/sim/math/random.ts';
import { distance, length, levelDistance, subtract, vec3 } from '../../../src/sim/math/vec3.ts';
import { toArena } from '../../../src/sim/pose/play-space.ts';
import { field, wear } from '../../support/bout.js';
import { Network, PERFECT, ROUGH } from '../../support/network.js';

const HZ = 90;
const STORMY = { ...ROUGH, stallEveryMs: [700, 1500] };

/** A VR player in a room on an open field, and a record of what each of their frames did to the view. */
function visit(conditions, seed = 1, settings = {}) {
  const network = new Network(field);
  const player = network.join({ conditions, hz: HZ, seed });
  const [onServer] = network.world.fighters;
  // The field's spawns are on a ledge of their own. From here there is room for a long beating.
  Object.assign(onServer.position, { x: 0, z: -80 });
  network.runUntil(() => player.client.session);
  const { session } = player.client;
  const fighter = session.world.fighters[session.you];
  const headState = { head: vec3(0, 1.65, 0), yaw: 0, viewYaw: 0, sweep: 0 };
  const viewpoint = new Viewpoint({ settings: readSettings(settings) });
  const frames = [];
  viewpoint.reset(session, headState);
  player.control = (intent) => {
    wear(intent, {});
    viewpoint.beforeTick(session, true);
  };
  player.onFrame = () => {
    const before = { ...viewpoint.eye };
    viewpoint.update(session, headState, 1 / HZ);
    const [step, velocity] = [subtract(vec3(), viewpoint.eye, before), { ...fighter.velocity }];
    frames.push({ step, velocity, fade: viewpoint.fade, corrected: length(session.correction) });
  };
  network.run(2);
  frames.length = 0;
  return {
    ...{ network, player, frames, onServer },
    metresFromBody: () => distance(viewpoint.eye, toArena(vec3(), fighter, headState.head)),
  };
}

const seenToMove = (frames) => frames.filter(({ step, fade }) => length(step) > 0.002 && fade < 1);
const blinks = (frames) => frames.filter(({ fade }) => fade === 1).length;

test('a small correction is not seen by a player who stands, and closes once they walk', () => {
  const { network, player, frames, onServer, metresFromBody } = visit(PERFECT);
  onServer.position.x += 0.125;
  network.run(1);
  expect(metresFromBody()).toBeCloseTo(0.125);
  player.intent.controls.moveForward = 0.5;
  expect([seenToMove(frames), blinks(frames)]).toEqual([[], 0]);
  network.run(1);
  player.intent.controls.moveForward = 0;
  network.run(0.5);
  expect([metresFromBody(), blinks(frames)]).toEqual([expect.closeTo(0), 0]);
});

test('a large correction is one blink', () => {
  const { network, frames, onServer, metresFromBody } = visit(PERFECT);
  onServer.position.x += 1;
  network.run(1);
  expect([seenToMove(frames), blinks(frames), metresFromBody()]).toEqual([[], 1, expect.closeTo(0)]);
});

test.each([
  [1, 'watch'],
  [2, 'watch'],
  [3, 'watch'],
  [1, 'blink'],
])('over a rough link, no beating slides the view of a player who stands (seed %i, %s)', (seed, launchView) => {
  const { network, player, frames, metresFromBody } = visit(STORMY, seed, { launchView });
  const { controls } = network.join({ conditions: ROUGH, seed: seed + 10 }).intent;
  for (let blow = 0; blow < 24; blow++) {
    Object.assign(controls, { moveForward: 1, yaw: Math.PI, buttons: Button.lockOn });
    const [victim, attacker] = network.world.fighters;
    Object.assign(attacker.position, { ...victim.position, z: victim.position.z - 1.5 });
    Object.assign(victim, { percent: 60 });
    network.run(0.5);
    Object.assign(controls, { moveForward: 0, buttons: Button.lockOn | (blow % 2 ? Button.heavy : Button.light) });
    network.run(0.1);
    controls.buttons = Button.lockOn;
    network.run(1.6);
  }
  // They have sat out the beating, and any press brings them back.
  player.intent.controls.buttons = Button.sprint;
  network.run(2);
  const hits = player.events.filter(({ kind }) => kind === 'hit');
  expect(new Set(hits.map(({ heavy }) => heavy))).toEqual(new Set([true, false]));
  expect(frames.filter(({ corrected }) => corrected > 0.5).length).toBeGreaterThan(3);
  // A fall with control is the player's own motion. On the level, nothing is theirs.
  expect(seenToMove(frames).filter(({ step }) => levelDistance(step, vec3()) > 0.002)).toEqual([]);
  expect(metresFromBody()).toBeLessThan(0.15);
});

test.each([1, 2, 3])('through stalls, the view of a player who walks moves only as they do (seed %i)', (seed) => {
  // A fighter waits out any shorter stall, and is not corrected at all.
  const { network, player, frames } = visit({ ...STORMY, stallMs: 800 }, seed);
  const random = { seed };
  for (let turn = 0; turn < 100; turn++) {
    player.intent.controls.moveRight = between(random, -0.7, 0.7);
    player.intent.controls.moveForward = between(random, -0.7, 0.7);
    network.run(0.3);
  }
  expect(frames.filter(({ corrected }) => corrected > 0.2).length).toBeGreaterThan(5);
  const surplusMetres = ({ step, velocity }) => {
    const own = vec3(velocity.x / HZ, 0, velocity.z / HZ);
    return Math.min(length(step), distance(step, own));
  };
  expect(Math.max(...seenToMove(frames).map(surplusMetres))).toBeLessThan(0.03);
});

test('a flat camera glides through a correction', () => {
  const { network, player, onServer } = visit(PERFECT);
  const camera = new OrbitCamera();
  const places = [];
  player.onFrame = (session) => {
    camera.update(session, { yaw: 0, pitch: -0.4, zoom: 1 }, 16 / 9, 1 / HZ);
    places.push(camera.position.x);
  };
  network.run(0.5);
  onServer.position.x += 1;
  network.run(1);
  expect(places.at(-1) - places[0]).toBeCloseTo(1);
  expect(Math.max(...places.slice(1).map((x, frame) => x - places[frame]))).toBeLessThan(0.07);
});
