// Loaded into the server under test, whose log it adds the processor time of all its threads to.
setInterval(() => {
  const { user, system } = process.cpuUsage();
  console.error(JSON.stringify({ cpuSeconds: (user + system) / 1e6, seconds: performance.now() / 1000 }));
}, 250).unref();
