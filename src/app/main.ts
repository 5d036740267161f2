import { Soundscape } from '../audio/soundscape.ts';
import { loadContent } from '../content/index.ts';
import { InputError } from '../content/input-error.ts';
import { Stage } from '../render/stage.ts';
import { orderInTurn } from '../render/workshop/stock.ts';
import { Profile } from '../settings/profile/profile.ts';
import { readLink } from '../shell/link.ts';
import { errorScreen } from '../shell/screens/error.ts';
import { DomMenu } from '../ui/dom/dom-menu.ts';
import { Notices } from '../ui/hud/notices.ts';
import { FlatDevice } from './flat/flat-device.ts';
import { Game } from './game.ts';
import { GameLoop } from './game-loop.ts';
import { orderFirstArena } from './head-start.ts';
import { publishSnapshots } from './snapshot.ts';
import { VrEntry } from './vr/vr-entry.ts';

const NO_WEBGL =
  'Clangor needs WebGL 2, which this browser lacks or has switched off. ' +
  'Turn on hardware acceleration in its settings, or try a recent Chrome, Firefox or Safari.';

/** The start is cut into tasks, so that the splash stays alive. */
const nextTask = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

function giveUp(overlay: HTMLElement, text: string): void {
  overlay.replaceChildren();
  new DomMenu(overlay).show(errorScreen('Clangor cannot start', text, 'Reload', () => location.reload()));
}

async function boot(canvas: HTMLCanvasElement, overlay: HTMLElement): Promise<void> {
  try {
    const content = loadContent();
    orderFirstArena(content, readLink(content, location.search));
    await nextTask();
    const stage = Stage.create(canvas);
    if (!stage) {
      giveUp(overlay, NO_WEBGL);
      return;
    }
    await nextTask();
    const notices = new Notices();
    const profile = new Profile(
      () => localStorage,
      (text) => notices.add(text),
    );
    const game = new Game({ content, profile, stage, notices, audio: new Soundscape(profile.settings) });
    for (const feature of game.features) await feature.prepare?.();
    // Read again, since it may name what a pack has added.
    const link = readLink(game.content, location.search);
    await game.preload(link);
    const splash = [...overlay.children];
    const flat = new FlatDevice(game, overlay);
    overlay.append(...splash);
    game.report.errors.watch();
    game.start(flat, link);
    new GameLoop(game).start();
    void new VrEntry(game, flat).prepare();
    publishSnapshots(game);
    await game.match.view.loading;
    for (const part of splash) part.remove();
    // The title's next fight, and the menus' figure, may be anyone.
    void orderInTurn(game.content.roster);
  } catch (error) {
    giveUp(overlay, error instanceof Error ? error.message : `${error}`);
    if (!(error instanceof InputError)) throw error;
  }
}

const canvas = document.querySelector('canvas');
const overlay = document.querySelector('main');
// Without its style sheet the game would start, but be of no use. The splash says so.
const isWhole = !document.documentElement.classList.contains('not-loaded');
if (canvas && overlay && isWhole) void boot(canvas, overlay);
