// A lazy leader of an Expedition, who walks, takes and votes by the real controls of one device, and leaves most of the
// fighting to its companions. It sees only `window.clangor.snapshot()`, and knows the islands as one who had been there would.

import { saveOf } from '../../../src/match/expedition/saving.ts';
import { vec3 } from '../../../src/sim/math/vec3.ts';
import { waysTo } from '../../../src/sim/modes/expedition/chart.ts';
import { give } from '../../../src/sim/modes/expedition/gifts.ts';
import { BODY, createContact, dropToGround } from '../../../src/sim/movement/collision.ts';
import { content, indexIn, startRun } from '../../support/expedition.js';
import { takePointer } from './desk.js';
import { choose } from './headset.js';
import { CHOP, holding, pitch } from './motion.js';

const CELL_METRES = 0.5;
const STEP_METRES = 0.36;
const SKY_METRES = 40;
const NEIGHBOURS = [-1, 0, 1]
  .flatMap((x) => [-1, 0, 1].map((z) => [x, z]))
  .sort((a, b) => Math.hypot(...a) - Math.hypot(...b));

const cellOf = (x, z) => [Math.round(x / CELL_METRES), Math.round(z / CELL_METRES)];

/** By cell, the next one on a walk to the island's exit that needs no jump and keeps off edges. */
function pathsOn({ whole, exit }) {
  const contact = createContact();
  const heights = new Map();
  const heightAt = (x, z, radius) => {
    const key = `${x},${z},${radius}`;
    const above = vec3(x * CELL_METRES, SKY_METRES, z * CELL_METRES);
    if (!heights.has(key))
      heights.set(key, SKY_METRES - dropToGround(whole, above, 2 * SKY_METRES, { ...BODY, radius }, contact));
    return heights.get(key);
  };
  const isSafe = (x, z) =>
    NEIGHBOURS.every(([dx, dz]) => Math.abs(heightAt(x + dx, z + dz, 0) - heightAt(x, z, 0)) < 1);
  const queue = [cellOf(exit.position.x, exit.position.z)];
  const next = new Map([[`${queue[0]}`, queue[0]]]);
  for (const [x, z] of queue) {
    for (const [dx, dz] of NEIGHBOURS) {
      const cell = [x + dx, z + dz];
      if (next.has(`${cell}`) || !isSafe(...cell)) continue;
      if (Math.abs(heightAt(...cell, BODY.radius) - heightAt(x, z, BODY.radius)) > STEP_METRES) continue;
      next.set(`${cell}`, [x, z]);
      queue.push(cell);
    }
  }
  return next;
}

const charts = new Map();
const chartOf = (island) => charts.get(island) ?? charts.set(island, pathsOn(content.islands[island])).get(island);

function isWalkable(island) {
  const { x, z } = content.islands[island].landing.position;
  return chartOf(island).has(`${cellOf(x, z)}`);
}

/** The first seed whose first region can be crossed on foot, with the way to take at each stop. */
export function walkableRun(stops = 4) {
  for (let seed = 1; seed < 200; seed++) {
    const ways = Array.from({ length: stops }, (_, stop) =>
      waysTo(content, seed, stop).findIndex(({ island }) => isWalkable(island)),
    );
    if (!ways.includes(-1))
      return { seed, ways, islands: ways.map((way, stop) => waysTo(content, seed, stop)[way].island) };
  }
  throw new Error('no seed has a first region that can be crossed on foot');
}

/** A save at a stop's camp, as JSON text. `dress` may first change the run. */
export function savedAt(stop, values = {}, dress = () => {}, island = undefined) {
  const run = startRun(values);
  run.skipTo(stop, island);
  dress(run);
  return JSON.stringify(saveOf(run.world, run.match.seats));
}

