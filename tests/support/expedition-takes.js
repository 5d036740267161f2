// Takes of what only the Expedition has: its bosses' moves and abilities, and its spells.
import { withExpedition } from '../../src/content/expedition/index.ts';
import { lungeMetresOf } from '../../src/sim/combat/timeline.ts';
import { NONE } from '../../src/sim/specs.ts';
import { strike } from './bout.js';
import { dummyAt, OPEN } from './takes.js';

const stage = withExpedition(OPEN);
const [stand] = stage.roster;

/** Each in its last phase, which has all its abilities. */
const BOSSES = stage.regions.map(({ boss }) => stage.fighters[boss.phases.at(-1).kind]);

/** A take in which the first of the roster is `spec`, before a dummy `metres` away. */
function takeOf(spec, metres, take) {
  const fighters = stage.fighters.with(stage.fighters.indexOf(stand), { ...spec, id: stand.id, enemy: stand.enemy });
  return {
    ...take,
    using: { ...stage, fighters },
    fighters: [
      { at: [0, 0, 0], fighter: stand.id, weapon: stage.weapons[spec.weapon].id },
      { ...dummyAt(metres), fighter: stage.roster[1].id },
    ],
  };
}

const casting = (spec, ability, name) =>
  takeOf({ ...spec, abilities: stand.abilities.with(0, ability) }, 3 * spec.size ** 0.5, {
    name,
    play({ me, run }) {
      me.state.readyTicks.fill(0);
      me.tap('primary');
      run(220);
    },
    isOn: ({ action }) => action.slot === 0,
  });

const lastPartOf = ({ id }) => id.split('/').at(-1);

export const bossTakes = () =>
  BOSSES.flatMap((spec) => {
    const { offence, reachMetres } = stage.weapons[spec.weapon];
    const byMove = new Map(['thrust', 'vertical', 'horizontal', 'light'].map((each) => [offence.actions[each], each]));
    const moves = [...byMove].map(([move, action]) => {
      return takeOf(spec, reachMetres + 0.45 * spec.size + lungeMetresOf(stage.moves[move]), {
        name: `${lastPartOf(spec)}/${action}`,
        play: (game) => strike(game, action),
        isOn: (fighter) => fighter.action.move === move,
      });
    });
    const abilities = spec.abilities.filter((ability) => ability !== NONE);
    return [
      ...moves,
      ...abilities.map((at) => casting(spec, at, `${lastPartOf(spec)}/${lastPartOf(stage.abilities[at])}`)),
    ];
  });

/** The largest boss, going forward with the stick this far over. */
export const giantWalking = (forward) =>
  takeOf(BOSSES.toSorted((a, b) => a.size - b.size).at(-1), 17, {
    play({ me, run }) {
      me.steer(0, forward);
      run(100);
      me.steer(0, 0);
      run(30);
    },
  });

const witch = stage.fighters.find(({ id }) => id === 'expedition/hedge-witch');

export const spellTakes = () => [
  ...stage.spells.map(({ ability }) => casting(stand, ability, lastPartOf(stage.abilities[ability]))),
  casting(witch, witch.abilities[0], 'hex'),
];
