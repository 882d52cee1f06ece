import { AudioServer, type AudioRequest } from '../../audio/server.js';

export { renderToCache } from '../../audio/music-cache.js';

/** Plays what the parent process asks for, until that ends. */
export function serveAudio(): void {
  const server = new AudioServer((notice) => process.send?.(notice, () => {}));
  const leave = (): void => void server.close().then(() => process.exit());
  if (!process.connected) return;
  process.on('message', (request: AudioRequest) => server.handle(request));
  process.on('disconnect', leave).on('SIGTERM', leave);
}
