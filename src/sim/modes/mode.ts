// What a mode decides. Nothing else in the game asks which mode it is in: it calls these, or reads these traits.
import type { GameEvent } from '../events.ts';
import type { Intent, Side } from '../intent.ts';
import type { Vec3 } from '../math/vec3.ts';
import type { DamageType, Flaw, Impact, Line, RegionSpec, Spawn } from '../specs.ts';
import type { Codec } from '../state/codec.ts';
import type { Fighter } from '../state/fighter.ts';

/** In a `coop` mode the players are one team, of at most so many, and help up a comrade who is down from this near. */
export const COOP = { team: 0, maxPlayers: 4, helpingMetres: 1.8 } as const;

/** What a mode may do without. With no `knockback`, nothing that one fighter does moves another, and with no `hand` nothing is grabbed, thrown or dropped. */
export type Ban = 'jump' | 'dash' | 'abilities' | 'knockback' | 'hand';

/** What a mode is told of a hit that nothing stopped. */
export interface LandedBlow {
  readonly attacker: Fighter;
  readonly target: Fighter;
  readonly hit: Readonly<{
    tick: number;
    hand: Side;
    move: number;
    effect: number;
    missile: number;
    flaw: Flaw;
    line: Line;
    point: Vec3;
  }>;
  readonly impact: Impact;
}

/** What the players have chosen, of which each mode uses some. */
export interface ModeChoices {
  readonly stocks: number;
  readonly minutes: number;
  /** People, and bots in their stead. */
  readonly players: number;
  /** How many enemies come at once, or 0 to leave that to the mode. */
  readonly horde: number;
  /** Counted from 1. */
  readonly difficulty: number;
}

export interface ModeSetUp {
  /** Knockouts that each fighter can take. With 0, fighters always return. */
  readonly stocks: number;
  /** How long the fight lasts, or 0. */
  readonly timeTicks: number;
  readonly countdownTicks: number;
  /** How many times longer than in a duel the arena takes to crumble. With 0 it never does. */
  readonly crumbleScale: number;
  /** The slots after the players', which the mode fills with enemies. */
  readonly enemySlots: number;
}

/** How far the players have come against the mode's enemies. */
export interface Waves {
  /** The wave that is being fought or was last beaten, counted from 1. It is 0 before the first. */
  readonly number: number;
  readonly count: number;
  readonly name: string | null;
  /** Those in the arena, and those yet to come. */
  readonly enemiesLeft: number;
  /** Until the next wave, or null while one is being fought. */
  readonly restTicks: number | null;
}

/** The pieces that a mode may call for. */
export type ModeMusic = RegionSpec['music'] | 'boss' | 'camp';

/** All that menus, links and rooms know of a mode. One whose rules are a later download is only this until then. */
export interface ModeTraits {
  /** As in `mode=`. Replays store it. */
  readonly id: string;
  readonly name: string;
  /** A sentence for the menus. */
  readonly description: string;
  /** Players fight each other, or spar with dummies for nothing, or are one team against the mode's enemies. */
  readonly category: 'versus' | 'training' | 'coop';
  /** Which of the choices that only some modes use count in this one, by their names in a link. */
  readonly options: readonly string[];
  /** `clangor simulate` gives up on a match after this long. */
  readonly limitMinutes: number;
  /** The arena that the menus propose for it. */
  readonly homeArena?: string;
  /** The only arena that it can be played in, whichever was chosen. */
  readonly onlyArena?: string;
  /** Whether it leads through islands of its own, so that no arena is chosen, and its enemies are placed and not sent. */
  readonly roams?: boolean;
  readonly bans?: readonly Ban[];
  /** For a race to so many points, which are then shown in place of percent. `name` is their plural. */
  readonly race?: { readonly name: string; readonly points: number };
  /** The percent at which a player goes down. Without one, only the void ends a life. */
  readonly percentLimit?: number;
}

/** A world holds its mode, so `World` is a parameter here. Write a mode as a `GameMode` from state/world.ts. */
export interface Mode<World, State> extends ModeTraits {
  /** Its own state, as `world.modeState`. It is saved, hashed, sent and recorded with the rest. */
  readonly state: Codec<State>;

  setUp(choices: ModeChoices): ModeSetUp;
  /** Readies a new world, before anyone has entered it. */
  begin?(world: World, choices: ModeChoices): void;
  /** A fighter's verbs that only this mode has, before any of the usual ones. A client predicts them. */
  act?(world: World, fighter: Fighter): void;
  /** Hears of all that the fighters have done on a tick, before its own `tick`. */
  onEvent?(world: World, event: GameEvent): void;
  /** Runs after everything else on each tick of the fight. Only the server calls it. */
  tick?(world: World): void;
  /** Whether the fight is halted for now, so that no weapon can strike. A client predicts with this and the next. */
  isHalted?(world: World): boolean;
  /** Changes a fighter's coming intent, beyond what the bans and a halt take out of it. */
  restrain?(world: World, fighter: Fighter, intent: Intent): void;
  /** May shorten `stick`, which lies along the view's axes. That slows the feet alone, so the stick still picks a line. */
  limitStep?(world: World, fighter: Fighter, stick: Vec3): void;
  /** How long `world.quietTicks` may run, as things stand, before the arena closes in. A knockout resets it, and `onHit` may. */
  patienceTicksOf?(world: World): number;
  /** A player has been knocked out. */
  knockOut?(world: World, fighter: Fighter): void;
  /** A player who was knocked out has waited long enough. It is called on each tick that they stay out. */
  respawn(world: World, fighter: Fighter): void;
  /** The teams that have won, or null while the fight goes on. Several are a tie. */
  result(world: World): readonly number[] | null;
  /** What a fighter has towards its team's win. */
  pointsOf(world: World, fighter: Fighter): number;

  /** For the HUD, the music and the results. */
  wavesOf?(world: World): Waves;
  /** What plays, until the match is over, in place of the usual music. */
  musicOf?(world: World): ModeMusic;
  /** Where a bot should go and stand, if anywhere. */
  goalOf?(world: World, fighter: Fighter): Vec3 | null;
  /** For an enemy: the one place that it guards, or the round that it walks. With null it hunts. */
  beatOf?(world: World, fighter: Fighter): readonly Spawn[] | null;
  /** Indices into `Content.items`, or `NONE`, for each place on a fighter's belt. */
  beltOf?(world: World, fighter: Fighter): readonly number[];
  /** The ids of the islands that have been come to so far. */
  routeOf?(world: World): string[];
  /** The flaw that any blow of a fighter's in a line would have, as things stand. */
  flawIn?(world: World, fighter: Fighter, line: Line): Flaw | null;
  /** Whether a blow stuns and launches, as it does by default. */
  stuns?(blow: LandedBlow): boolean;
  /** A factor on the damage of a blow. */
  damageFactorOf?(world: World, blow: LandedBlow): number;
  /** The fraction that is stopped of what a fighter's own armour lets through. */
  armourBonus?(world: World, fighter: Fighter, type: DamageType): number;
  /** Whether a fighter may still take object `id`, which the mode has `offered`, and what comes of taking it. */
  mayTakeOffer?(world: World, fighter: Fighter, id: number): boolean;
  takeOffer?(world: World, fighter: Fighter, id: number): void;
  onHit?(world: World, blow: LandedBlow, damage: number): void;
  /** Whether all that its state refers to exists. The state may have come from a server or a file. */
  isValid?(world: World): boolean;
  /** The same for an event of a kind that only modes emit. */
  isValidEvent?(world: World, event: GameEvent): boolean;
}
