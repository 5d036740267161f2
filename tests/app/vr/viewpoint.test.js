import { expect, test } from 'vitest';
import { crowdFade, wallFade } from '../../../src/app/vr/viewpoint/comfort.ts';
import { Viewpoint } from '../../../src/app/vr/viewpoint/viewpoint.ts';
import { loadContent } from '../../../src/content/index.ts';
import { LocalSession } from '../../../src/match/local-session.ts';
import { parseSetup } from '../../../src/match/setup.ts';
import { readSettings } from '../../../src/settings/settings.ts';
import { launch } from '../../../src/sim/combat/knockback.ts';
import { Button } from '../../../src/sim/intent.ts';
import { copy, distance, levelDistance, vec3, yawTowards } from '../../../src/sim/math/vec3.ts';
import { findWayBack } from '../../../src/sim/movement/ledges.ts';
import { HANG_METRES } from '../../../src/sim/movement/modes/ledge.ts';
import { toArena } from '../../../src/sim/pose/play-space.ts';
import { countBlinks, perMinute } from '../../support/blinks.js';
import { contentWithArena, FLOOR } from '../../support/bout.js';

const content = loadContent();

/** A VR player alone on the ring, standing well off the middle of their room. */
function standing(hz = 90, settings = {}, setup = {}, using = content) {
  const session = new LocalSession(using, parseSetup(using, { mode: 'training', bots: '0', ...setup }));
  const [fighter] = session.world.fighters;
  const headState = { head: vec3(0.8, 1.65, -0.5), yaw: 0, viewYaw: 0, sweep: 0 };
  const controls = { moveForward: 0, buttons: 0 };
  const viewpoint = new Viewpoint({ settings: readSettings(settings) });
  viewpoint.reset(session, headState);
  const hand = vec3(1, 1, -0.7);
  let blow = null;

  function frame() {
    session.advance(1 / hz, (intent) => {
      intent.vr = true;
      intent.tracking.head.tracked = true;
      copy(intent.tracking.head.position, headState.head);
      copy(intent.tracking.grips[1].position, hand);
      Object.assign(intent.controls, controls, { yaw: headState.yaw });
      viewpoint.beforeTick(session, true);
    });
    if (blow) {
      launch(fighter, blow);
      session.events.push({ kind: 'hit', target: session.you, launch: blow });
      blow = null;
    }
    const before = { ...viewpoint.eye };
    viewpoint.update(session, headState, 1 / hz);
    const { eye, fade, vignette, showOwnBody, perched } = viewpoint;
    const { status, position } = fighter;
    return { moved: distance(before, eye), fade, vignette, showOwnBody, perched, status, height: position.y };
  }

  const play = (seconds) => Array.from({ length: Math.round(seconds * hz) }, frame);
  play(0.5);
  return {
    ...{ session, fighter, headState, controls, hand, viewpoint, play },
    hit(velocity) {
      blow = velocity;
    },
    metresFromBody: () => distance(viewpoint.eye, toArena(vec3(), fighter, headState.head)),
  };
}

const moves = (frames) => frames.filter(({ moved }) => moved > 0.002);

test('the player stands in their fighter, wherever they are in the room', () => {
  const { viewpoint, fighter } = standing();
  expect(levelDistance(viewpoint.eye, fighter.position)).toBeLessThan(0.001);
  expect([viewpoint.eye.y, viewpoint.fade, viewpoint.vignette]).toEqual([expect.closeTo(1.65), 0, 0]);
});

test.each([45, 72, 90, 120])('at %i Hz a steady walk moves the view evenly, in full view', (hz) => {
  const { controls, play } = standing(hz);
  controls.moveForward = 0.5;
  play(0.5);
  for (const { moved, fade, vignette } of play(1))
    expect([moved * hz, fade, vignette]).toEqual([expect.closeTo(2, 1), 0, 0]);
});

