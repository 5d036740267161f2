import { expect, test } from 'vitest';
import { readFrame } from '../../../src/content/clip.ts';
import { readMove, readParry } from '../../../src/features/dojo/coach/button-reading.ts';
import { Coach } from '../../../src/features/dojo/coach/coach.ts';
import { DojoSession } from '../../../src/features/dojo/dojo-session.ts';
import { parseSetup } from '../../../src/match/setup.ts';
import { PARRY_TICKS } from '../../../src/sim/combat/guard.ts';
import { Button, RIGHT } from '../../../src/sim/intent.ts';
import { hashWorld } from '../../../src/sim/state/save.ts';
import { weaponOf } from '../../../src/sim/state/world.ts';
import { AT_EASE, arm, ease, pitch } from '../../browser/rig/motion.js';
import { content, moveNamed, WEAPONS, weaponNamed } from '../../support/bout.js';
import { spawn } from '../../support/objects.js';

function dojo(rules = {}) {
  const told = { attempts: [], moves: [], parries: [] };
  const coach = new Coach({
    onAttempt: (attempt) => told.attempts.push(attempt),
    onMove: (report) => told.moves.push(readMove(report)),
    onParry: (report) => told.parries.push(report),
    onPath: () => {},
  });
  const setup = parseSetup(content, { mode: 'training' });
  const session = new DojoSession(content, setup, (world, you) => coach.observe(world, you));
  session.change(rules);
  const log = [];
  const [me, dummy] = session.world.fighters;
  /** Plays frames at 60 Hz. `fill(intent, frame)` is the player. */
  const play = (frames, fill = () => {}) => {
    for (let frame = 0; frame < frames; frame++) {
      session.advance(1 / 60, (intent) => fill(intent, frame));
      log.push(...session.events);
    }
  };
  return { session, me, dummy, play, told, events: (...kinds) => log.filter(({ kind }) => kinds.includes(kind)) };
}

const pressing = (button, isDown) => (intent, frame) => {
  intent.controls.buttons = isDown(frame) ? Button[button] : 0;
};

const swinging = (at) => (intent, frame) => {
  intent.vr = true;
  readFrame(intent.tracking, [0, ...AT_EASE.head, ...AT_EASE.left, ...at(frame / 60)]);
};

const chopIn = (seconds) => swinging((t) => arm(pitch(2.3 - 3 * ease(t, 0.6, 0.6 + seconds))));
const atEase = swinging(() => AT_EASE.right);
const tapLight = pressing('light', (frame) => frame === 0);

test('the dummy takes the percent that is set, keeps it if it is held, and comes back with it', () => {
  const { session, dummy, play, events } = dojo({ percent: 40 });
  play(60, tapLight);
  expect(dummy.percent).toBeGreaterThan(40);
  session.change({ percentHeld: true });
  play(1);
  expect(dummy.percent).toBe(40);

  session.change({ percentHeld: false, percent: 300 });
  session.reset();
  play(
    400,
    pressing('heavy', (frame) => frame === 0),
  );
  expect([events('respawn').length, dummy.percent]).toEqual([1, 300]);
});

test.each(WEAPONS.flatMap(({ id }) => ['horizontal', 'vertical', 'thrust'].map((arc) => [id, arc])))(
  'a dummy with the %s lands its %s heavy on a player who stands still',
  (rival, attack) => {
    const { play, events } = dojo({ rival, behaviour: 'attack', attack });
    play(300);
    expect(events('hit')).toMatchObject([{ target: 0, heavy: true, arc: attack }]);
  },
);

test('a dummy makes a whole combo, mixes its attacks, or fights back as a bot', () => {
  const { session, play, events } = dojo({ behaviour: 'attack', attack: 'combo' });
  play(340);
  expect(events('swing').map(({ heavy }) => heavy)).toEqual([false, false, false]);

  session.change({ attack: 'mixed' });
  play(1800, () => Object.assign(session.world.fighters[0], { invulnerableTicks: 9 }));
  expect(new Set(events('swing').map(({ heavy, arc }) => heavy && arc)).size).toBe(4);

  session.change({ behaviour: 'bot', level: 5 });
  session.reset();
  const hitsBefore = events('hit').length;
  play(170);
  expect(events('hit').length).toBeGreaterThan(hitsBefore);
});

