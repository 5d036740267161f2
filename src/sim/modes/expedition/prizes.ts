// What lies on an island to be found or used, and the gates that lead on from it.
import { copy } from '../../math/vec3.ts';
import { BODY, createContact, dropToGround } from '../../movement/collision.ts';
import { missileOf } from '../../objects/kinds.ts';
import { spawnObject } from '../../objects/pool.ts';
import { type Gift, NONE } from '../../specs.ts';
import { INT_MAX } from '../../state/shape.ts';
import { terrainOf } from '../../state/world.ts';
import { streamFor, waysTo } from './chart.ts';
import { drawGift } from './gifts.ts';
import { layOut, onArc, termsOf } from './offers.ts';
import { type ExpeditionWorld, islandOf } from './state.ts';

const SECRET_EMBERS = 35;
const GATE_DEGREES = 38;
/** A boss leaves a choice of relics, on the side of its post that the party comes from. */
const SPOILS_DEGREES = [130, 180, -130];

const _contact = createContact();

export function layOutGates(world: ExpeditionWorld): void {
  const { seed, stop } = world.modeState;
  const { exit } = islandOf(world);
  const ways = waysTo(world.content, seed, stop + 1);
  for (const value of ways.keys())
    layOut(world, { kind: 'gate', value }, onArc(exit, (ways.length - 1 - 2 * value) * GATE_DEGREES), exit.yaw);
}

export function layOutPrizes(world: ExpeditionWorld): void {
  const { content, modeState, island } = world;
  const { seed, stop } = modeState;
  const random = streamFor(seed, 'gifts', stop);
  const reward = waysTo(content, seed, stop).find((way) => way.island === island)?.reward ?? 'relic';
  const gifts: Record<'reward' | 'cache' | 'secret', Gift> = {
    reward: { kind: reward, value: NONE },
    cache: { kind: 'item', value: NONE },
    secret: stop % 2 === 0 ? { kind: 'embers', value: SECRET_EMBERS } : { kind: 'relic', value: NONE },
  };
  for (const { kind, position } of islandOf(world).prizes)
    layOut(world, { ...termsOf(drawGift(world, random, gifts[kind])), secret: kind === 'secret' }, position);
}

export function layOutSpoils(world: ExpeditionWorld): void {
  const random = streamFor(world.modeState.seed, 'gifts', world.modeState.stop);
  for (const degrees of SPOILS_DEGREES) {
    const gift = drawGift(world, random, { kind: 'relic', value: NONE });
    layOut(world, { ...termsOf(gift), group: 1 }, onArc(islandOf(world).exit, degrees));
  }
}

/** The items stay until they are used. */
export function placeProps(world: ExpeditionWorld): void {
  const { content, objects } = world;
  const { items, vehicles } = islandOf(world);
  for (const { item, position } of items) {
    const object = objects[spawnObject(world, 'item', item, null)];
    copy(object.position, position).y += missileOf(content, object).radius;
    dropToGround(terrainOf(world), object.position, 1, BODY, _contact);
    Object.assign(object, { motion: 'resting', ground: _contact.piece, expiryTick: INT_MAX });
  }
  for (const { vehicle, position, yaw } of vehicles) {
    const object = objects[spawnObject(world, 'vehicle', vehicle, null)];
    copy(Object.assign(object, { health: content.vehicles[vehicle].health, yaw, turretYaw: yaw }).position, position);
  }
}
