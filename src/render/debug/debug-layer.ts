import { Group } from 'three';
import type { MatchScene } from '../../match/session.ts';
import type { ViewOptions } from '../view-options.ts';
import type { Hitboxes, MindView } from './views.ts';

let views: typeof import('./views.ts') | undefined;
let loading: Promise<void> | undefined;

/** The rest of this folder is a download of its own. If that fails, it is simply never drawn. */
export function loadDebugViews(): Promise<void> {
  loading ??= import('./views.ts').then((loaded) => {
    views = loaded;
  }, console.warn);
  return loading;
}

/** Hitboxes and a bot's mind, which are fetched when either is first switched on. */
export class DebugLayer {
  readonly root = new Group();
  private readonly showsArena: boolean;
  private made: { readonly hitboxes: Hitboxes; readonly minds: MindView } | null = null;

  constructor(showsArena = true) {
    this.showsArena = showsArena;
  }

  update(scene: MatchScene, { hitboxes, minds, eye }: Pick<ViewOptions, 'hitboxes' | 'minds' | 'eye'>): void {
    if (!this.made && (hitboxes || minds)) this.make();
    this.made?.hitboxes.update(scene, hitboxes);
    this.made?.minds.update(scene, minds, eye);
  }

  dispose(): void {
    this.made?.hitboxes.dispose();
    this.made?.minds.dispose();
  }

  private make(): void {
    void loadDebugViews();
    if (!views) return;
    this.made = { hitboxes: new views.Hitboxes(this.showsArena), minds: new views.MindView() };
    this.root.add(this.made.hitboxes.mesh, this.made.minds.root);
  }
}
