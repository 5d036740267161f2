/** Runs in the page, after IWER. Gives it a Quest 3 as `rig.device`, and lists its vibrations in `rig.pulses`. */
export function emulateQuest(rig) {
  const { XRDevice, metaQuest3, P_SPACE } = window.IWER;
  /** Software rendering gets depth wrong for a vertex that lies exactly in the eye's plane. */
  const EYE_OFFSET = 0.01;

  const device = new XRDevice(metaQuest3, { stereoEnabled: true });
  device.position.z = EYE_OFFSET;
  // Chromium has a navigator.xr of its own.
  device.installRuntime({ forceInstall: true });
  device.viewerSpace[P_SPACE].emulated = false;
  rig.device = device;
  rig.pulses = [];

  // IWER asks for these on every frame, and each answer would wait for the GPU's process.
  const gl = WebGL2RenderingContext.prototype;
  const clearValues = new Map([
    [gl.DEPTH_CLEAR_VALUE, 1],
    [gl.STENCIL_CLEAR_VALUE, 0],
    [gl.COLOR_CLEAR_VALUE, [0, 0, 0, 0]],
  ]);
  const { getParameter, clearColor } = gl;
  gl.getParameter = function (name) {
    return clearValues.get(name) ?? getParameter.call(this, name);
  };
  gl.clearColor = function (...colour) {
    clearValues.set(gl.COLOR_CLEAR_VALUE, colour);
    clearColor.apply(this, colour);
  };

  function setEstimated(hand, estimated) {
    const { gripSpace, targetRaySpace } = device.controllers[hand].inputSource;
    for (const space of [gripSpace, targetRaySpace]) space[P_SPACE].emulated = estimated;
  }

  /** Hides a hand from the cameras wherever it is, as a sleeve or bad light does. */
  const covered = { left: false, right: false };
  rig.setTracked = (hand, tracked) => {
    covered[hand] = !tracked;
    setEstimated(hand, !tracked);
  };

  for (const hand of ['left', 'right']) {
    rig.setTracked(hand, true);
    const [actuator] = device.controllers[hand].inputSource.gamepad.hapticActuators;
    const pulse = actuator.pulse.bind(actuator);
    actuator.pulse = (strength, ms) => {
      rig.pulses.push({ hand, strength, ms });
      return pulse(strength, ms);
    };
  }

  const inverse = ([x, y, z, w]) => [-x, -y, -z, w];
  const multiply = ([x, y, z, w], [X, Y, Z, W]) => [
    w * X + x * W + y * Z - z * Y,
    w * Y - x * Z + y * W + z * X,
    w * Z + x * Y - y * X + z * W,
    w * W - x * X - y * Y - z * Z,
  ];

  // IWER poses a controller by its ray, and the grip lies 45° and 5 cm from that.
  function setGrip(hand, [x, y, z, ...rotation]) {
    const m = metaQuest3.controllerConfig.layout[hand].gripOffsetMatrix;
    const w = Math.sqrt(1 + m[0] + m[5] + m[10]) / 2;
    const gripFromRay = [(m[6] - m[9]) / (4 * w), (m[8] - m[2]) / (4 * w), (m[1] - m[4]) / (4 * w), w];
    const ray = multiply(rotation, inverse(gripFromRay));
    const offset = multiply(multiply(ray, [m[12], m[13], m[14], 0]), inverse(ray));
    device.controllers[hand].quaternion.set(...ray);
    device.controllers[hand].position.set(x - offset[0], y - offset[1], z - offset[2]);
  }

  /** Takes one frame of a motion clip, whose poses are the real ones. */
  rig.setPoses = (frame) => {
    device.position.set(frame[1], frame[2], frame[3] + EYE_OFFSET);
    device.quaternion.set(...frame.slice(4, 8));
    for (const [hand, at] of Object.entries({ left: 8, right: 15 })) {
      const poses = [frame.slice(1, 8), frame.slice(at, at + 7)];
      const { pose, estimated } = rig.throughCameras(hand, ...poses, performance.now() / 1000);
      setGrip(hand, pose);
      setEstimated(hand, estimated || covered[hand]);
    }
  };
}
