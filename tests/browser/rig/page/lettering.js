/**
 * Runs in the page. Words in a headset are painted on canvases, where no selector can find them. `rig.lettering()` lists
 * what each canvas now says, as `{ text, ink, plate, x, y, squeeze }`: `plate` is the colour of the last shape filled before
 * that text, and `squeeze` the fraction of its width to which it was narrowed.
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

  after('clearRect', (context, left, _top, width) => {
    const isKept = ({ x }) => width < context.canvas.width && (x < left || x >= left + width);
    canvases.set(context, canvases.get(context)?.filter(isKept) ?? []);
  });
  after('fill', (context) => {
    plate = context.fillStyle;
  });
  after('fillText', (context, text, x, y, maxWidth = Number.POSITIVE_INFINITY) => {
    const squeeze = Math.min(1, maxWidth / context.measureText(text).width);
    canvases.get(context)?.push({ text, ink: context.fillStyle, plate, x: x + context.getTransform().e, y, squeeze });
    plate = null;
  });
  rig.lettering = () => [...canvases.values()].flat();
}