/** Gives the first hero something of everything, and leaves the last place on its belt empty. */
export function dressWell({ world, you }) {
  const gifts = {
    item: ['fruit', 'bomb', 'tonic'].map((id) => indexIn(content.items, id)),
    spell: content.schools[0].spells,
    relic: ['flint-guard', 'hare-foot', 'smoke-pearl'].map((id) => indexIn(content.relics, id)),
    armour: [0],
    honing: [2],
    embers: [90],
  };
  for (const [kind, values] of Object.entries(gifts)) for (const value of values) give(world, you, { kind, value });
}

/** For `init`: what the browser has stored before the first visit. */
export const storing = (...saves) =>
  `() => { if (!localStorage.visited) ${JSON.stringify(saves)}.forEach((save, at) => localStorage['clangor.run.' + (at + 1)] = save); localStorage.visited = 1; }`;

export const storedSaves = (game) =>
  game.page.evaluate(() =>
    Object.keys(localStorage)
      .filter((key) => key.startsWith('clangor.run.'))
      .sort((a, b) => a.length - b.length || a.localeCompare(b))
      .map((key) => localStorage[key]),
  );

async function clickButton(game, name, how) {
  const button = game.page.getByRole('button', { name, exact: true });
  await game.stepUntil(name, () => button.isVisible(), 2);
  await button[how]();
}

export async function goOn(game) {
  const how = (await game.snapshot()).device === 'touch' ? 'tap' : 'click';
  for (const name of ['Expedition', 'Continue']) await clickButton(game, name, how);
  await game.reach('fight');
}

/** Opens the game with a saved run, and goes on with it from the title. */
export async function resume(open, save, { init = () => {}, ...options } = {}) {
  const game = await open('', {
    settings: { welcomed: true },
    ...options,
    init: `(rig) => { (${storing(save)})(); (${init})(rig); }`,
  });
  await goOn(game);
  return game;
}

/** Each way of playing has `press` for a menu's button, `steer` in eighths of a turn to the right of the view or null, `take` and `strike`. */
export function byKeys(game) {
  const { keyboard, mouse } = game.page;
  let held = [];
  return {
    press: (name) => clickButton(game, name, 'click'),
    async ready() {
      if (await game.page.locator('.prompt').isVisible()) await takePointer(game);
    },
    async steer(eighths) {
      const wanted = eighths === null ? [] : [...['W', 'WD', 'D', 'SD', 'S', 'SA', 'A', 'WA'][eighths]];
      for (const key of held) if (!wanted.includes(key)) await keyboard.up(`Key${key}`);
      for (const key of wanted) if (!held.includes(key)) await keyboard.down(`Key${key}`);
      held = wanted;
    },
    take: () => keyboard.press('Tab'),
    async strike() {
      await mouse.down();
      await mouse.up();
    },
  };
}

export function byTouch(game) {
  const thumb = { id: 1, x: 110, y: 130 };
  let tilt = null;
  return {
    press: (name) => clickButton(game, name, 'tap'),
    async steer(eighths) {
      if (eighths === tilt) return;
      if (tilt === null) await game.touch('touchStart', thumb);
      const radians = (eighths * Math.PI) / 4;
      if (eighths === null) await game.touch('touchEnd');
      else
        await game.touch('touchMove', {
          id: 1,
          x: thumb.x + 70 * Math.sin(radians),
          y: thumb.y - 70 * Math.cos(radians),
        });
      tilt = eighths;
    },
    take: () => game.page.getByRole('button', { name: 'Hand', exact: true }).tap(),
    strike: () => game.page.getByRole('button', { name: 'Light', exact: true }).tap(),
  };
}

const REACHING = { left: [-0.15, 1.2, -0.15, ...pitch(0)] };

export function inHeadset(game) {
  let chops = 0;
  return {
    press: (name) => choose(game, name),
    ready: () => game.perform(holding(0.1)),
    steer: (eighths) =>
      game.tilt('left', ...[Math.sin, Math.cos].map((part) => (eighths === null ? 0 : part((eighths * Math.PI) / 4)))),
    async take() {
      await game.perform(holding(0.1, REACHING));
      await game.squeeze('left');
      await game.step(6);
      await game.squeeze('left', 0);
      await game.perform(holding(0.05));
    },
    /** A chop takes 180 frames, so only the first few are made. */
    strike: async () => chops++ < 4 && game.perform(CHOP),
  };
}

