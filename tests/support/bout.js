// A world with no bots and no page, whose fighters a test works like puppets.

import { readFrame } from '../../src/content/clip.ts';
import { ASSET_FILES, loadContent } from '../../src/content/index.ts';
import { entrantOf } from '../../src/match/match.ts';
import { openWorld, worldFor } from '../../src/match/rules.ts';
import { parseSetup } from '../../src/match/setup.ts';
import { Button, createIntent } from '../../src/sim/intent.ts';
import { isSprinting } from '../../src/sim/movement/steering.ts';
import { enter } from '../../src/sim/rules/roster.ts';
import { weaponOf } from '../../src/sim/state/world.ts';
import { step } from '../../src/sim/step.ts';
import { AT_EASE } from '../browser/rig/motion.js';
import { poseAt } from './poses.js';

export const content = loadContent();

export const WEAPONS = content.weapons.filter(({ offence }) => offence !== null);

export const weaponNamed = (id) => content.weapons.find((weapon) => weapon.id === id);

/** One of the sword's moves. */
export const moveNamed = (id) =>
  content.moves.slice(weaponNamed('sword').offence.actions.light).find((move) => move.id === id);

/** The shipped content, with one asset changed by `edit`. */
export function contentWith(file, edit) {
  const data = JSON.parse(ASSET_FILES[file]);
  edit(data);
  return loadContent({ ...ASSET_FILES, [file]: JSON.stringify(data) });
}

export const box = (centre, size, yaw = 0) => ({ shape: 'box', centre, size, yaw, look: 'flagstones' });
export const FLOOR = box([0, -1, 0], [200, 2, 200]);

/** Content whose ring has these fields in place of its own. Unless they say otherwise, the void and the spawns are far away. */
export const contentWithTerrain = ({ pieces, ...fields }) =>
  contentWith('assets/arenas/ring.json', (arena) => {
    const spawns = [{ at: [299, 0, 0] }, { at: [301, 0, 0] }];
    const ledge = fields.spawns ? [] : [box([300, -1, 0], [4, 2, 4])];
    Object.assign(arena, { spawns, killRadius: 400, killHeight: -200, ...fields, pieces: [...pieces, ...ledge] });
  });

export const contentWithArena = (...pieces) => contentWithTerrain({ pieces });

const bared = (using) => ({
  ...using,
  fighters: using.fighters.map((spec) => ({ ...spec, armour: { slash: 0, pierce: 0, blunt: 0 } })),
});

/** An open field on which nobody wears armour, so that a blow does exactly what its move says. */
export const field = bared(contentWithArena(FLOOR));

/** Two fighters who face each other at the dummy's distance. */
export const FACE_TO_FACE = [{ at: [0, 0, 0] }, { at: [0, 0, -1.1], yaw: Math.PI }];

/** Puts on a headset, with whichever of `head`, `left` and `right` differ from standing at ease. */
export function wear(intent, poses) {
  const { head, left, right } = { ...AT_EASE, ...poses };
  intent.vr = true;
  readFrame(intent.tracking, [0, ...head, ...left, ...right]);
}

/** The gallery puts other fighters and a pack's models into the tests' scenes. */
export const casting = { fighter: 'warden', dress: (_content) => {} };

export function bout({ fighters = [{ at: [0, 0, 0] }], using = field, mode = 'training', rules = {}, afterTick } = {}) {
  casting.dress(using);
  const opened = worldFor(using, parseSetup(using, { mode }), fighters.length);
  const world = openWorld(
    using,
    'ring',
    { ...opened.rules, countdownTicks: 0, crumbleScale: 0, ...rules },
    fighters.length,
  );
  const intents = fighters.map(createIntent);
  const log = [];

  const puppets = fighters.map(
    (
      { at: [x, y, z], yaw = 0, team, percent = 0, fighter = casting.fighter, weapon = 'sword', mainSide, offHand },
      id,
    ) => {
      enter(world, id, entrantOf(using, team ?? id, fighter, weapon, mainSide, offHand), {
        position: { x, y, z },
        yaw,
      });
      const { controls } = intents[id];
      controls.yaw = yaw;
      world.fighters[id].percent = percent;
      return {
        id,
        state: world.fighters[id],
        intent: intents[id],
        pose: () => poseAt(world, id, world.tick),
        speed: () => Math.hypot(world.fighters[id].velocity.x, world.fighters[id].velocity.z),
        steer(right, forward) {
          Object.assign(controls, { moveRight: right, moveForward: forward });
        },
        hold(button) {
          controls.buttons |= Button[button];
        },
        release(button) {
          controls.buttons &= ~Button[button];
        },
        /** Plays one tick with the button down. */
        tap(button) {
          this.hold(button);
          run(1);
          this.release(button);
        },
        track: (poses) => wear(intents[id], poses),
        squeeze(side, squeezed = true) {
          intents[id].tracking.squeezed[side] = squeezed;
        },
        /** The ids of the weapons in its hands, by `Side`. */
        weapons: () => [0, 1].map((side) => weaponOf(world, world.fighters[id], side).id),
        /** Plays `at(seconds)` through the headset. */
        perform(seconds, at) {
          run(Math.round(seconds * 60), (tick) => this.track(at(tick / 60)));
        },
      };
    },
  );

  function run(ticks, before) {
    for (let tick = 0; tick < ticks; tick++) {
      before?.(tick);
      step(world, intents);
      log.push(...world.events);
      afterTick?.(world);
    }
  }

  return {
    world,
    puppets,
    me: puppets[0],
    foe: puppets[1],
    run,
    /** Returns how many ticks it took. */
    runUntil(isDone, limit = 1200) {
      for (let ticks = 1; ticks <= limit; ticks++) {
        run(1);
        if (isDone()) return ticks;
      }
      throw new Error(`it did not happen in ${limit} ticks`);
    },
    events: (...kinds) => log.filter(({ kind }) => kinds.includes(kind)),
    /** What came of every attack so far. */
    results: () => log.map(({ kind }) => kind).filter((kind) => RESULTS.includes(kind)),
  };
}

export const RESULTS = ['hit', 'block', 'parry', 'clash', 'guardBreak', 'evade'];

export const degrees = (radians) => (radians * 180) / Math.PI;

const PRESSES = {
  light: [['light']],
  combo: [['light'], ['light'], ['light']],
  horizontal: [['heavy', 1, 0]],
  vertical: [['heavy']],
  thrust: [['heavy', 0, 1]],
  airLight: [['jump'], ['light']],
  airHeavy: [['jump'], ['heavy']],
  sprintLight: [['light', 0, 1]],
  sprintHeavy: [['heavy', 0, 1]],
  guardLight: [['light']],
  guardHeavy: [['heavy']],
  backhand: [['heavy', -1, 0]],
  low: [['heavy', 0, -1]],
  lowLight: [['light']],
  bash: [['light', 0, 1]],
  grab: [['hand']],
};

const HELD = { guardLight: 'guard', guardHeavy: 'guard', bash: 'guard', lowLight: 'crouch' };

/** Has the first fighter make an attack by button, straight ahead, and plays it to its end. */
export function strike({ me, run, runUntil }, action, beforeTick) {
  if (action.startsWith('sprint')) {
    me.steer(0, 1);
    runUntil(() => isSprinting(me.state));
  } else if (action in HELD) {
    me.hold(HELD[action]);
    run(12);
  }
  for (const [button, right = 0, forward = 0] of PRESSES[action]) {
    me.steer(right, forward);
    me.tap(button);
    me.steer(0, 0);
    me.release('guard');
    me.release('crouch');
    run(1);
  }
  run(130, beforeTick);
}
