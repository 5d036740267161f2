// A round is one world of a room's: free sparring in the lobby, or a match.

import type { Temperament } from '../../ai/mind.ts';
import { contentForMode } from '../../content/expedition/index.ts';
import type { Catalogue } from '../../content/index.ts';
import { advanceMatch, botPlayer, entrantOf, type Match, openMatch, seatPlayer, spawnFor } from '../../match/match.ts';
import { worldFor } from '../../match/rules.ts';
import type { Seat } from '../../match/session.ts';
import { skillsOf } from '../../match/skill.ts';
import { createIntent, LEFT, RIGHT, type Side } from '../../sim/intent.ts';
import { levelDistance } from '../../sim/math/vec3.ts';
import { training } from '../../sim/modes/training/training.ts';
import { weaponsOf } from '../../sim/objects/weapons.ts';
import { recordObjectPoses, recordPose } from '../../sim/pose/solve.ts';
import { type Entrant, enter, safestSpawn, withdraw } from '../../sim/rules/roster.ts';
import { holdCooldowns } from '../../sim/rules/waiting.ts';
import { NONE, type Spawn } from '../../sim/specs.ts';
import { type Fighter, isInArena } from '../../sim/state/fighter.ts';
import { catchUp } from '../../sim/step.ts';
import { type HouseRules, MAX_PLAYERS, type RoundView } from '../wire/protocol.ts';
import type { LineUp } from './line-up.ts';
import type { Member } from './member.ts';

const mainSideFor = ({ leftHanded }: Member['identity']): Side => (leftHanded ? LEFT : RIGHT);

const seatOf = ({ identity: { name, colour } }: Member): Seat => ({ name, bot: false, ...(colour && { colour }) });

const isAway = ({ peer, intents }: Member): boolean => peer === null || intents.isSilent;

/** A move by button neither waits nor catches up, since its target is timing a defence by it. */
const keepsTime = ({ status }: Fighter): boolean => status === 'move';

/** Takes the discarded intents of a player for whom a bot is standing in. */
const _unheard = createIntent();
const _more = createIntent();

export class Round {
  readonly number: number;
  readonly lobby: boolean;
  readonly match: Match;
  private readonly content: Catalogue;
  private readonly temperament: Temperament;
  private readonly seed: number;

  /**
   * With no line-up it is the lobby, whose slots are all vacant. Ticks run on from the round before, so that clients need
   * not find the room's time anew.
   */
  constructor(roomContent: Catalogue, rules: HouseRules, lineUp: LineUp | null, seed: number, before: Round | null) {
    const content = lineUp ? contentForMode(roomContent, rules.mode) : roomContent;
    this.content = content;
    this.number = (before?.number ?? 0) + 1;
    this.lobby = lineUp === null;
    this.temperament = content.temperaments[rules.level - 1];
    this.seed = seed >>> 0;
    const world = lineUp
      ? worldFor(content, rules, lineUp.length, this.seed)
      : worldFor(content, { ...rules, mode: training.id }, MAX_PLAYERS);
    world.tick = before?.match.world.tick ?? 0;
    world.phaseTick = world.tick;
    this.match = openMatch(content, world);
    let bots = 0;
    for (const [slot, { member, team }] of lineUp?.entries() ?? []) {
      if (member) this.put(Object.assign(member, { slot }), team, spawnFor(world, slot));
      else this.putBot(slot, team, ++bots);
    }
  }

  get view(): RoundView {
    const { world, seats } = this.match;
    return { number: this.number, lobby: this.lobby, arena: world.firstArena.id, rules: world.rules, seats };
  }

  private get vacancy(): number {
    return this.match.world.fighters.find(({ status }) => status === 'vacant')?.id ?? NONE;
  }

  /** Gives a member a fighter to spar with, if there is a slot. Someone who joins late starts away from the others. */
  seat(member: Member, late: boolean): void {
    const { world } = this.match;
    member.slot = this.vacancy;
    if (member.slot === NONE) return;
    const own = spawnFor(world, member.slot);
    const crowded = world.fighters.some((each) => isInArena(each) && levelDistance(each.position, own.position) < 1);
    this.put(member, member.slot, late && crowded ? safestSpawn(world) : own);
  }

