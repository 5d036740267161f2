// Loaded into the server under test, whose log it adds the size of its collected heap and its buffers to.
setInterval(() => {
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  console.error(JSON.stringify({ heapMegabytes: (heapUsed + arrayBuffers) / 1e6 }));
}, 20_000).unref();
