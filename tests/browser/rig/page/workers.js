/**
 * Runs in the page, after the virtual clock. Models are made in real time, so `rig.step` waits for those that have been
 * ordered, and shaders count as compiled at once. A test then sees the same frames however busy the machine is.
 */
export function awaitWorkers(rig) {
  const COMPLETION_STATUS = 0x91b1;
  let unanswered = 0;
  window.Worker = class extends Worker {
    constructor(url, options) {
      super(url, options);
      if (/synthesiser|rapier/.test(url)) return;
      const { postMessage } = this;
      let calls = 0;
      const count = (more) => {
        calls += more;
        unanswered += more;
      };
      this.postMessage = (...given) => {
        postMessage.apply(this, given);
        count(1);
      };
      this.addEventListener('message', () => count(-1));
      this.addEventListener('error', () => count(-calls));
    }
  };

  const gl = WebGL2RenderingContext.prototype;
  const { getProgramParameter } = gl;
  gl.getProgramParameter = function (program, name) {
    return name === COMPLETION_STATUS || getProgramParameter.call(this, program, name);
  };

  const { step } = rig;
  rig.step = async (...given) => {
    while (unanswered > 0) await new Promise((resolve) => setTimeout(resolve, 5));
    return step(...given);
  };
}