test('a snap turn leaves the head where it was, on every frame', () => {
  const { headState, play } = standing();
  for (let turn = 0; turn < 12; turn++) {
    headState.yaw += Math.PI / 6;
    expect(moves(play(0.045))).toEqual([]);
  }
});

test.each(['watch', 'blink', 'ride'])(
  'with launches seen by "%s", the pushes of a combo cost one short blink, and only once a hand moves',
  (launchView) => {
    const { hit, play, hand, viewpoint, metresFromBody } = standing(90, { launchView });
    const pushed = [0, 1].flatMap(() => {
      hit(vec3(0, 0, 4));
      return play(0.4);
    });
    expect([...pushed, ...play(2)].filter(({ moved, fade }) => moved > 0.002 || fade > 0)).toEqual([]);
    expect([viewpoint.isAway, metresFromBody()]).toEqual([true, expect.closeTo(1, 1)]);
    hand.y += 0.15;
    const frames = play(1);
    expect(moves(frames)).toMatchObject([{ moved: expect.closeTo(1, 1), fade: 1 }]);
    expect(frames.filter(({ fade }) => fade > 0).length / 90).toBeLessThan(0.2);
    expect([viewpoint.isAway, metresFromBody()]).toEqual([false, expect.closeTo(0, 1)]);
  },
);

test('a player who holds a guard up is back in their body as soon as a combo is over', () => {
  const { hit, play, hand, metresFromBody } = standing();
  hand.y = 1.3;
  play(0.2);
  hit(vec3(0, 0, 4));
  expect(moves(play(0.7))).toMatchObject([{ fade: 1, status: 'free' }]);
  expect(metresFromBody()).toBeLessThan(0.08);
});

test('a body that was pushed back walks into its view again with no blink, and the view only goes the way of the stick', () => {
  const { hit, play, controls, viewpoint, metresFromBody } = standing();
  hit(vec3(0, 0, 8));
  play(1);
  controls.moveForward = 0.6;
  for (let frame = 0; frame < 70; frame++) {
    const { z } = viewpoint.eye;
    expect([play(1 / 90)[0].fade, viewpoint.eye.z < z + 0.002]).toEqual([0, true]);
  }
  controls.moveForward = 0;
  play(0.3);
  expect([viewpoint.isAway, metresFromBody() < 0.08]).toEqual([false, true]);
});

test('a launch from the front is watched from where it will end, with the body flying in plain view', () => {
  const { hit, play, fighter, viewpoint, metresFromBody } = standing();
  fighter.position.z = -3;
  play(0.5);
  fighter.hitstopTicks = 8;
  hit(vec3(0, 6, 40));
  const frames = [];
  const seen = [];
  for (let frame = 0; frame < 120; frame++) {
    frames.push(...play(1 / 90));
    const aheadMetres = viewpoint.eye.z - (fighter.position.z + viewpoint.bodyLag.z);
    if (viewpoint.showOwnBody && viewpoint.fade < 0.5) seen.push(aheadMetres);
  }
  expect(moves(frames)).toMatchObject([{ fade: 1, status: 'hitstun' }]);
  expect(seen.length / 90).toBeGreaterThan(0.4);
  expect([seen[0] > 4, Math.min(...seen) > 0]).toEqual([true, true]);
  expect(metresFromBody()).toBeLessThan(0.08);
});

test('a player who does nothing from one launch to the next watches from the perch, until they move', () => {
  const { hit, play, hand, viewpoint, metresFromBody } = standing();
  const blinks = [-20, 20, -20, 20].map((speed) => {
    hit(vec3(0, 0, speed));
    return moves(play(1.5)).length;
  });
  expect([blinks, viewpoint.isSittingOut, viewpoint.showOwnBody]).toEqual([[1, 1, 0, 0], true, true]);
  hand.y += 0.15;
  expect(moves(play(0.3))).toMatchObject([{ fade: 1 }]);
  expect(metresFromBody()).toBeLessThan(0.02);
});

