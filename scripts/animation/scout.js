// Plays bot matches and picks the best few seconds, so that the animation can be made again whenever the rules change.
import { loadContent } from '../../src/content/index.ts';
import { createMatch } from '../../src/match/match.ts';
import { parseSetup } from '../../src/match/setup.ts';
import { playOut } from '../../src/match/simulate.ts';
import { writeReplay } from '../../src/replay/file.ts';
import { Recorder } from '../../src/replay/recorder.ts';
import { NONE } from '../../src/sim/specs.ts';
import { bestShot } from './shots.js';

const MATCH = { arena: 'ring', fighter: 'warden', foe: 'fuse', level: '5', stocks: '3' };
const FILM_TICKS = 420;
/** The film runs on for this long after the knockout. */
const AFTERMATH_TICKS = 36;
/** How long before the last blow the camera may cut, and how long its victim may fly. */
const LEAD_TICKS = [70, 100, 130];
const FLIGHT_TICKS = 100;
/** By then, nobody is still pale from a respawn. */
const SETTLED_TICKS = 300;

const content = loadContent();

function play(seed, record = false) {
  const setup = { ...parseSetup(content, MATCH), seed, spectate: true };
  const match = createMatch(content, setup);
  const { world } = match;
  const recorder = record ? new Recorder({ ...match, you: NONE }, 'local', setup) : null;
  const take = { seed, world, recorder, events: [], places: [] };
  playOut(match, () => {
    recorder?.stepped(match.intents);
    take.events.push(...structuredClone(world.events));
    take.places[world.tick] = world.fighters.map(({ position }) => ({ ...position }));
  });
  return take;
}

/** Each way to film a knockout that follows a heavy, with a parry before it. */
function filmsOf(take, ko, aspect) {
  const to = ko.tick + AFTERMATH_TICKS;
  const from = to - FILM_TICKS;
  const before = take.events.filter(({ tick }) => tick >= from && tick < ko.tick);
  const blow = before.findLast(({ kind, target }) => kind === 'hit' && target === ko.target);
  const isClean = !take.events.some(
    ({ kind, tick }) => ['ko', 'respawn', 'fight'].includes(kind) && tick > from - SETTLED_TICKS && tick < ko.tick,
  );
  if (!isClean || !take.places[to] || !blow?.heavy || ko.tick - blow.tick > FLIGHT_TICKS) return [];
  if (!before.some(({ kind }) => kind === 'parry')) return [];
  return LEAD_TICKS.map((lead) => {
    const cut = blow.tick - lead;
    const shots = [bestShot(take, { from, to: cut }, aspect), bestShot(take, { from: cut, to, blow }, aspect)];
    return { seed: take.seed, shots, worth: shots[0].worth + shots[1].worth };
  });
}

/** The best of the matches with these seeds: its seed, its shots, and its replay. */
export async function scout(seeds, aspect) {
  const films = seeds.flatMap((seed) => {
    const take = play(seed);
    return take.events.filter(({ kind }) => kind === 'ko').flatMap((ko) => filmsOf(take, ko, aspect));
  });
  if (films.length === 0)
    throw new Error('No match has a parry, a heavy and a knockout close together. Try other seeds.');
  const best = films.reduce((most, film) => (film.worth > most.worth ? film : most));
  return { ...best, replay: await writeReplay(play(best.seed, true).recorder.take()) };
}
