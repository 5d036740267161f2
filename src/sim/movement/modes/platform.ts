// The respawn platform. Only its own fighter can stand on it, and it vanishes once left.
import { copy, levelDistance, set, vec3 } from '../../math/vec3.ts';
import { NONE } from '../../specs.ts';
import { terrainOf } from '../../state/world.ts';
import { BODY, createContact, sweep } from '../collision.ts';
import { steer } from '../steering.ts';
import type { MoveMode } from './mode.ts';

export const PLATFORM_RADIUS_METRES = 0.9;
export const PLATFORM_TICKS = 120;
const HEIGHT_METRES = 2;
/** However long it waited there, a fighter leaves with this much invulnerability to come down in. */
const LEAVING_TICKS = 45;

const _contact = createContact();
const _lift = vec3();

export const platform: MoveMode = {
  status: null,
  enter(world, { position, motor }) {
    position.y +=
      HEIGHT_METRES * sweep(_contact, terrainOf(world), position, set(_lift, 0, HEIGHT_METRES, 0), BODY).fraction;
    copy(motor.hold, position);
    motor.ground = NONE;
    return true;
  },
  step(world, fighter) {
    const { status, motor, position } = fighter;
    const standing = fighter.grounded && (status === 'free' || status === 'guard');
    const onIt = levelDistance(position, motor.hold) <= PLATFORM_RADIUS_METRES;
    if (!standing || !onIt || motor.modeTicks > PLATFORM_TICKS) return 'foot';
    steer(world, fighter);
    return 'platform';
  },
  exit(fighter) {
    fighter.grounded = false;
    fighter.invulnerableTicks = Math.max(fighter.invulnerableTicks, LEAVING_TICKS);
  },
};
