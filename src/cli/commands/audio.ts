import { Jukebox, type Request } from '../../audio/jukebox.js';

export { renderToCache } from '../../audio/music-cache.js';

/** Plays what the parent process asks for, until that ends. */
export function serveAudio(): void {
  const jukebox = new Jukebox((notice) => process.send?.(notice, () => {}));
  const leave = (): void => void jukebox.close().then(() => process.exit());
  if (!process.connected) return;
  process.on('message', (request: Request) => jukebox.handle(request));
  process.on('disconnect', leave).on('SIGTERM', leave);
}
