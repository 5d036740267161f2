import { Game } from '../../src/app/game.ts';
import { loadContent } from '../../src/content/index.ts';
import { OnlineFeature } from '../../src/features/online/feature.ts';
import { Profile } from '../../src/settings/profile/profile.ts';
import { readLink } from '../../src/shell/link.ts';
import { Notices } from '../../src/ui/hud/notices.ts';

export const content = loadContent();

export const featureOf = ({ features }, type) => features.find((feature) => feature instanceof type);

/** Someone who works the menus as records, as any device does, and who walks backwards until told otherwise. */
function createPlayer({ kind = 'desktop', vr = { state: 'none' }, loadOnline, stored = {} } = {}) {
  const player = {
    screen: null,
    sounds: [],
    controls: { moveForward: -1 },
    labels: () => player.screen.items.map(({ label }) => label),
    item: (label) => player.screen.items.find((item) => item.label === label),
    press: (label) => player.item(label).press(),
    notices: () => notices.shown.map(({ text }) => text),
    frame(seconds) {
      app.update(seconds);
      app.match.advance(device, seconds);
      app.activity.afterTicks?.();
    },
    wait(seconds) {
      for (let frame = 0; frame < seconds * 10; frame++) player.frame(0.1);
    },
  };
  const device = {
    kind,
    controls: [],
    listener: { position: { x: 0, y: 2, z: 5 } },
    activate: () => {},
    deactivate: () => {},
    beginMatch: () => {},
    showMenu: (screen) => Object.assign(player, { screen }),
    fillIntent: (out) => Object.assign(out.controls, player.controls),
  };
  const store = {
    getItem: (key) => stored[key] ?? null,
    setItem: (key, text) => Object.assign(stored, { [key]: text }),
  };
  const notices = new Notices();
  const profile = new Profile(
    () => store,
    (text) => notices.add(text),
  );
  const stage = { scene: { add: () => {} }, compile: () => {} };
  const audio = { playUi: (sound) => player.sounds.push(sound) };
  const app = Object.assign(new Game({ content, profile, stage, audio, notices }), { vr });
  if (loadOnline) featureOf(app, OnlineFeature).load = loadOnline;
  return { player: Object.assign(player, { app }), device };
}

export function arrive(search = '', options = {}) {
  const { player, device } = createPlayer(options);
  player.app.start(device, readLink(content, search));
  return player;
}

/** The same, with the dojo already downloaded, so that training begins at once. */
export async function arriveToTrain(search = '?mode=training', options = {}) {
  const { player, device } = createPlayer(options);
  await player.app.preload(readLink(content, '?mode=training'));
  player.app.start(device, readLink(content, search));
  return player;
}
