/** Runs in the page. Counts every draw in `rig.frame`, and rasterises only while `rig.drawing`, so stepping is fast. */
export function countDraws(rig) {
  rig.drawing = true;
  rig.frame = { calls: 0, triangles: 0 };
  const gl = WebGL2RenderingContext.prototype;

  function triangles(mode, vertices) {
    if (mode === gl.TRIANGLES) return vertices / 3;
    return mode > gl.TRIANGLES ? Math.max(0, vertices - 2) : 0;
  }

  function count(name, trianglesOf) {
    const draw = gl[name];
    gl[name] = function (...args) {
      rig.frame.calls++;
      rig.frame.triangles += trianglesOf(args);
      if (rig.drawing) draw.apply(this, args);
    };
  }

  count('drawArrays', ([mode, , vertices]) => triangles(mode, vertices));
  count('drawElements', ([mode, vertices]) => triangles(mode, vertices));
  count('drawArraysInstanced', ([mode, , vertices, instances]) => triangles(mode, vertices) * instances);
  count('drawElementsInstanced', ([mode, vertices, , , instances]) => triangles(mode, vertices) * instances);

  const { clear } = gl;
  gl.clear = function (mask) {
    if (rig.drawing) clear.call(this, mask);
  };
}
