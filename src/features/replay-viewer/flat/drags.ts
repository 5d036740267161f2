/** What dragging on a surface asks of a camera. Slides are in fractions of the surface's height. */
export interface DragListener {
  turn(rightRadians: number, upRadians: number): void;
  slide(right: number, forward: number): void;
  zoomBy(factor: number): void;
}

const RADIANS_PER_HEIGHT = 3;
const ZOOM_PER_NOTCH = 1.15;
/** A pinch wanders a little, and must not let go of the fighter that is being followed. */
const SLIDES_AFTER_PIXELS = 40;

/** One finger or the main button turns. Two fingers or any other button slide, and a pinch or the wheel zooms. */
export function watchDrags(surface: HTMLElement, listener: DragListener): void {
  const points = new Map<number, { x: number; y: number }>();
  const strayed = { x: 0, y: 0, far: false };

  surface.addEventListener('pointerdown', ({ pointerId, clientX, clientY }) => {
    surface.setPointerCapture(pointerId);
    points.set(pointerId, { x: clientX, y: clientY });
    Object.assign(strayed, { x: 0, y: 0, far: false });
  });
  surface.addEventListener('lostpointercapture', ({ pointerId }) => points.delete(pointerId));
  surface.addEventListener('wheel', ({ deltaY }) => listener.zoomBy(ZOOM_PER_NOTCH ** Math.sign(deltaY)), {
    passive: true,
  });
  surface.addEventListener('pointermove', ({ pointerId, clientX: x, clientY: y, buttons }) => {
    const was = points.get(pointerId);
    if (!was) return;
    const other = [...points.values()].find((point) => point !== was);
    const [right, down] = [(x - was.x) / surface.clientHeight, (y - was.y) / surface.clientHeight];
    if (other) {
      const apart = (from: typeof was): number => Math.max(1, Math.hypot(from.x - other.x, from.y - other.y));
      listener.zoomBy(apart(was) / apart({ x, y }));
      strayed.x += (x - was.x) / 2;
      strayed.y += (y - was.y) / 2;
      strayed.far ||= Math.hypot(strayed.x, strayed.y) > SLIDES_AFTER_PIXELS;
      if (strayed.far) listener.slide(-right / 2, down / 2);
    } else if (buttons === 1) listener.turn(right * RADIANS_PER_HEIGHT, -down * RADIANS_PER_HEIGHT);
    else listener.slide(-right, down);
    Object.assign(was, { x, y });
  });
}
