import { expect, test } from 'vitest';
import { loadContent } from '../../src/content/index.ts';
import { siegeHud } from '../../src/features/siege/hud.ts';
import { LocalSession } from '../../src/match/local-session.ts';
import { parseSetup } from '../../src/match/setup.ts';
import { eventCodec } from '../../src/sim/events.ts';
import { bringEnemy } from '../../src/sim/modes/siege/arrivals.ts';
import { layOutOffers, offersOf } from '../../src/sim/modes/siege/offers.ts';
import { crumbleTickOf, WARNING_TICKS } from '../../src/sim/rules/crumbling.ts';
import { adviceIn } from '../../src/ui/hud/cue-reader.ts';
import { percentColour } from '../../src/ui/hud/hud.ts';
import { HudReader } from '../../src/ui/hud/hud-reader.ts';
import { Notices } from '../../src/ui/hud/notices.ts';
import { pickTargets } from '../../src/ui/hud/offscreen-targets.ts';
import { dropItem, parkTank } from '../support/objects.js';

const content = loadContent();

function watch(values) {
  const session = new LocalSession(content, parseSetup(content, values));
  const { world, seats, you } = session;
  const reader = new HudReader(siegeHud);
  const after = (seconds, ...events) => {
    reader.update(
      {
        world,
        seats,
        you,
        objectPoses: session.objectPoses,
        events: events.map((event) => ({ ...eventCodec.create(), ...event })),
      },
      seconds,
    );
    return reader.hud;
  };
  return { session, world, reader, after };
}

function inFight(values) {
  const watched = watch(values);
  for (let frame = 0; frame < 35; frame++) watched.session.advance(0.1, () => {});
  return watched;
}

test('the countdown is called down to the fight', () => {
  const { session, reader } = watch({ mode: 'stock' });
  const called = new Set();
  for (let frame = 0; frame < 200; frame++) {
    session.advance(1 / 60, () => {});
    reader.update(session, 1 / 60);
    if (reader.hud.banner) called.add(reader.hud.banner.text);
  }
  expect([...called]).toEqual(['3', '2', '1', 'Fight!']);
});

test('a parry is good news to the defender, bad to the attacker, and none to anyone else', () => {
  const callOut = (attacker, target) =>
    watch({ mode: 'stock', bots: '2' }).after(0, { kind: 'parry', attacker, target }).callOut;
  expect([callOut(1, 0)?.tone, callOut(0, 1)?.tone, callOut(1, 2)]).toEqual(['good', 'bad', null]);
});

test('a banner and the hint run out in play, and wait during a pause', () => {
  const { session, after } = watch({ mode: 'training' });
  after(0, { kind: 'ko', target: 1 });
  session.world.frozen = true;
  expect(after(60)).toMatchObject({ banner: { text: 'K.O.' }, hint: true });
  session.world.frozen = false;
  expect(after(60)).toMatchObject({ banner: null, hint: false });
});

test('the hint is in the way from the first blow that the player takes', () => {
  const { after } = watch({ mode: 'stock' });
  expect(after(0, { kind: 'hit', attacker: 0, target: 1 }).hintIsInTheWay).toBe(false);
  after(0, { kind: 'hit', attacker: 1, target: 0 });
  expect(after(1)).toMatchObject({ hint: true, hintIsInTheWay: true });
});

test("the hint is in the way once a Siege's enemy is near", () => {
  const { world, after } = inFight({ mode: 'siege' });
  const [you, ...others] = world.fighters;
  const standOff = (metres) => {
    for (const { position } of others) Object.assign(position, you.position, { x: you.position.x + metres });
    return after(0).hintIsInTheWay;
  };
  bringEnemy(world, world.rules.playerSlots, content.wavePlans[0].horde[0]);
  expect([standOff(11), standOff(9)]).toEqual([false, true]);
});

test('each fighter has a colour of their own, and stocks only when something is at stake', () => {
  const { fighters } = watch({ mode: 'stock', bots: '15', stocks: '2' }).after(0);
  expect(new Set(fighters.map(({ colour }) => colour)).size).toBe(16);
  expect(fighters[0]).toMatchObject({ you: true, stocks: 2, percent: 0, stamina: 1 });
  expect(watch({ mode: 'training' }).after(0).fighters[0].stocks).toBeNull();
});

test('percent goes from green through yellow to red', () => {
  const hues = [0, 75, 150, 999].map((percent) => Number(percentColour(percent).match(/\d+/)));
  expect(hues).toEqual([120, 60, 0, 0]);
});

