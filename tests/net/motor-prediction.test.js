import { expect, test } from 'vitest';
import { MOVE_MODES } from '../../src/sim/state/fighter.ts';
import { box, content, contentWithTerrain } from '../support/bout.js';
import { mash } from '../support/chaos.js';
import { Network, ROUGH } from '../support/network.js';

const zone = (kind, look, centre, size, more = {}) => ({ kind, look, centre, size, ...more });

/** A walled yard with something of everything, so that nobody falls out of it. */
const YARD = contentWithTerrain({
  pieces: [
    { ...box([4, -1, 4], [4, 2, 4]), surface: 'ice' },
    { ...box([-4, -1, 4], [4, 2, 4]), surface: 'conveyor' },
    box([0, -1, 0], [14, 2, 14]),
    { ...box([0, 20, -7], [16, 40, 1]), copies: 4 },
    box([0, 1.6, -3], [3, 3.2, 2]),
    box([4, 2.4, 0], [2, 4.8, 2]),
  ],
  zones: [
    zone('water', 'water', [-4.5, 0.9, -3], [4, 1.8, 7]),
    zone('ladder', 'ladder', [0, 1.6, -1.5], [3, 3.2, 1]),
    zone('modifier', 'launcher', [4.5, 0.2, -4.5], [2, 0.4, 2], { modifier: 'launch' }),
    zone('modifier', 'speedPad', [0, 0.2, 5], [2, 0.4, 2], { modifier: 'boost' }),
  ],
  spawns: [{ at: [0, 0, 1] }, { at: [1, 0, 2] }],
});

test.each(content.roster)(
  "all that $name's abilities and move modes do is predicted exactly, and told once",
  ({ id }) => {
    const network = new Network(YARD);
    const player = network.join({ conditions: { ...ROUGH, stallMs: 0 }, fighter: id });
    network.run(3);
    const random = { seed: 5 };
    const before = player.client.stats.mispredictions;
    player.events.length = 0;
    network.events.length = 0;
    player.control = (intent) => mash(random, intent);
    network.run(90);
    player.control = ({ controls }) => Object.assign(controls, { buttons: 0, moveRight: 0, moveForward: 0 });
    network.run(8);

    const told = (events, kind) => events.filter((event) => event.kind === kind).map(({ detail }) => detail);
    expect(player.client.stats.mispredictions).toBe(before);
    for (const kind of ['cast', 'effect', 'mode', 'modifierAdded'])
      expect(told(player.events, kind)).toEqual(told(network.events, kind));
    expect(new Set(told(network.events, 'cast')).size).toBe(4);
    expect(told(network.events, 'mode').map((mode) => MOVE_MODES[mode])).toEqual(expect.arrayContaining(['water']));
  },
);
