/**
 * Runs in the page. `rig.alive` counts the WebGL objects that have been made and not deleted, and `rig.compiled` the
 * shaders ever compiled. `rig.looping` counts the sounds that will play until they are stopped, and `rig.ringing` those
 * that will soon end. `rig.lateUploads` counts textures that were uploaded after a frame's first draw.
 * `rig.hasPhysics` says whether Rapier has started.
 */
export function takeCensus(rig) {
  const gl = WebGL2RenderingContext.prototype;
  Object.assign(rig, { alive: {}, compiled: 0, looping: 0, ringing: 0, hasPhysics: false, lateUploads: 0 });

  function after(name, note) {
    const original = gl[name];
    gl[name] = function (...given) {
      note();
      return original.apply(this, given);
    };
  }

  // A geometry is some buffers and a vertex array.
  for (const kind of ['Buffer', 'VertexArray', 'Texture', 'Program', 'Framebuffer']) {
    rig.alive[kind] = 0;
    after(`create${kind}`, () => rig.alive[kind]++);
    after(`delete${kind}`, () => rig.alive[kind]--);
  }
  after('compileShader', () => rig.compiled++);
  for (const name of ['texImage2D', 'texSubImage2D'])
    after(name, () => (rig.lateUploads += Math.sign(rig.frame.calls)));

  const source = AudioBufferSourceNode.prototype;
  const { start, stop } = source;
  function ring(sound) {
    rig.ringing++;
    sound.addEventListener('ended', () => rig.ringing--, { once: true });
  }
  source.start = function (...given) {
    if (this.loop) rig.looping++;
    else ring(this);
    start.apply(this, given);
  };
  source.stop = function (...given) {
    if (this.loop) {
      rig.looping--;
      ring(this);
    }
    stop.apply(this, given);
  };

  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = (...given) =>
    instantiateStreaming(...given).finally(() => Object.assign(rig, { hasPhysics: true }));
}
