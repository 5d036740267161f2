// A take is a short scene that shows one move, ability or stance. The gallery films them, and tests measure them.
// It is `{ name, fighters, using, play(game), isOn(fighter) }`, and its performer is the first fighter.

import { lungeMetresOf } from '../../src/sim/combat/timeline.ts';
import { ABILITY_SLOTS, ACTIONS, HAND_ACTIONS, NONE, STANCES } from '../../src/sim/specs.ts';
import { bout, box, content, contentWith, strike, WEAPONS, weaponNamed } from './bout.js';
import { dropItem, giveItem } from './objects.js';

const stageWith = (pieces, zones = []) =>
  contentWith('assets/arenas/ring.json', (arena) =>
    Object.assign(arena, {
      pieces: [box([0, -0.5, -6], [12, 1, 24]), ...pieces],
      zones,
      crumbles: [],
      spawns: [{ at: [-1, 0, 4] }, { at: [1, 0, 4] }],
      killRadius: 400,
    }),
  );

const wall = (metres) => box([0, metres / 2, -2.5], [1.4, metres, 3]);
export const OPEN = stageWith([]);
const LEDGE = stageWith([wall(3.6)]);
const LADDER = stageWith([wall(4)], [{ kind: 'ladder', look: 'ladder', centre: [0, 2, -0.7], size: [1, 4, 0.6] }]);
const POOL = stageWith([], [{ kind: 'water', look: 'water', centre: [0, 1, -4], size: [4, 2, 12] }]);

/** A sprint takes a run-up, and its moves close the rest of the way. */
const RUN_UP_METRES = 5.6;
/** An attack in the air is made on the way down, at this height. */
const AIR_METRES = { airLight: 1, airHeavy: 2.9 };

/** How far away an opponent stands for an action to land. */
export function rangeOf(weapon, action) {
  if (action.startsWith('sprint')) return RUN_UP_METRES;
  if (action === 'bash') return 1.3;
  return weapon.reachMetres + 0.45 + lungeMetresOf(content.moves[weapon.offence.actions[action]]);
}

const knownFor = (weapon) => content.roster.find((spec) => content.weapons[spec.weapon] === weapon)?.id;
const performer = (weapon, fighter = knownFor(weapon)) => ({ at: [0, 0, 0], weapon: weapon.id, fighter });
export const dummyAt = (metres) => ({ at: [0, 0, -metres], yaw: Math.PI });

/** Plays a take, and calls `watch(world, isOn)` after each tick. */
export function perform({ fighters, using = OPEN, play, isOn }, watch) {
  const game = bout({ fighters, using, afterTick: (world) => watch(world, isOn(world.fighters[0])) });
  game.run(8);
  play(game);
  return game;
}

function strikeFromTheAir({ me, run }, action) {
  Object.assign(me.state, { grounded: false });
  me.state.position.y = AIR_METRES[action];
  run(8);
  me.tap(action === 'airLight' ? 'light' : 'heavy');
  run(90);
}

const holdHand =
  (ticks) =>
  ({ me, run }) => {
    me.hold('hand');
    run(ticks);
    me.release('hand');
    run(110);
  };

function carrying(id) {
  return (game) => {
    giveItem(game.world, game.me.state, id);
    holdHand(1)(game);
  };
}

/** How each of the hand button's moves comes about, and how far off the dummy stands for it. */
const HAND_SCENES = {
  grab: [1.5, holdHand(1)],
  hurl: [1.5, holdHand(1)],
  throw: [6, holdHand(20)],
  offThrow: [6, carrying('bomb')],
  eat: [6, carrying('fruit')],
  stoop: [
    6,
    (game) => {
      dropItem(game.world, 'fruit', { x: 0, y: 0.3, z: -0.8 });
      game.run(40);
      holdHand(1)(game);
    },
  ],
  pass: [
    6,
    (game) => {
      game.me.hold('guard');
      game.run(10);
      holdHand(1)(game);
    },
  ],
};

/** Twin weapons throw the second one first. */
export const handTakes = (weapons = WEAPONS) =>
  weapons.flatMap((weapon) =>
    Object.entries(HAND_SCENES)
      .filter(([action]) => action !== 'throw' || !content.weapons[weapon.offence.offHand].offence)
      .map(([action, [metres, play]]) => ({
        name: `${weapon.id}/${action}`,
        fighters: [performer(weapon), dummyAt(metres)],
        play,
        isOn: (fighter) => fighter.action.move === weapon.offence.actions[action],
      })),
  );

