// Saves a run at each camp, and after each purchase there, whether it is played here or in a room.
import type { RunSave, SavedHero } from '../../match/expedition/save-format.ts';
import { saveOf } from '../../match/expedition/saving.ts';
import type { MatchScene } from '../../match/session.ts';
import { playersOf } from '../../sim/state/world.ts';
import type { Notices } from '../../ui/hud/notices.ts';
import type { SaveSlot } from './save-store.ts';
import { expeditionIn } from './scene.ts';

export class Autosave {
  /** Those of the run's earlier heroes who are not playing now. */
  absent: readonly SavedHero[] = [];
  private savedTakings = '';
  private readonly slot: SaveSlot;
  private readonly notices: Pick<Notices, 'add'>;

  constructor(slot: SaveSlot, notices: Autosave['notices']) {
    this.slot = slot;
    this.notices = notices;
  }

  /** Call it once a frame's ticks have run. */
  update(scene: MatchScene): void {
    const world = expeditionIn(scene);
    const { stop, stage, offers } = world.modeState;
    if (world.phase === 'over') this.slot.end();
    if (world.phase === 'over' || stage !== 'camp' || world.island !== world.modeState.route[stop]) return;
    // Online a hero's own state and the camp's come a moment apart, so a vote saves once more.
    const takings = `${stop} ${offers.map(({ kind, takenBy }) => (kind === 'none' ? 0 : takenBy))}`;
    const save = takings !== this.savedTakings && saveOf(world, scene.seats, this.absent);
    if (!save) return;
    const { warning } = this.slot.write(
      withOwnFirst(
        save,
        playersOf(world).findIndex(({ id }) => id === scene.you),
      ),
    );
    if (warning) this.notices.add(warning);
    this.savedTakings = takings;
  }
}

/** Whoever resumes it alone then plays their own hero. */
const withOwnFirst = (save: RunSave, own: number): RunSave => ({
  ...save,
  heroes: [save.heroes[own], ...save.heroes.toSpliced(own, 1)],
});
