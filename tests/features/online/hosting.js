// One room, and pages that reach it through the real online code with no socket between.

import { afterEach, beforeEach, vi } from 'vitest';
import { OnlineFeature } from '../../../src/features/online/feature.ts';
import { Online } from '../../../src/features/online/online.ts';
import { RoomHost } from '../../../src/net/room/room-host.ts';
import { arrive, content, featureOf } from '../../support/visitor.js';

const FRAME_SECONDS = 1 / 30;

export const settle = () => new Promise((resolve) => setImmediate(resolve));

export function stubPage(href, serverInPage = null) {
  vi.stubGlobal('location', new URL(href));
  vi.stubGlobal('history', { replaceState: (_state, _title, url) => vi.stubGlobal('location', new URL(url)) });
  vi.stubGlobal('document', { querySelector: () => ({ getAttribute: () => serverInPage }) });
}

export function useStubbedPage() {
  beforeEach(() => stubPage('http://localhost/'));
  afterEach(() => vi.unstubAllGlobals());
}

export function hosting() {
  const host = new RoomHost(content, 'TEST', 1);
  const players = [];

  /** `player.asked` lists what each `connect` was given. `answer` may delay it or refuse it. */
  async function visit(search = '?room=test', { answer = () => {}, ...options } = {}) {
    const asked = [];
    async function connect(request) {
      const id = `member${players.indexOf(player)}`;
      asked.push(request);
      await answer();
      host.join(id, request.identity, { send: request.listener.onBytes, backlogBytes: 0, kick() {} });
      return { send: (bytes) => host.receive(id, bytes), leave: () => host.leave(id) };
    }
    const loadOnline = async () => ({ Online, connect });
    const player = Object.assign(arrive(search, { loadOnline, ...options }), { asked, controls: {} });
    players.push(player);
    await settle();
    run(0.3);
    return player;
  }

  function run(seconds) {
    for (let frame = 0; frame < seconds / FRAME_SECONDS; frame++) {
      host.advance(FRAME_SECONDS);
      for (const player of players) player.frame(FRAME_SECONDS);
    }
  }

  return { lobby: host.lobby, host, visit, run };
}

export const bannerOf = ({ app }) => featureOf(app, OnlineFeature).banner();
export const plain = (text) => text.replace(/[\u2068\u2069]/g, '');
