// Loaded into a server under measurement, to report its live heap when signalled.
process.on("SIGUSR2", () => {
  globalThis.gc();
  globalThis.gc();
  process.stderr.write(`heap ${process.pid} ${process.memoryUsage().heapUsed}\n`);
});