test('against a level 5 bot, a player who stands still has at most 15 blinks a minute, and never slides', () => {
  const matches = [1, 2, 3, 4].map((seed) => countBlinks('stands still', seed));
  expect(perMinute(matches, 'hits')).toBeGreaterThan(15);
  expect(perMinute(matches, 'blinks')).toBeLessThanOrEqual(15);
  expect(perMinute(matches, 'slid')).toBe(0);
});

test('in a launch that goes the way they look, the player stays behind, sees their body fly, and blinks to it when control returns', () => {
  const { hit, play, metresFromBody } = standing();
  hit(vec3(0, 6, -40));
  const frames = play(2);
  expect(moves(frames)).toMatchObject([{ fade: 1, status: 'free' }]);
  const stunned = frames.filter(({ status }) => status === 'hitstun');
  expect(stunned.at(-1)).toMatchObject({ showOwnBody: true, fade: 0, vignette: 0 });
  expect(frames.at(-1).showOwnBody).toBe(false);
  expect(metresFromBody()).toBeLessThan(0.08);
});

test('a player who blinks at once is taken to where control will return, before it does', () => {
  const { hit, play, metresFromBody } = standing(90, { launchView: 'blink' });
  hit(vec3(0, 6, -40));
  const frames = play(2);
  expect(moves(frames)).toMatchObject([{ fade: 1, status: 'hitstun' }]);
  expect(frames.some(({ showOwnBody }) => showOwnBody)).toBe(false);
  expect(metresFromBody()).toBeLessThan(0.08);
});

test('a player who rides a launch stays with their body, behind a vignette and with no blink', () => {
  const { fighter, hit, play, metresFromBody } = standing(90, { launchView: 'ride' });
  fighter.hitstopTicks = 7;
  hit(vec3(0, 6, -40));
  const frames = play(2);
  expect(moves(frames).length).toBeGreaterThan(30);
  expect(Math.min(...moves(frames).map(({ vignette }) => vignette))).toBeGreaterThan(0.7);
  expect(frames.every(({ fade }) => fade === 0)).toBe(true);
  expect(metresFromBody()).toBeLessThan(0.02);
});

test.each([
  ['safe', -40],
  ['offStage', 55],
  ['lost', 120],
])('from the moment of the hit, a launch that will end %s is known to', (footing, speed) => {
  const { fighter, hit, play, viewpoint, session } = standing();
  hit(vec3(0, 8, speed));
  play(1 / 90);
  const predicted = structuredClone(viewpoint.recovery);
  expect(predicted).toMatchObject({ watching: speed < 0, footing });
  expect(session.world.events).toEqual([]);
  while (fighter.status === 'hitstun') play(1 / 90);
  expect(distance(predicted.landing, fighter.position)).toBeLessThan(0.01);
});

test('off the stage, the way back is to the nearest ledge, and what is left to get there is counted', () => {
  const { fighter, controls, play, viewpoint } = standing();
  copy(fighter.position, vec3(9, 1, 0));
  play(0.15);
  const where = viewpoint.recovery;
  expect(where).toMatchObject({ footing: 'offStage', canJump: true, canDash: true, ledge: { y: 0 } });
  expect([where.wayBackYaw, where.ledge.x]).toEqual([expect.closeTo(Math.PI / 2, 1), expect.closeTo(6.3, 0)]);
  controls.buttons = Button.jump;
  play(0.1);
  expect(where).toMatchObject({ canJump: false, canDash: true, canRecover: true });
  controls.buttons = Button.recovery;
  play(0.25);
  expect(where.canRecover).toBe(false);
});

test('from under the stage, the way back is outward', () => {
  expect(findWayBack(vec3(), content.arenas.find(({ id }) => id === 'ring').whole, vec3(6.3, -3.5, 0))).toBeCloseTo(
    -Math.PI / 2,
  );
});

