// One match: the simulation, and the bots that play in it. The page, the server and the command line all run this.

import { armsCodec, VR_REACTION_TICKS } from '../ai/arms/embody.ts';
import { type Bot, createBot, think } from '../ai/bot.ts';
import { plainCharacter } from '../ai/character.ts';
import { type DummyAttack, type DummyDrill, drill } from '../ai/dummy.ts';
import { mindCodec, type Temperament } from '../ai/mind.ts';
import type { Catalogue } from '../content/index.ts';
import { indexOfId } from '../content/validate.ts';
import { armsOf } from '../content/weapons.ts';
import { createIntent, type Intent, RIGHT, type Side } from '../sim/intent.ts';
import { scramble } from '../sim/math/random.ts';
import { PI } from '../sim/math/trig.ts';
import { addScaled, heading, vec3 } from '../sim/math/vec3.ts';
import { COOP } from '../sim/modes/mode.ts';
import { type Entrant, enter } from '../sim/rules/roster.ts';
import type { Spawn } from '../sim/specs.ts';
import { packSections, restoreWorld, type Section, saveWorld, section, unpackSections } from '../sim/state/save.ts';
import { isPlayerSlot, type World } from '../sim/state/world.ts';
import { step } from '../sim/step.ts';
import { modeNamed, teamOf, worldFor } from './rules.ts';
import type { Seat } from './session.ts';
import { ANY, type MatchSetup, seedAfter } from './setup.ts';

export type Player =
  | { readonly kind: 'person' }
  | { readonly kind: 'bot'; readonly bot: Bot }
  | { readonly kind: 'dummy'; readonly drill: DummyDrill; readonly attack: DummyAttack };

/** The lists are by fighter id. */
export interface Match {
  readonly world: World;
  readonly seats: Seat[];
  readonly players: Player[];
  /** A person's intent is written here before each tick. */
  readonly intents: Intent[];
}

const DUMMY_METRES = 1.1;

/** A match whose slots are all vacant. Each of the enemies' has a bot, for whoever comes to stand in it. */
export function openMatch({ characters, temperaments }: Catalogue, world: World): Match {
  const enemyAt = (id: number): Player => ({
    kind: 'bot',
    bot: createBot(world, id, plainCharacter(temperaments[0]), seedOf(world.rules.seed, id), characters),
  });
  return {
    world,
    seats: world.fighters.map(({ id }) => ({ name: '', bot: !isPlayerSlot(world, id) })),
    players: world.fighters.map(({ id }) => (isPlayerSlot(world, id) ? { kind: 'person' } : enemyAt(id))),
    intents: world.fighters.map(createIntent),
  };
}

export function entrantOf(
  content: Catalogue,
  team: number,
  fighter: string,
  weapon: string,
  leadSide: Side = RIGHT,
  offHand: string | null = null,
): Entrant {
  return {
    team,
    spec: indexOfId('fighter', fighter, content.roster),
    weapons: armsOf(content.weapons, weapon, leadSide, offHand),
    leadSide,
  };
}

const seedOf = (seed: number, id: number): number => scramble(scramble(seed) + id);

export function botPlayer(world: World, id: number, temperament: Temperament, seed: number, vr = false): Player {
  return { kind: 'bot', bot: createBot(world, id, plainCharacter(temperament), seedOf(seed, id), [], vr) };
}

/**
 * Where any bot fights through poses, all react as that one does, so that the devices are all that differs. With no
 * person in the match, nobody is given extra time to answer either.
 */
function temperamentFor({ temperaments }: Catalogue, { level, vrBots, spectate }: MatchSetup): Temperament {
  const usual = temperaments[level - 1];
  return vrBots > 0 ? { ...usual, reactionTicks: VR_REACTION_TICKS, ...(spectate && { warningTicks: 0 }) } : usual;
}

export function seatPlayer(match: Match, id: number, name: string, player: Player): void {
  match.seats[id] = { name, bot: player.kind !== 'person' };
  match.players[id] = player;
  match.intents[id] = createIntent();
}

/** When there are more fighters than spawns, the rest start a step ahead of the first ones. */
export function spawnFor({ arena }: World, id: number): Spawn {
  const { spawns } = arena.whole;
  const spawn = spawns[id % spawns.length];
  return ahead(spawn, Math.floor(id / spawns.length), 0);
}

