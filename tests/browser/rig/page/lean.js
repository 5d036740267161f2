/**
 * Runs in the page. Leaves it without sound, and uploads no sign's canvas. With the physics, which game.js withholds,
 * those are half of what a short visit costs.
 */
export function goLean() {
  delete window.AudioContext;
  const gl = WebGL2RenderingContext.prototype;
  const { texSubImage2D } = gl;
  gl.texSubImage2D = function (...given) {
    if (!given.at(-1)?.getContext) texSubImage2D.apply(this, given);
  };
}