test('a walk is vignetted only for those who ask, and a smooth turn for anyone with a vignette', () => {
  const vignetteOf = (settings, moveForward, sweep) => {
    const { controls, headState, play } = standing(90, settings);
    Object.assign(controls, { moveForward });
    Object.assign(headState, { sweep });
    return play(0.4).at(-1).vignette;
  };
  expect([vignetteOf({}, 0.6, 0), vignetteOf({ vignette: 0, walkVignette: true }, 0.6, 1)]).toEqual([0, 0]);
  expect(Math.min(vignetteOf({ walkVignette: true }, 0.6, 0), vignetteOf({}, 0, 1))).toBeGreaterThan(0.4);
});

test('turning while left behind pivots on the spot', () => {
  const { hit, play, headState } = standing();
  hit(vec3(0, 6, -40));
  play(0.1);
  headState.yaw += Math.PI / 6;
  expect(moves(play(0.1))).toEqual([]);
});

test.each([
  ['a jump', { buttons: Button.jump }, 0.2],
  ['a dash', { buttons: Button.dash }, 0.15],
  ['a sprint', { moveForward: 1 }, 1.2],
])('%s is ridden behind a vignette, with no fade', (_, pressed, seconds) => {
  const { controls, play } = standing();
  Object.assign(controls, pressed);
  const frames = play(seconds);
  expect(frames.at(-1).vignette).toBeGreaterThan(0.5);
  expect(frames.every(({ fade }) => fade === 0)).toBe(true);
});

/** The frames of a fall from beside the ring, by a player whose abilities are ready or not. */
function fall(ready) {
  const { fighter, play, session } = standing();
  if (!ready) fighter.readyTicks.fill(session.world.tick + 600);
  copy(fighter.position, vec3(9, 1, 0));
  const frames = play(1.2).filter(({ status, height }) => status !== 'out' && height < -2);
  return { frames, spec: content.fighters[fighter.spec], killHeight: session.world.arena.whole.killHeight };
}

test('a fall is in full view while a jump and a ledge grab could save it, and dark before the void', () => {
  const { frames, spec, killHeight } = fall(false);
  const jumpMetres = spec.jumpSpeed ** 2 / (2 * spec.gravity);
  expect(frames.find(({ fade }) => fade > 0).height).toBeLessThan(-jumpMetres - HANG_METRES);
  expect(frames.find(({ fade }) => fade === 1).height).toBeGreaterThan(killHeight);
});

test('with the recovery ready, it stays in view for as much farther as that would lift', () => {
  const [spent, { frames, spec }] = [fall(false), fall(true)];
  const { up } = content.abilities[spec.abilities[2]].parts.find(({ kind }) => kind === 'impulse');
  const lastClear = (list) => list.findLast(({ fade }) => fade === 0).height;
  expect(lastClear(spent.frames) - lastClear(frames)).toBeGreaterThan(0.7 * (up ** 2 / (2 * spec.gravity)));
});

test.each([
  ['warden', 'primary'],
  ['warden', 'recovery'],
  ['fuse', 'recovery'],
  ['fuse', 'ultimate'],
  ['wisp', 'secondary'],
  ['wisp', 'recovery'],
  ['wisp', 'ultimate'],
  ['fletch', 'recovery'],
])("%s's %s takes the view along without a blink, behind a vignette that closes first", (fighter, slot) => {
  const { controls, play, metresFromBody } = standing(90, {}, { fighter });
  controls.buttons = Button[slot];
  const frames = play(1.6);
  // The last of a slide after the landing is no faster than a walk, which has no vignette.
  const moving = frames.filter(({ moved }) => moved * 90 > 4.1);
  expect(moving.length).toBeGreaterThan(5);
  expect(Math.min(...moving.map(({ vignette }) => vignette))).toBeGreaterThan(0.5);
  expect(Math.max(...frames.map(({ fade }) => fade))).toBe(0);
  expect(metresFromBody()).toBeLessThan(0.15);
});

