import { describe, expect, test } from 'vitest';
import { launch } from '../../src/sim/combat/knockback.ts';
import { HANG_METRES } from '../../src/sim/movement/modes/ledge.ts';
import { FLOATING_METRES } from '../../src/sim/movement/modes/water.ts';
import { MOVE_MODES } from '../../src/sim/state/fighter.ts';
import { bout, box, content, contentWithArena, contentWithTerrain, FLOOR } from '../support/bout.js';

const modesOf = ({ events }) => events('mode').map(({ detail }) => MOVE_MODES[detail]);

describe('crouching', () => {
  const TUNNEL = contentWithArena(FLOOR, box([0, 2.4, -4], [4, 2, 4]));

  test('halves the pace and lowers the head', () => {
    const { me, run, events } = bout();
    me.hold('crouch');
    me.steer(0, 1);
    run(60);
    expect(me.speed()).toBeCloseTo(2, 1);
    expect(me.pose().head.y).toBeLessThan(1.25);
    expect(events('crouch')).toMatchObject([{ detail: 1 }]);
  });

  test('gets under what stops a walker, and nobody stands up beneath it', () => {
    const { me, run } = bout({ using: TUNNEL });
    me.steer(0, 1);
    run(60);
    expect(me.state.position.z).toBeGreaterThan(-2);
    me.hold('crouch');
    run(60);
    me.release('crouch');
    run(2);
    expect([me.state.position.z < -3, me.state.motor.crouched]).toEqual([true, true]);
    run(120);
    expect(me.state.motor.crouched).toBe(false);
  });

  test('in VR it is done for real', () => {
    const { me, run } = bout();
    me.track({ head: [0, 1, 0, 0, 0, 0, 1] });
    run(10);
    expect(me.state.motor.crouched).toBe(true);
    me.track();
    run(10);
    expect(me.state.motor.crouched).toBe(false);
  });
});

describe('a ledge', () => {
  const CLIFF = contentWithArena(box([0, -2, -5], [10, 4, 10]));

  /** Falls past the cliff's edge, facing it. */
  function hanging() {
    const game = bout({ using: CLIFF, fighters: [{ at: [0, 1, 0.5] }] });
    game.runUntil(() => game.me.state.motor.mode === 'hang', 60);
    game.run(20);
    return game;
  }

  test('is caught on the way down, and the first catch is briefly safe', () => {
    const { me } = hanging();
    expect(me.state.position.y).toBeCloseTo(-HANG_METRES, 2);
    expect(me.state.invulnerableTicks).toBeGreaterThan(0);
  });

  test('is caught by a VR player only if they steer at it', () => {
    const caught = (forward) => {
      const game = bout({ using: CLIFF, fighters: [{ at: [0, 0, 0.5] }] });
      game.me.track();
      game.run(40, (tick) => game.me.steer(0, tick > 8 ? forward : 0));
      return modesOf(game).includes('hang');
    };
    expect([caught(0), caught(1)]).toEqual([false, true]);
  });

  test('is missed by someone who faces away, and by someone in hitstun', () => {
    const away = bout({ using: CLIFF, fighters: [{ at: [0, 1, 0.5], yaw: Math.PI }] });
    away.run(60);
    const stunned = bout({ using: CLIFF, fighters: [{ at: [0, 0, 0.5] }] });
    stunned.run(1);
    launch(stunned.me.state, { x: 0, y: -30, z: 0 });
    stunned.run(60);
    expect([modesOf(away), modesOf(stunned)]).toEqual([[], []]);
  });

  test.each([
    ['with the stick', ({ me }) => me.steer(0, 1), 45],
    ['by itself after three seconds', () => {}, 220],
  ])('is climbed %s', (_, act, ticks) => {
    const game = hanging();
    act(game);
    game.runUntil(() => game.me.state.status === 'free', ticks);
    expect(modesOf(game)).toEqual(['hang', 'climb', 'foot']);
    expect(game.me.state).toMatchObject({ grounded: true, position: { y: 0 } });
  });

  test('can be jumped from, with the air jump still to come', () => {
    const { me, run } = hanging();
    me.tap('jump');
    run(1);
    expect(me.state).toMatchObject({ status: 'free', motor: { mode: 'foot', jumpsLeft: 1 } });
    expect(me.state.velocity.y).toBeGreaterThan(10);
  });

  test('is lost to a hit, and can be caught only twice in one airtime', () => {
    const struck = hanging();
    launch(struck.me.state, { x: 0, y: 0, z: 20 });
    struck.run(1);
    expect(struck.me.state.motor.mode).toBe('foot');

    const game = hanging();
    game.run(400, (tick) =>
      game.me.state.motor.mode === 'hang' && tick % 2 ? game.me.hold('jump') : game.me.release('jump'),
    );
    expect(modesOf(game).filter((mode) => mode === 'hang')).toHaveLength(2);
  });
});

