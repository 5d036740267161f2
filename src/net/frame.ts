// A frame is what a snapshot carries of a world: its progress and its fighters, as the integers that their declarations
// pack to. Poses follow from those, and pending hits are the server's own business.
import { type Fighter, fighterCodec } from '../sim/state/fighter.ts';
import { progressCodec, type World } from '../sim/state/world.ts';

export type Frame = Int32Array;

export const offsetOf = (id: number): number => progressCodec.fields.length + id * fighterCodec.fields.length;

export const createFrame = (places: number): Frame => new Int32Array(offsetOf(places));

export function packFrame(out: Frame, world: World): void {
  progressCodec.pack(world, out, 0);
  for (const fighter of world.fighters) fighterCodec.pack(fighter, out, offsetOf(fighter.id));
}

export const unpackFighter = (out: Fighter, frame: Frame, id: number): void =>
  fighterCodec.unpack(out, frame, offsetOf(id));

export function unpackFrame(out: World, frame: Frame): void {
  progressCodec.unpack(out, frame, 0);
  for (let id = 0; id < out.fighters.length; id++) unpackFighter(out.fighters[id], frame, id);
}
