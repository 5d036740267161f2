import type { ControllerLayout } from '../../../input/vr/layout.ts';
import type { VrHost, VrOverlay } from '../../../shell/overlay.ts';
import { createIntent } from '../../../sim/intent.ts';
import { scale, set, turn, type Vec3, vec3 } from '../../../sim/math/vec3.ts';
import type { Dojo } from '../dojo.ts';
import { DojoBoard } from './dojo-board.ts';
import { dojoButtonsOf, readDojoButtons } from './dojo-buttons.ts';

/** A stroll, for looking closely. */
const ROAMING_SPEED = 1.2;

const _intent = createIntent();

/** The dojo in a headset: its board, its buttons, and a way round a frozen scene for those with no room to walk. */
export class DojoVrOverlay implements VrOverlay {
  /** While the match is frozen, the velocity of the view in the arena. Null otherwise. */
  roaming: Vec3 | null = null;
  private readonly host: VrHost;
  private readonly current: () => Dojo | null;
  private readonly board = new DojoBoard();
  private readonly velocity = vec3();
  private layout: ControllerLayout | null = null;

  constructor(host: VrHost, current: () => Dojo | null) {
    this.host = host;
    this.current = current;
    host.inArena.add(this.board.root);
  }

  bringInFront(): void {
    this.board.bringInFront();
  }

  draw(playing: boolean): void {
    this.board.draw(playing ? this.current() : null, this.host.headInArena);
  }

  readInput(playing: boolean): void {
    const { input } = this.host;
    const dojo = this.current();
    const { layout } = input.handset;
    if (layout !== this.layout) this.board.nameButtons(dojoButtonsOf(layout));
    this.layout = layout;
    if (dojo && playing) readDojoButtons(dojo, input.handset);
    this.roaming = dojo?.session.stopped ? this.velocity : null;
    if (!this.roaming) return;
    // Sampling an intent also consumes the step presses, which would otherwise be jumps once play resumes.
    input.fillIntent(_intent, 0);
    const { moveRight, moveForward, yaw } = _intent.controls;
    scale(this.roaming, turn(this.roaming, set(this.roaming, moveRight, 0, -moveForward), yaw), ROAMING_SPEED);
  }
}
