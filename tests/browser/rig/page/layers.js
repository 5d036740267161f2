/**
 * Runs in the page, after IWER, which has no projection layers. With these three takes the path that it takes on a
 * Quest: it draws into the layer's own textures, which are copied to `rig.display` after a frame that is looked at.
 */
export function emulateLayers(rig) {
  const { XRSession, XRRenderState, XRWebGLBinding, XRWebGLLayer } = window.IWER;
  let layer = null;

  function createTexture(gl, format) {
    const bound = gl.getParameter(gl.TEXTURE_BINDING_2D);
    const texture = gl.createTexture();
    gl.bindTexture(gl.TEXTURE_2D, texture);
    gl.texStorage2D(gl.TEXTURE_2D, 1, format, gl.drawingBufferWidth, gl.drawingBufferHeight);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.NEAREST);
    gl.bindTexture(gl.TEXTURE_2D, bound);
    return texture;
  }

  XRWebGLBinding.prototype.createProjectionLayer = ({ colorFormat, depthFormat }) => {
    const gl = document.querySelector('canvas').getContext('webgl2');
    layer = {
      textureWidth: gl.drawingBufferWidth,
      textureHeight: gl.drawingBufferHeight,
      ignoreDepthValues: true,
      fixedFoveation: 0,
      colorTexture: createTexture(gl, colorFormat),
      depthStencilTexture: createTexture(gl, depthFormat),
      // IWER runs no frames without one.
      base: new XRWebGLLayer(rig.device.activeSession, gl),
    };
    return layer;
  };
  XRWebGLBinding.prototype.getViewSubImage = ({ colorTexture, depthStencilTexture, base }, view) => ({
    colorTexture,
    depthStencilTexture,
    viewport: base.getViewport(view),
  });
  Object.defineProperty(XRRenderState.prototype, 'layers', { get: () => [layer] });

  const { updateRenderState, requestAnimationFrame } = XRSession.prototype;
  XRSession.prototype.updateRenderState = function ({ layers, ...state }) {
    updateRenderState.call(this, layers ? { ...state, baseLayer: layers[0].base } : state);
  };

  /** It is upside down, as WebGL gives it. */
  function display({ base: { context: gl }, colorTexture, textureWidth: width, textureHeight: height }) {
    const bound = gl.getParameter(gl.READ_FRAMEBUFFER_BINDING);
    const reader = gl.createFramebuffer();
    const pixels = new Uint8ClampedArray(width * height * 4);
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, reader);
    gl.framebufferTexture2D(gl.READ_FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, colorTexture, 0);
    gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, bound);
    gl.deleteFramebuffer(reader);
    for (let alpha = 3; alpha < pixels.length; alpha += 4) pixels[alpha] = 255;
    rig.display ??= document.createElement('canvas');
    Object.assign(rig.display, { width, height, style: 'position: fixed; inset: 0; z-index: 9999; scale: 1 -1' });
    rig.display.getContext('2d').putImageData(new ImageData(pixels, width, height), 0, 0);
    document.body.append(rig.display);
    rig.device.activeSession.addEventListener('end', () => rig.display.remove());
  }

  XRSession.prototype.requestAnimationFrame = function (callback) {
    return requestAnimationFrame.call(this, (...given) => {
      callback(...given);
      if (rig.drawing) display(layer);
    });
  };

  // Resolving the samples is as slow as drawing.
  const gl = WebGL2RenderingContext.prototype;
  const { blitFramebuffer } = gl;
  gl.blitFramebuffer = function (...given) {
    if (rig.drawing) blitFramebuffer.apply(this, given);
  };
}
