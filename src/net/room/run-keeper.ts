// Which Expedition a room plays next: a new one, the day's, or one that is saved. The room keeps its own party's last camp too.

import { withExpedition } from '../../content/expedition/index.ts';
import type { Catalogue } from '../../content/index.ts';
import { InputError } from '../../content/input-error.ts';
import { MAX_SAVE_CHARACTERS, parseSave, type RunSave, type SavedHero } from '../../match/expedition/save-format.ts';
import { checkSave, resumeRun, saveOf } from '../../match/expedition/saving.ts';
import type { Match } from '../../match/match.ts';
import { isExpedition, lockRelics } from '../../sim/modes/expedition/state.ts';
import { DIFFICULTIES } from '../../sim/modes/expedition/traits.ts';
import type { HouseRules, RoomView, RunChoice } from '../wire/protocol.ts';

export class RunKeeper {
  private readonly content: Catalogue;
  private choice: Exclude<RunChoice, { kind: 'saved' }> = { kind: 'new', locked: [] };
  /** It goes before `choice`. */
  private save: RunSave | null = null;
  private received = '';
  /** The match whose camps are being kept. A host who chooses another run meanwhile has given that one up. */
  private followed: Match | null = null;

  constructor(content: Catalogue) {
    this.content = content;
  }

  get view(): RoomView['run'] {
    return { kind: this.save ? 'saved' : this.choice.kind, island: this.save?.route.length ?? 1 };
  }

  /** Whether the party is at a camp that a newcomer could join. It is not once it has begun to leave. */
  get isAtCamp(): boolean {
    const world = this.followed?.world;
    return (
      world !== undefined &&
      isExpedition(world) &&
      world.modeState.stage === 'camp' &&
      world.modeState.voteEndTicks === 0
    );
  }

  /** Throws an `InputError` if a part is missing, or the whole is too long. */
  takePart(at: number, text: string): void {
    if (at > this.received.length) throw new InputError('Part of the saved run was lost on the way. Choose it again.');
    if (at + text.length > MAX_SAVE_CHARACTERS)
      throw new InputError('The saved run is larger than any that the game writes.');
    this.received = this.received.slice(0, at) + text;
  }

  /** Throws an `InputError` if a save cannot be resumed here. */
  choose(run: RunChoice): void {
    const save = run.kind === 'saved' ? parseSave(this.received) : null;
    if (save) checkSave(withExpedition(this.content), save);
    if (run.kind !== 'saved') this.choice = run;
    Object.assign(this, { save, received: '', followed: null });
  }

  /** The match that is under way is no longer one to join, or to come back to after its last camp so far. */
  unfollow(): void {
    this.followed = null;
  }

  /** The day's run is the same for everyone, whatever the room's rules and seed. */
  termsFor(rules: HouseRules, seed: number): { rules: HouseRules; seed: number } {
    const { choice } = this;
    return choice.kind === 'daily'
      ? { rules: { ...rules, difficulty: DIFFICULTIES.usual }, seed: choice.seed }
      : { rules, seed };
  }

  /** For every new round, once its fighters are seated. */
  begin(match: Match): void {
    const { world, seats } = match;
    const { save, choice } = this;
    this.followed = null;
    if (!isExpedition(world)) return;
    this.followed = match;
    if (save) resumeRun(world, seats, save);
    else if (choice.kind === 'new') lockRelics(world, choice.locked);
  }

  /** Notes the party as it is now, if it is at a camp. A run that has ended is not resumed. */
  keep(): void {
    const { followed } = this;
    if (!followed || !isExpedition(followed.world)) return;
    const { world, seats } = followed;
    const isAbsent = ({ name }: SavedHero): boolean => !seats.some((seat) => seat.name === name && !seat.left);
    this.save = world.phase === 'over' ? null : (saveOf(world, seats, this.save?.heroes.filter(isAbsent)) ?? this.save);
  }
}
