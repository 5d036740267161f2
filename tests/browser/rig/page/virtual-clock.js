/**
 * Runs in the page. Frames advance only in `rig.step`, at an exact rate, because software rendering is far too slow
 * for the wall clock. Timers, Date, audio and the network keep real time.
 */
export function takeOverClock(rig) {
  let nowMs = 1000;
  let lastId = 0;
  const callbacks = new Map();
  const stamps = new WeakMap();

  performance.now = () => nowMs;
  Object.defineProperty(Event.prototype, 'timeStamp', {
    get() {
      if (!stamps.has(this)) stamps.set(this, nowMs);
      return stamps.get(this);
    },
  });
  window.requestAnimationFrame = (callback) => {
    callbacks.set(++lastId, callback);
    return lastId;
  };
  window.cancelAnimationFrame = (id) => callbacks.delete(id);

  // A message gets its turn at once, where a timer would wait for 4 ms.
  const channel = new MessageChannel();
  const nextTask = () =>
    new Promise((resolve) => {
      channel.port1.onmessage = resolve;
      channel.port2.postMessage(0);
    });

  function runCallbacks() {
    for (const [id, callback] of [...callbacks]) {
      if (!callbacks.delete(id)) continue;
      try {
        callback(nowMs);
      } catch (error) {
        reportError(error);
      }
    }
  }

  /** Afterwards `rig.frame` holds the draws of the last frame, unless `goesOn` says that nobody will look before the next. */
  rig.step = async (frames, { hz = 90, beforeFrame, afterFrame, drawLast = false, goesOn = false } = {}) => {
    for (let index = 0; index < frames; index++) {
      nowMs += 1000 / hz;
      beforeFrame?.(index);
      rig.drawing = drawLast && index === frames - 1;
      rig.isWatched = Boolean(afterFrame) || (index === frames - 1 && !goesOn);
      rig.frame = { calls: 0, triangles: 0 };
      runCallbacks();
      afterFrame?.(index);
      await nextTask();
    }
    rig.drawing = true;
  };
}
