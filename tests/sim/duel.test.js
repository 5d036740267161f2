import { describe, expect, test } from 'vitest';
import { duelHud } from '../../src/features/duel/hud.ts';
import { LocalSession } from '../../src/match/local-session.ts';
import { advanceMatch, createMatch } from '../../src/match/match.ts';
import { parseSetup, warningOfUnused } from '../../src/match/setup.ts';
import { simulateMatch } from '../../src/match/simulate.ts';
import { readReplay, writeReplay } from '../../src/replay/file.ts';
import { summarise } from '../../src/replay/summary.ts';
import { figuresTable } from '../../src/shell/screens/results.ts';
import { arenaItem } from '../../src/shell/screens/setup/rule-items.ts';
import { Button } from '../../src/sim/intent.ts';
import { between } from '../../src/sim/math/random.ts';
import { length, levelDistance } from '../../src/sim/math/vec3.ts';
import { CROWDING_TICKS } from '../../src/sim/modes/duel/crowding.ts';
import { CAUTION_TICKS, PASSIVE_TICKS } from '../../src/sim/modes/duel/passivity.ts';
import { STALE_TICKS } from '../../src/sim/modes/duel/stale-lines.ts';
import { awardTouch, HALT_TICKS, isCalled, judgeTouch, PARTED_METRES } from '../../src/sim/modes/duel/touches.ts';
import { NONE } from '../../src/sim/specs.ts';
import { headlineOf } from '../../src/ui/hud/hud.ts';
import { HudReader } from '../../src/ui/hud/hud-reader.ts';
import { record } from '../replay/recorded.js';
import {
  bout,
  box,
  content,
  contentWithArena,
  FACE_TO_FACE,
  FLOOR,
  WEAPONS,
  weaponNamed,
  wear,
} from '../support/bout.js';
import { Network, READY } from '../support/network.js';

const BANNED = Button.jump | Button.dash | Button.primary | Button.secondary | Button.recovery | Button.ultimate;

const setupOf = (values) => parseSetup(content, { mode: 'duel', ...values });
const scoreOf = (world) => world.fighters.map((fighter) => world.mode.pointsOf(world, fighter));
const faceOff = () => bout({ mode: 'duel', fighters: FACE_TO_FACE });

function touch({ me, runUntil, events }) {
  const before = events('touch').length;
  me.tap('light');
  runUntil(() => events('touch').length > before, 60);
}

describe('a touch', () => {
  test('scores one, moves nobody, and halts the fight', () => {
    const fight = faceOff();
    const { world, me, foe, run, runUntil, events } = fight;
    touch(fight);
    expect([scoreOf(world), length(events('hit')[0].launch), length(foe.state.knockback)]).toEqual([[1, 0], 0, 0]);
    run(5);
    run(HALT_TICKS - 10, (tick) => (tick % 2 ? me.hold('light') : me.release('light')));
    me.release('light');
    runUntil(() => events('resume').length > 0, 10);
    expect([events('windUp').length, me.state.stamina]).toEqual([1, 100]);
    expect(levelDistance(me.state.position, foe.state.position)).toBeGreaterThan(PARTED_METRES - 0.1);
  });

  test('leaves a headset where it stands, and lets it step back but not in', () => {
    const metresGoneBy = (forward) => {
      const fight = faceOff();
      const { foe, run } = fight;
      foe.track({});
      touch(fight);
      const { z } = foe.state.position;
      run(25);
      foe.steer(0, forward);
      run(10);
      return z - foe.state.position.z;
    };
    expect([metresGoneBy(0), metresGoneBy(1)]).toEqual([0, expect.closeTo(0, 1)]);
    expect(metresGoneBy(-1)).toBeGreaterThan(0.3);
  });

  test('counts for both if they land together, and at five all they fence on for the lead', () => {
    const { world, me, foe, run } = faceOff();
    for (const fencer of world.modeState.fencers) fencer.touches = 4;
    const land = (attacker, target, tick) =>
      judgeTouch(world, {
        attacker,
        target,
        hit: { tick, hand: 1, move: 0, flaw: 'none', point: me.state.position },
      });
    land(me.state, foe.state, world.tick);
    land(foe.state, me.state, world.tick + 2);
    run(HALT_TICKS + 1);
    expect([scoreOf(world), world.phase]).toEqual([[5, 5], 'fight']);
    land(foe.state, me.state, world.tick);
    land(me.state, foe.state, world.tick + 3);
    run(5);
    expect([scoreOf(world), world.winner]).toEqual([[5, 6], 1]);
  });

  test.each([
    ['glances', { flaw: 'glancing' }],
    ['comes from a spent weapon', { flaw: 'spent' }],
    ['is a bash', { move: weaponNamed('sword').offence.actions.bash }],
  ])('is not given for a blow that %s', (_, fault) => {
    const { world, me, foe } = faceOff();
    const hit = { tick: 0, hand: 1, move: 0, flaw: 'none', point: foe.state.position, ...fault };
    judgeTouch(world, { attacker: me.state, target: foe.state, hit });
    expect(scoreOf(world)).toEqual([0, 0]);
  });
});

