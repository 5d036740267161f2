// Who is in a room and what they have agreed on: places, readiness, the host's rules, and which round comes next.
import type { Catalogue } from '../../content/index.ts';
import { InputError, wholeNumber } from '../../content/input-error.ts';
import { indexOfId } from '../../content/validate.ts';
import { parseSetup } from '../../host/setup.ts';
import {
  type HouseRules,
  type Identity,
  MAX_PLAYERS,
  MAX_SPECTATORS,
  type Request,
  type RoomView,
} from '../../net/protocol.ts';
import { NONE } from '../../sim/specs.ts';
import { TICKS_PER_SECOND } from '../../sim/time.ts';
import { checkIdentity, createMember, type Member, type Peer } from './member.ts';
import { Round } from './round.ts';

/** If not everyone wants a rematch by then, the room goes back to sparring. */
const RESULTS_TICKS = 45 * TICKS_PER_SECOND;

export class Lobby {
  readonly code: string;
  /** In the order that they came. */
  readonly members: Member[] = [];
  round: Round;
  private rules: HouseRules;
  private readonly content: Catalogue;
  private readonly seed: number;

  constructor(content: Catalogue, code: string, seed: number) {
    const { arena, stocks, level } = parseSetup(content, {});
    this.content = content;
    this.code = code;
    this.seed = seed;
    this.rules = { arena, stocks, level, fillTo: 2 };
    this.round = new Round(content, this.rules, true, null);
  }

  /** Whether a newcomer could fight straight away. */
  get isOpen(): boolean {
    return this.round.lobby && this.players.length < MAX_PLAYERS;
  }

  /** Whoever has been here longest, of those who can be heard. */
  private get host(): Member | undefined {
    return this.members.find(({ peer }) => peer !== null);
  }

  private get players(): Member[] {
    return this.members.filter(({ identity }) => !identity.watching);
  }

  private get isMatchOver(): boolean {
    return this.round.match.world.phase === 'over';
  }

  /** Someone who finds all the places taken watches. Throws an `InputError` if even that is full. */
  admit(wanted: Identity, peer: Peer): Member {
    const identity = checkIdentity(this.content, wanted, this.members);
    if (this.members.length >= MAX_PLAYERS + MAX_SPECTATORS) {
      throw new InputError(`This room is full: it holds ${MAX_PLAYERS} players and ${MAX_SPECTATORS} spectators.`);
    }
    const member = createMember(
      { ...identity, watching: identity.watching || this.players.length >= MAX_PLAYERS },
      peer,
    );
    this.members.push(member);
    if (this.round.lobby && !member.identity.watching) this.round.seat(member, true);
    return member;
  }

  release(member: Member): void {
    this.round.unseat(member);
    this.members.splice(this.members.indexOf(member), 1);
  }

  /** Throws an `InputError`, for the member to read, if the request cannot be granted. */
  grant(member: Member, request: Request): void {
    if (request.type === 'identity') this.identify(member, request.identity);
    else if (request.type === 'ready') member.ready = request.ready && (this.round.lobby || this.isMatchOver);
    else if (member !== this.host && !(request.type === 'lobby' && this.isMatchOver)) {
      throw new InputError('Only the host can do that.');
    } else if (request.type === 'rules') this.setRules(request.rules);
    else if (request.type === 'start') this.startMatch();
    else if (!this.round.lobby) this.begin(true);
  }

  /** Moves on to the next round if it is time. */
  update(): void {
    const { world } = this.round.match;
    if (!this.round.lobby && !this.isMatchOver) return;
    const present = this.players.filter(({ peer }) => peer !== null);
    const agreed = present.length > 0 && present.every(({ ready }) => ready);
    if (agreed && this.hasOpponents) this.begin(false);
    else if (this.isMatchOver && world.tick - world.phaseTick >= RESULTS_TICKS) this.begin(true);
  }

  viewFor(you: Member): RoomView {
    const members = this.members.map((member) => {
      const { identity, ready, place, peer } = member;
      return { ...identity, ready, place, host: member === this.host, connected: peer !== null };
    });
    return { code: this.code, rules: this.rules, members, you: this.members.indexOf(you), round: this.round.view };
  }

  private get hasOpponents(): boolean {
    return Math.max(this.players.length, this.rules.fillTo) >= 2;
  }

  private identify(member: Member, wanted: Identity): void {
    const others = this.members.filter((other) => other !== member);
    if (member.identity.watching && !wanted.watching && this.players.length >= MAX_PLAYERS) {
      throw new InputError(`All ${MAX_PLAYERS} places are taken.`);
    }
    member.identity = checkIdentity(this.content, wanted, others);
    if (wanted.watching) this.round.unseat(member);
    else if (member.place !== NONE) this.round.refresh(member);
    else if (this.round.lobby) this.round.seat(member, true);
  }

  /** They hold from the next match. Nobody is taken to be ready for rules that they have not seen. */
  private setRules(rules: HouseRules): void {
    indexOfId('arena', rules.arena, this.content.arenas);
    wholeNumber('level', `${rules.level}`, 1, this.content.temperaments.length);
    const moved = rules.arena !== this.rules.arena;
    this.rules = rules;
    for (const member of this.members) member.ready = false;
    if (moved && this.round.lobby) this.begin(true);
  }

  private startMatch(): void {
    if (!this.round.lobby && !this.isMatchOver) throw new InputError('A match is already under way.');
    if (!this.hasOpponents) throw new InputError('A match needs two fighters. Wait for a friend, or add a bot.');
    this.begin(false);
  }

  private begin(lobby: boolean): void {
    this.round = new Round(this.content, this.rules, lobby, this.round);
    for (const member of this.members) Object.assign(member, { place: NONE, ready: false });
    for (const member of this.players) this.round.seat(member, false);
    if (!lobby) this.round.fillWithBots(this.rules, this.seed);
  }
}
