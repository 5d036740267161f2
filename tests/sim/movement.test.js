import { describe, expect, test } from 'vitest';
import { createIntent, intentCodec } from '../../src/sim/intent.ts';
import { isInvulnerable } from '../../src/sim/state/fighter.ts';
import { bout, box, content, contentWithArena, degrees, FACE_TO_FACE } from '../support/bout.js';

const inTheAir = (height = 50) => {
  const game = bout({ fighters: [{ at: [0, height, 0] }] });
  game.run(8);
  return game;
};

describe('walking', () => {
  test('is 4 m/s in any direction and at any pitch, and becomes a 6.4 m/s sprint after half a second', () => {
    const { me, run } = bout();
    me.intent.controls.pitch = -1.4;
    me.steer(1, 1);
    run(29);
    expect(me.speed()).toBeCloseTo(4, 1);
    run(10);
    expect(me.speed()).toBeCloseTo(6.4, 1);
  });

  test('is relative to the view', () => {
    const { me, run } = bout();
    me.intent.controls.yaw = Math.PI / 2;
    me.steer(0, 1);
    run(20);
    expect(me.state.position.x).toBeLessThan(-1);
    expect(me.state.position.z).toBeCloseTo(0);
  });

  test('stops quicker than it starts, and a sprint eases down through a walk', () => {
    const { me, run, runUntil } = bout();
    me.steer(0, 1);
    const startTicks = runUntil(() => me.speed() > 3.99);
    me.steer(0, 0);
    const stopTicks = runUntil(() => me.speed() === 0);
    expect(stopTicks).toBeLessThan(startTicks);
    me.steer(0, 1);
    run(60);
    me.steer(0, 0);
    expect(runUntil(() => me.speed() <= 4)).toBeGreaterThan(stopTicks);
  });

  test.each([
    [1, 0, -90],
    [1, -1, -135],
    [-1, 0, 90],
    [0, 1, 0],
  ])('along (%i, %i) faces %i°, and keeps that at rest', (right, forward, yaw) => {
    const { me, run } = bout({ fighters: [{ at: [0, 0, 0], yaw: 1 }] });
    me.intent.controls.yaw = 0;
    me.steer(right, forward);
    run(5);
    me.steer(0, 0);
    me.intent.controls.yaw = 2;
    run(30);
    expect(degrees(me.state.yaw)).toBeCloseTo(yaw, 1);
  });

  test('with lock-on keeps facing the opponent', () => {
    const { me, run } = bout({ fighters: FACE_TO_FACE });
    me.hold('lockOn');
    me.steer(0, -1);
    run(20);
    expect([me.state.lockTarget, me.state.yaw]).toEqual([1, 0]);
  });

  test('cannot pass through another fighter, or shove them far', () => {
    const { me, foe, run } = bout({ fighters: FACE_TO_FACE });
    me.steer(0, 1);
    run(180);
    expect(me.state.position.z - foe.state.position.z).toBeGreaterThan(0.7);
    expect(foe.state.position.z).toBeGreaterThan(-2.6);
  });

  test('two fighters on one spot push each other apart', () => {
    const { me, foe, run } = bout({ fighters: [{ at: [0, 0, 0] }, { at: [0, 0, 0] }] });
    run(60);
    const { x, z } = me.state.position;
    expect(Math.hypot(x - foe.state.position.x, z - foe.state.position.z)).toBeCloseTo(0.8, 1);
  });

  test('an empty intent still falls and slides to a stop', () => {
    const { me, run } = inTheAir(3);
    me.steer(0, 1);
    run(5);
    intentCodec.copy(me.intent, createIntent());
    run(60);
    expect([me.state.grounded, me.state.position.y, me.speed()]).toEqual([true, 0, 0]);
  });
});