describe('a line', () => {
  /** Walks back into distance after a halt, and makes one attack. */
  function attack({ world, me, foe, run, runUntil, events }, button) {
    runUntil(() => !isCalled(world), HALT_TICKS + 1);
    me.steer(0, 1);
    runUntil(() => levelDistance(me.state.position, foe.state.position) < 1.3, 120);
    me.steer(0, 0);
    run(45);
    const before = events('hit').length;
    me.tap(button);
    runUntil(() => events('hit').length > before, 60);
    return [events('hit').at(-1).flaw, foe.state.status, scoreOf(world)[0]];
  }

  function staled() {
    const fight = faceOff();
    for (const touches of [1, 2]) expect(attack(fight, 'light')).toEqual(['none', 'hitstun', touches]);
    return fight;
  }

  test('that has scored twice running neither scores nor stuns, and the player is told', () => {
    const fight = staled();
    expect(duelHud.cueFor({ world: fight.world, you: 0 }).title).toBe('Change your line');
    expect(attack(fight, 'light')).toEqual(['stale', 'free', 2]);
  });

  test('is named in plain words, with a way out that suits the device', () => {
    const { world, me, run } = faceOff();
    Object.assign(world.modeState.fencers[0], { line: 'high', staleTicks: STALE_TICKS });
    const advice = () => duelHud.cueFor({ world, you: 0 }).advice;
    expect(advice()).toBe('Chops will not score for now. Steer as you press Heavy.');
    world.modeState.fencers[0].line = 'left';
    expect(advice()).toBe('Cuts from the left will not score for now. Stand still and press Heavy.');
    me.track({});
    run(1);
    world.modeState.fencers[0].crowds = false;
    expect(advice()).toBe('Cuts from the left will not score for now. Chop from above.');
  });

  test('scores again after a touch in another', () => {
    const fight = staled();
    expect([attack(fight, 'heavy')[2], attack(fight, 'light')[2]]).toEqual([3, 4]);
  });

  test('scores once more after a wait', () => {
    const fight = staled();
    fight.run(HALT_TICKS + STALE_TICKS);
    expect([attack(fight, 'light')[2], attack(fight, 'light')[2]]).toEqual([3, 3]);
  });
});

