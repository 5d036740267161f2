// Who is in a room and what they have agreed on: slots, readiness, the host's rules, and which round comes next.

import type { Catalogue } from '../../content/index.ts';
import { InputError, wholeNumber } from '../../content/input-error.ts';
import { modeNamed } from '../../match/rules.ts';
import type { ModeTraits } from '../../sim/modes/mode.ts';
import { COOP } from '../../sim/modes/mode.ts';
import { NONE } from '../../sim/specs.ts';
import { TICKS_PER_SECOND } from '../../sim/time.ts';
import {
  type HouseRules,
  type Identity,
  MAX_PLAYERS,
  MAX_SPECTATORS,
  type Request,
  type RoomView,
  type RuleChanges,
  type RunChoice,
} from '../wire/protocol.ts';
import { Attendance, noteRequest } from './attendance.ts';
import { changedRules, changesSparring, defaultRules } from './house-rules.ts';
import { type LineUp, lineUpOf, startBlockerOf } from './line-up.ts';
import { checkIdentity, createMember, type KickReason, type Member, type Peer } from './member.ts';
import { Round } from './round.ts';
import { RunKeeper } from './run-keeper.ts';
import { relayPhrase } from './talk-relay.ts';

/** If not everyone wants a rematch by then, the room goes back to sparring. */
const RESULTS_TICKS = 45 * TICKS_PER_SECOND;
/** How often a camp is noted. The briefest lasts longer. */
const KEEPING_TICKS = TICKS_PER_SECOND;
const MAX_MEMBERS = MAX_PLAYERS + MAX_SPECTATORS;

export class Lobby {
  readonly code: string;
  readonly isPublic: boolean;
  /** In the order that they came. */
  readonly members: Member[] = [];
  round: Round;
  rules: HouseRules;
  /** Why the server cannot start a match just now, whoever is ready. */
  heldBack: string | null = null;
  /** The host who has asked for a start. It comes with the first tick on which the match is not held back. */
  private starter: Member | null = null;
  private locked = false;
  private admitted = 0;
  private readonly attendance = new Attendance();
  private readonly content: Catalogue;
  private readonly seed: number;
  private readonly runs: RunKeeper;

  constructor(content: Catalogue, code: string, seed: number, isPublic = false) {
    this.isPublic = isPublic;
    this.content = content;
    this.code = code;
    this.seed = seed;
    this.rules = defaultRules(content);
    this.runs = new RunKeeper(content);
    this.round = new Round(content, this.rules, null, seed + 1, null);
  }

  /** How many newcomers could fight straight away. A room of seats that are only being kept has nobody to fight. */
  get vacancies(): number {
    if (this.locked || !(this.round.lobby || this.isWarmUp) || (this.members.length > 0 && !this.host)) return 0;
    const slots = this.mode.category === 'coop' ? COOP.maxPlayers : MAX_PLAYERS;
    return Math.max(0, Math.min(slots - this.players.length, MAX_MEMBERS - this.members.length));
  }

  /** The connected member who joined first, of those who are not idle if there are any. */
  private get host(): Member | undefined {
    return this.members.find(({ peer, idle }) => peer && !idle) ?? this.members.find(({ peer }) => peer);
  }

  private get players(): Member[] {
    return this.members.filter(({ identity }) => !identity.watching);
  }

  /** In a public room, one player's match against bots only passes the time until another comes. */
  private get isWarmUp(): boolean {
    const { lobby, match } = this.round;
    if (!this.isPublic || lobby || match.world.mode.category !== 'versus') return false;
    return match.seats.filter(({ name, bot }) => name && !bot).length === 1;
  }

  private get tick(): number {
    return this.round.match.world.tick;
  }

  private get isMatchOver(): boolean {
    return this.round.match.world.phase === 'over';
  }

  /** Someone who finds all the slots taken watches. Throws an `InputError` if even that is full. */
  admit(seat: string, wanted: Identity, peer: Peer): Member {
    const identity = checkIdentity(this.content, wanted, this.members);
    if (this.locked) throw new InputError('This room is locked. Ask its host to unlock it.');
    if (this.members.length >= MAX_MEMBERS) {
      throw new InputError(`This room is full: it holds ${MAX_PLAYERS} players and ${MAX_SPECTATORS} spectators.`);
    }
    identity.watching ||= this.players.length >= MAX_PLAYERS;
    const member = createMember({ id: ++this.admitted, seat, identity, askedName: wanted.name, peer }, this.tick);
    this.members.push(member);
    if (this.round.lobby && !member.identity.watching) this.round.seat(member, true);
    return member;
  }

