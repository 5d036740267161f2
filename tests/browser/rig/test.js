import { test as base, expect, inject } from 'vitest';
import { launchBrowser } from './browser.js';
import { openGame } from './game.js';

/** Where the built game is: `{ chrome, wholeChrome, url, site, cli }`. Undefined when there is no browser. */
export const served = inject('served');

/** A test's page is closed before V8's compilers have paid for themselves on any but the hottest code. */
const SHORT_LIVED = [
  '--js-flags=--no-turbofan --invocation-count-for-maglev=2000 --single-threaded-gc --min-semi-space-size=32',
];

const testIn = (chrome, usual) =>
  !chrome
    ? base.skip
    : base.extend({
        browser: [
          // biome-ignore lint/correctness/noEmptyPattern: Vitest reads a fixture's dependencies from this pattern.
          async ({}, use) => {
            const browser = await launchBrowser(chrome, SHORT_LIVED);
            await use(browser);
            await browser.close();
          },
          { scope: 'worker' },
        ],

        async open({ browser }, use) {
          const games = [];
          await use(async (query, options) => {
            const game = await openGame(browser, served.url, query, { ...usual, ...options });
            games.push(game);
            return game;
          });
          for (const context of browser.contexts()) await context.close();
          expect(games.flatMap((game) => game.faults)).toEqual([]);
        },
      });

/**
 * Vitest's `test`, with `open(query, options)` as in game.js. A test fails if a page that it opened threw, logged an
 * error or reached for another origin. One that expects such a fault takes it out of `game.faults`.
 */
export const test = testIn(served?.chrome, { lean: true });

/** The same with sound and physics, for tests of those, of what is downloaded, and of whole matches. */
export const testInFull = testIn(served?.chrome);

/** The same with the browser's own pointer lock, which the headless shell cannot hold. */
export const testWithRealLock = testIn(served?.wholeChrome, { lean: true, realLock: true });