describe('a headset that leaves a cornered opponent no room', () => {
  function cornered() {
    const fighters = [{ at: [0, 0, -5.6] }, { at: [0, 0, -6.7], yaw: Math.PI }];
    const fight = bout({ mode: 'duel', using: contentWithArena(FLOOR, box([0, 1, -7.35], [8, 2, 0.5])), fighters });
    fight.me.track({});
    fight.run(2);
    awardTouch(fight.world, fight.me.state, 1, fight.world.tick, fight.foe.state.position);
    fight.run(HALT_TICKS + 2);
    return {
      ...fight,
      flaws: () => fight.world.fighters.map((each) => fight.world.mode.flawIn(fight.world, each, 'high')),
    };
  }

  test('is told so, and cannot score for a while', () => {
    const { world, run, flaws } = cornered();
    expect([flaws(), duelHud.cueFor({ world, you: 0 }).title]).toEqual([['crowding', null], 'Step back']);
    run(CROWDING_TICKS);
    expect([flaws(), duelHud.cueFor({ world, you: 0 })]).toEqual([[null, null], null]);
  });

  test('can as soon as it has stepped back', () => {
    const { me, run, flaws } = cornered();
    me.steer(0, -1);
    run(40);
    expect(flaws()).toEqual([null, null]);
  });

  /** Scores with a real heavy, whose stun holds the opponent up, and returns the cue at each tick of the halt. */
  function cuesOfHalt(z) {
    const fighters = [{ at: [0, 0, z + 1.1] }, { at: [0, 0, z], yaw: Math.PI }];
    const using = contentWithArena(FLOOR, box([0, 1, -7.35], [8, 2, 0.5]));
    const { world, me, run, runUntil } = bout({ mode: 'duel', using, fighters });
    me.tap('heavy');
    runUntil(() => isCalled(world), 90);
    me.track({});
    const titles = [];
    for (; isCalled(world); run(1)) titles.push(duelHud.cueFor({ world, you: 0 })?.title);
    return titles;
  }

  test('is warned before the halt ends, but not while the opponent is still stepping back', () => {
    expect(cuesOfHalt(-6.7).slice(-30)).toEqual(Array(30).fill('Step back'));
    expect(cuesOfHalt(0)).not.toContain('Step back');
  });
});

describe('passivity', () => {
  test('is cautioned, and then costs whoever gave ground a touch', () => {
    const { world, foe, run, events } = faceOff();
    foe.steer(0, -0.2);
    run(PASSIVE_TICKS - CAUTION_TICKS);
    expect(events('stalling', 'touch').map(({ kind }) => kind)).toEqual(['stalling']);
    expect([0, 1].map((you) => duelHud.cueFor({ world, you }).tone)).toEqual(['good', 'bad']);
    run(CAUTION_TICKS);
    expect(events('touch')).toMatchObject([{ attacker: 0, target: NONE }]);
  });

  test('ends a duel in which neither stirs as a draw, with nobody sent back to a spawn', () => {
    const { world, runUntil, events } = faceOff();
    runUntil(() => world.phase === 'over', 8 * PASSIVE_TICKS);
    expect([scoreOf(world), world.winner, events('respawn')]).toEqual([[7, 7], NONE, []]);
  });
});

test('whatever is pressed, nobody leaves the floor of the piste', () => {
  const match = createMatch(content, setupOf({ bots: '4' }));
  const { world, intents, players } = match;
  players.fill({ kind: 'person' });
  const random = { seed: 1 };
  while (world.phase !== 'over' && world.tick < 6000) {
    for (const { controls } of world.tick % 20 === 0 ? intents : []) {
      const buttons = Math.floor(between(random, 0, 1 << 12));
      Object.assign(controls, { moveForward: 1, yaw: controls.yaw + between(random, -1, 1), buttons });
    }
    advanceMatch(match);
    expect(world.fighters.filter(({ position }) => Math.abs(position.y) > 0.01)).toEqual([]);
  }
  expect(world.fighters.map(({ score }) => score.falls)).toEqual([0, 0, 0, 0, 0]);
});

test.each(WEAPONS)('a bot with the $id wins 5-0 against a headset that stands still, and never moves it', ({ id }) => {
  const match = createMatch(content, setupOf({ level: '5', rival: id }));
  const { world, intents } = match;
  const start = { ...world.fighters[0].position };
  wear(intents[0], {});
  while (world.phase !== 'over') advanceMatch(match);
  expect([scoreOf(world), levelDistance(start, world.fighters[0].position)]).toEqual([[0, 5], 0]);
});

test.each(['0', '1'])('bots fence to five, with %s through poses, and press nothing that is banned', (vrBots) => {
  for (const seed of ['1', '2', '3']) {
    let pressed = 0;
    let knocked = 0;
    const setup = setupOf({ seed, level: '4', foe: 'any', 'vr-bots': vrBots });
    const { winner, points, kos } = simulateMatch(content, setup, ({ world, intents }) => {
      for (const { controls } of intents) pressed |= controls.buttons;
      for (const { knockback } of world.fighters) knocked += length(knockback);
    });
    expect([points[winner] >= 5, kos, pressed & BANNED, knocked]).toEqual([true, [], 0, 0]);
  }
});