test('a notice shows once however often it is given, and then goes', () => {
  const notices = new Notices();
  notices.add('Storage is full.');
  notices.add('Storage is full.');
  notices.update(2);
  expect(notices.shown.map(({ text }) => text)).toEqual(['Storage is full.']);
  notices.update(10);
  expect(notices.shown).toEqual([]);
});

test("the player's abilities are named, and count down to being ready", () => {
  const { world, after } = watch({ fighter: 'wisp' });
  const abilities = content.fighters[world.fighters[0].spec].abilities.map((at) => content.abilities[at]);
  const ticks = abilities[1].cooldownTicks / 2;
  world.fighters[0].readyTicks[1] = world.tick + ticks;
  expect(after(0).abilities.slice(0, 2)).toEqual([
    { name: abilities[0].name, icon: expect.any(String), readyFraction: 1, waitSeconds: 0 },
    { name: abilities[1].name, icon: expect.any(String), readyFraction: 0.5, waitSeconds: Math.ceil(ticks / 60) },
  ]);
});

test.each(['warden', 'wisp', 'fletch', 'fuse'])("no two of %s's abilities share an icon", (fighter) => {
  const icons = watch({ fighter })
    .after(0)
    .abilities.map(({ icon }) => icon);
  expect(icons).toEqual(Array(4).fill(expect.stringMatching(/^M/)));
  expect(new Set(icons).size).toBe(4);
});

test("a timed match shows its clock, everyone's points and the teams' totals, and calls time", () => {
  const { world, after } = watch({ mode: 'timed', minutes: '2', teams: '2', bots: '3' });
  Object.assign(world.fighters[0].score, { knockouts: 3, falls: 1 });
  world.fighters[2].score.knockouts = 1;
  expect(after(0).fighters.map(({ points }) => points)).toEqual([2, 0, 1, 0]);
  expect(after(0).standing).toMatchObject({ title: '2:00', urgent: false, teams: [{ total: 3 }, { total: 0 }] });
  world.fightTicks = 111 * 60;
  expect(after(0).standing).toMatchObject({ title: '0:09', urgent: true });
  world.fightTicks = 120 * 60;
  expect(after(0, { kind: 'over' }).banner.text).toBe('Time!');
  world.suddenDeath = true;
  expect(after(0, { kind: 'suddenDeath' }, { kind: 'count', amount: 3 })).toMatchObject({
    banner: { text: 'Sudden death' },
    standing: { title: 'Sudden death' },
  });
});

test('a free-for-all for stocks has neither clock nor teams', () => {
  expect(watch({ bots: '3' }).after(0).standing).toMatchObject({ title: '', teams: [] });
});

test('there is a warning for as long as the ground shakes, for whoever stands on it', () => {
  const { world, after } = inFight({ arena: 'sanctum' });
  const { position } = world.fighters[0];
  Object.assign(position, world.arena.whole.spawns.at(-1).position);
  world.fightTicks = crumbleTickOf(world, 1) - WARNING_TICKS - 1;
  expect(after(0).cue.title).toBe('');
  world.fightTicks += 1 + WARNING_TICKS / 2;
  expect(after(0).cue).toMatchObject({ title: 'The ground is falling', fraction: 0.5 });
  Object.assign(position, world.arena.whole.spawns[0].position);
  expect(after(0).cue.title).toBe('');
});

test("a Siege has cards for its defenders alone, and shows its wave and a champion's health", () => {
  const { world, after } = inFight({ mode: 'siege', allies: '1' });
  expect(after(0).fighters.map(({ limit }) => limit)).toEqual([150, 150]);
  expect(after(0).standing).toMatchObject({ title: 'Wave 1 of 8: The levy', detail: '8 enemies left', champion: '' });
  bringEnemy(
    world,
    9,
    content.fighters.findIndex(({ id }) => id === 'champion'),
  );
  world.fighters[9].health /= 4;
  expect(after(0).standing).toMatchObject({ champion: 'Champion', championHealth: 0.25 });
});

test('whoever is down, and their comrade, are told what to do and how far along it is', () => {
  const { world, after } = inFight({ mode: 'siege', allies: '1' });
  const [you, comrade] = world.fighters;
  Object.assign(comrade, { status: 'down', position: { ...you.position, x: you.position.x + 5 } });
  world.modeState.defenders[1].rallyTicks = 150;
  expect(after(0).cue).toMatchObject({ advice: 'Stand beside them to get them up.', fraction: 0.5 });
  comrade.position.x -= 4;
  expect(after(0).cue.advice).toMatch(/^Stay close/);
  Object.assign(you, { status: 'down', stocks: 0 });
  expect(after(0).cue).toMatchObject({ title: 'You are down', advice: expect.stringMatching(/only a comrade/) });
  expect(after(0).fighters[0]).toMatchObject({ down: true, eliminated: false });
});

