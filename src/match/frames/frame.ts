// A frame is what a snapshot carries of a world: its progress, fighters, objects and the mode's state, as the integers
// that their declarations pack to. Poses follow from those, and pending hits are the server's own business.
import { packSections, sizeOfSections, stateSectionsOf, unpackSections } from '../../sim/state/save.ts';
import type { World } from '../../sim/state/world.ts';

export type Frame = Int32Array;

export const createFrame = (world: World): Frame => new Int32Array(sizeOfSections(stateSectionsOf(world)));

export const packFrame = (out: Frame, world: World): Frame => packSections(stateSectionsOf(world), out);

export const unpackFrame = (out: World, frame: Frame): void => unpackSections(stateSectionsOf(out), frame);
