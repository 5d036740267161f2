import { emit } from '../../src/sim/events.ts';
import { vec3 } from '../../src/sim/math/vec3.ts';
import { wreck } from '../../src/sim/objects/vehicles/crew.ts';
import { vehicleOf } from '../../src/sim/objects/vehicles/vehicle.ts';
import { AT_EASE, ease, multiply, pitch, roll, yaw } from '../browser/rig/motion.js';
import { bout, box, contentWithArena, strike, weaponNamed } from '../support/bout.js';
import { rangeOf } from '../support/takes.js';
import { board, parade, park } from './siege-scenes.js';

const YARD = box([0, -1, 0], [40, 2, 40]);
const LEVEL = contentWithArena(YARD);
const RAMP = contentWithArena(YARD, { ...box([0, 1.25, -4], [3, 2.5, 6]), shape: 'ramp' });
const STAIRS = contentWithArena(
  YARD,
  ...[1, 2, 3, 4, 5].map((step) => box([0, step * 0.1, -4 - step * 0.4], [3, step * 0.2, 7 - step * 0.8])),
);

const duel =
  (weapon, action, foe = {}) =>
  () =>
    bout({
      using: LEVEL,
      fighters: [
        { at: [0, 0, rangeOf(weaponNamed(weapon), action)], weapon },
        { at: [0, 0, 0], yaw: Math.PI, ...foe },
      ],
    });

const RESULTS = ['hit', 'block', 'parry', 'guardBreak'];

const blow = (weapon, action, foe, before) => ({
  start: duel(weapon, action, foe),
  play(game) {
    game.run(10);
    before?.(game);
    strike(game, action);
  },
  from: RESULTS,
  every: 4,
  subject: 1,
});

const guarding =
  (stamina) =>
  ({ foe, run }) => {
    foe.hold('guard');
    run(20);
    foe.state.stamina = Math.min(foe.state.stamina, stamina);
  };

/** A hit on one bone of someone who stands, from their front, with none of a real blow's knockback. */
export const poke = (bone, amount = 14) => ({
  start: () => bout({ using: LEVEL, fighters: [{ at: [0, 0, 0] }] }),
  play({ me, run }, tell) {
    run(10);
    const { head, neck, arms, legs } = me.pose();
    const side = Number(bone.startsWith('right'));
    const point = { head, torso: neck }[bone] ?? (bone.endsWith('Arm') ? arms : legs)[side].joint;
    Object.assign(me.state, { status: 'hitstun', statusTicks: 26, hitstopTicks: 8 });
    tell((world) => Object.assign(emit(world, 'hit', -1, 0, point), { bone, amount, launch: vec3(0, 0, 8) }));
    run(70);
  },
  from: RESULTS,
  every: 5,
});

export const REACTIONS = {
  light: blow('sword', 'light'),
  horizontal: blow('sword', 'horizontal'),
  vertical: blow('hammer', 'vertical'),
  thrust: blow('spear', 'thrust', { percent: 80 }),
  block: blow('sword', 'horizontal', {}, guarding(Number.POSITIVE_INFINITY)),
  guardBreak: { ...blow('hammer', 'horizontal', {}, guarding(1)), every: 6 },
  tracked: blow('sword', 'horizontal', {}, ({ foe }) => foe.track()),
  ...Object.fromEntries(['head', 'torso', 'rightArm', 'leftArm', 'rightLeg'].map((bone) => [bone, poke(bone)])),
};

/** The first enemy is slain by a blow on `part` of its pose, which throws it towards -Z. */
const slaying = (kind, part, speed, after) => ({
  start: () => parade([kind, 'levy'], [[0, 0, 12]]),
  play(game, tell) {
    const [enemy] = game.enemies();
    game.enemies()[1].position.x = 15;
    enemy.position.x = 0;
    game.run(10);
    const launch = vec3(0, speed / 3, -speed);
    const point = vec3(0.1, part, -3.85);
    tell((world) => Object.assign(emit(world, 'hit', -1, enemy.id, point), { amount: speed * 2, launch }));
    game.run(1);
    Object.assign(enemy, { health: 0 }).knockback.z = -speed;
    game.run(70);
    after?.(game, tell);
    game.run(90);
  },
  from: ['ko'],
  every: after ? 16 : 8,
  centre: vec3(0, 1, -4.2 - speed / 3),
  metres: 3 + speed / 2 + (after ? 2 : 0),
});

export function explode({ world }, point) {
  const detail = world.content.effects.findIndex(({ kind, radius }) => kind === 'blast' && radius >= 1.5);
  return Object.assign(emit(world, 'effect', 0, -1, point), { detail });
}

