export interface ServerFlags {
  port?: string;
  host?: string;
  dataDir?: string;
}

/** Flags outrank the environment and reach child processes through it. Call this before settings are first read. */
export function applyFlags({ port, host, dataDir }: ServerFlags): void {
  if (port) process.env.PORT = port;
  if (host) process.env.HOST = host;
  if (dataDir) process.env.LAUNCHLOOM_DATA_DIR = dataDir;
}
