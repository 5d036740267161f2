/**
 * Runs in the page. Leaves it without sound, uploads no sign's canvas, and hands WebGL only the frames that a test may
 * look at. With the physics, which game.js withholds, those are over half of what a visit costs.
 */
export function goLean(rig) {
  delete window.AudioContext;
  const gl = WebGL2RenderingContext.prototype;
  const { texSubImage2D } = gl;
  gl.texSubImage2D = function (...given) {
    if (!given.at(-1)?.getContext) texSubImage2D.apply(this, given);
  };

  // three still brings the matrices and cameras of a hidden scene up to date.
  function hideUnwatched(renderer) {
    const { render } = renderer;
    renderer.render = (scene, camera) => {
      scene.visible = rig.isWatched;
      render.call(renderer, scene, camera);
      scene.visible = true;
    };
  }

  // It shows each renderer that it makes to its developer tools.
  window.__THREE_DEVTOOLS__ = { dispatchEvent: ({ detail }) => detail.isWebGLRenderer && hideUnwatched(detail) };
}
