// Loaded with --require, it prints the process's peak memory in kB as it ends.
process.on('exit', () => process.stderr.write(`peak ${process.resourceUsage().maxRSS}\n`));
