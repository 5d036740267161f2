// Fighters who mash their controls, and a watch for anything that no input should be able to bring about.

import { isValidWorld } from '../../src/match/frames/validation.ts';
import { createMatch } from '../../src/match/match.ts';
import { parseSetup } from '../../src/match/setup.ts';
import { CHANCE_TICKS, MAX_COMBO_HITS } from '../../src/sim/combat/escape.ts';
import { bodyExtentOf } from '../../src/sim/combat/touch.ts';
import { BONES } from '../../src/sim/events.ts';
import { MAX_HOLD_TICKS, SAFE_TICKS } from '../../src/sim/hands/grabs.ts';
import { Button, RIGHT } from '../../src/sim/intent.ts';
import { between, chance } from '../../src/sim/math/random.ts';
import { distance } from '../../src/sim/math/vec3.ts';
import { castRay, depthInside } from '../../src/sim/movement/collision.ts';
import { hullOf } from '../../src/sim/movement/crouch.ts';
import { isLoose } from '../../src/sim/objects/loose.ts';
import { objectsOf } from '../../src/sim/objects/pool.ts';
import { weaponsOf } from '../../src/sim/objects/weapons.ts';
import { createCapsule, hurtCapsule } from '../../src/sim/pose/capsules.ts';
import { poseCodec } from '../../src/sim/pose/pose.ts';
import { MAX_ITEMS } from '../../src/sim/rules/arrivals.ts';
import { NONE } from '../../src/sim/specs.ts';
import { fighterCodec, isInArena, isInvulnerable } from '../../src/sim/state/fighter.ts';
import { specOf, terrainOf } from '../../src/sim/state/world.ts';
import { step } from '../../src/sim/step.ts';
import { content } from './bout.js';
import { dropItem } from './objects.js';
import { poseAt } from './poses.js';
import { swingAbout } from './reference-match.js';

const FIGHTERS = 6;
/** Everything that keeps a fighter up, used in turn in low gravity, lasts about half of this. */
const MAX_AIRBORNE_TICKS = 20 * 60;
const MAX_INVULNERABLE_TICKS = 5 * 60;
const INSIDE_METRES = 0.01;
const POINT = { radius: 0, height: 0 };

/** Whether every number in a state is finite. */
const finiteCheckOf = ({ fields }) =>
  new Function(
    'state',
    `return Number.isFinite(${fields
      .filter(({ kind }) => kind === 'number' || kind === 'angle')
      .map(({ path }) => `state${path}`)
      .join(' + ')})`,
  );
const [isFiniteFighter, isFinitePose] = [fighterCodec, poseCodec].map(finiteCheckOf);

export const isSound = (world, fighter) =>
  isFiniteFighter(fighter) && isFinitePose(poseAt(world, fighter.id, world.tick));

/** Each control is held for a while and then changed. Half of them chase somebody, so that blows land. */
export function mash(random, { controls }, chasedYaw = null) {
  if (chance(random, 0.04)) controls.yaw = between(random, -4, 4);
  if (chance(random, 0.04)) controls.pitch = between(random, -1.5, 1.5);
  if (chance(random, 0.05))
    Object.assign(controls, { moveRight: between(random, -1, 1), moveForward: between(random, -0.6, 1.5) });
  if (chasedYaw !== null) controls.yaw = chasedYaw;
  for (const button of Object.values(Button)) {
    const held = (controls.buttons & button) !== 0;
    if (chance(random, held ? 0.15 : button === Button.light ? 0.08 : 0.015)) controls.buttons ^= button;
  }
}

/** Puts a fighter down on top of any piece or in any zone, so that all of a large arena gets visited. */
function scatter(random, world, fighter) {
  const terrain = terrainOf(world);
  const volumes = [...terrain.solids.map(({ piece }) => world.arena.pieces[piece]), ...terrain.zones];
  const { centre, size } = volumes[Math.floor(between(random, 0, volumes.length))];
  const spot = {
    x: centre.x + between(random, -1, 1),
    y: centre.y + (size.y / 2) * between(random, -1, 1.5),
    z: centre.z + between(random, -1, 1),
  };
  if (fighter.status === 'free' && fighter.motor.mode === 'foot' && depthInside(terrain, spot, hullOf(fighter)) === 0) {
    Object.assign(fighter.position, spot);
    fighter.grounded = false;
  }
}

/** Puts an item at somebody's feet, since they arrive too seldom for a short run. */
function scatterItem(random, world) {
  const pick = (list) => list[Math.floor(between(random, 0, list.length))];
  const fighter = pick(world.fighters);
  if (isInArena(fighter)) dropItem(world, pick(content.items).id, middleOf(fighter.position));
}

/** The longest flight, and the way home from the void. */
const MAX_ADRIFT_TICKS = 1000;

/** `before` has where each loose object was. `adrift` counts, for each, how long it has neither rested nor been held. */
function objectFaultsOf(world, before, adrift) {
  const terrain = terrainOf(world);
  const faults = isValidWorld(world) ? [] : ['the world is not valid'];
  const inHands = world.fighters.flatMap(({ held, item }) => [...held, item]).filter((id) => id !== NONE);
  if (new Set(inHands).size < inHands.length) faults.push('something is held twice');
  for (const { id } of world.fighters) {
    const brought = objectsOf(world, id, 'weapon').map(({ hand }) => hand);
    const wanted = content.weapons[weaponsOf(world, world.fighters[id])[RIGHT]].offence?.secondHand ? 1 : 2;
    if (brought.length !== wanted || new Set(brought).size !== wanted)
      faults.push(`fighter ${id} has ${brought.length} weapons of its own`);
  }
  for (const [id, object] of world.objects.entries()) {
    const { type, motion, position, ageTicks, owner } = object;
    if (type !== 'vacant' && motion === 'held' && !inHands.includes(id)) faults.push(`object ${id} is held by no hand`);
    const moves =
      isLoose(object) && (motion === 'flying' || (motion === 'returning' && isInArena(world.fighters[owner])));
    adrift[id] = moves && ageTicks > 0 ? adrift[id] + 1 : 0;
    if (adrift[id] > MAX_ADRIFT_TICKS) faults.push(`object ${id} is lost`);
    if (!isLoose(object) || motion === 'returning' || motion === 'stuck') continue;
    if (depthInside(terrain, position, POINT) > 0) faults.push(`object ${id} is inside the arena`);
    if (before[id] && ageTicks > 0 && castRay(terrain, before[id], position) < 1)
      faults.push(`object ${id} went through the arena`);
  }
  return faults;
}

