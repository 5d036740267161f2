// A round is one world of a room's: free sparring in the lobby, or a match.

import type { Temperament } from '../../ai/mind.ts';
import type { Catalogue } from '../../content/index.ts';
import { leadWith } from '../../match/assists.ts';
import { advanceMatch, botPlayer, entrantOf, type Match, openMatch, seatPlayer, spawnFor } from '../../match/match.ts';
import { worldFor } from '../../match/rules.ts';
import { skillsOf } from '../../match/skill.ts';
import { createIntent, LEFT, RIGHT, type Side } from '../../sim/intent.ts';
import { levelDistance } from '../../sim/math/vec3.ts';
import { training } from '../../sim/modes/training/training.ts';
import { weaponsOf } from '../../sim/objects/weapons.ts';
import { recordObjectPoses, recordPose } from '../../sim/pose/solve.ts';
import { type Entrant, enter, safestSpawn, withdraw } from '../../sim/rules/roster.ts';
import { holdCooldowns } from '../../sim/rules/waiting.ts';
import { NONE, type Spawn } from '../../sim/specs.ts';
import { isInArena } from '../../sim/state/fighter.ts';
import { type HouseRules, MAX_PLAYERS, type RoundView } from '../wire/protocol.ts';
import type { LineUp } from './line-up.ts';
import type { Member } from './member.ts';

const mainSideFor = ({ leftHanded }: Member['identity']): Side => (leftHanded ? LEFT : RIGHT);

const isAway = ({ peer, intents }: Member): boolean => peer === null || intents.isSilent;

/** Where the intents of someone who is away go, while a bot gives their fighter's. */
const unheard = createIntent();

export class Round {
  readonly number: number;
  readonly lobby: boolean;
  readonly match: Match;
  private readonly content: Catalogue;
  private readonly temperament: Temperament;
  private readonly seed: number;

  /**
   * With no line-up it is the lobby, whose places are all vacant. Ticks run on from the round before, so that clients need
   * not find the room's time anew.
   */
  constructor(content: Catalogue, rules: HouseRules, lineUp: LineUp | null, roomSeed: number, before: Round | null) {
    this.content = content;
    this.number = (before?.number ?? 0) + 1;
    this.lobby = lineUp === null;
    this.temperament = content.temperaments[rules.level - 1];
    this.seed = (roomSeed + this.number) >>> 0;
    const world = lineUp
      ? worldFor(content, rules, lineUp.length, this.seed)
      : worldFor(content, { ...rules, mode: training.id }, MAX_PLAYERS);
    world.tick = before?.match.world.tick ?? 0;
    world.phaseTick = world.tick;
    this.match = openMatch(content, world);
    let bots = 0;
    for (const [place, { member, team }] of lineUp?.entries() ?? []) {
      if (member) this.put(Object.assign(member, { place }), team, spawnFor(world, place));
      else this.putBot(place, team, ++bots);
    }
  }

  get view(): RoundView {
    const { world, seats } = this.match;
    return { number: this.number, lobby: this.lobby, arena: world.arena.id, rules: world.rules, seats };
  }

  private get vacancy(): number {
    return this.match.world.fighters.find(({ status }) => status === 'vacant')?.id ?? NONE;
  }

  /** Gives a member a fighter to spar with, if there is a place. Someone who joins late starts away from the others. */
  seat(member: Member, late: boolean): void {
    const { world } = this.match;
    member.place = this.vacancy;
    if (member.place === NONE) return;
    const own = spawnFor(world, member.place);
    const crowded = world.fighters.some((each) => isInArena(each) && levelDistance(each.position, own.position) < 1);
    this.put(member, member.place, late && crowded ? safestSpawn(world) : own);
  }

  /** Shows a new name at once. A new fighter or weapon waits for the lobby, where it is taken up on the spot. */
  refresh(member: Member): void {
    const { world, seats } = this.match;
    const fighter = world.fighters[member.place];
    const { spec, weapons } = this.entrantFor(member, fighter.team);
    seats[member.place] = { name: member.identity.name, bot: false };
    if (!this.lobby || (spec === fighter.spec && `${weapons}` === `${weaponsOf(world, fighter)}`)) return;
    const standing = isInArena(fighter) && fighter.grounded;
    this.put(
      member,
      member.place,
      standing ? { position: { ...fighter.position }, yaw: fighter.yaw } : safestSpawn(world),
    );
  }

  /** After the end a fighter stays, so that the results still show them. */
  unseat(member: Member): void {
    if (member.place !== NONE && this.match.world.phase !== 'over')
      withdraw(this.match.world, this.match.world.fighters[member.place], 'vacant');
    member.place = NONE;
  }

  /** Plays one tick. In co-op a bot stands in for whoever is away, and with all of them away it waits. */
  advance(members: readonly Member[]): void {
    const { match } = this;
    const { world, intents } = match;
    const isCoopFight = world.mode.category === 'coop' && world.phase === 'fight';
    let [present, away] = [0, 0];
    for (const member of members) {
      if (member.place === NONE) continue;
      const replaced = isCoopFight && isAway(member);
      this.standIn(member.place, replaced);
      member.intents.take(replaced ? unheard : intents[member.place], world.tick + 1);
      if (replaced) away++;
      else present++;
    }
    if (away > 0 && present === 0) this.wait();
    else advanceMatch(match);
    if (isCoopFight) for (const member of members) this.keepHanded(member);
  }

  /** Twin weapons do not show which hand leads, so the offer that is taken after them may go to the wrong one. */
  private keepHanded({ place, identity }: Member): void {
    const { world } = this.match;
    if (place !== NONE) leadWith(world, world.fighters[place], mainSideFor(identity));
  }

  private standIn(place: number, wanted: boolean): void {
    const { world, players, intents } = this.match;
    if (wanted === (players[place].kind === 'bot')) return;
    players[place] = wanted ? botPlayer(world, place, this.temperament, this.seed) : { kind: 'person' };
    intents[place] = createIntent();
  }

  /** The room's time goes on, since clients keep theirs by it, and all else stands still. */
  private wait(): void {
    const { world } = this.match;
    world.events.length = 0;
    for (const fighter of world.fighters) holdCooldowns(world, fighter);
    world.tick++;
    for (const fighter of world.fighters) recordPose(world, fighter);
    recordObjectPoses(world);
  }

  private entrantFor({ identity }: Member, team: number): Entrant {
    return entrantOf(this.content, team, identity.fighter, identity.weapon, mainSideFor(identity));
  }

  private put(member: Member, team: number, spawn: Spawn): void {
    const { place, identity } = member;
    enter(this.match.world, place, this.entrantFor(member, team), spawn);
    this.match.world.skills[place] = skillsOf(this.content, identity.skills);
    seatPlayer(this.match, place, identity.name, { kind: 'person' });
  }

  private putBot(place: number, team: number, number: number): void {
    const { content, match, temperament, seed } = this;
    // Teams are dealt in turn, so a plain turn through the roster would give each the same few fighters.
    const spec = content.roster[(place + Math.floor(place / content.roster.length)) % content.roster.length];
    const entrant = entrantOf(content, team, spec.id, content.weapons[spec.weapon].id);
    enter(match.world, place, entrant, spawnFor(match.world, place));
    seatPlayer(match, place, `${temperament.name} ${number}`, botPlayer(match.world, place, temperament, seed));
  }
}