export const RAGDOLLS = {
  head: slaying('levy', 1.65, 4),
  chest: slaying('shield-bearer', 1.2, 9),
  legs: slaying('reaver', 0.4, 4),
  blast: slaying('brute', 1.3, 3, (game, tell) => tell(() => explode(game, vec3(0, 0.4, -6)))),
  wreck: {
    start: () => parade(['sapper'], [[0, 0, 12]]),
    play(game, tell) {
      park(game, vec3(), Math.PI);
      board(game, game.enemies()[0]);
      game.run(30);
      tell((world) => wreck(world, game.enemies()[0], vehicleOf(world, game.enemies()[0]), 0, Math.PI / 2));
      game.run(130);
    },
    from: ['wreck'],
    every: 13,
    centre: vec3(0, 1.8, -1),
    metres: 7,
  },
};

const walking = (using, at, act, every = 4) => ({
  start: () => bout({ using, fighters: [{ at }] }),
  play(game) {
    game.run(1);
    act(game);
  },
  every,
  metres: 2.3,
});

const steering =
  (right, forward, button) =>
  ({ me, run }) => {
    me.steer(right, forward);
    if (button) me.hold(button);
    run(70);
    me.steer(0, 0);
    run(30);
  };

function turning({ me, run }) {
  me.hold('strafe');
  run(100, (tick) => Object.assign(me.intent.controls, { yaw: tick * 0.04 }));
}

export const FEET = {
  standing: walking(LEVEL, [0, 0, 0], ({ run }) => run(100), 12),
  turning: walking(LEVEL, [0, 0, 0], turning),
  walking: walking(LEVEL, [0, 0, 0], steering(0, 0.5)),
  strafing: walking(LEVEL, [0, 0, 0], steering(1, 0, 'strafe')),
  sprinting: walking(LEVEL, [0, 0, 0], steering(0, 1, 'sprint')),
  attacking: walking(LEVEL, [0, 0, 0], (game) => strike(game, 'horizontal'), 6),
  slope: walking(RAMP, [0, 1.25, -4], turning, 12),
  ramp: walking(RAMP, [0, 0, -0.5], steering(0, 0.6), 8),
  steps: walking(STAIRS, [0, 0, 0], steering(0, 0.6), 8),
};

/** Goes from standing at ease to these poses, and stays there. */
function reaching(poses) {
  const at = (seconds) => {
    const share = ease(seconds, 0, 0.8);
    const mixed = Object.entries(poses).map(([name, pose]) => [
      name,
      pose.map((to, i) => AT_EASE[name][i] + (to - AT_EASE[name][i]) * share),
    ]);
    return Object.fromEntries(mixed);
  };
  return walking(LEVEL, [0, 0, 0], ({ me }) => me.perform(1.2, at), 8);
}

const hands = (x, y, z, radians) => ({ left: [-x, y, z, ...pitch(radians)], right: [x, y, z, ...pitch(radians)] });

export const TRACKED = {
  looking: walking(
    LEVEL,
    [0, 0, 0],
    ({ me }) => me.perform(2, (t) => ({ head: [0, 1.65, 0, ...yaw(Math.sin(t * 4))] })),
    11,
  ),
  leaning: reaching({ head: [0.4, 1.5, -0.1, ...roll(-0.4)], ...hands(0.3, 1.1, -0.3, 0.6) }),
  ducking: reaching({ head: [0, 0.95, -0.3, ...multiply(yaw(0.2), pitch(-0.4))], ...hands(0.3, 0.7, -0.5, 0.3) }),
  overhead: reaching(hands(0.15, 2, 0.15, 2.2)),
  behind: reaching(hands(0.1, 1, 0.33, -2)),
  crossed: reaching(hands(-0.25, 1.35, -0.25, 1.2)),
  squatting: reaching({ head: [0, 1.2, 0, ...pitch(0)], ...hands(0.25, 0.75, -0.35, 0.5) }),
};

/** Plays a scene, and calls `watch(world)` after each tick. What the scene tells of is added to the next tick's events. */
export function playScene({ start, play }, watch) {
  const game = start();
  const told = [];
  const { run } = game;
  game.run = (ticks, before) => {
    for (let tick = 0; tick < ticks; tick++) {
      before?.(tick);
      run(1);
      for (const tell of told.splice(0)) tell(game.world);
      watch(game.world);
    }
  };
  for (const puppet of game.puppets ?? []) {
    puppet.perform = (seconds, at) => game.run(seconds * 60, (tick) => puppet.track(at(tick / 60)));
  }
  play(game, (tell) => told.push(tell));
  return game;
}
