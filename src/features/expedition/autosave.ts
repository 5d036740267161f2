// Saves a run at each camp, and after each purchase there, whether it is played here or in a room.
import type { RunSave, SavedHero } from '../../match/expedition/save-format.ts';
import { saveOf } from '../../match/expedition/saving.ts';
import type { MatchScene } from '../../match/session.ts';
import type { ExpeditionWorld } from '../../sim/modes/expedition/state.ts';
import { playersOf } from '../../sim/state/world.ts';
import type { Notices } from '../../ui/hud/notices.ts';
import type { SaveSlot } from './save-store.ts';
import { expeditionIn } from './scene.ts';

export class Autosave {
  /** Those of the run's earlier heroes who are not playing now. */
  absent: readonly SavedHero[] = [];
  private savedTakings = '';
  /** The last camp, with the slots of its heroes and the stocks that each was last written with. */
  private camp: { readonly save: RunSave; readonly slots: readonly number[]; stocks: readonly number[] } | null = null;
  private readonly slot: SaveSlot;
  private readonly notices: Pick<Notices, 'add'>;

  constructor(slot: SaveSlot, notices: Autosave['notices']) {
    this.slot = slot;
    this.notices = notices;
  }

  /** Call it once a frame's ticks have run. */
  update(scene: MatchScene): void {
    const world = expeditionIn(scene);
    const { stop, stage, route } = world.modeState;
    if (world.phase === 'over') this.slot.end();
    else if (stage !== 'camp') this.saveLostStocks(scene, world);
    else if (world.island === route[stop]) this.saveCamp(scene, world);
  }

  private saveCamp(scene: MatchScene, world: ExpeditionWorld): void {
    const { stop, offers } = world.modeState;
    // Online a hero's own state and the camp's come a moment apart, so a vote saves once more.
    const takings = `${stop} ${offers.map(({ kind, takenBy }) => (kind === 'none' ? 0 : takenBy))}`;
    const save = takings !== this.savedTakings && saveOf(world, scene.seats, this.absent);
    if (!save) return;
    const heroes = playersOf(world);
    this.camp = { save, slots: heroes.map(({ id }) => id), stocks: heroes.map(({ stocks }) => stocks) };
    this.savedTakings = takings;
    this.write(scene);
  }

  /** Otherwise quitting would give them back, and no run need ever be lost. */
  private saveLostStocks(scene: MatchScene, { fighters }: ExpeditionWorld): void {
    const { camp } = this;
    if (!camp) return;
    const stocksOf = (slot: number, at: number): number =>
      fighters[slot].status === 'vacant'
        ? camp.stocks[at]
        : Math.min(camp.save.heroes[at].stocks, fighters[slot].stocks);
    if (camp.slots.every((slot, at) => stocksOf(slot, at) === camp.stocks[at])) return;
    camp.stocks = camp.slots.map(stocksOf);
    this.write(scene);
  }

  private write({ you }: MatchScene): void {
    if (!this.camp) return;
    const { save, slots, stocks } = this.camp;
    const heroes = save.heroes.map((hero, at) => ({ ...hero, stocks: stocks[at] ?? hero.stocks }));
    // Whoever resumes it alone then plays their own hero.
    heroes.unshift(...heroes.splice(slots.indexOf(you), 1));
    const { warning } = this.slot.write({ ...save, heroes });
    if (warning) this.notices.add(warning);
  }
}
