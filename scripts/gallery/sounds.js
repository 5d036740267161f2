// The `sounds` sheets: a spectrogram of everything that is heard, with its peak and its level.
import { LOOPS } from '../../src/audio/backing/loops.ts';
import { PIECES } from '../../src/audio/backing/score.ts';
import { SOUND_NAMES } from '../../src/audio/synthesis/sounds.ts';
import { SAMPLE_RATE } from '../../src/audio/synthesis/synth.ts';
import { content } from '../../tests/render/viewing.js';
import { measure, renderLayers, renderLoop, renderMatch, renderSound } from './listening.js';

const WIDTH = 1600;
const LABEL = 16;
const WAVE = 24;
const HERTZ = { least: 50, most: 14000 };
const FLOOR_DECIBELS = -85;

const only = (volume) => ({ effectsVolume: 0, musicVolume: 0, ambienceVolume: 0, [volume]: 1 });
const row = (name, render) => ({ name, render });
const DUEL = { mode: 'stock', stocks: '1' };

/** `window` is in samples: a long one shows pitch, and a short one time. */
const SHEETS = {
  effects: {
    columns: 10,
    height: 90,
    window: 512,
    rows: SOUND_NAMES.map((name) => row(name, () => renderSound(name))),
  },
  ambience: {
    columns: 3,
    height: 130,
    window: 1024,
    rows: [
      ...Object.keys(LOOPS).map((name) => row(name, () => renderLoop(name))),
      ...content.arenas.map(({ id }) =>
        row(id, () => renderMatch({ mode: 'stock', arena: id }, { seconds: 14, levels: only('ambienceVolume') })),
      ),
    ],
  },
  music: {
    columns: 2,
    height: 220,
    window: 4096,
    rows: Object.entries(PIECES).flatMap(([name, { layers }]) => [
      row(name, () => renderLayers(name)),
      ...(layers.length > 1 ? layers : []).map((_, at) =>
        row(`${name}-${at + 1}`, () => renderLayers(name, at, at + 1)),
      ),
    ]),
  },
  mix: {
    columns: 1,
    height: 200,
    window: 1024,
    rows: [
      row('16-fighters', () => renderMatch({ mode: 'timed', bots: '15' }, { seconds: 20 })),
      row('duel', () => renderMatch(DUEL, { seconds: 50 })),
      row('duel-music', () => renderMatch(DUEL, { seconds: 50, levels: only('musicVolume') })),
      row('duel-effects', () => renderMatch(DUEL, { seconds: 6, fromSeconds: 4, levels: only('effectsVolume') })),
    ],
  },
};

const decibelsOf = (share) => 20 * Math.log10(share);

/** Goertzel's recurrence, since the rows of the picture are spaced by pitch and an FFT's bins are not. */
function strengthAt(windowed, hertz) {
  const turn = 2 * Math.cos((2 * Math.PI * hertz) / SAMPLE_RATE);
  let now = 0;
  let before = 0;
  for (let i = 0; i < windowed.length; i++) {
    const next = windowed[i] + turn * now - before;
    before = now;
    now = next;
  }
  return (4 * Math.sqrt(Math.abs(now * now + before * before - turn * now * before))) / windowed.length;
}

function drawSpectrogram(pen, samples, left, top, width, { height, window }) {
  const image = pen.createImageData(width, height);
  // Higher notes are judged over less time, or they would fall between the rows.
  const windows = [1, 2, 4, 8].map((by) =>
    Float32Array.from({ length: window / by }, (_, i) => Math.sin((Math.PI * i * by) / window) ** 2),
  );
  for (let x = 0; x < width; x++) {
    const at = Math.floor((x / width) * samples.length);
    const slices = windows.map((shape) => shape.map((share, i) => share * (samples[at + i - shape.length / 2] ?? 0)));
    for (let y = 0; y < height; y++) {
      const hertz = HERTZ.most * (HERTZ.least / HERTZ.most) ** (y / height);
      const slice = slices[Math.max(0, Math.min(3, Math.floor(Math.log2(hertz / 200))))];
      const heat = Math.max(0, 1 - decibelsOf(strengthAt(slice, hertz)) / FLOOR_DECIBELS);
      image.data.set(
        [heat * 520 - 40, heat * 560 - 220, 170 * Math.sin(heat * 5) + heat ** 4 * 600, 255],
        4 * (y * width + x),
      );
    }
    const { peak } = measure([samples.subarray(at, at + Math.ceil(samples.length / width))]);
    pen.fillStyle = peak >= 1 ? 'red' : '#7fdcff';
    pen.fillRect(left + x, top + height + WAVE * (1 - peak), 1, WAVE * peak);
  }
  pen.putImageData(image, left, top);
}

async function drawSheet(sheet, rows) {
  const width = Math.floor(WIDTH / sheet.columns);
  const height = LABEL + sheet.height + WAVE;
  const canvas = document.createElement('canvas');
  Object.assign(canvas, { width: WIDTH, height: height * Math.ceil(rows.length / sheet.columns) });
  const pen = canvas.getContext('2d');
  pen.fillRect(0, 0, canvas.width, canvas.height);
  for (const [index, { name, render }] of rows.entries()) {
    const [left, top] = [(index % sheet.columns) * width, Math.floor(index / sheet.columns) * height];
    const channels = await render();
    const { peak, rms } = measure(channels);
    drawSpectrogram(pen, channels[0], left, top + LABEL, width - 4, sheet);
    pen.fillStyle = 'white';
    pen.font = '12px sans-serif';
    pen.fillText(`${name.split('/').at(-1)} ${peak.toFixed(2)} ${decibelsOf(rms).toFixed(0)} dB`, left + 2, top + 13);
  }
  return canvas.toDataURL().split(',')[1];
}

/** The pages that have a row whose name matches. */
export const soundPages = (wanted) =>
  Object.entries(SHEETS).flatMap(([title, sheet]) => {
    const rows = sheet.rows
      .map((each) => ({ ...each, name: `sounds/${title}/${each.name}` }))
      .filter(({ name }) => wanted.test(name));
    return rows.length > 0 ? [{ name: `sounds-${title}`, rows, draw: () => drawSheet(sheet, rows) }] : [];
  });
