// Reads from an event who is kicked, where, which way and how hard.
import type { MatchScene } from '../../match/session.ts';
import type { GameEvent } from '../../sim/events.ts';
import { LEFT, type Side, sideOf } from '../../sim/intent.ts';
import { clamp } from '../../sim/math/scalar.ts';
import { addScaled, copy, length, normalize, scale, subtract, vec3 } from '../../sim/math/vec3.ts';
import { createCapsule, heldCapsule } from '../../sim/pose/capsules.ts';
import { NONE } from '../../sim/specs.ts';
import type { Actor } from './actor.ts';
import { createBlow } from './kick.ts';

const FORCE = { least: 0.3, most: 1.3, perDamage: 0.035, perLaunchSpeed: 0.006, heavy: 0.15 };
/** When steel meets steel: the force on the arm that answered, and on the one that attacked. */
const JOLTS: Partial<Record<GameEvent['kind'], readonly [number, number]>> = {
  block: [0.35, 0.3],
  parry: [0.2, 0.9],
  clash: [0.55, 0.55],
  guardBreak: [0.9, 0.15],
};
const HEAVY_JOLT = 1.4;
/** Against 1 for the push away from the attacker, so that a cut from the left and one from the right differ. */
const BLADE_WEIGHT = 0.9;
/** Less than this in a frame is no motion of the blade's own. */
const MIN_BLADE_METRES = 0.01;

const _blow = createBlow();
const _before = createCapsule();
const _now = createCapsule();
const _course = vec3();

function findWay({ poses }: MatchScene, event: GameEvent, striker: Actor | undefined): void {
  const { way } = _blow;
  if (length(event.launch) > 0) copy(way, event.launch);
  else subtract(way, poses[event.target].neck, event.detail === NONE && striker ? striker.shown.neck : event.point);
  normalize(way, way);
  const side = sideOf(event.hand);
  const edge = striker?.weapons[side].offence?.edge;
  if (!striker || !edge || event.detail !== NONE) return;
  heldCapsule(_before, striker.shown, side, edge);
  const metres = length(subtract(_course, heldCapsule(_now, poses[event.attacker], side, edge).b, _before.b));
  if (metres > MIN_BLADE_METRES) normalize(way, addScaled(way, way, _course, BLADE_WEIGHT / metres));
}

function jolt(actor: Actor, side: Side, force: number): void {
  _blow.bone = side === LEFT ? 'leftArm' : 'rightArm';
  _blow.force = Math.min(force, FORCE.most);
  copy(_blow.point, actor.shown.arms[side].end);
  actor.kick.strike(actor.shown, _blow);
}

/** Call it before the actors follow this frame's poses: a blade's way is from where it was last drawn. */
export function kickActors(scene: MatchScene, event: GameEvent, actors: readonly (Actor | undefined)[]): void {
  const struck = actors[event.target];
  const striker = actors[event.attacker];
  const jolts = JOLTS[event.kind];
  if (!struck || (event.kind !== 'hit' && !jolts)) return;
  findWay(scene, event, striker);
  if (jolts) {
    const weight = event.heavy ? HEAVY_JOLT : 1;
    jolt(struck, event.guardHand === NONE ? struck.guardSide : sideOf(event.guardHand), jolts[0] * weight);
    scale(_blow.way, _blow.way, -1);
    if (striker && event.detail === NONE) jolt(striker, sideOf(event.hand), jolts[1]);
    return;
  }
  // It was the hull that was hit.
  if (scene.poses[event.target].vehicle.spec !== NONE && event.bone === 'torso') return;
  const force = event.amount * FORCE.perDamage + length(event.launch) * FORCE.perLaunchSpeed;
  _blow.force = clamp(FORCE.least + force + (event.heavy ? FORCE.heavy : 0), FORCE.least, FORCE.most);
  _blow.bone = event.bone;
  copy(_blow.point, event.point);
  struck.kick.strike(struck.shown, _blow);
}
