// The last stage: turns a bot's plan into the controls that a player would use.

import { BELT_CHORDS, Button, type Controls } from '../../sim/intent.ts';
import { PI } from '../../sim/math/trig.ts';
import { hasGroundBelow } from '../../sim/movement/collision.ts';
import { vehicleOf } from '../../sim/objects/vehicles/vehicle.ts';
import { NONE } from '../../sim/specs.ts';
import { faceAlong, letGo, steerAlong, tap } from '../controls.ts';
import { brake, isOnDoomedGround, refugeOf } from '../footing.ts';
import type { Plan } from '../mind.ts';
import { cross, isCrossing } from '../navigation/crossing.ts';
import { travelTo } from '../navigation/travel.ts';
import type { Situation } from '../situation.ts';
import { beat, cast, combo, counter, feint, heavy, leap, rush } from './attacks.ts';
import { bideTime, doDuty, fetchPrize, flee, holdPost, isBeyondLeash, wantsPrize } from './duty.ts';
import { bait, circle, dodge, evade, flank, guard, help, retreat } from './footwork.ts';
import {
  avoidPeril,
  fetchThing,
  fling,
  grab,
  hurl,
  placeToDraw,
  rearm,
  struggle,
  useItem,
  wantsThing,
  wantsToUseItem,
} from './hands.ts';
import { recover, rideLaunch } from './recovery.ts';
import { crewTank } from './tank.ts';

const PERFORM: Readonly<Record<Plan, (out: Controls, situation: Situation) => void>> = {
  circle,
  flank,
  retreat,
  guard,
  bait,
  evade,
  dodge,
  help,
  combo,
  heavy,
  feint,
  beat,
  leap,
  rush,
  counter,
  grab,
  fling,
  primary: (out, situation) => cast(out, situation, 'primary'),
  secondary: (out, situation) => cast(out, situation, 'secondary'),
  ultimate: (out, situation) => cast(out, situation, 'ultimate'),
};

/** It faces along its own view and never uses lock-on, which would turn it towards opponents that it has not seen. */
export function conduct(out: Controls, situation: Situation): void {
  const { self, mind, terrain, aware } = situation;
  letGo(out);
  out.buttons = Button.strafe;
  out.yaw = aware ? situation.foeYaw : self.yaw;
  if (!situation.active) return;

  bideTime(situation);
  const vehicle = vehicleOf(situation, self);
  const offStage = !self.grounded && !hasGroundBelow(terrain, self.position);
  if (!offStage) mind.offStageTicks = 0;
  if (vehicle) crewTank(out, situation, vehicle);
  else if (self.status === 'held') struggle(out, situation);
  else if (self.status === 'grab') hurl(out, situation);
  else if (isCrossing(situation)) cross(out, situation);
  else if (self.motor.mode === 'hang' || (self.motor.mode === 'ladder' && offStage))
    steerAlong(out, self.motor.driveYaw);
  // It has brushed against a ladder that was no part of its way.
  else if (self.motor.mode === 'ladder') steerAlong(out, self.motor.driveYaw + PI);
  else if (self.status === 'hitstun' && (aware || !self.grounded)) rideLaunch(out, situation);
  else if (offStage) recover(out, situation);
  else if (isOnDoomedGround(situation)) shelter(out, situation);
  else if (self.outsideTicks > 0 && mind.prize.kind === 'goal') hurryBack(out, situation);
  else if (situation.peril.radius > 0) avoidPeril(out, situation);
  else if (wantsToUseItem(situation)) useItem(out, situation);
  else if (placeToDraw(situation) !== NONE) tap(out, self, BELT_CHORDS[placeToDraw(situation)]);
  else if (wantsThing(situation)) fetchThing(out, situation);
  else if (mind.fleeing) flee(out, situation);
  else if (wantsPrize(situation)) fetchPrize(out, situation);
  else if (!aware) doDuty(out, situation);
  else if (isBeyondLeash(situation)) holdPost(out, situation);
  else PERFORM[mind.plan](out, situation);
  rearm(out, situation);
  if (self.status !== 'hitstun' && !vehicle) brake(out, situation);
}

/** It is outside the safe area, and no foe can lure it into staying there. */
function hurryBack(out: Controls, situation: Situation): void {
  fetchPrize(out, situation);
  out.buttons |= Button.sprint;
}

/** The ground under it is shaking. */
function shelter(out: Controls, situation: Situation): void {
  const { self, safeTerrain, aware } = situation;
  const yaw = travelTo(out, situation, refugeOf(safeTerrain, self.position));
  out.buttons |= Button.sprint;
  if (!aware) faceAlong(out, yaw);
}
