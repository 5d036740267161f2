import type { App } from '../../../shell/app.ts';
import type { Spectator, VrHost, VrOverlay } from '../../../shell/overlay.ts';
import { type DirectedPlayback, isDirected } from '../shot.ts';
import { ReplayBoard } from './replay-board.ts';
import { SpectatorRig } from './spectator-rig.ts';

/** A replay in a headset: the board with its controls, and the spot that it is watched from. */
export class ReplayVrOverlay implements VrOverlay {
  private readonly app: App;
  private readonly host: VrHost;
  private readonly board: ReplayBoard;
  private readonly rig = new SpectatorRig();

  constructor(app: App, host: VrHost) {
    this.app = app;
    this.host = host;
    this.board = new ReplayBoard(host.input.handset.controllers, host.feedback);
    host.inRoom.add(this.board.root);
  }

  get spectator(): Spectator | null {
    return this.playback && this.rig;
  }

  readInput(playing: boolean, elapsedSeconds: number): void {
    this.rig.read(this.playback, playing, this.host.input, elapsedSeconds);
  }

  updatePointers(playing: boolean): void {
    this.board.update((playing && this.playback?.controls) || null, this.host.headInRoom);
  }

  bringInFront(): void {
    this.rig.forget();
    this.board.bringInFront();
  }

  onFloorMoved(): void {
    this.bringInFront();
  }

  private get playback(): DirectedPlayback | null {
    const { playback } = this.app.match;
    return playback && isDirected(playback) ? playback : null;
  }
}
