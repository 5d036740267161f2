// Where the rooms are, and how a link names one.
import { ROOM_KEY } from '../link.ts';

const SERVER_KEY = 'server';

const linkedServer = (): string | null => new URL(location.href).searchParams.get(SERVER_KEY);

/** The link's choice, else the page's, else wherever the page came from. */
export const serverAddress = (): string =>
  linkedServer() ||
  document.querySelector('meta[name="clangor-server"]')?.getAttribute('content') ||
  new URL('.', location.href).href;

export function inviteLink(code: string): string {
  const url = new URL(location.pathname, location.origin);
  const server = linkedServer();
  url.searchParams.set(ROOM_KEY, code);
  if (server) url.searchParams.set(SERVER_KEY, server);
  return url.href;
}

/** So that a reload comes back to the seat, and the address bar is an invitation. */
export const rememberRoom = (code: string): void => history.replaceState(null, '', inviteLink(code));
