/**
 * Runs in the page. `rig.view()` tells what the last eye was really drawn with, by watching what reaches the shaders:
 * its position, its forward and up directions, its projection, and how far the view is faded and vignetted.
 */
export function watchView(rig) {
  const gl = WebGL2RenderingContext.prototype;
  const names = new WeakMap();
  const latest = { viewMatrix: null, projectionMatrix: null, fade: 0, vignette: 0 };
  const { getUniformLocation, uniformMatrix4fv, uniform1f } = gl;

  gl.getUniformLocation = function (program, name) {
    const location = getUniformLocation.call(this, program, name);
    const veil = getUniformLocation.call(this, program, 'vignette');
    if (location && name in latest && (veil || name.endsWith('Matrix'))) names.set(location, name);
    return location;
  };
  gl.uniformMatrix4fv = function (location, transpose, values) {
    if (names.has(location)) latest[names.get(location)] = [...values];
    uniformMatrix4fv.call(this, location, transpose, values);
  };
  gl.uniform1f = function (location, value) {
    if (names.has(location)) latest[names.get(location)] = value;
    uniform1f.call(this, location, value);
  };

  rig.view = () => {
    const { viewMatrix: m, projectionMatrix: projection, fade, vignette } = latest;
    const position = [0, 4, 8].map((at) => -(m[at] * m[12] + m[at + 1] * m[13] + m[at + 2] * m[14]));
    return { position, forward: [-m[2], -m[6], -m[10]], up: [m[1], m[5], m[9]], projection, fade, vignette };
  };
}
