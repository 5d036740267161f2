import { chromium } from 'playwright-core';
import { buildGame, startServer } from '../../support/built-game.js';
import { findProgram, QUICKEST_CHROME } from '../../support/programs.js';
import { openGame } from './game.js';

/** Software rendering gives every machine the same picture, and the rest keeps the browser off the network. */
const FLAGS = [
  '--use-angle=swiftshader',
  '--enable-unsafe-swiftshader',
  // Left to itself it would also paint the page and its 2D canvases on that software GPU, at several times the cost.
  '--disable-gpu-compositing',
  '--disable-gpu-rasterization',
  '--disable-accelerated-2d-canvas',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--use-fake-device-for-media-stream',
  '--use-fake-ui-for-media-stream',
  '--allow-loopback-in-peer-connection',
  // The first two would multicast. This flag replaces Playwright's own, so those of its features that matter here follow.
  `--disable-features=${[
    'WebRtcHideLocalIpsWithMdns',
    'MediaRouter',
    'AvoidUnnecessaryBeforeUnloadCheckSync',
    'DestroyProfileOnBrowserClose',
    'HttpsUpgrades',
    'PaintHolding',
    'SuppressFullscreenFromUnfocusedView',
    'AvoidCorsURLLoaderRestartOnRedirect',
  ]}`,
];

export const launchBrowser = (executablePath, flags = []) =>
  chromium.launch({ executablePath, args: [...FLAGS, ...flags] });

/** For scripts: builds and serves the game, calls `play(open)`, and tidies up. */
export async function withGame(play) {
  const chrome = findProgram(QUICKEST_CHROME);
  if (!chrome) throw new Error(`${QUICKEST_CHROME.name} is needed`);
  const build = await buildGame({ CLANGOR_WORKER: 'off' });
  let server;
  let browser;
  try {
    server = await startServer(build.cli);
    browser = await launchBrowser(chrome);
    return await play((query, options) => openGame(browser, server.url, query, options));
  } finally {
    await browser?.close();
    await server?.stop();
    await build.remove();
  }
}
