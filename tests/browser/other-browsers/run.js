// `node run.js BROWSER PROGRAM CLI` serves the game, visits it, and prints the steps that were done and the page's faults.
import { startServer } from '../../support/built-game.js';
import { startFirefox } from './firefox.js';
import { visit } from './scenario.js';
import { startWebKit } from './webkit.js';

const [name, program, cli] = process.argv.slice(2);
const server = await startServer(cli);
const browser = await { Firefox: startFirefox, WebKit: startWebKit }[name](program, { width: 640, height: 400 });
const steps = [];
let failure = null;
try {
  for await (const step of visit(browser, server.url)) steps.push(step);
} catch (error) {
  const page = await browser.evaluate(() => [document.body.textContent, { ...window.clangor?.snapshot(), events: [] }]);
  failure = `${error.message}, at ${JSON.stringify(page)}`;
}
const faults = await browser.evaluate(() => sessionStorage.getItem('faults'));
console.log(JSON.stringify({ steps, failure, faults }));
await browser.close();
await server.stop();
