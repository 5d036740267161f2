// Runs in a page, for tests/browser/sound.test.js: Node has no Web Audio.
import { hearingOf, measure, render, renderMatch } from '../../scripts/gallery/listening.js';
import { MAX_VOICES } from '../../src/audio/channels.ts';
import { far, near } from '../../src/audio/cue.ts';
import { emit } from '../../src/sim/events.ts';
import { quat } from '../../src/sim/math/quat.ts';
import { vec3 } from '../../src/sim/math/vec3.ts';
import { content, startSession } from '../render/viewing.js';

const LISTENER = { position: vec3(), rotation: quat() };

const atOnce = (cues, place, levels) =>
  render(0.6, levels, (mixer) => (frame) => {
    mixer.listenFrom(LISTENER);
    if (frame === 0) for (const cue of cues) mixer.play(cue, place);
  });

export const brawl = async (levels) =>
  measure(await renderMatch({ mode: 'timed', bots: '15' }, { seconds: 2.5, fromSeconds: 5, levels }));

/** Every voice takes one of the loudest sounds, on one frame and right beside an ear. */
export async function pileUp() {
  const loudest = [far('knockout'), near('heavyHit'), near('explosion'), near('parry')];
  const cues = Array.from({ length: MAX_VOICES }, (_, at) => loudest[at % loudest.length]);
  return measure(await atOnce(cues, vec3(1, 0, 0), {}));
}

/** The level in the left ear and in the right. */
export const earsFor = async (x, levels = {}) =>
  (await atOnce([near('clash')], vec3(x, 0, 0), levels)).map((samples) => measure([samples]).rms);

/** Keeps the edges of the audio graph, and returns a function that counts the nodes that lead to one. */
function watchGraph() {
  const outputs = new Map();
  const { connect, disconnect } = AudioNode.prototype;
  AudioNode.prototype.connect = function (to) {
    outputs.set(this, to);
    return connect.call(this, to);
  };
  AudioNode.prototype.disconnect = function () {
    outputs.delete(this);
    disconnect.call(this);
  };
  const leadsTo = (node, end) => node === end || (outputs.has(node) && leadsTo(outputs.get(node), end));
  return (end) => [...outputs.keys()].filter((node) => leadsTo(node, end)).length;
}

/** The nodes in the graph when it is at rest before the rematches, at their busiest, and at rest after them. */
export async function nodesOver(rematches) {
  const countFrom = watchGraph();
  const [restFrames, matchFrames] = [150, 4];
  const lastFrame = 2 * restFrames + rematches * matchFrames;
  const resting = startSession({ mode: 'stock' });
  const counts = [];
  await render(1 + lastFrame / 30, {}, (mixer) => {
    const hearing = hearingOf(mixer);
    let session = resting;
    return (frame) => {
      const match = (frame - restFrames) / matchFrames;
      session.events.length = 0;
      if (match >= rematches) session = resting;
      else if (match >= 0 && Number.isInteger(match)) {
        session = startSession({ mode: 'stock', arena: content.arenas[match % content.arenas.length].id });
        session.events.push(emit(session.world, 'hit', 0, 1), emit(session.world, 'ko', 0, 1));
      }
      hearing.update(session, LISTENER, 1 / 30, false);
      counts.push(countFrom(mixer.context.destination));
    };
  });
  return { before: counts[restFrames - 1], most: Math.max(...counts), after: counts[lastFrame] };
}
