import { afterEach, expect, test, vi } from 'vitest';
import { Blasts } from '../../src/render/abilities/blasts.ts';
import { GLINT_METRES } from '../../src/render/effects/effects.ts';
import { Flashes } from '../../src/render/effects/flashes.ts';
import { Particles } from '../../src/render/effects/particles.ts';
import { Actor } from '../../src/render/figures/actor.ts';
import { MatchView } from '../../src/render/match-view.ts';
import { emit } from '../../src/sim/events.ts';
import { FLAT, startSession } from './viewing.js';

const HERTZ = 30;

afterEach(() => vi.restoreAllMocks());

/** Watches what the real view lights up, and returns the frames on which a flash began. */
function flashesIn(session, seconds, options, beforeFrame = () => {}, speed = 1) {
  const view = new MatchView(session.world);
  const found = { frames: [], hits: 0, kinds: new Set() };
  let frame = 0;
  const note = (kind) => {
    found.kinds.add(kind);
    if (!(frame - found.frames.at(-1) <= 1)) found.frames.push(frame);
  };
  const after = (type, method, look) => {
    const original = type.prototype[method];
    vi.spyOn(type.prototype, method).mockImplementation(function (...given) {
      original.apply(this, given);
      look(...given);
    });
  };
  after(Actor, 'strike', () => note('body'));
  after(Blasts, 'begin', ({ volume }) => volume.heat > 0 && note('blast'));
  after(Particles, 'emit', ({ shape, count, radiusMetres }, _colour, _at, _way, scale) => {
    if (shape === 'star' && count === 1 && radiusMetres[0] * scale > GLINT_METRES + 1e-6) note('star');
    if (shape === 'shard' && radiusMetres[0] > 0.5) note('column');
  });
  for (; frame < seconds * HERTZ; frame++) {
    session.advance(speed / HERTZ, () => {});
    beforeFrame();
    found.hits += session.events.filter(({ kind }) => kind === 'hit').length;
    view.update(session, speed / HERTZ, { ...FLAT, ...options }, 1 / HERTZ);
  }
  return found;
}

const mostInASecond = (frames) => Math.max(...frames.map((a) => frames.filter((b) => b >= a && b < a + HERTZ).length));

test('a brawl of 16, played at double speed, flashes three times a second and no more', () => {
  const session = startSession({ mode: 'timed', bots: '15', foe: 'any', level: '5', seed: '1' }, true);
  const { frames, hits, kinds } = flashesIn(session, 8, {}, undefined, 2);
  expect(hits).toBeGreaterThan(2 * frames.length);
  expect([...kinds]).toEqual(expect.arrayContaining(['blast', 'body', 'star']));
  expect(mostInASecond(frames)).toBe(3);
});

test.each([
  [false, 'hit', 3],
  [true, 'hit', 0],
  [false, 'ko', 3],
  [true, 'ko', 0],
])('with reduced motion %s, a %s on every frame flashes %i times in a second', (still, kind, count) => {
  const session = startSession();
  const strike = () => session.events.push(emit(session.world, kind, 0, 1));
  expect(flashesIn(session, 1, { still }, strike).frames).toHaveLength(count);
});

test.each(['stale', 'crowding', 'flagging'])('a %s hit does not flash like one that counts', (flaw) => {
  const session = startSession();
  const strike = () => session.events.push(Object.assign(emit(session.world, 'hit', 0, 1), { flaw }));
  expect(flashesIn(session, 1, {}, strike).frames).toEqual([]);
});

test("other people's blows leave flashes for the player's own", () => {
  const flashes = new Flashes();
  const hitBy = (attacker) => {
    flashes.update({ you: 0, events: [{ kind: 'hit', attacker, target: 2 }] }, 0.1, false);
    return flashes.allowed;
  };
  expect([1, 1, 1, 0, 1, 0, 0].map(hitBy)).toEqual([true, false, false, true, false, true, false]);
});
