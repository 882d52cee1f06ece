// Preloaded into a process, which then reports on itself at each SIGUSR2.
process.on('SIGUSR2', () => {
  const { user, system } = process.cpuUsage();
  const report = {
    cpuMs: (user + system) / 1000,
    atMs: process.uptime() * 1000,
    rss: process.memoryUsage.rss(),
  };
  process.getBuiltinModule('node:fs').writeFileSync(process.env.PROBE_FILE, JSON.stringify(report));
});
