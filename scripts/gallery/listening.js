// Plays sounds, ambiences, music and whole matches through the real mixer, into an offline context.
import { Backing } from '../../src/audio/backing/backing.ts';
import { LOOPS } from '../../src/audio/backing/loops.ts';
import { PIECES } from '../../src/audio/backing/score.ts';
import { Studio } from '../../src/audio/backing/studio.ts';
import { everywhere } from '../../src/audio/cue.ts';
import { MatchAudio } from '../../src/audio/hearing.ts';
import { Mixer } from '../../src/audio/mixer.ts';
import { synthesise } from '../../src/audio/synthesis/sounds.ts';
import { SAMPLE_RATE } from '../../src/audio/synthesis/synth.ts';
import { quat } from '../../src/sim/math/quat.ts';
import { vec3 } from '../../src/sim/math/vec3.ts';
import { startSession } from '../../tests/render/viewing.js';

const FULL = { volume: 1, effectsVolume: 1, musicVolume: 1, ambienceVolume: 1, voiceVolume: 1, mono: false };

const FRAME_SECONDS = 1 / 30;
/** The volumes slide up from silence. */
const LEAD_SECONDS = 0.1;

/** `begin(mixer)` may return what to do on each frame. Resolves to the two channels. */
export async function render(seconds, levels, begin) {
  const context = new OfflineAudioContext(2, Math.ceil(seconds * SAMPLE_RATE), SAMPLE_RATE);
  const mixer = new Mixer(context);
  mixer.buses.setLevels({ ...FULL, ...levels });
  const onFrame = begin(mixer);
  const faults = [];
  for (let frame = 0; onFrame && LEAD_SECONDS + (frame + 1) * FRAME_SECONDS < seconds; frame++) {
    context
      .suspend(LEAD_SECONDS + frame * FRAME_SECONDS)
      .then(() => onFrame(frame))
      .catch((error) => faults.push(error))
      .then(() => context.resume());
  }
  const buffer = await context.startRendering();
  if (faults.length > 0) throw faults[0];
  return [buffer.getChannelData(0), buffer.getChannelData(1)];
}

export const renderSound = (name) =>
  render(synthesise(name, 0).length / SAMPLE_RATE + 2 * LEAD_SECONDS, {}, (mixer) => (frame) => {
    if (frame === 0) mixer.play(everywhere(name), vec3());
  });

const renderTracks = (tracks, bus) =>
  render(tracks[0].seconds, {}, ({ context, buses }) => {
    const studio = new Studio(context);
    for (const track of tracks) {
      const source = new AudioBufferSourceNode(context, { buffer: studio.recordingOf(track) });
      source.connect(buses[bus]);
      source.start();
    }
  });

export const renderLoop = (name) => renderTracks([LOOPS[name]], 'ambience');
export const renderLayers = (name, from, to) => renderTracks(PIECES[name].layers.slice(from, to), 'music');

export function hearingOf(mixer) {
  const hearing = new MatchAudio(mixer);
  hearing.backing = new Backing(mixer);
  return hearing;
}

/** Bots fight, heard as by the first of them, from `fromSeconds` into the match. */
export function renderMatch(values, { seconds, fromSeconds = 0, levels = {} }) {
  const session = startSession({ seed: '1', foe: 'any', level: '4', ...values }, true);
  const advance = () => session.advance(FRAME_SECONDS, () => {});
  for (let at = 0; at < fromSeconds; at += FRAME_SECONDS) advance();
  const listener = { position: vec3(0, 2, 0), rotation: quat() };
  return render(seconds, levels, (mixer) => {
    const hearing = hearingOf(mixer);
    return () => {
      advance();
      const { x, y, z } = session.world.fighters[0].position;
      Object.assign(listener.position, { x, y: y + 2, z: z + 3 });
      hearing.update(Object.create(session, { you: { value: 0 } }), listener, FRAME_SECONDS, false);
    };
  });
}

export function measure(channels) {
  let peak = 0;
  let energy = 0;
  for (const samples of channels) {
    for (const sample of samples) {
      peak = Math.max(peak, Math.abs(sample));
      energy += sample * sample;
    }
  }
  return { peak, rms: Math.sqrt(energy / channels.length / channels[0].length) };
}