/** The first dummy stands face to face with the player. */
export const trainingSpawnFor = (world: World, id: number): Spawn =>
  id === 1 ? ahead(spawnFor(world, 0), DUMMY_METRES, PI) : spawnFor(world, id);

function ahead({ position, yaw }: Spawn, metres: number, turned: number): Spawn {
  return { position: addScaled(vec3(), position, heading(vec3(), yaw), metres), yaw: yaw + turned };
}

const firstFoeOf = ({ roster }: Catalogue, seed: number): number => (scramble(seed) >>> 1) % roster.length;

/** The same fighters in another match. The seed picks `ANY` opponents, so this takes the next seed that picks the same. */
export function rematchOf(content: Catalogue, setup: MatchSetup): MatchSetup {
  let seed = seedAfter(setup.seed);
  while (setup.foe === ANY && firstFoeOf(content, seed) !== firstFoeOf(content, setup.seed)) seed = seedAfter(seed);
  return { ...setup, seed };
}

/** The opponents take turns through the fighters, from a start that the seed picks. */
function foeOf(content: Catalogue, { foe, rival, seed }: MatchSetup, id: number, team: number): Entrant {
  const { roster: fighters, weapons } = content;
  const spec =
    fighters[foe === ANY ? (firstFoeOf(content, seed) + id) % fighters.length : indexOfId('foe', foe, fighters)];
  return entrantOf(content, team, spec.id, rival ?? weapons[spec.weapon].id);
}

/** A match for one person against bots, or for bots alone. */
export function createMatch(content: Catalogue, setup: MatchSetup): Match {
  const { category } = modeNamed(content, setup.mode);
  const [training, coop] = [category === 'training', category === 'coop'];
  const seated = 1 + (coop ? setup.allies : setup.bots);
  const world = worldFor(content, setup, seated, setup.seed, coop ? setup.bots : 0);
  const match = openMatch(content, world);
  const numbered = (name: string, id: number): string =>
    seated > 2 || setup.spectate ? `${name} ${id + Number(setup.spectate)}` : name;
  for (let id = 0; id < seated; id++) {
    const spawn = training ? trainingSpawnFor(world, id) : spawnFor(world, id);
    const team = coop ? COOP.team : training ? id : teamOf(setup, id);
    enter(
      world,
      id,
      id === 0
        ? entrantOf(content, team, setup.fighter, setup.weapon, RIGHT, setup.offHand)
        : foeOf(content, setup, id, team),
      spawn,
    );
    if (id === 0 && !setup.spectate) {
      seatPlayer(match, id, 'You', { kind: 'person' });
    } else if (training && id > 0) {
      seatPlayer(match, id, numbered('Dummy', id), { kind: 'dummy', drill: setup.dummy, attack: 'light' });
    } else {
      const temperament = temperamentFor(content, setup);
      const vr = id - (setup.spectate ? 0 : 1) < setup.vrBots;
      seatPlayer(match, id, numbered(temperament.name, id), botPlayer(world, id, temperament, setup.seed, vr));
    }
  }
  return match;
}

/** Plays one tick. Dummies keep their rhythm by `dummyTicks`. */
export function advanceMatch({ world, players, intents }: Match, dummyTicks = world.tick): void {
  if (!world.frozen) {
    const bots: Bot[] = [];
    for (const fighter of world.fighters) {
      const player = players[fighter.id];
      if (player.kind === 'bot') bots.push(player.bot);
      if (player.kind === 'dummy') drill(intents[fighter.id], player.drill, world, fighter, player.attack, dummyTicks);
    }
    think(intents, bots, world);
  }
  step(world, intents);
}

export interface SavedMatch {
  readonly world: Int32Array;
  readonly minds: Int32Array;
}

const sectionsOfBot = ({ mind, arms, self: { id } }: Bot): Section[] => [
  section(`minds[${id}]`, mindCodec, mind),
  ...(arms ? [section(`arms[${id}]`, armsCodec, arms)] : []),
];

const mindsOf = ({ players }: Match): Section[] =>
  players.flatMap((player) => (player.kind === 'bot' ? sectionsOfBot(player.bot) : []));

export const saveMatch = (match: Match): SavedMatch => ({
  world: saveWorld(match.world),
  minds: packSections(mindsOf(match)),
});

export function restoreMatch(match: Match, saved: SavedMatch): void {
  restoreWorld(match.world, saved.world);
  unpackSections(mindsOf(match), saved.minds);
}
