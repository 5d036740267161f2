// Where a bot goes. The hero in the first slot leads. The others keep near it, and take what they pass. Only the leader votes,
// since whoever followed it to a ballot would jostle it there.
import { nextRandom } from '../../math/random.ts';
import { areWithin, distance, type Vec3 } from '../../math/vec3.ts';
import { type Fighter, isInArena } from '../../state/fighter.ts';
import { playersOf } from '../../state/world.ts';
import { TICKS_PER_SECOND } from '../../time.ts';
import { bossOf } from './boss.ts';
import { shuffled, streamFor } from './chart.ts';
import { offersOf, positionOf, refusalOf } from './offers.ts';
import { type ExpeditionWorld, enemiesOf, islandOf, type Offer } from './state.ts';
import { isBallot } from './votes.ts';

const COMPANY_METRES = 4;
/** A companion goes for what lies near its leader, but waits its turn for what the leader stands at. */
const DETOUR_METRES = { least: 1.6, most: 9 };
/** After this long on one island a bot gives up on whatever it has not found. */
const SEARCHING_TICKS = 200 * TICKS_PER_SECOND;
/** A leader stays this long at a camp or a scene, as someone would who reads. */
const READING_TICKS = 6 * TICKS_PER_SECOND;

/** Of several that rule each other out it fancies one. Otherwise it takes the dearest that it can, and then the nearest. */
function giftFor(world: ExpeditionWorld, fighter: Fighter, isNear: (spot: Vec3) => boolean): Offer | undefined {
  const { modeState, fightTicks } = world;
  if (fightTicks > modeState.stageTicks + SEARCHING_TICKS) return undefined;
  const wanted = offersOf(world).filter(
    (offer) => !isBallot(offer) && refusalOf(world, fighter, offer) === null && isNear(positionOf(world, offer)),
  );
  if (wanted.some(({ group }) => group !== 0))
    return shuffled(streamFor(modeState.seed + fighter.id, 'whim', modeState.stop), wanted)[0];
  const { position } = islandOf(world).landing;
  const metresTo = (offer: Offer): number => distance(position, positionOf(world, offer));
  return wanted.sort((a, b) => b.price - a.price || metresTo(a) - metresTo(b))[0];
}

function leadersGoal(world: ExpeditionWorld, fighter: Fighter): Vec3 {
  const { modeState, fightTicks } = world;
  const { stage, stageTicks, sealed, seed, stop, voteEndTicks } = modeState;
  const { position: exit } = islandOf(world).exit;
  const gift = giftFor(world, fighter, () => true);
  if (gift) return positionOf(world, gift);
  if (sealed)
    return (
      enemiesOf(world).sort((a, b) => distance(a.position, exit) - distance(b.position, exit))[0]?.position ?? exit
    );
  const ballots = offersOf(world).filter((offer) => isBallot(offer) && refusalOf(world, fighter, offer) === null);
  const isReading = stage !== 'explore' && fightTicks < stageTicks + READING_TICKS;
  if (voteEndTicks > 0 || isReading || ballots.length === 0) return fighter.position;
  return positionOf(world, ballots[Math.floor(nextRandom(streamFor(seed, 'whim', stop)) * ballots.length)]);
}

export function goalOf(world: ExpeditionWorld, fighter: Fighter): Vec3 | null {
  const heroes = playersOf(world).filter(isInArena);
  const fallen = heroes.find((each) => each !== fighter && each.status === 'down');
  if (fallen) return fallen.position;
  const boss = bossOf(world);
  if (boss) return isInArena(boss) ? boss.position : fighter.position;
  const [leader = fighter] = heroes;
  if (leader === fighter) return leadersGoal(world, fighter);
  const isHandy = (spot: Vec3): boolean =>
    areWithin(spot, leader.position, DETOUR_METRES.most) && !areWithin(spot, leader.position, DETOUR_METRES.least);
  const offer = giftFor(world, fighter, isHandy);
  if (offer) return positionOf(world, offer);
  return areWithin(fighter.position, leader.position, COMPANY_METRES) ? fighter.position : leader.position;
}
