import { expect, test } from 'vitest';
import { InputError } from '../../src/content/input-error.ts';
import { parseSave } from '../../src/match/expedition/save-format.ts';
import { checkSave, resumeRun, saveOf } from '../../src/match/expedition/saving.ts';
import { isValidWorld } from '../../src/match/frames/validation.ts';
import { content, explore, startRun } from '../support/expedition.js';

/** Two bots who have played to the first lair's camp, and shopped there. */
const { match, world, runUntil } = startRun({ allies: '1', level: '5', difficulty: '1', seed: '4', foe: 'wisp' }, 0);
runUntil(() => world.modeState.stop === 3 && world.modeState.voteEndTicks > 0, 20 * 3600);
const save = saveOf(world, match.seats);
const text = JSON.stringify(save);

function resumed(names, from = text) {
  const game = startRun({ allies: `${names.length - 1}`, seed: '99', foe: 'wisp' }, names.length);
  const seats = names.map((name) => ({ name, bot: false }));
  const absent = resumeRun(game.world, seats, parseSave(from));
  return { ...game, again: saveOf(game.world, seats, absent) };
}

test('a camp resumes with everything kept', () => {
  const [{ relics, spells, bought }] = save.heroes;
  expect([relics.length > 0, spells.length > 0, bought.length > 0]).toEqual([true, true, true]);
  const game = resumed(save.heroes.map(({ name }) => name));
  expect([game.again, isValidWorld(game.world)]).toEqual([save, true]);
});

test('each hero finds the kit of its name, one who is away is kept, and a newcomer is not left bare', () => {
  const [first, second] = save.heroes;
  const kitOf = ({ relics, embers, weapon }) => ({ relics, embers, weapon });
  expect(resumed([second.name]).again.heroes.map(kitOf)).toEqual([second, first].map(kitOf));
  const { heroes } = resumed(['Ann', first.name, 'Bo']).again;
  expect(heroes.map(kitOf)).toEqual([
    kitOf(second),
    kitOf(first),
    { relics: first.relics, embers: 0, weapon: 'daggers' },
  ]);
});

test('there is no save away from a camp', () => {
  expect(saveOf(explore('toll-house').world, match.seats)).toBeNull();
});

test.each([
  ['cut short', text.slice(0, 200), /not valid JSON/],
  ['from a later release', JSON.stringify({ version: 2, anything: [] }), /later release/],
  ['with a wrong figure', text.replace(/"stocks":\d/, '"stocks":-1'), /damaged: heroes.0.stocks/],
  ['of an unknown island', text.replace(save.route[0], 'atlantis'), /needs the island "atlantis"/],
  ['between two camps', JSON.stringify({ ...save, route: save.route.slice(0, 2) }), /does not lead to a camp/],
  ['of any size', ' '.repeat(100_000), /larger/],
])('a save %s is refused with its cause', (_, damaged, cause) => {
  expect(() => checkSave(content, parseSave(damaged))).toThrow(cause);
});

test('no changed character crashes a resume, or makes a world that is not valid', () => {
  for (let at = 0; at < text.length; at += 7) {
    const damaged = `${text.slice(0, at)}${'09"x,'[at % 5]}${text.slice(at + 1)}`;
    try {
      checkSave(content, parseSave(damaged));
    } catch (error) {
      expect(error).toBeInstanceOf(InputError);
      continue;
    }
    expect(isValidWorld(resumed(['Ann'], damaged).world)).toBe(true);
  }
});
