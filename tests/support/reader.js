// A scripted player in a headset who fences: sees the fight 250 ms late, parries what it sees, strikes in reply, and
// never uses one line twice running. Its arms move as the sparring bot's do, no faster than recorded swordplay.
import { armShape, moveArm, reachFor, stillTicks } from '../../src/ai/arms/arm.ts';
import { DEFENCES, SHIELD_READY, STEPS, WEAPON_READY } from '../../src/ai/arms/postures.ts';
import { sightingCodec } from '../../src/ai/mind.ts';
import { sight } from '../../src/ai/senses/sighting.ts';
import { advanceMatch, createMatch } from '../../src/match/match.ts';
import { parseSetup } from '../../src/match/setup.ts';
import { Button, LEFT, RIGHT } from '../../src/sim/intent.ts';
import { between } from '../../src/sim/math/random.ts';
import { levelDistance, vec3, yawTowards } from '../../src/sim/math/vec3.ts';
import { LINES } from '../../src/sim/specs.ts';
import { content } from './bout.js';

const REACTION_TICKS = 15;
/** Below 1.2 m/s a shield only blocks. */
const SPEED = { blocking: 1.1, plain: 2.8, full: 3.9 };
/** Its shield sets off to meet a blow this long before that would land. */
const PARRY_LEAD_TICKS = 15;
const STRIKING_METRES = 1.2;
const RESERVE_STAMINA = 45;
const CENTRE = vec3();
const EDGE_METRES = { own: 5.5, foe: 6.5 };

function createReader(world, seed, parries) {
  const [me, foe] = world.fighters;
  const arms = [armShape.create(), armShape.create()];
  const random = { seed };
  const glimpses = [];
  let [steps, line, restTicks, parried, stoop] = [[], 'high', 0, 0, 0];

  function attack(isOpen) {
    const others = LINES.filter((each) => each !== line && each !== 'low');
    line = others[Math.floor(between(random, 0, others.length))];
    const light = line === 'left' ? STEPS.backhand : STEPS.forehand;
    steps = [...(isOpen || between(random, 0, 1) < 0.5 ? STEPS[line] : light)];
    restTicks = between(random, 20, 70);
  }

  function swing() {
    const [{ to, blow, holdTicks = 0 }] = steps;
    reachFor(arms[RIGHT], to, blow ? SPEED.full : SPEED.plain);
    if (stillTicks(arms[RIGHT]) >= holdTicks) steps.shift();
  }

  function fence(seen, metres) {
    const ticksLeft = seen.ticksLeft - REACTION_TICKS;
    const isThreatened = seen.doing === 'attacking' && metres < seen.reachMetres + 1.5 && ticksLeft > -6;
    const hasParried = me.score.parries > parried;
    const isOpen = seen.doing === 'open' && ticksLeft > 0;
    parried = me.score.parries;
    if ((me.status !== 'free' && !me.flinching) || (isThreatened && steps.length > 1 && restTicks > 0)) steps = [];
    if (hasParried) {
      attack(true);
      restTicks = 0;
    } else if (
      steps.length === 0 &&
      !isThreatened &&
      metres < 2 &&
      me.stamina > RESERVE_STAMINA &&
      (isOpen || --restTicks <= 0)
    ) {
      attack(false);
    }
    const { shield } = DEFENCES[seen.line];
    if (!parries) reachFor(arms[LEFT], isThreatened ? shield : DEFENCES.right.shield, SPEED.blocking);
    else reachFor(arms[LEFT], isThreatened && ticksLeft <= PARRY_LEAD_TICKS ? shield : SHIELD_READY, SPEED.plain);
    if (steps.length > 0) swing();
    else reachFor(arms[RIGHT], WEAPON_READY, SPEED.plain);
    stoop = Math.max(0, Math.min(0.45, stoop + (isThreatened && seen.line === 'low' ? 0.03 : -0.03)));
  }

  function walk(controls, seen, metres) {
    const isAtEdge = levelDistance(me.position, CENTRE) > EDGE_METRES.own;
    const closes = metres > STRIKING_METRES + 0.3 * (steps.length === 0);
    const walks = isAtEdge || (closes && levelDistance(seen.position, CENTRE) < EDGE_METRES.foe);
    controls.yaw = yawTowards(me.position, seen.position);
    const veer = isAtEdge ? yawTowards(me.position, CENTRE) - controls.yaw : 0;
    controls.moveRight = -Math.sin(veer) * walks;
    controls.moveForward = Math.cos(veer) * walks;
    const jumps = isAtEdge && !me.grounded && me.position.y < 0.2 && me.velocity.y <= 0 && world.tick % 2 === 0;
    controls.buttons = jumps ? Button.jump : 0;
  }

  return (intent) => {
    const glimpse = sightingCodec.create();
    sight(glimpse, world, me, foe);
    const seen = glimpses.push(glimpse) > REACTION_TICKS ? glimpses.shift() : glimpses[0];
    const metres = levelDistance(me.position, seen.position);
    fence(seen, metres);
    walk(intent.controls, seen, metres);
    const { head, grips } = intent.tracking;
    intent.vr = true;
    Object.assign(head, { tracked: true, position: vec3(0, 1.65 - stoop, 0) });
    for (const side of [LEFT, RIGHT])
      moveArm(grips[side], arms[side], vec3(side === LEFT ? -0.2 : 0.2, 1.4 - stoop, 0));
  };
}

/** Plays a two-stock duel on the ring, and returns its world. One who never `parries` keeps the shield up, and blocks with it. */
export function playReader(level, seed, parries, watch) {
  const values = { arena: 'ring', foe: 'warden', stocks: '2', level: `${level}`, seed: `${seed}` };
  const match = createMatch(content, parseSetup(content, values));
  const play = createReader(match.world, seed, parries);
  while (match.world.phase !== 'over' && match.world.tick < 6 * 3600) {
    play(match.intents[0]);
    advanceMatch(match);
    watch?.(match.world);
  }
  return match.world;
}
