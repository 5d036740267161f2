// At equal strength a crowd is one wall of noise, in which the player's own fight is lost.
import type { MatchScene } from '../match/session.ts';
import type { EventKind, GameEvent } from '../sim/events.ts';
import { clamp } from '../sim/math/scalar.ts';
import { distance, type Vec3 } from '../sim/math/vec3.ts';
import { NONE } from '../sim/specs.ts';
import { type Fighter, isInArena } from '../sim/state/fighter.ts';
import type { AudioCue } from './cue.ts';

const LEAST_FRACTION = 0.35;
const TREADS_HEARD = 3;
/** These may yet come the player's way. */
const WARNINGS: ReadonlySet<EventKind> = new Set(['windUp', 'cast']);

const concerns = ({ attacker, target }: GameEvent, you: number): boolean =>
  you !== NONE && (attacker === you || target === you);

/** The fraction of its strength at which a cue is played. Other people's doings are quieter, the more of them there are. */
export function prominenceOf(event: GameEvent, { reach }: AudioCue, { world, you }: MatchScene): number {
  if (reach !== 'near' || WARNINGS.has(event.kind) || concerns(event, you)) return 1;
  let fighters = 0;
  for (const fighter of world.fighters) fighters += Number(isInArena(fighter));
  return clamp(Math.sqrt(2 / fighters), LEAST_FRACTION, 1);
}

/** Only the player's own steps and the nearest few others'. A crowd's would be most of the sounds that a frame pays for. */
export function isFootstepHeard({ id, position }: Fighter, { world, you }: MatchScene, ear: Vec3): boolean {
  const metres = distance(position, ear);
  let nearer = 0;
  for (const other of world.fighters)
    if (other.id !== you && isInArena(other) && distance(other.position, ear) < metres) nearer++;
  return id === you || nearer < TREADS_HEARD;
}