test('a dummy can show a chop and cut low', () => {
  const { play, events } = dojo({ behaviour: 'attack', attack: 'feint' });
  play(300);
  expect(events('windUp', 'feint', 'hit')).toMatchObject([{ arc: 'vertical' }, { kind: 'feint' }, { line: 'low' }]);
});

test('a dummy that reads crouches for a heavy that opens low, and stays there through a feint', () => {
  const { dummy, play, told } = dojo({ behaviour: 'read' });
  const holding = (moveForward) => (intent) =>
    Object.assign(intent.controls, { moveForward, buttons: Button.heavy | Button.lockOn });
  play(10);
  expect(dummy).toMatchObject({ status: 'guard', motor: { crouched: false } });
  play(20, holding(-1));
  play(20, holding(0));
  expect(dummy.motor.crouched).toBe(true);
  play(40, (intent) => Object.assign(intent.controls, { buttons: Button.lockOn }));
  expect(told.moves.at(-1).title).toBe('Feint: heavy chop');
});

test('a bash on a guard is said to tire it', () => {
  const { play, told } = dojo({ behaviour: 'read' });
  play(
    20,
    pressing('guard', () => true),
  );
  play(50, ({ controls }) => Object.assign(controls, { moveForward: 1, buttons: Button.guard | Button.light }));
  expect(told.moves.at(-1)).toMatchObject({ title: 'Light bash', result: 'Tired their guard', why: '' });
});

test('a heavy that is given up for the guard is a feint', () => {
  const { play, told } = dojo();
  play(
    20,
    pressing('heavy', () => true),
  );
  play(
    5,
    pressing('guard', () => true),
  );
  expect(told.moves.at(-1)).toMatchObject({ title: 'Feint: heavy chop', result: 'Given up for the guard' });
});

test('a parry asks for a riposte, and only a blow on the staggered dummy is called one', () => {
  const titleAfter = (waitTicks) => {
    const { play, told, events } = dojo({ behaviour: 'attack' });
    while (events('windUp').length === 0) play(1);
    play(moveNamed('slash').startupTicks - 3);
    play(
      20,
      pressing('guard', (frame) => frame < 15),
    );
    expect(readParry(told.parries[0]).advice).toMatch(/riposte/);
    play(waitTicks);
    play(35, tapLight);
    return told.moves.at(-1).title;
  };
  expect([titleAfter(0), titleAfter(40)]).toEqual(['Riposte: light slash', 'Light slash']);
});

test('a reset puts both back as they began, with the weapons that are chosen', () => {
  const { session, me, dummy, play } = dojo();
  const places = structuredClone([me.position, dummy.position]);
  play(90, ({ controls }) => Object.assign(controls, { moveForward: 1, buttons: Button.heavy }));
  session.change({ rival: 'spear' });
  expect([me.position, dummy.position]).toEqual(places);
  expect(session.poses[1].feet.z).toBeCloseTo(places[1].z, 3);
  expect(weaponOf(session.world, dummy, RIGHT)).toBe(weaponNamed('spear'));
});

test('on a screen, slow motion and single steps play the very same match', () => {
  const rules = { behaviour: 'attack' };
  const [plain, slow, stepped] = [dojo(rules), dojo({ ...rules, slowness: 4 }), dojo(rules)];
  const player =
    ({ session }) =>
    (intent) =>
      tapLight(intent, session.world.tick % 70);
  plain.play(200, player(plain));
  slow.play(800, player(slow));
  stepped.session.setStopped(true);
  for (let tick = 0; tick < 200; tick++) {
    stepped.session.stepOnce();
    stepped.play(3, player(stepped));
  }
  expect(plain.events('hit').length).toBeGreaterThan(0);
  expect([slow, stepped].map(({ session }) => hashWorld(session.world))).toEqual(
    Array(2).fill(hashWorld(plain.session.world)),
  );
});

test.each([0.16, 0.35, 1.25, 2.2])('in VR a chop that takes %f s is judged alike at any speed', (seconds) => {
  const [plain, slow] = [1, 8].map((slowness) => {
    const { play, told } = dojo({ slowness });
    play(8, chopIn(seconds));
    play(200, chopIn(seconds));
    return told.attempts.map(({ stroke, admission, heavy, trackingLost }) => [stroke, admission, heavy, trackingLost]);
  });
  expect(plain).toHaveLength(1);
  expect(slow).toEqual(plain);
});

