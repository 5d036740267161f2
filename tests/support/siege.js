// A Siege whose defenders a test works like puppets, against enemies who think for themselves.
import { ASSET_FILES, loadContent } from '../../src/content/index.ts';
import { advanceMatch, entrantOf, openMatch } from '../../src/match/match.ts';
import { worldFor } from '../../src/match/rules.ts';
import { parseSetup } from '../../src/match/setup.ts';
import { enter } from '../../src/sim/rules/roster.ts';
import { isInArena } from '../../src/sim/state/fighter.ts';
import { FLOOR } from './bout.js';

const SPAWNS = [
  { at: [0, 0, 3], copies: 8 },
  { at: [0, 0, 10], copies: 4 },
];

/** The shipped content on an open field, with `files` laid over it. A function edits the asset that is there. */
export function siegeContent(files = {}, pieces = [FLOOR]) {
  const all = { ...ASSET_FILES };
  const ring = (arena) => ({ ...arena, pieces, spawns: SPAWNS, killRadius: 150 });
  for (const [name, asset] of Object.entries({ 'arenas/ring': ring, ...files })) {
    const file = `assets/${name}.json`;
    all[file] = JSON.stringify(typeof asset === 'function' ? asset(JSON.parse(all[file])) : asset);
  }
  // The other arenas take most of the time that loading does.
  for (const file of Object.keys(all))
    if (file.startsWith('assets/arenas/') && !file.includes('ring')) delete all[file];
  return loadContent(all);
}

/** Content whose horde is all of one kind: an average swordsman, but for `changes`. */
export function hordeOf({ stats, traits, ...changes } = {}, pieces = undefined) {
  const kind = {
    name: 'Trial',
    role: 'For a test',
    faction: 'host',
    body: 'warden',
    weapon: 'sword',
    temperament: 'knight',
  };
  return siegeContent(
    {
      'enemies/trial': { ...kind, stats, traits, strikesFallenTicks: 0, ...changes },
      'sieges/siege': (plan) => ({ ...plan, horde: ['trial'] }),
    },
    pieces,
  );
}

export function siege({ using, horde = 0, defenders = [[0, 0, 0]], seed = 1, stocks = 3, minds = true }) {
  const world = worldFor(
    using,
    parseSetup(using, { mode: 'siege', stocks: `${stocks}` }),
    defenders.length,
    seed,
    horde,
  );
  const match = openMatch(using, world);
  world.phase = 'fight';
  if (!minds) match.players.fill({ kind: 'person' });
  for (const [id, [x, y, z]] of defenders.entries()) {
    enter(world, id, entrantOf(using, 0, 'warden', 'sword'), { position: { x, y, z }, yaw: 0 });
  }
  const log = [];
  const game = {
    match,
    world,
    me: world.fighters[0],
    controls: match.intents[0].controls,
    enemies: () => world.fighters.slice(defenders.length).filter(isInArena),
    mindOf: ({ id }) => match.players[id].bot.mind,
    events: (...kinds) => log.filter(({ kind }) => kinds.includes(kind)),
    run(ticks, before) {
      for (let tick = 0; tick < ticks; tick++) {
        before?.(tick);
        advanceMatch(match);
        log.push(...world.events);
      }
    },
    /** Keeps the first defender on its spot and unhurt, however it is struck. */
    pin() {
      game.me.percent = 0;
      Object.assign(game.me.position, { x: defenders[0][0], z: defenders[0][2] });
    },
  };
  game.run(1);
  return game;
}