function takesOfWeapon(weapon, fighter) {
  const takeOf = (move, action, metres) => ({
    name: `${weapon.id}/${content.moves[move].id}`,
    fighters: [performer(weapon, fighter), dummyAt(metres)],
    play: (game) => (action in AIR_METRES ? strikeFromTheAir(game, action) : strike(game, action)),
    isOn: ({ action }) => action.move === move,
  });
  const { actions } = weapon.offence;
  const followUps = [];
  for (let move = content.moves[actions.light].chainsTo; move !== NONE; move = content.moves[move].chainsTo) {
    if (move === actions.light || followUps.includes(move)) break;
    followUps.push(move);
  }
  const [light, ...others] = ACTIONS.filter((action) => !HAND_ACTIONS.includes(action)).map((action) =>
    takeOf(actions[action], action, rangeOf(weapon, action)),
  );
  return [light, ...followUps.map((move) => takeOf(move, 'combo', rangeOf(weapon, 'light') - 0.2)), ...others];
}

export const moveTakes = ({ fighter } = {}) => WEAPONS.flatMap((weapon) => takesOfWeapon(weapon, fighter));

const DUMMY_METRES = { primary: 2.6, secondary: 2.4, recovery: 1, ultimate: 3.1 };

export function abilityTakes({ weapon } = {}) {
  return content.roster.flatMap((spec) => {
    const weapons = weapon === 'all' ? WEAPONS : [weaponNamed(weapon) ?? content.weapons[spec.weapon]];
    return ABILITY_SLOTS.flatMap((button, slot) => {
      const ability = content.abilities[spec.abilities[slot]];
      return weapons.map((held) => ({
        name: `${spec.id}/${ability.id}/${held.id}`,
        fighters: [performer(held, spec.id), dummyAt(DUMMY_METRES[button])],
        play({ me, run }) {
          me.state.readyTicks.fill(0);
          me.tap(button);
          run(140);
        },
        isOn: ({ action }) => action.slot === slot,
      }));
    });
  });
}

const holding = (button, ticks, forward) => (game) => {
  game.me.steer(0, forward);
  game.me.hold(button);
  game.run(ticks);
};

function jump({ me, run }) {
  me.tap('jump');
  run(60);
}

const forced = (state, ticks) => (game) => {
  Object.assign(game.me.state, state);
  game.run(ticks);
};

function launch({ me, run }, techs) {
  Object.assign(me.state, { status: 'hitstun', statusTicks: 50, grounded: false });
  me.state.position.y = techs ? 0.2 : 2.5;
  if (techs) me.tap('dash');
  run(50);
}

function catchLedge({ me, run, runUntil }) {
  Object.assign(me.state, { grounded: false });
  Object.assign(me.state.position, { y: 2.9, z: -0.6 });
  runUntil(() => me.state.motor.mode === 'hang');
  run(40);
  me.steer(0, 1);
  runUntil(() => me.state.motor.mode === 'foot');
}

function swim({ me, run }) {
  Object.assign(me.state, { grounded: false });
  me.state.position.y = 0.85;
  me.steer(0, 1);
  run(72);
}

function grapple({ me, run }) {
  me.tap('recovery');
  run(60);
}

const grappler = content.roster.find(({ abilities }) =>
  content.abilities[abilities[ABILITY_SLOTS.indexOf('recovery')]].parts.some(({ mode }) => mode === 'grapple'),
);

const inMood = (mood, forward) => (game) => {
  game.me.intent.mood = mood;
  holding('strafe', 40, forward)(game);
};

/** How to get into each stance. */
const SCENES = {
  ready: { play: ({ run }) => run(90) },
  sprint: { play: holding('sprint', 50, 1) },
  rise: { play: jump },
  fall: { play: jump },
  dash: { play: holding('dash', 20, 1) },
  guard: { play: holding('guard', 40, 0.5) },
  flinch: { play: forced({ status: 'hitstun', statusTicks: 26 }, 26) },
  launched: { play: (game) => launch(game, false) },
  stagger: { play: forced({ status: 'stagger', statusTicks: 45 }, 45) },
  victory: {
    play({ world, me, run }) {
      Object.assign(world, { phase: 'over', winner: me.state.team });
      run(40);
    },
  },
  roll: { play: (game) => launch(game, true) },
  hang: { using: LEDGE, play: catchLedge },
  climb: { using: LEDGE, play: catchLedge },
  ladder: { using: LADDER, play: holding('strafe', 50, 1) },
  swim: { using: POOL, play: swim },
  grapple: { fighter: grappler.id, play: grapple },
  crouch: { play: holding('crouch', 50, 1) },
  down: { play: forced({ status: 'down' }, 60) },
  warCry: { play: inMood('warCry', 0) },
  wavering: { play: inMood('wavering', -0.5) },
  fleeing: { play: inMood('fleeing', 1) },
};

export const stanceTakes = ({ fighter } = {}) =>
  WEAPONS.flatMap((weapon) =>
    STANCES.map((stance) => ({
      ...SCENES[stance],
      name: `${weapon.id}/${stance}`,
      fighters: [performer(weapon, SCENES[stance].fighter ?? fighter)],
      isOn: ({ animator }) => animator.animation === weapon.offence.stances[stance],
    })),
  );