describe('a ladder', () => {
  const TOWER = contentWithTerrain({
    pieces: [FLOOR, box([0, 2.5, -3], [4, 5, 4])],
    zones: [{ kind: 'ladder', look: 'ladder', centre: [0, 2.5, -0.6], size: [1, 5, 0.8] }],
  });

  test('is climbed with the stick, and ends on top', () => {
    const game = bout({ using: TOWER });
    game.me.steer(0, 1);
    game.runUntil(() => game.me.state.grounded && game.me.state.position.y > 1, 200);
    expect(game.me.state.position.y).toBe(5);
    expect(modesOf(game)).toEqual(['ladder', 'foot']);
  });

  test('holds a climber who rests, lets no weapon be used, and is left at its foot', () => {
    const { me, run, events } = bout({ using: TOWER });
    me.steer(0, 1);
    run(50);
    me.steer(0, 0);
    run(1);
    const { y } = me.state.position;
    me.tap('light');
    run(60);
    expect([y > 1, me.state.position.y, events('windUp')]).toEqual([true, y, []]);
    me.steer(0, -1);
    run(70);
    expect(me.state).toMatchObject({ status: 'free', grounded: true });
  });
});

describe('water', () => {
  const POOL = contentWithTerrain({
    pieces: [box([0, -5, 0], [60, 2, 60])],
    zones: [{ kind: 'water', look: 'water', centre: [0, -2, 0], size: [60, 4, 60] }],
  });

  function afloat() {
    const game = bout({ using: POOL, fighters: [{ at: [0, 3, 0] }] });
    game.run(150);
    return game;
  }

  test('breaks a fall, and bears a fighter up', () => {
    const game = afloat();
    expect(game.me.state.position.y).toBeCloseTo(-FLOATING_METRES, 1);
    expect(modesOf(game)).toEqual(['water']);
  });

  test('is dived in by ducking, in VR', () => {
    const { me, run } = afloat();
    me.track({ head: [0, 1, 0, 0, 0, 0, 1] });
    run(50);
    expect(me.state.position.y).toBeLessThan(-2.3);
  });

  test('is slower than a walk; crouching dives, and a jump leaps out', () => {
    const { me, run } = afloat();
    me.steer(0, 1);
    run(60);
    expect(me.speed()).toBeCloseTo(2.8, 1);
    me.hold('crouch');
    run(40);
    expect(me.state.position.y).toBeLessThan(-2.3);
    me.release('crouch');
    run(90);
    me.tap('jump');
    run(20);
    expect(me.state.position.y).toBeGreaterThan(1);
  });
});

describe('a grapple', () => {
  const thrown = (at, yaw) => {
    const game = bout({ using: content, fighters: [{ at, yaw, fighter: 'wisp' }] });
    game.me.state.motor.jumpsLeft = 0;
    game.me.tap('recovery');
    game.run(140);
    return game;
  };

  test('hauls its thrower back from below and beyond the edge', () => {
    const game = thrown([0, -1.5, 11.5], 0);
    expect(modesOf(game)).toContain('grapple');
    expect([game.events('ko'), game.me.state.position.y]).toEqual([[], 0]);
  });

  test('never hauls anyone off the stage, and misses with nothing to catch', () => {
    expect(thrown([0, 0, 0], 0).events('ko')).toEqual([]);
    expect(modesOf(thrown([0, 0, 9], Math.PI))).not.toContain('grapple');
  });
});

describe('the respawn platform', () => {
  function respawned() {
    const game = bout({ using: content, fighters: [{ at: [20, 0, 0] }] });
    game.runUntil(() => game.events('respawn').length > 0);
    return game;
  }

  test('holds a fighter above the stage for two seconds', () => {
    const { me, run } = respawned();
    run(115);
    expect(me.state).toMatchObject({ grounded: true, position: { y: 2 } });
    run(40);
    expect([me.state.position.y, me.state.invulnerableTicks > 0]).toEqual([0, true]);
  });

  test('is gone for someone who jumps off it and comes back', () => {
    const { me, run, runUntil } = respawned();
    run(5);
    me.tap('jump');
    runUntil(() => me.state.grounded);
    expect(me.state.position.y).toBe(0);
  });
});