  release(member: Member): void {
    this.round.unseat(member);
    this.members.splice(this.members.indexOf(member), 1);
    this.noteAbsence(member);
  }

  /** Someone who got ready to fight a friend has not agreed to fight a bot, while the friend reloads and has to watch. */
  noteAbsence({ identity }: Member): void {
    const { candidates } = this;
    if (!this.isPublic && !identity.watching && this.mode.category === 'versus' && candidates.length === 1)
      candidates[0].ready = false;
  }

  kick(member: Member, reason: KickReason, detail: string): void {
    this.release(member);
    member.peer?.kick(reason, detail);
  }

  /** Throws an `InputError`, for the member to read, if the request cannot be granted. */
  grant(member: Member, request: Request): void {
    noteRequest(member, this.tick);
    // It was held up on its way, and would act on a round that it was not meant for.
    if ('round' in request && (request.round ?? this.round.number) !== this.round.number) return;
    if (request.type === 'identity') this.identify(member, request.identity);
    else if (request.type === 'ready') member.ready = request.ready && (this.round.lobby || this.isMatchOver);
    else if (request.type === 'voice') member.voice.choose(request.microphone, request.hears);
    else if (request.type === 'say') relayPhrase(this.members, member, request.phrase);
    else if (request.type === 'team') this.pickTeam(member, request.team);
    else if (member !== this.host && !(request.type === 'lobby' && this.isMatchOver)) {
      throw new InputError('Only the host can do that.');
    } else if (request.type === 'rules') this.setRules(request.rules);
    else if (request.type === 'savePart') this.runs.takePart(request.at, request.text);
    else if (request.type === 'run') this.chooseRun(request.run);
    else if (request.type === 'start') this.askForStart(member);
    else if (request.type === 'lock') this.locked = request.locked;
    else if (request.type === 'remove') this.remove(request.member, member);
    else if (!this.round.lobby) this.begin(null);
  }

  /** Moves on to the next round if it is time. Returns whether the members should hear of the room anew. */
  update(): boolean {
    const { lobby, match } = this.round;
    const isBetween = lobby || this.isMatchOver;
    const changed = this.isPublic && this.takeAttendance(isBetween);
    if (this.tick % KEEPING_TICKS === 0) this.runs.keep();
    if (this.starter && (this.starter !== this.host || startBlockerOf(this.lineUp, this.mode))) this.starter = null;
    if (this.runs.isAtCamp && this.lineUp.some(({ member }) => member?.peer && member.slot === NONE))
      this.begin(this.lineUp);
    else if (this.isWarmUp && this.candidates.some(({ slot }) => slot === NONE)) this.endWarmUp();
    else if (isBetween && this.isWanted && this.canStart) this.begin(this.lineUp);
    else if (this.isMatchOver && this.tick - match.world.phaseTick >= RESULTS_TICKS) this.begin(null);
    return changed;
  }

  viewFor(you: Member): RoomView {
    const { code, rules, lineUp, teams } = this;
    const members = this.members.map((member) => {
      const { id, identity, ready, idle, slot, pickedTeam, peer } = member;
      const { skills: _, ...shown } = identity;
      const entry = lineUp.find((each) => each.member === member);
      const team = entry && teams > 0 ? entry.team : NONE;
      const benched = !entry && this.candidates.includes(member);
      return {
        ...shown,
        id,
        idle,
        ready,
        slot,
        pickedTeam,
        team,
        benched,
        host: member === this.host,
        connected: peer !== null,
        microphone: member.voice.hasMicrophoneOn,
      };
    });
    const { isPublic, locked, attendance, startBlocker } = this;
    const startSeconds = attendance.startTick && Math.ceil((attendance.startTick - this.tick) / TICKS_PER_SECOND);
    const round = this.round.view;
    return {
      code,
      isPublic,
      locked,
      startSeconds,
      rules,
      run: this.runs.view,
      members,
      you: this.members.indexOf(you),
      startBlocker,
      round,
    };
  }

  private get mode(): ModeTraits {
    return modeNamed(this.content, this.rules.mode);
  }

  /** Nobody is made to fight a body that stands still. In co-op a bot stands in for whoever is away. */
  private get candidates(): Member[] {
    return this.players.filter(({ idle, peer }) => !idle && (peer || this.mode.category === 'coop'));
  }

