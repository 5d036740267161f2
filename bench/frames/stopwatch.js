/**
 * Runs in the page. For each frame of the emulated headset, `rig.times` gains the real milliseconds of the game's callback,
 * as `script` and `drawing`. Drawing is three's `render`. The emulator's work before the callback is in neither, and
 * that which it does within it, for poses and viewports, is taken out.
 */
export function timeFrames(rig) {
  // The rig has replaced `performance.now` with its virtual clock.
  const now = Performance.prototype.now.bind(performance);
  const spent = { drawing: 0, emulating: 0 };
  let isCharging = false;
  rig.times = { script: [], drawing: [] };

  function charge(account, owner, name) {
    const original = owner[name];
    owner[name] = function (...given) {
      // The emulator's calls call each other, and no time may be taken out twice.
      if (isCharging) return original.apply(this, given);
      isCharging = true;
      const began = now();
      const result = original.apply(this, given);
      spent[account] += now() - began;
      isCharging = false;
      return result;
    };
  }

  charge('emulating', XRFrame.prototype, 'getViewerPose');
  charge('emulating', XRFrame.prototype, 'getPose');
  charge('emulating', XRWebGLLayer.prototype, 'getViewport');
  // three shows each renderer that it makes to its developer tools.
  window.__THREE_DEVTOOLS__ = {
    dispatchEvent: ({ detail }) => detail.isWebGLRenderer && charge('drawing', detail, 'render'),
  };

  // The rig drops the draws. A software GPU would still take the processor from the script, to copy and scale textures.
  Object.assign(WebGL2RenderingContext.prototype, { texSubImage2D() {}, generateMipmap() {}, bufferSubData() {} });

  const { requestAnimationFrame } = XRSession.prototype;
  XRSession.prototype.requestAnimationFrame = function (callback) {
    return requestAnimationFrame.call(this, function timedFrame(nowMs, frame) {
      spent.drawing = spent.emulating = 0;
      const began = now();
      callback(nowMs, frame);
      rig.times.script.push(now() - began - spent.drawing - spent.emulating);
      rig.times.drawing.push(spent.drawing);
    });
  };
}