const middleOf = ({ x, y, z }) => ({ x, y: y + 0.65, z });

/** Returns the faults, as sentences, and the kinds of event that came up. */
export function playChaos({ arena, style, seed, ticks }) {
  const setup = parseSetup(content, {
    arena,
    style,
    mode: 'timed',
    minutes: '30',
    foe: 'any',
    items: 'on',
    'off-hand': 'axe',
    bots: `${FIGHTERS - 1}`,
    seed: `${seed}`,
  });
  const { world, intents } = createMatch(content, setup);
  const random = { seed };
  world.phase = 'fight';
  // Some way into the match, so that every stage of crumbling comes up.
  world.fightTicks = chance(random, 0.5) ? 0 : Math.floor(between(random, 0, 7000));
  for (const fighter of world.fighters) fighter.readyTicks.fill(0);
  const runs = world.fighters.map(() => ({
    airborne: 0,
    invulnerable: 0,
    hits: 0,
    chance: 0,
    held: 0,
    free: SAFE_TICKS,
  }));
  const adrift = world.objects.map(() => 0);
  const faults = [];
  const kinds = new Set();

  for (let tick = 0; tick < ticks && faults.length === 0; tick++) {
    for (const fighter of world.fighters) {
      const { position: own, id } = fighter;
      const { position: other } = world.fighters[(id + 1) % 3];
      mash(random, intents[id], id < 3 ? Math.atan2(own.x - other.x, own.z - other.z) : null);
      if (id >= 3 && chance(random, 0.004)) scatter(random, world, fighter);
      intents[id].seenTick = world.tick + 1 - 3 * id;
    }
    swingAbout({ world, intents }, true);
    if (chance(random, 0.01) && objectsOf(world, NONE, 'item').length < MAX_ITEMS) scatterItem(random, world);
    const flying = world.objects.map((object) =>
      isLoose(object) && object.motion !== 'returning' ? { ...object.position } : null,
    );
    const before = world.fighters.map((fighter) => (isInArena(fighter) ? middleOf(fighter.position) : null));
    step(world, intents);
    for (const { kind, target } of world.events) {
      kinds.add(kind);
      if (kind === 'grab' && runs[target].free < SAFE_TICKS - 1)
        faults.push(`tick ${world.tick}: ${target} is grabbed again too soon`);
      if (kind === 'respawn') runs[target].free = SAFE_TICKS;
      if (kind === 'hit') Object.assign(runs[target], { hits: runs[target].hits + 1, chance: 0 });
    }
    faults.push(...objectFaultsOf(world, flying, adrift).map((fault) => `tick ${world.tick}: ${fault}`));
    for (const fighter of world.fighters) {
      const fault = faultOf(world, fighter, runs[fighter.id], before[fighter.id]);
      if (fault)
        faults.push(
          `tick ${world.tick}: fighter ${fighter.id}, ${fighter.status} ${fighter.motor.mode} at ${JSON.stringify(fighter.position)}, ${fault}`,
        );
    }
  }
  return { faults, kinds };
}

const capsule = createCapsule();

/** Blows are tried only against bodies that could reach them, so one that reached farther would be missed. */
function overreaches(world, fighter) {
  const pose = poseAt(world, fighter.id, world.tick);
  return BONES.some((bone) => {
    const { a, b, radius } = hurtCapsule(capsule, pose, specOf(world, fighter).build, bone);
    return Math.max(distance(a, pose.hips), distance(b, pose.hips)) + radius > bodyExtentOf(world, fighter);
  });
}

function faultOf(world, fighter, run, before) {
  const { status, grounded, position, motor } = fighter;
  const terrain = terrainOf(world);
  const present = isInArena(fighter);
  run.airborne =
    present && !grounded && status !== 'hitstun' && !['water', 'ladder'].includes(motor.mode) ? run.airborne + 1 : 0;
  run.invulnerable = present && isInvulnerable(fighter) ? run.invulnerable + 1 : 0;
  if (status !== 'hitstun' && status !== 'stagger' && ++run.chance >= CHANCE_TICKS) run.hits = 0;
  run.held = status === 'held' && fighter.hitstopTicks === 0 ? run.held + 1 : 0;
  run.free = status === 'held' ? 0 : run.free + Number(status !== 'hitstun');
  if (run.held > MAX_HOLD_TICKS + 1) return 'is held for ever';
  if (!isSound(world, fighter)) return 'is not finite';
  if (!present) return null;
  if (depthInside(terrain, position, hullOf(fighter)) > INSIDE_METRES) return 'is inside the arena';
  if (before && castRay(terrain, before, middleOf(position)) < 1) return 'went through the arena';
  if (overreaches(world, fighter)) return 'reaches beyond its extent';
  if (run.airborne > MAX_AIRBORNE_TICKS) return 'never comes down';
  if (run.invulnerable > MAX_INVULNERABLE_TICKS) return 'is invulnerable for ever';
  return run.hits > MAX_COMBO_HITS ? 'is in a combo with no escape' : null;
}