  /** Shows a new name at once. A new fighter or weapon waits for the lobby, where it is taken up on the spot. */
  refresh(member: Member): void {
    const { world, seats } = this.match;
    const fighter = world.fighters[member.slot];
    const { spec, weapons, leadSide } = this.entrantFor(member, fighter.team);
    seats[member.slot] = seatOf(member);
    if (
      !this.lobby ||
      (spec === fighter.spec && leadSide === fighter.leadSide && `${weapons}` === `${weaponsOf(world, fighter)}`)
    )
      return;
    const standing = isInArena(fighter) && fighter.grounded;
    this.put(
      member,
      member.slot,
      standing ? { position: { ...fighter.position }, yaw: fighter.yaw } : safestSpawn(world),
    );
  }

  /** After the end a fighter stays, so that the results still show them. */
  unseat(member: Member): void {
    const { world, seats } = this.match;
    if (member.slot === NONE) return;
    if (world.phase !== 'over') withdraw(world, world.fighters[member.slot], 'vacant');
    if (!this.lobby) seats[member.slot] = { ...seats[member.slot], left: true };
    member.slot = NONE;
  }

  /** Plays one tick. In co-op a bot stands in for whoever is away, and with all of them away it waits. */
  advance(members: readonly Member[]): void {
    const { match } = this;
    const { world, intents } = match;
    const isCoopFight = world.mode.category === 'coop' && world.phase === 'fight';
    let [present, away] = [0, 0];
    for (const member of members) {
      if (member.slot === NONE) {
        member.intents.playedTick = world.tick + 1;
        continue;
      }
      const replaced = isCoopFight && isAway(member);
      this.standIn(member.slot, replaced);
      member.intents.take(
        replaced ? _unheard : intents[member.slot],
        world.tick + 1,
        !keepsTime(world.fighters[member.slot]),
      );
      if (replaced) away++;
      else present++;
    }
    if (away > 0 && present === 0) this.wait();
    else advanceMatch(match);
    for (const member of members) this.catchUp(member);
  }

  /** Someone who has fallen behind plays two intents a tick. */
  private catchUp({ slot, intents }: Member): void {
    const { world, players } = this.match;
    if (slot === NONE || keepsTime(world.fighters[slot]) || !intents.takeMore(_more, world.tick)) return;
    if (players[slot].kind === 'person') catchUp(world, world.fighters[slot], _more);
  }

  private standIn(slot: number, wanted: boolean): void {
    const { world, players, intents } = this.match;
    if (wanted === (players[slot].kind === 'bot')) return;
    players[slot] = wanted ? botPlayer(world, slot, this.temperament, this.seed) : { kind: 'person' };
    intents[slot] = createIntent();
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
    return entrantOf(this.content, team, identity.fighter, identity.weapon, mainSideFor(identity), identity.offHand);
  }

  private put(member: Member, team: number, spawn: Spawn): void {
    const { slot, identity } = member;
    enter(this.match.world, slot, this.entrantFor(member, team), spawn);
    this.match.world.skills[slot] = skillsOf(this.content, identity.skills);
    seatPlayer(this.match, slot, identity.name, { kind: 'person' });
    this.match.seats[slot] = seatOf(member);
  }

  private putBot(slot: number, team: number, number: number): void {
    const { content, match, temperament, seed } = this;
    // Teams are dealt in turn, so a plain turn through the roster would give each the same few fighters.
    const spec = content.roster[(slot + Math.floor(slot / content.roster.length)) % content.roster.length];
    const entrant = entrantOf(content, team, spec.id, content.weapons[spec.weapon].id);
    enter(match.world, slot, entrant, spawnFor(match.world, slot));
    seatPlayer(match, slot, `${temperament.name} ${number}`, botPlayer(match.world, slot, temperament, seed));
  }
}
