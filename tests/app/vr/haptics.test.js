import { expect, test } from 'vitest';
import { FEEL, feel } from '../../../src/app/vr/haptics.ts';
import { FLAWED, STRIKES } from '../../../src/app/vr/steel-haptics.ts';
import { eventCodec } from '../../../src/sim/events.ts';
import { LEFT, RIGHT } from '../../../src/sim/intent.ts';
import { FLAWS, MATERIALS, NONE } from '../../../src/sim/specs.ts';
import { MOVE_MODES } from '../../../src/sim/state/fighter.ts';
import { bout, FACE_TO_FACE } from '../../support/bout.js';

const PATTERNS = { ...FEEL, ...STRIKES, ...FLAWED };
const { world } = bout({ fighters: FACE_TO_FACE });

const [YOU, THEM] = [0, 1];
const byYou = { attacker: YOU, target: THEM, hand: RIGHT, guardHand: LEFT };
const atYou = { attacker: THEM, target: YOU, hand: RIGHT };

/** The names of the patterns in the left hand and in the right. */
function felt(event, you = YOU) {
  const names = [null, null];
  const nameOf = (pattern) => Object.keys(PATTERNS).find((name) => PATTERNS[name] === pattern);
  const hands = names.map((_, side) => ({ play: (pattern) => names.splice(side, 1, nameOf(pattern)) }));
  feel(hands, { world, you, events: [{ ...eventCodec.create(), ...event }] });
  return names;
}

test('no two things feel alike', () => {
  const rhythms = Object.values(PATTERNS)
    .filter(Boolean)
    .map(({ pulses }) => JSON.stringify(pulses));
  expect(new Set(rhythms).size).toBe(rhythms.length);
});

test.each([
  [{ kind: 'primed' }, 'woundUp'],
  [{ kind: 'heavy' }, 'turnedHeavy'],
  [{ kind: 'contact' }, 'touched'],
  [{ kind: 'hit' }, 'hit'],
  [{ kind: 'hit', heavy: true }, 'heavyHit'],
  [{ kind: 'block' }, 'wood'],
  [{ kind: 'block', guardHand: RIGHT }, 'steel'],
  ...MATERIALS.map((material, detail) => [{ kind: 'rebound', target: NONE, detail }, material]),
  ...FLAWS.slice(1).map((flaw) => [{ kind: flaw === 'ghostly' ? 'pass' : 'hit', flaw }, flaw]),
  [{ kind: 'parry' }, 'parried'],
  [{ kind: 'clash' }, 'clash'],
  [{ kind: 'guardBreak' }, 'guardBreak'],
])('your own %j is felt in the hand that struck', (event, name) => {
  expect(felt({ ...byYou, ...event })).toEqual([null, name]);
});

test.each(['block', 'parry', 'clash', 'guardBreak'])('a %s is felt in the hand that defended', (kind) => {
  expect(felt({ ...atYou, kind, guardHand: LEFT })).toEqual([kind, null]);
});

test('online, a blade that meets a guard is felt there at once, and one that touches the body waits for its verdict', () => {
  expect(felt({ ...atYou, kind: 'contact', guardHand: LEFT })).toEqual(['touched', null]);
  expect(felt({ ...atYou, kind: 'contact' })).toEqual([null, null]);
});

test('being hit is felt in both hands', () => {
  expect(felt({ ...atYou, kind: 'hit' })).toEqual(['struck', 'struck']);
});

test("nobody feels another's fight", () => {
  expect(felt({ ...byYou, kind: 'hit' }, 2)).toEqual([null, null]);
  expect(felt({ kind: 'heavy', attacker: THEM }, NONE)).toEqual([null, null]);
});

test('a cast and its release are felt in the casting hand, and what it hits only faintly', () => {
  const cast = { attacker: YOU, hand: LEFT, detail: 0 };
  expect(felt({ ...cast, kind: 'cast' })).toEqual(['casting', null]);
  expect(felt({ ...cast, kind: 'unleash' })).toEqual(['released', null]);
  expect(felt({ ...byYou, kind: 'hit', heavy: true, detail: 0 })).toEqual([null, 'hitAfar']);
  expect(felt({ ...byYou, kind: 'parry', detail: 0 })).toEqual([null, null]);
});

test('a ledge grab and a tech roll are felt in both hands, and letting go in neither', () => {
  const entering = (mode) => felt({ kind: 'mode', target: YOU, detail: MOVE_MODES.indexOf(mode) });
  expect([entering('hang'), entering('foot')]).toEqual([
    ['caughtHold', 'caughtHold'],
    [null, null],
  ]);
  expect(felt({ kind: 'tech', target: YOU })).toEqual(['rolled', 'rolled']);
});

test('boarding a tank and losing it are felt in both hands', () => {
  expect(felt({ ...atYou, kind: 'board' })).toEqual(['caughtHold', 'caughtHold']);
  expect(felt({ ...atYou, kind: 'wreck' })).toEqual(['knockedOut', 'knockedOut']);
});
