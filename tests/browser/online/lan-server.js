// `node lan-server.js PROGRAMS`, in a network with nothing but loopback. It gives that network a home address, serves it
// with `--lan`, and prints how a headset's page and a phone's fared in one room.
import { execFileSync } from 'node:child_process';
import { networkInterfaces } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { startServer } from '../../support/built-game.js';
import { launchBrowser } from '../rig/browser.js';
import { openGame } from '../rig/game.js';
import { join, untilFighters, walk } from './rooms.js';

if (Object.keys(networkInterfaces()).join() !== 'lo') throw new Error('run this in a network of its own');

const { chrome, cli, ip } = JSON.parse(process.argv[2]);
// Both ends of the cable stay in this network, so it leads nowhere.
for (const command of [
  'link add name lan0 type veth peer name lan1',
  // IPv6 addresses would arrive a second or two late, and Chromium drops what it is loading when the network changes.
  'link set lan0 addrgenmode none',
  'link set lan1 addrgenmode none',
  'address add 192.168.7.1/24 dev lan0',
  'link set lan0 up',
  'link set lan1 up',
  'route add default dev lan0',
])
  execFileSync(ip, command.split(' '));
while (String(execFileSync(ip, ['link', 'show'])).match(/state UP/g)?.length !== 2) await sleep(50);

const server = await startServer(cli, { args: ['--port', '8080', '--lan'] });
const browser = await launchBrowser(chrome);
const games = [];
for (const site of [server.url, server.url.replace('https', 'http')]) {
  const open = (query, options) => openGame(browser, site, query, { lean: true, ignoreHTTPSErrors: true, ...options });
  games.push(await join(open, 'LAN'));
}
for (const game of games) {
  await untilFighters(game, 2);
  await game.stepUntil('UDP', async () => (await game.snapshot()).link.transport === 'udp');
}
const [secure, plain] = games;
const walks = [await walk(secure, plain, 'KeyW'), await walk(plain, secure, 'KeyW')];
console.log(JSON.stringify({ url: server.url, walks, faults: games.flatMap((game) => game.faults) }));
await browser.close();
await server.stop();
