// A round is one world of a room's: free sparring in the lobby, or a match.
import type { Catalogue } from '../../content/index.ts';
import { botPlayer, entrantOf, type Match, openMatch, seatPlayer, spawnFor } from '../../host/match.ts';
import { worldFor } from '../../host/rules.ts';
import { parseSetup } from '../../host/setup.ts';
import { type HouseRules, MAX_PLAYERS, type RoundView } from '../../net/protocol.ts';
import { LEFT, RIGHT } from '../../sim/intent.ts';
import { type Entrant, enter, leave, safestSpawn } from '../../sim/match/roster.ts';
import { levelDistance } from '../../sim/math/vec3.ts';
import { NONE, type Spawn } from '../../sim/specs.ts';
import { isInArena } from '../../sim/state/fighter.ts';
import type { Member } from './member.ts';

export class Round {
  readonly number: number;
  readonly lobby: boolean;
  readonly match: Match;
  private readonly content: Catalogue;

  /** Ticks run on from the round before, so that clients need not find the room's time anew. */
  constructor(content: Catalogue, rules: HouseRules, lobby: boolean, before: Round | null) {
    const chosen = { ...parseSetup(content, {}), ...rules, mode: lobby ? 'training' : 'stock' } as const;
    const world = worldFor(content, chosen, rules.fillTo, MAX_PLAYERS);
    world.tick = before?.match.world.tick ?? 0;
    world.phaseTick = world.tick;
    this.content = content;
    this.number = (before?.number ?? 0) + 1;
    this.lobby = lobby;
    this.match = openMatch(world);
  }

  get view(): RoundView {
    const { world, seats } = this.match;
    return { number: this.number, lobby: this.lobby, arena: world.arena.id, rules: world.rules, seats };
  }

  private get vacancy(): number {
    return this.match.world.fighters.find(({ status }) => status === 'vacant')?.id ?? NONE;
  }

  /** Gives a member a fighter, if there is a place. Someone who joins late starts away from the others. */
  seat(member: Member, late: boolean): void {
    const { world } = this.match;
    member.place = this.vacancy;
    if (member.place === NONE) return;
    const own = spawnFor(world, member.place);
    const crowded = world.fighters.some((each) => isInArena(each) && levelDistance(each.position, own.position) < 1);
    this.put(member, late && crowded ? safestSpawn(world) : own);
  }

  /** Shows a new name at once. A new fighter or weapon waits for the lobby, where it is taken up on the spot. */
  refresh(member: Member): void {
    const { world, seats } = this.match;
    const fighter = world.fighters[member.place];
    const { spec, weapons } = this.entrantFor(member);
    seats[member.place] = { name: member.identity.name, bot: false };
    if (!this.lobby || (spec === fighter.spec && weapons.every((weapon, side) => weapon === fighter.weapons[side])))
      return;
    const standing = isInArena(fighter) && fighter.grounded;
    this.put(member, standing ? { position: { ...fighter.position }, yaw: fighter.yaw } : safestSpawn(world));
  }

  /** After the end a fighter stays, so that the results still show them. */
  unseat(member: Member): void {
    if (member.place !== NONE && this.match.world.phase !== 'over') leave(this.match.world, member.place);
    member.place = NONE;
  }

  fillWithBots({ fillTo, level }: HouseRules, seed: number): void {
    const { content, match } = this;
    for (let id = this.vacancy, number = 1; id !== NONE && id < fillTo; id = this.vacancy, number++) {
      const spec = content.roster[id % content.roster.length];
      enter(
        match.world,
        id,
        entrantOf(content, id, spec.id, content.weapons[spec.weapon].id),
        spawnFor(match.world, id),
      );
      const temperament = content.temperaments[level - 1];
      seatPlayer(
        match,
        id,
        `${temperament.name} ${number}`,
        botPlayer(match.world, id, temperament, seed + this.number),
      );
    }
  }

  private entrantFor({ place, identity: { fighter, weapon, leftHanded } }: Member): Entrant {
    return entrantOf(this.content, place, fighter, weapon, leftHanded ? LEFT : RIGHT);
  }

  private put(member: Member, spawn: Spawn): void {
    enter(this.match.world, member.place, this.entrantFor(member), spawn);
    seatPlayer(this.match, member.place, member.identity.name, { kind: 'person' });
  }
}
