// Up to four defenders hold out against waves of enemies. Each faction of enemies is a team of its own.

import { respawn } from '../../rules/knockouts.ts';
import { shelterOf } from '../../rules/safe-area.ts';
import { MAX_ENEMIES, NONE } from '../../specs.ts';
import { isInArena } from '../../state/fighter.ts';
import { type GameMode, isPlayerSlot, playersOf } from '../../state/world.ts';
import { TICKS_PER_SECOND } from '../../time.ts';
import { DOWN_PERCENT, isOverrun, setBack, stepFallen, strikeDown } from '../coop/fallen.ts';
import { masteryOf } from '../coop/gear.ts';
import { COOP } from '../mode.ts';
import { COUNTDOWN_TICKS } from '../versus.ts';
import { armourOffer, chooseOffer, hasChosen, offersOf } from './offers.ts';
import { type SiegeState, siegeCodec } from './state.ts';
import { directWaves, enemiesLeftOf, isLastWaveBeaten, waveCountOf, waveOf } from './waves.ts';

/** Longer than in versus, since on a large arena the two sides take a while to find each other. */
const PATIENCE_TICKS = 40 * TICKS_PER_SECOND;

export const siege: GameMode<SiegeState> = {
  id: 'siege',
  name: 'Siege',
  description: `Up to ${COOP.maxPlayers} hold out together against waves.`,
  category: 'coop',
  options: ['stocks', 'allies', 'items'],
  limitMinutes: 30,
  homeArena: 'sanctum',
  percentLimit: DOWN_PERCENT,
  state: siegeCodec,

  /** A stock lets a defender get up unaided, so a knockout itself costs none. */
  setUp: ({ stocks, horde }) => ({
    stocks,
    timeTicks: 0,
    countdownTicks: COUNTDOWN_TICKS,
    crumbleScale: 0,
    enemySlots: horde || MAX_ENEMIES,
  }),

  tick(world) {
    for (const defender of playersOf(world)) stepFallen(world, defender, world.modeState.defenders[defender.id]);
    if (!isOverrun(world)) directWaves(world);
  },

  respawn: (world, fighter) =>
    respawn(world, fighter, () => strikeDown(world, fighter, world.modeState.defenders[fighter.id])),

  result(world) {
    if (!isOverrun(world)) return isLastWaveBeaten(world) ? [COOP.team] : null;
    const enemy = world.fighters.slice(world.rules.playerSlots).find(isInArena);
    return enemy ? [enemy.team] : [];
  },

  pointsOf: (_world, { stocks }) => stocks,

  wavesOf: (world) => ({
    number: world.modeState.wave,
    count: waveCountOf(world),
    name: waveOf(world)?.name ?? null,
    enemiesLeft: enemiesLeftOf(world),
    restTicks: world.modeState.resting ? world.modeState.nextTicks - world.fightTicks : null,
  }),

  patienceTicksOf: ({ modeState }) => (modeState.resting ? Number.POSITIVE_INFINITY : PATIENCE_TICKS),

  goalOf(world, fighter) {
    const chooses = isPlayerSlot(world, fighter.id) && !hasChosen(world, fighter);
    return shelterOf(world, fighter) ?? (chooses ? (armourOffer(world)?.position ?? null) : null);
  },

  damageFactorOf: (world, blow) =>
    isPlayerSlot(world, blow.attacker.id)
      ? masteryOf(world, blow, world.modeState.defenders[blow.attacker.id].honing)
      : 1,

  armourBonus: (world, { id }, type) => (isPlayerSlot(world, id) ? world.modeState.defenders[id].armour[type] : 0),

  mayTakeOffer: (world, fighter) => isPlayerSlot(world, fighter.id) && !hasChosen(world, fighter),
  takeOffer: chooseOffer,

  onHit(world, { target: { id, status } }) {
    // Only harm to the enemies brings a wave nearer its end. A runner who is caught now and then is still stalling it.
    if (!isPlayerSlot(world, id)) world.quietTicks = 0;
    else if (status === 'down') setBack(world.modeState.defenders[id]);
  },

  isValidEvent: (world, { kind, target, detail }) =>
    kind === 'reward'
      ? target !== NONE && detail in world.modeState.offers
      : detail >= 1 && detail <= waveCountOf(world),

  isValid(world) {
    const { wave, offers } = world.modeState;
    return (
      world.rules.playerSlots <= COOP.maxPlayers &&
      world.fighters.every(({ id, status }) => status !== 'down' || isPlayerSlot(world, id)) &&
      wave >= 0 &&
      wave <= waveCountOf(world) &&
      offers.every((id) => id === NONE || id in world.objects) &&
      offersOf(world).every(({ type }) => type === 'weapon' || type === 'armour')
    );
  },
};
