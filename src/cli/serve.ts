import { createServer } from 'node:http';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { renderUnicodeCompact } from 'uqr';
import { wholeNumber } from '../content/input-error.ts';
import { isLoopback, LOOPBACK, reachableHosts, urlFor } from '../server/addresses.ts';
import { configFolder, keptCertificate } from '../server/certificate.ts';
import { listen } from '../server/listen.ts';
import { limitSockets } from '../server/online/callers.ts';
import { createSiteHandler } from '../server/site.ts';
import { acceptTlsToo } from '../server/tls-or-plain.ts';
import { defineCommand } from './command.ts';
import { CONTENT_OPTION } from './content-option.ts';
import { ONLINE_OPTIONS, readOnlineSettings } from './online-options.ts';
import { stopOnSignal } from './stop-on-signal.ts';

const DEFAULT_PORT = 8080;
const ALL_ADDRESSES = '0.0.0.0';

const NO_UDP_BEHIND_PROXY =
  'A proxy carries no UDP, so its players stay on WebSockets. To offer UDP, leave out --host.';

/** The build puts this program in dist/cli and the site in dist/site. */
const SITE_FOLDER = join(dirname(fileURLToPath(import.meta.url)), '..', 'site');

export const serve = defineCommand({
  name: 'serve',
  summary: 'Serve the game and its online rooms, and print the address',
  options: {
    port: { value: 'N', help: `The port to listen on; 0 takes any free one (default ${DEFAULT_PORT})` },
    host: { value: 'H', help: `The address to listen on (default ${LOOPBACK}, or all of them with --lan)` },
    lan: { help: 'Serve the local network: a headset over HTTPS, which VR needs, and a phone by a QR code' },
    content: CONTENT_OPTION,
    ...ONLINE_OPTIONS,
  },
  async run({ port, lan, content, host: wantedHost, ...flags }) {
    const wantedPort = port === undefined ? DEFAULT_PORT : wholeNumber('--port', port, 0, 65535);
    const settings = readOnlineSettings(flags);
    const host = wantedHost ?? (lan ? ALL_ADDRESSES : LOOPBACK);
    // A proxy carries no UDP, so players reach that port directly, while the TCP port stays the proxy's alone.
    const udpHost = settings.trustProxy && !wantedHost ? ALL_ADDRESSES : undefined;
    const hosts = reachableHosts(host);
    const site = createSiteHandler(SITE_FOLDER);
    const server = createServer();
    if (lan) acceptTlsToo(server, await keptCertificate(configFolder(), hosts));
    limitSockets(server, settings.limits, settings.trustProxy);
    // Loading Colyseus takes longer than the other commands run.
    const { startOnline } = await import('../server/online/online.ts');
    const online = await startOnline(server, { ...settings, udpHost, content });
    server.on('request', (request, response) => online.handle(request, response, () => site(request, response)));
    const boundPort = await listen(server, host, wantedPort).catch(async (error) => {
      await online.close();
      throw error;
    });
    stopOnSignal(online.close);

    const urls = hosts.map((name) => urlFor(lan ? 'https' : 'http', name, boundPort));
    console.log(`Clangor is at ${urls.join('\n       and at ')}`);
    if (udpHost && !lan) console.log(`Point the proxy there, and let players reach UDP port ${boundPort}.`);
    else if (settings.trustProxy && isLoopback(host)) console.log(NO_UDP_BEHIND_PROXY);
    else if (!lan) console.log('To play on a headset or a phone, add --lan (npm start -- --lan).');
    else if (isLoopback(hosts[0])) console.log('Only this machine can reach that address.');
    else console.log(invitation(hosts[0], boundPort));
  },
});

export function invitation(host: string, port: number): string {
  const plainUrl = urlFor('http', host, port);
  return `
${renderUnicodeCompact(plainUrl, { border: 2 })}

On a phone on the same network, scan the code, or open ${plainUrl}

In a headset's browser, type ${urlFor('https', host, port)}
It warns that the connection is not private, because this machine signed its own certificate.
Choose "Advanced", then "Proceed", and then "Enter VR".`;
}
