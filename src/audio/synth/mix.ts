/** Adds `source` to `target` from sample `start` on. */
export function mixInto(target: Float32Array, source: Float32Array, start: number, gain: number): void {
  const count = Math.min(source.length, target.length - start);
  for (let i = 0; i < count; i++) target[start + i] += source[i] * gain;
}

/** Removes any offset, fades the last `fadeSamples` to silence and scales the loudest sample to `peak`. */
export function master(channels: readonly Float32Array[], peak: number, fadeSamples: number): void {
  let loudest = 0;
  for (const channel of channels) {
    for (let i = 0, offset = 0; i < channel.length; i++) {
      offset += (channel[i] - offset) * 0.008;
      channel[i] = (channel[i] - offset) * Math.min(1, (channel.length - 1 - i) / fadeSamples);
      loudest = Math.max(loudest, Math.abs(channel[i]));
    }
  }
  for (const channel of channels) for (let i = 0; i < channel.length; i++) channel[i] *= peak / loudest;
}

const ECHO_SECONDS = [0.0437, 0.0531, 0.0619, 0.0743, 0.0797];
const DIFFUSION_SECONDS = [0.0126, 0.0051];

/** The sound of a room, after Schroeder: damped echoes side by side, then all-pass filters to blur them. */
export function reverberate(dry: Float32Array, rate: number, size: number): Float32Array {
  const wet = new Float32Array(dry.length);
  for (const seconds of ECHO_SECONDS) {
    const line = new Float32Array(Math.round(seconds * size * rate));
    for (let i = 0, at = 0, damped = 0; i < dry.length; i++, at = at + 1 < line.length ? at + 1 : 0) {
      damped += (line[at] - damped) * 0.55;
      wet[i] += damped / ECHO_SECONDS.length;
      line[at] = dry[i] + damped * 0.8;
    }
  }
  for (const seconds of DIFFUSION_SECONDS) {
    const line = new Float32Array(Math.round(seconds * size * rate));
    for (let i = 0, at = 0; i < wet.length; i++, at = at + 1 < line.length ? at + 1 : 0) {
      const fed = wet[i] + line[at] * 0.6;
      wet[i] = line[at] - fed * 0.6;
      line[at] = fed;
    }
  }
  return wet;
}