  private get lineUp(): LineUp {
    return lineUpOf(this.candidates, this.mode, this.rules);
  }

  private get teams(): number {
    return this.mode.category === 'coop' ? 0 : this.rules.teams;
  }

  private get startBlocker(): string | null {
    return startBlockerOf(this.lineUp, this.mode) ?? this.heldBack;
  }

  private get canStart(): boolean {
    return this.startBlocker === null;
  }

  private get isWanted(): boolean {
    return this.starter !== null || this.isAgreed || this.tick === this.attendance.startTick;
  }

  /** Whether all the connected players of the next match are ready. */
  private get isAgreed(): boolean {
    if (!this.members.some(({ ready }) => ready)) return false;
    const present = this.lineUp.flatMap(({ member }) => (member?.peer ? [member] : []));
    return present.length > 0 && present.every(({ ready }) => ready);
  }

  private takeAttendance(isBetween: boolean): boolean {
    for (const member of this.members) member.activeTick = Math.max(member.activeTick, member.intents.stirredTick);
    const isAwaited = isBetween && this.players.some(({ ready, peer }) => ready && peer) && this.canStart;
    return this.attendance.update(this.members, this.tick, isAwaited);
  }

  /** Whoever was fighting the bots has already said that they are ready. */
  private endWarmUp(): void {
    const waiting = this.candidates.filter(({ slot }) => slot !== NONE);
    this.begin(null);
    for (const member of waiting) member.ready = true;
  }

  private remove(id: number, host: Member): void {
    const removed = this.members.find((member) => member.id === id);
    if (removed && removed !== host) this.kick(removed, 'removed', 'removed by the host');
  }

  /** It holds from the next match. */
  private pickTeam(member: Member, team: number): void {
    if (this.teams === 0 && team !== NONE) throw new InputError('These rules have no teams.');
    member.pickedTeam = wholeNumber('team', `${team}`, NONE, this.teams - 1);
  }

  private identify(member: Member, wanted: Identity): void {
    const others = this.members.filter((other) => other !== member);
    if (member.identity.watching && !wanted.watching && this.players.length >= MAX_PLAYERS) {
      throw new InputError(`All ${MAX_PLAYERS} places are taken.`);
    }
    // A number that the room has added stays, though a lower one may have fallen free.
    const checked = checkIdentity(this.content, wanted, others);
    member.identity = wanted.name === member.askedName ? { ...checked, name: member.identity.name } : checked;
    member.askedName = wanted.name;
    if (wanted.watching) this.round.unseat(member);
    else if (member.slot !== NONE) this.round.refresh(member);
    else if (this.round.lobby) this.round.seat(member, true);
  }

  /** They hold from the next match. Nobody is taken to be ready for rules that they have not seen. */
  private setRules(changes: RuleChanges): void {
    const before = this.rules;
    this.rules = changedRules(this.content, before, changes);
    this.callOffStart();
    for (const member of this.members) if (member.pickedTeam >= this.teams) member.pickedTeam = NONE;
    if (this.rules.mode !== before.mode) this.runs.unfollow();
    if (this.round.lobby && changesSparring(before, this.rules)) this.begin(null);
  }

  private chooseRun(run: RunChoice): void {
    this.runs.choose(run);
    this.callOffStart();
  }

  private callOffStart(): void {
    this.starter = null;
    for (const member of this.members) member.ready = false;
  }

  private askForStart(host: Member): void {
    if (!this.round.lobby && !this.isMatchOver) throw new InputError('A match is already under way.');
    const blocker = startBlockerOf(this.lineUp, this.mode);
    if (blocker) throw new InputError(blocker);
    this.starter = host;
  }

  /** With no line-up, it goes back to sparring. */
  private begin(lineUp: LineUp | null): void {
    this.runs.keep();
    this.callOffStart();
    for (const member of this.members) member.slot = NONE;
    this.attendance.startTick = null;
    const usual = { rules: this.rules, seed: this.seed + this.round.number + 1 };
    const { rules, seed } = this.mode.roams ? this.runs.termsFor(usual.rules, usual.seed) : usual;
    this.round = new Round(this.content, rules, lineUp, seed, this.round);
    this.runs.begin(this.round.match);
    if (!lineUp) for (const member of this.players) this.round.seat(member, false);
  }
}
