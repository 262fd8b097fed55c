// What an exported page holds of its run. The page's own scripts read it, so it needs no version.
import { decode, encode, ExtensionCodec } from '@msgpack/msgpack';
import { gunzipSync, gzipSync } from 'fflate';
import type { Run } from '../../run/run.ts';

export interface PageData {
  title: string;
  run: Run;
}

const extensionCodec = new ExtensionCodec();

[Int32Array, Float32Array, Float64Array].forEach((Numbers, type) => {
  extensionCodec.register({
    type,
    encode: (value) =>
      value instanceof Numbers ? new Uint8Array(value.buffer, value.byteOffset, value.byteLength) : null,
    // The copy is aligned.
    decode: (bytes) => new Numbers(bytes.slice().buffer),
  });
});

export function packPageData(data: PageData): Uint8Array {
  return gzipSync(encode(data, { extensionCodec, ignoreUndefined: true }), { level: 4, mtime: 0 });
}

export function unpackPageData(bytes: Uint8Array): PageData {
  return decode(gunzipSync(bytes), { extensionCodec }) as PageData;
}