test('it is fought on the piste whatever a link says, and the menus offer the piste for nothing else', () => {
  const values = { mode: 'duel', arena: 'pit' };
  const setup = parseSetup(content, values);
  expect([setup.arena, warningOfUnused(content, setup, values)]).toEqual([
    'piste',
    'arena has no effect in this duel match',
  ]);
  const offered = (mode) =>
    arenaItem(content, parseSetup(content, { mode }), () => {}).options.map(({ value }) => value);
  expect([offered('duel'), offered('stock').includes('piste')]).toEqual([['piste'], false]);
});

test('the HUD, the announcer and the results show touches', () => {
  const session = new LocalSession(content, setupOf({ level: '5' }));
  const reader = new HudReader(duelHud);
  const said = new Set();
  while (session.world.phase !== 'over') {
    session.advance(1 / 30, () => {});
    reader.update(session, 1 / 30);
    said.add(reader.hud.banner?.text);
  }
  expect([...said]).toEqual(expect.arrayContaining(['Touch 0–1', 'Fence!', 'Touch 0–4']));
  expect(reader.hud.fighters.map(headlineOf)).toMatchObject([0, 5].map((figure) => ({ figure, of: 5, unit: '' })));
  expect(reader.hud.abilities).toEqual([]);
  const { columns, rows } = figuresTable(session);
  expect([columns[1], rows.map(({ cells }) => cells[1])]).toEqual(['Touches', ['5', '0']]);
});

test('online, a lagging player sees every touch, and the room leaves the piste with the mode', () => {
  const network = new Network();
  const { client, events } = network.join({ hz: 60, conditions: { roundTripMs: 150, jitterMs: 10 } });
  const choose = (rules) => {
    client.request({ type: 'rules', rules });
    network.run(0.4);
    return network.world.arena.id;
  };
  network.run(0.4);
  expect([choose({ mode: 'duel' }), choose({ mode: 'stock' }), choose({ mode: 'duel', level: 5 })]).toEqual([
    'piste',
    'ring',
    'piste',
  ]);
  client.request(READY);
  network.runUntil(() => network.world.phase === 'over', 90);
  network.run(0.5);
  expect([scoreOf(client.session.world), client.session.world.winner]).toEqual([[0, 5], 1]);
  expect(events.filter(({ kind }) => kind === 'touch')).toHaveLength(5);
});

test('its replay is verified', async () => {
  const replay = await readReplay(await writeReplay(record({ mode: 'duel', level: '4' }, 900)));
  expect(summarise(replay)).toMatchObject({ mode: 'duel', arena: 'piste', verified: true });
});

describe('footwork', () => {
  function walked(mode, weapon, metres, [right, forward], ticks) {
    const fighters = [
      { at: [0, 0, 0], weapon },
      { at: [0, 0, -metres], yaw: Math.PI },
    ];
    const { me, run } = bout({ mode, fighters });
    me.steer(right, forward);
    run(ticks);
    return me.state.position;
  }

  test('a step aside is slow within distance, and only in a duel', () => {
    const [near, far, elsewhere] = [
      ['duel', 1.2],
      ['duel', 4],
      ['training', 1.2],
    ].map(([mode, metres]) => walked(mode, 'sword', metres, [1, 0], 20).x);
    expect(near).toBeGreaterThan(0.15);
    expect(near).toBeLessThan(far / 4);
    expect(elsewhere).toBeCloseTo(far, 2);
  });

  test('a spear stops where its head still lands, and a sword comes right in', () => {
    const [spear, sword] = ['spear', 'sword'].map((weapon) => 3 + walked('duel', weapon, 3, [0, 0.5], 120).z);
    expect(spear).toBeGreaterThan(1.5);
    expect(sword).toBeLessThan(0.9);
  });
});
