// `node public-server.js PROGRAMS`, in a network with nothing but loopback. It sets up the public server of the hosts'
// manual, plays a match on it while packets are dropped, and prints what the players' pages reported.
import { execFileSync, spawn } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { join as joinPath } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { ROOT, startServer } from '../../support/built-game.js';
import { launchBrowser } from '../rig/browser.js';
import { openGame } from '../rig/game.js';
import { join, untilPhase, walk } from './rooms.js';

if (Object.keys(networkInterfaces()).join() !== 'lo') throw new Error('run this in a network of its own');

const { chrome, cli, caddy, nft } = JSON.parse(process.argv[2]);
const SITE = 'https://localhost/';

const recipe = readFileSync(joinPath(ROOT, 'docs/hosts/hosting.md'), 'utf8').split('## A public server')[1];
const flags = recipe
  .match(/clangor\.js serve (.*)/)[1]
  .trim()
  .split(' ');
const server = await startServer(cli, { args: ['--port', '8080', ...flags] });

// For `localhost`, Caddy signs a certificate of its own and asks no authority.
const site = recipe.match(/```caddyfile\r?\n([^`]*)/)[1].replace('games.example', 'localhost');
const config = joinPath(process.env.HOME, 'Caddyfile');
writeFileSync(config, `{\nadmin off\nskip_install_trust\n}\n${site}`);
const proxy = spawn(caddy, ['run', '--config', config, '--adapter', 'caddyfile']);
await new Promise((resolve, reject) => {
  proxy.stderr.on('data', (text) => `${text}`.includes('certificate obtained') && resolve());
  proxy.on('exit', () => reject(new Error('Caddy stopped')));
});

function dropUdp(percent) {
  const rules = (percent > 0 ? ['sport', 'dport'] : []).map(
    (end) => `udp ${end} 8080 numgen random mod 100 ge ${100 - percent} drop`,
  );
  const chain = `chain input { type filter hook input priority 0; ${rules.map((rule) => `${rule};`).join(' ')} }`;
  execFileSync(nft, [`table inet loss; delete table inet loss; table inet loss { ${chain}; }`]);
}

const browser = await launchBrowser(chrome);
const open = (query, options) => openGame(browser, SITE, query, { lean: true, ignoreHTTPSErrors: true, ...options });
dropUdp(5);
const games = [await join(open, 'UDP', { name: 'Ada' }), await join(open, 'UDP', { name: 'Bo' })];
const [ada, bo] = games;
const linkOf = async (game) => (await game.snapshot()).link;
const untilLinks = (what, holds) =>
  ada.stepUntil(what, async () => (await Promise.all(games.map(linkOf))).every(holds), 2);

for (const game of games) await game.page.keyboard.press('Enter');
for (const game of games) await untilPhase(game, 'fight');
await untilLinks('loss over UDP', ({ transport, lossPercent }) => transport === 'udp' && lossPercent > 1);
const lossy = await walk(ada, bo, 'KeyW');

dropUdp(100);
const cutMs = Date.now();
await untilLinks('the WebSocket', ({ transport }) => transport === 'websocket');
const fallBackMs = Date.now() - cutMs;
const cut = await walk(ada, bo, 'KeyS');
await sleep(1000);

dropUdp(0);
await untilLinks('UDP again', ({ transport }) => transport === 'udp');
const restored = await walk(ada, bo, 'KeyW');

const statusOf = async (route) => (await ada.page.request.get(SITE + route)).status();
const routes = { health: await statusOf('health'), metrics: await statusOf('metrics') };
const events = server.logs().map(({ event }) => event);
const { phase } = await ada.snapshot();
const faults = games.flatMap((game) => game.faults);
console.log(JSON.stringify({ lossy, cut, restored, fallBackMs, phase, routes, events, faults }));
await browser.close();
proxy.removeAllListeners('exit').kill();
await server.stop();
