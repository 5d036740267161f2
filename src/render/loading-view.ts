import { Group } from 'three';
import type { World } from '../sim/state/world.ts';
import { orderWardrobe } from './figures/wardrobe.ts';
import { MatchView } from './match-view.ts';
import type { ModeView } from './mode-view.ts';
import type { PhysicsMaker } from './physics/physics.ts';
import { arenaMeshes } from './workshop/stock.ts';

/** A `MatchView` that stays dark until its models have been made and its shaders compiled, while frames go on. */
export class LoadingView {
  readonly root = new Group();
  /** Null once it shows. */
  loading: Promise<void> | null = null;
  private readonly build: () => MatchView;
  private readonly orders: Promise<void>[];
  private view: MatchView | null = null;
  private physics: PhysicsMaker | null = null;
  private isDisposed = false;

  constructor(world: World, modeView?: ModeView) {
    this.build = () => new MatchView(world, modeView);
    this.orders = [arenaMeshes.order(world.arena, world.content), ...orderWardrobe(world)].filter((order) => !!order);
  }

  /** Call it once `root` is in the scene that `compile` compiles. With nothing to wait for, it shows at once. */
  load(compile: () => Promise<void> | null): void {
    const finish = (): Promise<void> | null => {
      if (this.isDisposed) return null;
      this.view = this.build();
      this.view.usePhysics(this.physics);
      this.root.add(this.view.root);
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

  update(...frame: Parameters<MatchView['update']>): void {
    if (!this.loading) this.view?.update(...frame);
  }

  dispose(): void {
    this.isDisposed = true;
    this.root.removeFromParent();
    this.view?.dispose();
  }
}