const level = (a, b) => Math.hypot(a[0] - b[0], a[2] - b[2]);
const eighthsTo = ({ viewYaw }, from, to) =>
  ((Math.round((viewYaw - Math.atan2(from[0] - to[0], from[2] - to[2])) / (Math.PI / 4)) % 8) + 8) % 8;

export function leaderOf(game, hands) {
  const selfIn = ({ fighters, you }) => fighters.find(({ id }) => id === you);
  const kindsIn = (snapshot, kind) => snapshot.objects.filter((object) => object.kind === kind);

  /** A few cells along the island's path, or straight at a goal that is near. */
  function waypoint(island, from, goal) {
    const chart = island === undefined || level(from, goal) < 5 ? null : chartOf(island);
    let cell = cellOf(from[0], from[2]);
    if (chart && !chart.has(`${cell}`)) {
      const metresTo = ([x, z]) => Math.hypot(x - cell[0], z - cell[1]);
      cell = [...chart.values()].reduce((best, each) => (metresTo(each) < metresTo(best) ? each : best));
    } else for (let ahead = 0; chart && ahead < 3; ahead++) cell = chart.get(`${cell}`);
    return chart ? [cell[0] * CELL_METRES, 0, cell[1] * CELL_METRES] : goal;
  }

  /** Plays until `isDone(snapshot)`. With no enemy at hand it makes for `goalOf(snapshot)`, and there calls `arrive`. */
  async function play(what, { isDone, goalOf = () => null, arrive, island, seconds = 600 }) {
    const { tick: first } = await game.snapshot();
    for (let snapshot = await game.snapshot(); !isDone(snapshot); snapshot = await game.snapshot()) {
      const { position, team } = selfIn(snapshot);
      if (snapshot.phase !== 'fight' || snapshot.tick > first + 60 * seconds)
        throw new Error(
          `${what} failed on tick ${snapshot.tick}: ${snapshot.phase}, at ${position}\n${game.faults.join('\n')}`,
        );
      const foe = snapshot.fighters.find((each) => each.team !== team && level(each.position, position) < 1.8);
      const goal = goalOf(snapshot);
      const metres = goal && !foe ? level(position, goal) : 0;
      await hands.steer(metres > 0.45 ? eighthsTo(snapshot, position, waypoint(island, position, goal)) : null);
      if (foe) await hands.strike();
      else if (goal && metres <= 0.45) await arrive?.();
      await game.step(metres > 0.45 ? 1 : 3, { hz: metres > 0.45 && metres < 2 ? 15 : 5 });
    }
    await hands.steer(null);
  }

  /** Goes to the offer that `pick(objects)` gives, and takes it or votes for it until an event of that `kind` follows. */
  async function take(pick, kind, island) {
    const { tick } = await game.snapshot();
    await play(`taking an offer for a ${kind}`, {
      island,
      goalOf: ({ objects }) => pick(objects)?.position,
      arrive: hands.take,
      isDone: ({ events, you }) =>
        events.some((event) => event.tick > tick && event.kind === kind && (event.target ?? you) === you),
    });
  }

  const nth =
    (kind, at = 0) =>
    (objects) =>
      objects.filter((object) => object.kind === kind).at(at);
  return {
    play,
    take,
    nth,
    goTo: (pick) =>
      play('a walk', {
        goalOf: ({ objects }) => pick(objects).position,
        isDone: (snapshot) => level(selfIn(snapshot).position, pick(snapshot.objects).position) < 1,
      }),
    /** Breaks camp, or makes a scene's last choice, which never has a price. */
    setOut: () => take((objects) => nth('onward')(objects) ?? nth('choice', -1)(objects), 'explore'),
    awaitGates: () => play('the fight', { isDone: (snapshot) => kindsIn(snapshot, 'gate').length > 0 }),
    leaveBy: (way, island, until = 'arrive') => take(nth('gate', way), until, island),
  };
}
