const HEADER_BYTES = 44;

/** A 16-bit WAV file of the channels, whose samples run from -1 to 1. */
export function encodeWav(channels: readonly Float32Array[], rate: number): Buffer {
  const samples = new Int16Array(channels[0].length * channels.length);
  channels.forEach((channel, side) => {
    for (let i = 0; i < channel.length; i++)
      samples[i * channels.length + side] = Math.round(channel[i] * 32767);
  });
  const header = Buffer.alloc(HEADER_BYTES);
  header.write('RIFF', 0);
  header.writeUInt32LE(HEADER_BYTES - 8 + samples.byteLength, 4);
  header.write('WAVEfmt ', 8);
  header.writeUInt32LE(16, 16);
  header.writeUInt16LE(1, 20);
  header.writeUInt16LE(channels.length, 22);
  header.writeUInt32LE(rate, 24);
  header.writeUInt32LE(rate * channels.length * 2, 28);
  header.writeUInt16LE(channels.length * 2, 32);
  header.writeUInt16LE(16, 34);
  header.write('data', 36);
  header.writeUInt32LE(samples.byteLength, 40);
  return Buffer.concat([header, new Uint8Array(samples.buffer)]);
}

/** False for a file of ours that was cut short. */
export function isWholeWav(wav: Buffer): boolean {
  return wav.length > HEADER_BYTES && wav.readUInt32LE(4) + 8 === wav.length;
}

/** The samples of a file of ours, with the channels taking turns. */
export function samplesOf(wav: Buffer): Int16Array {
  return new Int16Array(new Uint8Array(wav).buffer, HEADER_BYTES);
}

/** Scales the samples in place. Throws unless they are 16-bit. */
export function scaleWav(wav: Buffer, gain: number): Buffer {
  let bits = 0;
  for (let at = 12; at + 8 <= wav.length;) {
    const chunk = wav.toString('latin1', at, at + 4);
    const size = wav.readUInt32LE(at + 4);
    at += 8;
    if (chunk === 'fmt ') bits = wav.readUInt16LE(at + 14);
    if (chunk === 'data' && bits === 16) {
      const end = Math.min(at + size, wav.length) - 1;
      for (; at < end; at += 2) wav.writeInt16LE(Math.round(wav.readInt16LE(at) * gain), at);
      return wav;
    }
    at += size + (size % 2);
  }
  throw new Error('not a 16-bit WAV file');
}
