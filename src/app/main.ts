import { loadContent } from '../content/index.ts';
import { InputError } from '../content/input-error.ts';
import { Stage } from '../render/stage.ts';
import { faultScreen } from '../shell/screens/fault.ts';
import { DomMenu } from '../ui/dom/dom-menu.ts';
import { Game } from './game-loop.ts';
import { publishSnapshots } from './snapshot.ts';

const NO_WEBGL =
  'Clangor needs WebGL 2, which this browser lacks or has switched off. ' +
  'Turn on hardware acceleration in its settings, or try a recent Chrome, Firefox or Safari.';

function giveUp(overlay: HTMLElement, text: string): void {
  overlay.replaceChildren();
  new DomMenu(overlay).show(faultScreen('Clangor cannot start', text, 'Reload', () => location.reload()));
}

function boot(canvas: HTMLCanvasElement, overlay: HTMLElement): void {
  const stage = Stage.create(canvas);
  if (!stage) {
    giveUp(overlay, NO_WEBGL);
    return;
  }
  try {
    overlay.replaceChildren();
    const game = new Game(loadContent(), stage, overlay, () => import('../features/online/index.ts'));
    game.start(location.search, () => import('./vr/index.ts'));
    publishSnapshots(() => game.snapshot());
  } catch (error) {
    giveUp(overlay, error instanceof Error ? error.message : `${error}`);
    if (!(error instanceof InputError)) throw error;
  }
}

const canvas = document.querySelector('canvas');
const overlay = document.querySelector('main');
// Without its style sheet the game would start, but be of no use. The splash says so.
const isWhole = !document.documentElement.classList.contains('not-loaded');
if (canvas && overlay && isWhole) boot(canvas, overlay);
