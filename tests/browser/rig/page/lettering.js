/**
 * Runs in the page. Words in a headset are painted on canvases, where no selector can find them. `rig.lettering()` lists
 * what each canvas now says, as `{ text, plate, y, squeeze }`: `plate` is the colour of the last shape filled before that
 * text, and `squeeze` the share of its width to which it was narrowed.
 */
export function watchLettering(rig) {
  const pen = CanvasRenderingContext2D.prototype;
  const canvases = new Map();
  let plate = null;

  function after(name, note) {
    const original = pen[name];
    pen[name] = function (...args) {
      original.apply(this, args);
      note(this, ...args);
    };
  }

  after('clearRect', (context) => canvases.set(context, []));
  after('fill', (context) => {
    plate = context.fillStyle;
  });
  after('fillText', (context, text, _x, y, maxWidth = Number.POSITIVE_INFINITY) => {
    canvases.get(context)?.push({ text, plate, y, squeeze: Math.min(1, maxWidth / context.measureText(text).width) });
    plate = null;
  });
  rig.lettering = () => [...canvases.values()].flat();
}
