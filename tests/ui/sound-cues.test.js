import { expect, test } from 'vitest';
import { readSettings, wantsSoundCues } from '../../src/settings/settings.ts';
import { emit } from '../../src/sim/events.ts';
import { MOODS } from '../../src/sim/intent.ts';
import { quat } from '../../src/sim/math/quat.ts';
import { vec3 } from '../../src/sim/math/vec3.ts';
import { SoundCues } from '../../src/ui/hud/sound-cues.ts';
import { content, startSession } from '../render/viewing.js';

const WAR_CRY = { detail: MOODS.indexOf('warCry') };
const bomb = content.abilities.findIndex(({ id }) => id === 'bomb');

function listen() {
  const { world } = startSession();
  const cues = new SoundCues();
  Object.assign(world.fighters[0].position, vec3());
  return (kind, [x, z], more, seconds = 0.1) => {
    Object.assign(world.fighters[1].position, { x, z });
    const events = kind ? [Object.assign(emit(world, kind, 1, 1), more)] : [];
    return cues.update({ world, you: 0, events }, { position: vec3(), rotation: quat() }, seconds)?.text;
  };
}

test.each([
  ['windUp', [-2, 0], { heavy: true }, '« Heavy attack'],
  ['windUp', [0, 2], {}, 'Attack, behind'],
  ['windUp', [0, -2], {}, undefined],
  ['windUp', [9, 0], {}, undefined],
  ['cast', [9, 0], { detail: bomb }, `${content.abilities[bomb].name} »`],
  ['mood', [30, 0], WAR_CRY, 'War cry »'],
  ['tremor', [0, -2], {}, 'The ground rumbles'],
])('%s at %j with %j reads %s', (kind, place, more, text) => {
  expect(listen()(kind, place, more)).toBe(text);
});

test('a cry does not hide an attack, and a caption goes by itself', () => {
  const hear = listen();
  const texts = [hear('mood', [2, 0], WAR_CRY), hear('windUp', [2, 0]), hear('mood', [2, 0], WAR_CRY)];
  expect([...texts, hear(null, [2, 0], {}, 2)]).toEqual(['War cry »', 'Attack »', 'Attack »', undefined]);
});

test('on Auto they show only while effects cannot be heard', () => {
  const stored = [{}, { volume: 0 }, { effectsVolume: 0 }, { soundCues: 'on' }, { soundCues: 'off', volume: 0 }];
  expect(stored.map((each) => wantsSoundCues(readSettings(each)))).toEqual([false, true, true, true, false]);
});