test('a rest names its offers until one is taken, explains the one that the player stands at, and adds up the kit', () => {
  const { world, after } = inFight({ mode: 'siege' });
  const [you] = world.fighters;
  Object.assign(world.modeState, { resting: true, nextTicks: world.fightTicks + 600 });
  layOutOffers(world);
  const armour = content.armours[offersOf(world)[1].spec].name;
  you.position.y += 5;
  expect(after(0).standing.detail).toMatch(/in 10$/);
  expect(after(0).cue.title.split(' · ')).toEqual([expect.any(String), armour, expect.any(String)]);
  Object.assign(you.position, offersOf(world)[1].position);
  expect(after(0).cue).toMatchObject({ title: armour, advice: expect.stringMatching(/% of slash/) });
  world.modeState.defenders[0].armour = { slash: 0.6, pierce: 0.59, blunt: 0.6 };
  expect(after(0).cue.advice).toBe('Stops 0% of slash, 1% of pierce, 0% of blunt. Take it: {hand}.');
  Object.assign(world.modeState.defenders[0], {
    rewardedWave: world.modeState.wave,
    honing: 2,
    armour: { slash: 0.4, pierce: 0.35, blunt: 0 },
  });
  expect(after(0).cue).toMatchObject({
    title: 'Your kit',
    advice: 'Deals 20% more damage. Stops 40% of slash, 35% of pierce, 0% of blunt.',
  });
  world.modeState.resting = false;
  expect(after(0).cue.title).toBe('');
});

test('the cue names the item that the button would take, and none that is out of reach', () => {
  const titleAmong = (places) => {
    const { session, world, after } = inFight({ mode: 'training', arena: 'ring', bots: '0' });
    const { x, y, z } = world.fighters[0].position;
    for (const [id, aside] of Object.entries(places)) dropItem(world, id, { x: x + aside, y: y + 0.3, z });
    for (let tick = 0; tick < 60; tick++) session.advance(1 / 60, () => {});
    return after(0).cue.title;
  };
  expect([{ bomb: 1.1, mine: -0.5 }, { bomb: 1.9 }].map(titleAmong)).toEqual(['Mine', '']);
});

test("a tank is explained in the player's own keys, and then its line of fire is left clear", () => {
  const { world, after } = inFight({ mode: 'siege' });
  const [you] = world.fighters;
  const advice = () => adviceIn(after(0).cue.advice, { move: 'ZQSD', jump: 'J', fire: 'F' });
  const tank = parkTank(world, { position: you.position });
  expect(advice()).toBe('Jump onto it to board: J.');
  you.status = 'ride';
  you.vehicle = world.objects.indexOf(tank);
  tank.holder = you.id;
  expect([advice(), after(0).abilities]).toEqual(['Drive: ZQSD. Fire: F. Leave: J.', []]);
  world.tick += 600;
  expect(after(0).cue.title).toBe('');
  world.modeState.resting = true;
  layOutOffers(world);
  expect(advice()).toBe('Get out to take one: J.');
});

test('an offer that is taken, a wreck and a revival are called out to whoever had a part in them', () => {
  const { world, after } = inFight({ mode: 'siege', allies: '1' });
  layOutOffers(world);
  offersOf(world)[1].spec = 0;
  const said = (event) => after(9, event).callOut?.text;
  expect(said({ kind: 'reward', attacker: -1, target: 0, detail: 1 })).toBe(`${content.armours[0].name} taken`);
  expect(said({ kind: 'reward', attacker: -1, target: 1, detail: 1 })).toBeUndefined();
  expect(said({ kind: 'wreck', attacker: 0, target: 2, detail: 0 })).toBe('Tank wrecked');
  expect(said({ kind: 'rally', attacker: 0, target: 1 })).toBe('Revived!');
});

test('of a crowd out of view, only the attackers and the nearest in a few directions are pointed at', () => {
  const crowd = Array.from({ length: 60 }, (_, id) => ({
    bearing: id / 10 - 3,
    metres: 1 + id,
    team: id,
    alarming: id === 40,
  }));
  expect(pickTargets(crowd).map(({ team }) => team)).toEqual([40, 0, 2, 7]);
  expect(pickTargets([])).toEqual([]);
});
