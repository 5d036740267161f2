import { expect, test } from 'vitest';
import { RoomClient } from '../../../src/net/client/room-client.ts';
import { RoomHost } from '../../../src/net/room/room-host.ts';
import { MAX_SPEAKERS } from '../../../src/net/room/voice-state.ts';
import { encodeVoice, MAX_PACKET_BYTES } from '../../../src/net/wire/voice-wire.ts';
import { content } from '../../support/bout.js';
import { IDENTITY } from '../../support/network.js';

const OPUS = Uint8Array.of(1, 2, 3);

function roomOf(size) {
  const host = new RoomHost(content, 'TALK', 1);
  const members = Array.from({ length: size }, (_, index) => {
    const member = {
      voices: [],
      phrases: [],
      notices: [],
      kicked: null,
      send: (bytes) => host.receive(`${index}`, bytes),
    };
    member.client = new RoomClient(content, member.send, {
      onRoom: (room) => Object.assign(member, { id: room.members[room.you].id }),
      onSession() {},
      onNotice: (text) => member.notices.push(text),
      onPhrase: (id, phrase) => member.phrases.push([id, phrase]),
      onVoice: (packet) => member.voices.push(packet),
    });
    member.choose = (microphone, ...others) =>
      member.client.request({ type: 'voice', microphone, hears: others.map(({ id }) => id) });
    const kick = (reason) => Object.assign(member, { kicked: reason });
    host.join(`${index}`, IDENTITY, { send: (bytes) => member.client.receive(bytes), backlogBytes: 0, kick });
    return member;
  });
  host.advance(0.1);
  return { host, members };
}

test('a voice reaches only those who chose it, under its true id, and only while its microphone is said to be on', () => {
  const [ada, bo, cy] = roomOf(3).members;
  bo.choose(false, ada, cy);
  ada.client.sendVoice(1, OPUS);
  ada.choose(true, ada);
  ada.send(encodeVoice({ speaker: cy.id, sequence: 2, opus: OPUS }));
  bo.choose(false, cy);
  ada.client.sendVoice(3, OPUS);
  expect([ada.voices, bo.voices, cy.voices]).toEqual([[], [{ speaker: ada.id, sequence: 2, opus: OPUS }], []]);
});

test('packets beyond the rate are dropped, and one that is too large or empty costs its sender their seat', () => {
  const [ada, bo, cy] = roomOf(3).members;
  ada.choose(true);
  bo.choose(false, ada);
  for (let sequence = 0; sequence < 1000; sequence++) ada.client.sendVoice(sequence, OPUS);
  expect([bo.voices.length, ada.kicked]).toEqual([120, null]);
  ada.client.sendVoice(0, new Uint8Array(MAX_PACKET_BYTES + 1));
  cy.client.sendVoice(0, new Uint8Array(0));
  expect([ada.kicked, bo.kicked, cy.kicked]).toEqual(['malformed', null, 'malformed']);
});

test('a listener is sent a few voices at once, and a pause makes way for another', () => {
  const { host, members } = roomOf(MAX_SPEAKERS + 2);
  const [listener, ...speakers] = members;
  listener.choose(false, ...speakers);
  for (const speaker of speakers) speaker.choose(true);
  const round = (talking) => {
    for (const { client } of talking) client.sendVoice(0, OPUS);
    host.advance(0.2);
    return listener.voices.splice(0).map(({ speaker }) => speaker);
  };
  const ids = speakers.map(({ id }) => id);
  expect(round(speakers)).toEqual(ids.slice(0, -1));
  for (let count = 0; count < 2; count++) expect(round(speakers.slice(1))).toEqual(ids.slice(1, -1));
  expect(round(speakers.slice(1))).toEqual(ids.slice(1));
});

test('set phrases reach everyone at a limited rate, and other words reach nobody', () => {
  const [ada, bo] = roomOf(2).members;
  for (let count = 0; count < 4; count++) ada.client.request({ type: 'say', phrase: 'hello' });
  ada.client.request({ type: 'say', phrase: 'anything else' });
  expect(bo.phrases).toEqual(Array(3).fill([ada.id, 'hello']));
  expect([ada.notices, ada.kicked]).toEqual([[expect.stringContaining('Wait')], 'malformed']);
});
