import { Group } from 'three';
import { clamp } from '../sim/math/scalar.ts';
import type { ArenaSpec } from '../sim/specs.ts';
import type { World } from '../sim/state/world.ts';
import { orderWardrobe } from './figures/wardrobe.ts';
import { MatchView } from './match-view.ts';
import type { ModeView } from './mode-view.ts';
import type { PhysicsMaker } from './physics/physics.ts';
import { arenaMeshes } from './workshop/stock.ts';

/** After a change of arena it stays dark while the cameras and an online match's poses catch up, and then clears. */
const ARRIVAL_SECONDS = { dark: 0.2, clearing: 0.5 };

type Waiting = Promise<void> | null;

/**
 * A `MatchView` that stays dark until its models have been made and its shaders compiled, while frames go on. It does the
 * same for each further arena that its match moves to.
 */
export class LoadingView {
  readonly root = new Group();
  /** Null once it has first shown. */
  loading: Waiting = null;
  private readonly world: World;
  private readonly modeView?: ModeView;
  private readonly orders: Promise<void>[];
  private view: MatchView | null = null;
  private physics: PhysicsMaker | null = null;
  private isDisposed = false;
  private compile: () => Waiting = () => null;
  private fail: (error: unknown) => void = console.error;
  /** Where the match was on the latest frame, and the arena that is being made ready. */
  private arena: ArenaSpec;
  private coming: { readonly arena: ArenaSpec; isReady: boolean } | null = null;
  private darkness = 0;

  constructor(world: World, modeView?: ModeView) {
    this.world = world;
    this.modeView = modeView;
    this.arena = world.arena;
    this.orders = [
      arenaMeshes.order(world.arena, world.content),
      ...orderWardrobe(world),
      ...(modeView?.order?.(world) ?? []),
    ].filter((order) => !!order);
  }

  /** Whether there is nothing to see yet of where the match is. */
  get isWaiting(): boolean {
    return this.loading !== null || (this.view !== null && this.view.arena !== this.arena);
  }

  /** How dark the device must make the picture, from 0 to 1. */
  get curtain(): number {
    return clamp(this.darkness, 0, 1);
  }

  /** Call it once `root` is in the scene that `compile` compiles. With nothing to wait for, it shows at once. */
  load(compile: () => Waiting, fail: (error: unknown) => void): void {
    const { arena } = this;
    this.compile = compile;
    this.fail = fail;
    const finish = (): Waiting => {
      if (this.isDisposed) return null;
      this.view = new MatchView(this.world, this.modeView, arena);
      this.view.usePhysics(this.physics);
      this.root.add(this.view.root);
      this.orderNextArenas(this.world);
      return compile();
    };
    const waiting = this.orders.length > 0 ? Promise.all(this.orders).then(finish) : finish();
    if (!waiting) return;
    this.root.visible = false;
    this.loading = waiting.then(() => {
      this.root.visible = true;
      this.loading = null;
    });
  }

  usePhysics(make: PhysicsMaker | null): void {
    this.physics = make;
    this.view?.usePhysics(make);
  }

  /** Call it on every frame, before the camera is placed. Returns whether the match has just moved to another arena. */
  follow(world: World, elapsedSeconds: number): boolean {
    const { view } = this;
    const hasMoved = world.arena !== this.arena;
    const crossing = this.modeView?.crossingOf?.(world);
    this.arena = world.arena;
    this.darkness = Math.max(crossing?.fraction ?? 0, this.darkness - elapsedSeconds / ARRIVAL_SECONDS.clearing);
    if (!view || this.loading) return hasMoved;
    if (view.arena !== world.arena) {
      this.darkness = 1 + ARRIVAL_SECONDS.dark / ARRIVAL_SECONDS.clearing;
      if (this.prepare(view, world.arena)) this.arrive(view, world);
    } else if (crossing?.fraction === 1) {
      // Uploading and compiling may cost a frame, which in the dark nobody sees.
      this.prepare(view, crossing.to);
    }
    return hasMoved;
  }

  update(...frame: Parameters<MatchView['update']>): void {
    if (!this.isWaiting) this.view?.update(...frame);
  }

  dispose(): void {
    this.isDisposed = true;
    this.root.removeFromParent();
    this.view?.dispose();
  }

  /** Returns whether it is ready. */
  private prepare(view: MatchView, arena: ArenaSpec): boolean {
    if (this.coming?.arena === arena) return this.coming.isReady;
    const coming = { arena, isReady: false };
    const build = (): Waiting => {
      if (this.isDisposed || this.coming !== coming) return null;
      view.prepare(arena);
      return this.compile();
    };
    this.coming = coming;
    const waiting = arenaMeshes.order(arena, this.world.content)?.then(build) ?? build();
    coming.isReady = !waiting;
    waiting?.then(() => (coming.isReady = true), this.fail);
    return coming.isReady;
  }

  private arrive(view: MatchView, world: World): void {
    this.coming = null;
    view.arrive();
    view.usePhysics(this.physics);
    this.orderNextArenas(world);
  }

  private orderNextArenas(world: World): void {
    for (const arena of this.modeView?.nextArenasOf?.(world) ?? []) void arenaMeshes.order(arena, world.content);
  }
}