test('a conveyor carries the view evenly, behind a vignette', () => {
  const belt = contentWithArena({ ...FLOOR, surface: 'conveyor' });
  const { fighter, play, metresFromBody } = standing(90, {}, {}, belt);
  copy(fighter.position, vec3(0, 0, 0));
  play(0.6);
  for (const { moved, fade, vignette } of play(1)) {
    expect([moved * 90, fade, vignette > 0.5]).toEqual([expect.closeTo(2.8, 1), 0, true]);
  }
  expect(metresFromBody()).toBeLessThan(0.15);
});

test('a player who hangs from a ledge sees in full, and climbs behind a vignette without a blink', () => {
  const { fighter, controls, play, viewpoint, headState } = standing();
  headState.yaw = headState.viewYaw = Math.PI / 2;
  copy(fighter.position, vec3(7.4, -0.3, 0));
  controls.moveForward = 0.4;
  expect(play(1.2).at(-1)).toMatchObject({ status: 'cling', fade: 0, vignette: 0 });
  expect(viewpoint.recovery.footing).toBe('safe');
  controls.moveForward = 1;
  const frames = play(0.5);
  expect(frames.at(-1).height).toBeCloseTo(0, 1);
  expect(frames.findLast(({ status }) => status === 'cling').vignette).toBeGreaterThan(0.5);
  expect(Math.max(...frames.map(({ fade }) => fade))).toBe(0);
});

test('a knocked-out player watches from a perch that has the arena in front of it, and then returns', () => {
  const { hit, play, headState, viewpoint, metresFromBody } = standing();
  headState.yaw = headState.viewYaw = 1;
  hit(vec3(150, 10, 0));
  const out = play(1);
  expect(out.at(-1)).toMatchObject({ perched: true, fade: 0 });
  expect(yawTowards(viewpoint.eye, vec3())).toBeCloseTo(1);
  expect(moves([...out, ...play(2)]).map(({ fade }) => fade)).toEqual([1, 1]);
  expect(metresFromBody()).toBeLessThan(0.01);
});

test('recentring in a pause leaves the player in their fighter, then and when play goes on', () => {
  const { session, headState, viewpoint, play } = standing();
  session.world.frozen = true;
  headState.head = vec3(0, 1.65, 0);
  viewpoint.reset(session, headState);
  const paused = play(0.5);
  session.world.frozen = false;
  expect(moves([...paused, ...play(0.5)])).toEqual([]);
});

test('a head fades the view as it nears a wall, and is dark before it enters', () => {
  const ring = content.arenas.find(({ id }) => id === 'ring').whole;
  const fades = [0.3, 0.11, 0.05, -0.5].map((height) => wallFade(ring, vec3(0, height, 0)));
  expect(fades).toEqual([0, expect.closeTo(0.5), 1, 1]);
});

test("another fighter who comes through the player's head is not seen from the inside", () => {
  const poses = [0, 1].map((id) => ({ present: true, head: vec3(id, 1.65, 0), neck: vec3(id, 1.45, 0) }));
  expect([0, 0.5, 0.9].map((x) => crowdFade(poses, 0, vec3(x, 1.65, 0)))).toEqual([0, 0, 1]);
});

test('a player who is launched off the stage is there, and can see, a third of a second before they can act', () => {
  const { fighter, hit, play } = standing();
  hit(vec3(0, 12, 55));
  const frames = play(1);
  const stunned = frames.filter(({ status }) => status === 'hitstun');
  const arrival = stunned.findIndex(({ moved }) => moved > 4);
  expect(fighter.position.z).toBeGreaterThan(8);
  expect(arrival).toBeGreaterThan(0);
  expect(stunned.slice(arrival).filter(({ fade }) => fade < 0.2).length / 90).toBeGreaterThan(1 / 3);
});
