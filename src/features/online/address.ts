import { ROOM_KEY } from './room-key.ts';

// Where the rooms are, and how a link names one.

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

/** Whether a link tells which server its room is on. Another site's page may set a server of its own. */
export const namesServer = (link: URL): boolean => link.searchParams.has(SERVER_KEY) || link.origin === location.origin;

/** Switches to the server that the link would have led to. */
export function adoptServerOf(link: URL): void {
  const url = new URL(location.href);
  const server = link.searchParams.get(SERVER_KEY);
  if (server) url.searchParams.set(SERVER_KEY, server);
  else url.searchParams.delete(SERVER_KEY);
  history.replaceState(history.state, '', url);
}

/** So that a reload comes back to the seat, and the address bar is an invitation. */
export const rememberRoom = (code: string): void => history.replaceState(history.state, '', inviteLink(code));
