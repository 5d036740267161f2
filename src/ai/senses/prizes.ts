// Things that a bot has a use for: the place that the mode sends it to, or an empty vehicle.

import { copy, distance, type Vec3, vec3 } from '../../sim/math/vec3.ts';
import { parkedVehiclesOf, SEAT_METRES } from '../../sim/objects/vehicles/vehicle.ts';
import { NONE } from '../../sim/specs.ts';
import type { World } from '../../sim/state/world.ts';
import type { Situation } from '../situation.ts';
import { faces, hasSightOf, IN_VIEW_COSINE } from './eyes.ts';

const FETCH_METRES = 40;

const _hatch = vec3();

function canSee({ self }: Situation, world: World, place: Vec3): boolean {
  copy(_hatch, place).y += SEAT_METRES;
  return faces(self, _hatch, IN_VIEW_COSINE) && hasSightOf(world, self, _hatch);
}

/** A crew is told where its side's vehicles are delivered. What has become of one since, it has to go and see. */
function lookForVehicle(situation: Situation, world: World): void {
  const { self, mind } = situation;
  const { prize } = mind;
  if (prize.kind === 'vehicle' && !canSee(situation, world, prize.position)) return;
  let nearestMetres = FETCH_METRES;
  prize.kind = 'none';
  for (const { position, owner } of parkedVehiclesOf(world)) {
    const metres = distance(self.position, position);
    if (metres >= nearestMetres || !(owner === NONE || canSee(situation, world, position))) continue;
    nearestMetres = metres;
    prize.kind = 'vehicle';
    copy(prize.position, position);
  }
}

export function lookForPrize(situation: Situation, world: World): void {
  const { self, mind, character } = situation;
  if (character.crews && self.status !== 'ride') {
    lookForVehicle(situation, world);
    return;
  }
  const goal = world.mode.goalOf?.(world, self);
  mind.prize.kind = !goal ? 'none' : world.objects.some(({ position }) => position === goal) ? 'offer' : 'goal';
  if (goal) copy(mind.prize.position, goal);
}
