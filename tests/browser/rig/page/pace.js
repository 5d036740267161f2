/**
 * Runs in the page, after the virtual clock. A server keeps real time, so for online play the frames must too. They
 * stay exactly one step apart and are still not rasterised; a page that was held up catches up in a burst. `rig.step`
 * then waits for its frames to come round.
 */
export function paceFrames(rig, hz) {
  const MAX_ARREARS_MS = 1000;
  const { step } = rig;
  const jobs = [];

  rig.step = (frames, options = {}) => new Promise((resolve) => jobs.push({ ...options, frames, index: 0, resolve }));

  async function playFrame(job) {
    const isLast = job && job.index >= job.frames - 1;
    await step(1, {
      hz,
      beforeFrame: () => job?.beforeFrame?.(job.index),
      afterFrame: job?.afterFrame && (() => job.afterFrame(job.index)),
      drawLast: Boolean(isLast && job.drawLast),
      goesOn: !isLast || job.goesOn,
    });
    if (job) job.index++;
    if (isLast) jobs.shift().resolve();
  }

  (async () => {
    for (let dueMs = Date.now(); ; dueMs = Math.max(dueMs + 1000 / hz, Date.now() - MAX_ARREARS_MS)) {
      if (dueMs > Date.now()) await new Promise((resolve) => setTimeout(resolve, dueMs - Date.now()));
      await playFrame(jobs[0]);
    }
  })();
}
