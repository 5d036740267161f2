import { expect, test } from 'vitest';
import { loadContent } from '../../src/content/index.ts';
import { LocalSession } from '../../src/host/local-session.ts';
import { parseSetup } from '../../src/host/setup.ts';
import { eventCodec } from '../../src/sim/events.ts';
import { percentColour } from '../../src/ui/hud.ts';
import { HudReader } from '../../src/ui/hud-reader.ts';
import { Notices } from '../../src/ui/notices.ts';

const content = loadContent();

function watch(values) {
  const session = new LocalSession(content, parseSetup(content, values));
  const { world, seats, you } = session;
  const reader = new HudReader();
  const after = (seconds, ...events) => {
    reader.update(
      { world, seats, you, events: events.map((event) => ({ ...eventCodec.create(), ...event })) },
      seconds,
    );
    return reader.hud;
  };
  return { session, reader, after };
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

test('each fighter has a colour of their own, and stocks only when something is at stake', () => {
  const { fighters } = watch({ mode: 'stock', bots: '7', stocks: '2' }).after(0);
  expect(new Set(fighters.map(({ colour }) => colour)).size).toBe(8);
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
