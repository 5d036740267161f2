// An island's enemies. Each troop has a slot of its own: the first after the players' is the first troop's, and so on.
import { emit } from '../../events.ts';
import { areWithin, distance, yawTowards } from '../../math/vec3.ts';
import { NONE, type Spawn, type Troop } from '../../specs.ts';
import { type Fighter, isInArena } from '../../state/fighter.ts';
import { playersOf } from '../../state/world.ts';
import { enlist } from '../coop/enemies.ts';
import { outcomeOf } from './scenes.ts';
import { type ExpeditionWorld, islandOf } from './state.ts';

/** Of an island that is `thinned`, one troop in this many is away. One that is `reinforced` has those for this many more heroes. */
const OMENS = { thinned: 3, reinforced: 2 } as const;

export function placeTroops(world: ExpeditionWorld): void {
  const { content, modeState, rules } = world;
  const omen = outcomeOf(world)?.omen;
  const extra =
    content.difficulties[modeState.difficulty].reinforcements + (omen === 'reinforced' ? OMENS.reinforced : 0);
  for (const [at, { kind, beat, ambush, party }] of islandOf(world).troops.entries()) {
    if (party > playersOf(world).length + extra || (omen === 'thinned' && at % OMENS.thinned === 0)) continue;
    if (ambush) modeState.hiding |= 1 << at;
    else enlist(world, rules.playerSlots + at, kind, beat[0]);
  }
}

/** The same place, facing the nearest hero. */
export function facingHeroes(world: ExpeditionWorld, { position }: Pick<Spawn, 'position'>): Spawn {
  const [nearest] = playersOf(world).sort((a, b) => distance(a.position, position) - distance(b.position, position));
  return { position, yaw: nearest ? yawTowards(position, nearest.position) : 0 };
}

export function springAmbushes(world: ExpeditionWorld): void {
  const { modeState, rules } = world;
  if (modeState.hiding === 0) return;
  const heroes = playersOf(world).filter(isInArena);
  for (const [at, { kind, beat, ambush }] of islandOf(world).troops.entries()) {
    if (!ambush || !(modeState.hiding & (1 << at))) continue;
    if (!heroes.some(({ position }) => areWithin(position, ambush.position, ambush.radius))) continue;
    modeState.hiding &= ~(1 << at);
    enlist(world, rules.playerSlots + at, kind, facingHeroes(world, beat[0]));
    emit(world, 'ambush', NONE, rules.playerSlots + at, beat[0].position).detail = at;
  }
}

export function beatOf(world: ExpeditionWorld, { id }: Fighter): Troop['beat'] | null {
  const troop = islandOf(world).troops[id - world.rules.playerSlots];
  return troop && !troop.ambush ? troop.beat : null;
}
