// Watches whatever match is being played, alone or online, and keeps its deeds and figures in the profile.
import type { Session } from '../../match/session.ts';
import type { App } from '../../shell/app.ts';
import type { LoadedMatch } from '../../shell/loaded-match.ts';
import { isExpedition } from '../../sim/modes/expedition/state.ts';
import { isScored } from '../../sim/rules/standings.ts';
import { NONE } from '../../sim/specs.ts';
import { TICKS_PER_SECOND } from '../../sim/time.ts';
import { type Deed, deedsOf, deedsOfWin, type Recent } from './deeds.ts';
import { featsDoneIn } from './feats.ts';
import { addDeeds, addMatch, type MatchFigures } from './ledger.ts';

/** Deeds come several to a second, and each write is of the whole profile. */
const WRITING_TICKS = 2 * TICKS_PER_SECOND;

interface Watch extends Recent {
  hardestHit: number;
  writtenTick: number;
  isOver: boolean;
}

function figuresOf({ world, you }: Session, level: number): MatchFigures {
  const { mode, winner, fightTicks } = world;
  const fighter = world.fighters[you];
  const reached = mode.wavesOf?.(world).number ?? mode.routeOf?.(world).length;
  const { knockouts, parries } = fighter.score;
  const figures = {
    played: 1,
    knockouts,
    parries,
    ...(reached && { reached }),
    ...(isScored(world) && { points: mode.pointsOf(world, fighter) }),
  };
  if (winner !== fighter.team) return figures;
  // A single wave of a chosen size is no measure of a whole Siege, and nor is a clock of a timed match.
  const isRace = world.rules.horde === 0 && world.rules.timeTicks === 0;
  return {
    ...figures,
    won: 1,
    level,
    ...(isRace && { quickestTicks: fightTicks }),
    ...(isExpedition(world) && { difficulty: world.modeState.difficulty + 1 }),
  };
}

export class Chronicler {
  private readonly app: Pick<App, 'profile' | 'notices' | 'content'>;
  private readonly watches = new WeakMap<Session, Watch>();
  private readonly unwritten = new Map<Deed, number>();

  constructor(app: Chronicler['app']) {
    this.app = app;
  }

  /** Only what is recorded counts, which leaves out the lesson, replays and the title's bots. Sparring gives no deeds. */
  watch({ session, setup, replayRecorder }: Pick<LoadedMatch, 'session' | 'setup' | 'replayRecorder'>): void {
    const { world, you, events, missed = [] } = session;
    if (!replayRecorder || you === NONE) return;
    const watch = this.watchOf(session);
    if (watch.isOver) return;
    const { category, id } = world.mode;
    for (const event of [...missed, ...events]) {
      if (category !== 'training') this.note(deedsOf(session, event, watch));
      if (event.kind !== 'hit' || event.attacker !== you || event.amount <= watch.hardestHit) continue;
      watch.hardestHit = event.amount;
      addMatch(this.app.profile, id, { hardestHit: event.amount });
    }
    watch.isOver = world.phase === 'over';
    if (watch.isOver) {
      const level = category === 'versus' ? (setup?.level ?? 0) : 0;
      const figures = figuresOf(session, level);
      if (figures.won) this.note(deedsOfWin(session, level, this.app.content.temperaments.length));
      addMatch(this.app.profile, id, figures);
    }
    if (!watch.isOver && world.tick < watch.writtenTick + WRITING_TICKS) return;
    watch.writtenTick = world.tick;
    this.write();
  }

  write(): void {
    const { profile, notices } = this.app;
    if (this.unwritten.size === 0) return;
    const before = featsDoneIn(profile);
    addDeeds(profile, this.unwritten);
    this.unwritten.clear();
    for (const feat of featsDoneIn(profile))
      if (!before.includes(feat))
        notices.add(`Feat: ${feat.name}${feat.colour ? '. It earns a colour for your blade.' : ''}`);
  }

  private note(deeds: readonly Deed[]): void {
    for (const deed of deeds) this.unwritten.set(deed, (this.unwritten.get(deed) ?? 0) + 1);
  }

  private watchOf(session: Session): Watch {
    const never = Number.NEGATIVE_INFINITY;
    const watch = this.watches.get(session) ?? {
      parryTick: never,
      feintTick: never,
      hardestHit: 0,
      writtenTick: 0,
      isOver: false,
    };
    this.watches.set(session, watch);
    return watch;
  }
}