describe('jumping', () => {
  test('every fighter jumps at 14 to 18 m/s and falls at 35 to 42 m/s²', () => {
    const { me, run } = bout();
    me.tap('jump');
    const rising = me.state.velocity.y;
    run(10);
    const gravity = (rising - me.state.velocity.y) * 6;
    expect([gravity, rising + gravity / 60]).toEqual([expect.closeTo(36, 1), expect.closeTo(14, 1)]);
    for (const spec of content.fighters) {
      expect(spec.jumpSpeed >= 14 && spec.jumpSpeed <= 18 && spec.gravity >= 35 && spec.gravity <= 42).toBe(true);
    }
  });

  test('there are two jumps, restored on landing', () => {
    const { me, run, runUntil, events } = bout();
    for (let press = 0; press < 4; press++) {
      me.tap('jump');
      run(9);
    }
    runUntil(() => me.state.grounded);
    me.tap('jump');
    expect(events('jump', 'airJump', 'land').map(({ kind }) => kind)).toEqual(['jump', 'airJump', 'land', 'jump']);
  });

  test('holding the button jumps once', () => {
    const { me, run, events } = bout();
    me.hold('jump');
    run(180);
    expect(events('jump', 'airJump')).toHaveLength(1);
  });

  test.each([
    [6, 'jump'],
    [7, 'airJump'],
  ])('%i ticks after walking off an edge, the press is a %s', (ticks, kind) => {
    const { me, run, runUntil, events } = bout({ using: contentWithArena(box([0, -1, 0], [2, 2, 2])) });
    me.steer(0, 1);
    runUntil(() => !me.state.grounded);
    run(ticks - 1);
    me.tap('jump');
    expect(events('jump', 'airJump').map((event) => event.kind)).toEqual([kind]);
  });

  test.each([
    [6, 1],
    [7, 0],
  ])('a press %i ticks before the fighter can jump gives %i', (early, jumps) => {
    const rehearsal = inTheAir(5);
    const landing = rehearsal.runUntil(() => rehearsal.me.state.grounded);
    const { me, run, events } = inTheAir(5);
    me.state.motor.jumpsLeft = 0;
    run(landing - early);
    me.tap('jump');
    run(20);
    expect(events('jump')).toHaveLength(jumps);
  });
});

describe('a dash', () => {
  test.each([15, 60])('of %i ticks is invulnerable throughout, holds its direction, and stops dead', (ticks) => {
    const { me, run } = bout({ rules: ticks === 15 ? {} : { dashTicks: ticks } });
    me.steer(1, 0);
    me.tap('dash');
    me.steer(0, 1);
    run(ticks - 1, () => expect(isInvulnerable(me.state)).toBe(true));
    expect(isInvulnerable(me.state)).toBe(true);
    me.steer(0, 0);
    run(1);
    expect([isInvulnerable(me.state), me.speed()]).toEqual([false, 0]);
    expect([me.state.position.x, me.state.position.z]).toEqual([expect.closeTo(ticks * 0.2, 1), expect.closeTo(0)]);
  });

  test('ends a fall but not a rise', () => {
    const falling = inTheAir();
    falling.run(20);
    falling.me.tap('dash');
    expect(falling.me.state.velocity.y).toBeCloseTo(-6 / 60);
    const { me } = bout();
    me.tap('jump');
    me.tap('dash');
    expect(me.state.velocity.y).toBeGreaterThan(12);
  });

  test('can follow the last after 60 ticks, however often it is pressed', () => {
    const { me, run, events } = bout();
    run(130, (tick) => (tick % 2 ? me.release('dash') : me.hold('dash')));
    expect(events('dash').map(({ tick }) => tick)).toEqual([1, 61, 121]);
  });

  test('on the ground is cancelled by a jump', () => {
    const { me } = bout();
    me.tap('dash');
    me.tap('jump');
    expect([me.state.status, me.state.grounded]).toEqual(['free', false]);
    expect(me.speed()).toBeLessThanOrEqual(6.4);
  });
});

describe('floating', () => {
  test('in an air attack, gravity is 6 m/s² down to -3 m/s', () => {
    const { me, run, runUntil } = inTheAir();
    me.tap('light');
    runUntil(() => me.state.velocity.y <= 0);
    const before = me.state.velocity.y;
    run(10);
    expect(before - me.state.velocity.y).toBeCloseTo(1, 1);
    run(22);
    expect([me.state.status, me.state.velocity.y]).toEqual(['move', -3]);
  });

  test('does not make a jump attack soar', () => {
    const { me, runUntil } = bout();
    me.tap('jump');
    me.tap('light');
    runUntil(() => me.state.velocity.y <= 0);
    expect(me.state.position.y).toBeLessThan(2.8);
  });

  test('runs out, as does the air dash, so nobody can hover', () => {
    const { me, run, events } = inTheAir(90);
    run(240, (tick) => {
      for (const button of ['light', 'dash']) tick % 2 ? me.release(button) : me.hold(button);
    });
    expect(events('dash')).toHaveLength(1);
    expect(me.state.position.y).toBeLessThan(40);
  });
});