test('in VR slow motion slows the dummy, whose blade is still drawn moving on every frame', () => {
  const { session, play, events } = dojo({ behaviour: 'attack', slowness: 4 });
  const fists = [];
  play(640, (intent) => {
    atEase(intent, 0);
    if (session.poses[1].held[RIGHT].state === 'incoming') fists.push(session.poses[1].arms[RIGHT].end.x);
  });
  const [windUp, swing] = events('windUp', 'swing');
  expect(swing.tick - windUp.tick).toBe(4 * moveNamed('slash').startupTicks);
  expect(fists.length).toBeGreaterThan(20);
  expect(new Set(fists).size).toBe(fists.length);
});

test('in VR slow motion slows what a dummy has thrown, and its cooldowns', () => {
  const { session, dummy, play } = dojo({ slowness: 4 });
  play(8, atEase);
  const { world } = session;
  const spec = content.effects.findIndex(({ kind }) => kind === 'projectile');
  const thrown = spawn(world, 'effect', spec, { ageTicks: 1, pitch: 1, position: { y: 5 } }, dummy);
  dummy.readyTicks[0] = world.tick + 100;
  play(40, atEase);
  expect([thrown.spec, thrown.ageTicks, dummy.readyTicks[0] - world.tick]).toEqual([spec, 11, 90]);
});

test('in VR a hand that moves while the match is frozen strikes nothing, in a step or afterwards', () => {
  const { session, me, play, events } = dojo();
  play(30, chopIn(0.35));
  const stood = structuredClone(me.intent.tracking);
  session.setStopped(true);
  for (let step = 0; step < 20; step++) {
    session.stepOnce();
    play(1, (intent) => chopIn(0.35)(intent, 36 + step));
  }
  expect([session.world.tick, me.intent.tracking]).toEqual([50, stood]);
  session.setStopped(false);
  play(10, (intent) => chopIn(0.35)(intent, 42));
  expect([events('swing'), me.hands[RIGHT].stroke.ticks]).toEqual([[], 0]);
});

test('a move is told by its phases, its charge and what it did', () => {
  const { play, told, events } = dojo();
  play(
    200,
    pressing('heavy', (frame) => frame < 70),
  );
  const { startupTicks, activeTicks, recoveryTicks } = moveNamed('chop');
  const { title, gauges, result } = told.moves.at(-1);
  expect([title, ...gauges.map(({ text }) => text)]).toEqual([
    'Heavy chop',
    ...[startupTicks, activeTicks, recoveryTicks].map((ticks) => `${ticks} of ${ticks}`),
    '× 1.40',
  ]);
  expect(result).toContain(`${events('hit')[0].amount.toFixed(1)}% to the`);
});

test('a guard that is moved by as much as it was called early or late is a parry', () => {
  const guardAt = (tick) => {
    const { play, told, events } = dojo({ behaviour: 'attack' });
    play(
      200,
      pressing('guard', (frame) => frame >= tick),
    );
    expect(told.parries).toHaveLength(1);
    expect(told.parries[0].timing === 'parried').toBe(events('parry').length === 1);
    return told.parries[0];
  };
  const reports = Array.from({ length: 36 }, (_, index) => ({ tick: 120 + index, ...guardAt(120 + index) }));
  const window = reports.filter(({ timing }) => timing === 'parried').map(({ tick }) => tick);
  expect(window).toHaveLength(PARRY_TICKS);
  const aimsOf = (wanted, sign) =>
    new Set(reports.filter(({ timing }) => timing === wanted).map(({ tick, ticks }) => tick + sign * ticks));
  expect([...aimsOf('early', 1), ...aimsOf('late', -1)]).toEqual([window[0], window.at(-1)]);
});

test('Reset clears what is still in the air or on the ground', () => {
  const { session } = dojo();
  spawn(
    session.world,
    'effect',
    content.effects.findIndex(({ kind }) => kind === 'field'),
  );
  const effects = () => session.world.objects.filter(({ type }) => type === 'effect').length;
  expect(effects()).toBe(1);
  session.reset();
  expect(effects()).toBe(0);
});
