import { ambienceOf, renderAmbienceToCache } from '../../audio/ambience-cache.js';
import { renderToCache } from '../../audio/music-cache.js';
import { AudioServer, type AudioRequest } from '../../audio/server.js';
import type { Context } from '../context.js';

export const renderScore = ({ storage }: Context, name: string): void => renderToCache(storage, name);

export const renderMix = ({ storage }: Context, levels: string[]): void =>
  renderAmbienceToCache(storage, ambienceOf(levels));

/** Plays what the parent process asks for, until that ends. */
export function serveAudio({ storage }: Context): void {
  const server = new AudioServer(storage, (notice) => process.send?.(notice, () => {}));
  const leave = (): void => void server.close().then(() => process.exit());
  if (!process.connected) return;
  process.on('message', (request: AudioRequest) => server.handle(request));
  process.on('disconnect', leave).on('SIGTERM', leave);
}
