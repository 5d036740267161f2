// A frame is what a snapshot carries of a world: its progress and its fighters, as the integers that their declarations
// pack to. Poses follow from those, and pending hits are the server's own business.
import { ABILITY_SLOTS, NONE } from '../sim/specs.ts';
import { type Fighter, fighterCodec, isInArena } from '../sim/state/fighter.ts';
import { progressCodec, type World } from '../sim/state/world.ts';
import { MAX_PLAYERS } from './protocol.ts';

export type Frame = Int32Array;

const offsetOf = (id: number): number => progressCodec.fields.length + id * fighterCodec.fields.length;

export const FRAME_SIZE = offsetOf(MAX_PLAYERS);

export const createFrame = (): Frame => new Int32Array(FRAME_SIZE);

export function packFrame(out: Frame, world: World): void {
  progressCodec.pack(world, out, 0);
  for (const fighter of world.fighters) fighterCodec.pack(fighter, out, offsetOf(fighter.id));
}

export const unpackFighter = (out: Fighter, frame: Frame, id: number): void =>
  fighterCodec.unpack(out, frame, offsetOf(id));

export function unpackFrame(out: World, frame: Frame): void {
  progressCodec.unpack(out, frame, 0);
  for (let id = 0; id < MAX_PLAYERS; id++) unpackFighter(out.fighters[id], frame, id);
}

export const isPlaceOrNone = (id: number): boolean => id >= NONE && id < MAX_PLAYERS;

const isInOrNone = (table: readonly unknown[], index: number): boolean => index === NONE || index in table;

/** Whether everything that a received fighter refers to exists, so that it can be posed and predicted. */
export function isSound({ content, arena }: World, fighter: Fighter, id: number): boolean {
  const { action, animator } = fighter;
  if (fighter.id !== id || fighter.lagTicks < 0 || fighter.previousLagTicks < 0) return false;
  return (
    !isInArena(fighter) ||
    (fighter.spec in content.fighters &&
      fighter.weapons.every((weapon) => weapon in content.weapons) &&
      fighter.weapons.some((weapon) => content.weapons[weapon].offence) &&
      animator.animation in content.animations &&
      isInOrNone(content.moves, action.move) &&
      isInOrNone(content.moves, action.chainMove) &&
      isInOrNone(ABILITY_SLOTS, action.slot) &&
      action.bufferedSlot in ABILITY_SLOTS &&
      isInOrNone(arena.pieces, fighter.motor.ground) &&
      isInOrNone(content.vehicles, fighter.vehicle.spec) &&
      fighter.modifiers.every(({ spec }) => isInOrNone(content.modifiers, spec)) &&
      fighter.effects.every(({ spec }) => isInOrNone(content.effects, spec)) &&
      isPlaceOrNone(fighter.lockTarget))
  );
}
