// A looping GIF in which each frame holds only the pixels that have changed.
import gifenc from 'gifenc';

const { GIFEncoder, quantize } = gifenc;

const CLEAR = 255;
const KEEP_LAST_FRAME = 1;
/** What stands still is paid for once. What moves is most of the file, and gets as many colours as will fit. */
const STILL_COLOURS = 150;
const MOVING_COLOURS = [104, 80, 64, 48];
/** An ordered dither hides the bands in the sky. */
const DITHER = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5].map((rank) => (rank - 7.5) * 0.4);
/** A pixel is not drawn again until its channels have changed by this much in all. */
const UNNOTICED = 9;

const gapBetween = (a, b, at) =>
  Math.abs(a[at] - b[at]) + Math.abs(a[at + 1] - b[at + 1]) + Math.abs(a[at + 2] - b[at + 2]);

const isStill = (frames, index, at) =>
  gapBetween(frames[index].data, (frames[index + 1] ?? frames[index - 1]).data, at) === 0;

function paletteOf(frames, colours, still) {
  const bytes = [];
  for (const [index, { data }] of frames.entries()) {
    // A stride that shares no factor with a row, so that it samples no pattern.
    for (let at = 4 * index; at < data.length; at += 4 * (still ? 211 : 7)) {
      if (isStill(frames, index, at) === still) bytes.push(...data.subarray(at, at + 4));
    }
  }
  return quantize(Uint8Array.from(bytes), colours);
}

/** gifenc's own lookup keeps only 5 or 6 bits of a channel, which would undo the dither. */
function matcherOf(palette) {
  const known = new Int16Array(1 << 21).fill(-1);
  const halved = (channel) => Math.max(0, Math.min(255, channel)) >> 1;
  return (red, green, blue) => {
    const key = (halved(red) << 14) | (halved(green) << 7) | halved(blue);
    if (known[key] < 0) {
      const errors = palette.map(([r, g, b]) => (r - red) ** 2 + (g - green) ** 2 + (b - blue) ** 2);
      known[key] = errors.indexOf(Math.min(...errors));
    }
    return known[key];
  };
}

function encode(frames, milliseconds, movingPalette, stillPalette) {
  const [{ width, height }] = frames;
  const palette = [...movingPalette, ...stillPalette];
  const [matchMoving, matchStill] = [movingPalette, palette].map(matcherOf);
  const shown = new Int16Array(4 * width * height).fill(-255);
  const gif = GIFEncoder();
  for (const [index, { data }] of frames.entries()) {
    const pixels = new Uint8Array(width * height).fill(CLEAR);
    for (let pixel = 0, at = 0; pixel < pixels.length; pixel++, at += 4) {
      if (gapBetween(data, shown, at) < UNNOTICED) continue;
      const [red, green, blue] = data.subarray(at, at + 3);
      if (index === 0 || isStill(frames, index, at)) {
        const nudge = DITHER[((pixel % width) % 4) + 4 * (Math.floor(pixel / width) % 4)];
        pixels[pixel] = matchStill(red + nudge, green + nudge, blue + nudge);
        shown.set([red, green, blue], at);
      } else {
        pixels[pixel] = matchMoving(red, green, blue);
        shown.set(palette[pixels[pixel]], at);
      }
    }
    gif.writeFrame(pixels, width, height, {
      ...(index === 0 ? { palette } : { transparent: true, transparentIndex: CLEAR }),
      delay: milliseconds,
      dispose: KEEP_LAST_FRAME,
    });
  }
  gif.finish();
  return gif.bytes();
}

/** `frames` are decoded PNGs of one size. */
export function gifOf(frames, milliseconds, maxBytes) {
  const stillPalette = paletteOf(frames, STILL_COLOURS, true);
  for (const colours of MOVING_COLOURS) {
    const bytes = encode(frames, milliseconds, paletteOf(frames, colours, false), stillPalette);
    if (bytes.length <= maxBytes) return bytes;
  }
  throw new Error(`The animation does not fit in ${maxBytes} bytes. Try another seed.`);
}
