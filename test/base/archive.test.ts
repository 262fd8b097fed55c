import { unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { readNpy, writeNpy } from '../../core/base/archive-npy.ts';
import { readArchive, writeArchive } from '../../core/base/archive.ts';

const ENTRIES = {
  about: { name: 'é' },
  'a/reals': Float64Array.of(0.1, -2),
  part: Int32Array.of(1, 2, 3).subarray(1),
};

test('entries come back as they were, also after compression by another program', () => {
  expect(readArchive(writeArchive(ENTRIES))).toEqual(ENTRIES);
  expect(readArchive(zipSync(unzipSync(writeArchive(ENTRIES)), { level: 9 }))).toEqual(ENTRIES);
});

test('an array has the header that NumPy specifies', () => {
  const npy = Buffer.from(unzipSync(writeArchive(ENTRIES))['part.npy']);
  const start = 10 + npy.readUInt16LE(8);
  expect(npy.toString('latin1', 0, 8)).toBe('\x93NUMPY\x01\x00');
  expect(npy.toString('latin1', 10, start)).toMatch(
    /^\{'descr': '<i4', 'fortran_order': False, 'shape': \(2,\), \} *\n$/,
  );
  expect([start % 64, npy.readInt32LE(start), npy.length - start]).toEqual([0, 2, 8]);
});

test.for(['(1,)', '(3,)'])('two numbers under the shape %s are refused', (shape) => {
  const npy = Buffer.from(writeNpy(ENTRIES.part));
  npy.write(shape, npy.indexOf('(2,)'));
  expect(() => readNpy(new Uint8Array(npy))).toThrow('does not match its header');
});

test('an altered, truncated or foreign archive is refused', () => {
  const bytes = Buffer.from(writeArchive(ENTRIES));
  expect(() => readArchive(bytes.subarray(0, bytes.length - 30))).toThrow('truncated');
  expect(() => readArchive(zipSync({ 'a.txt': Uint8Array.of(1) }))).toThrow('not one that Verbscope wrote');
  bytes.write('mane', bytes.indexOf('name'));
  expect(() => readArchive(bytes)).toThrow('checksums');
});

test('an archive that claims too large a content is refused before it is unpacked', () => {
  const bytes = Buffer.from(zipSync({ 'a.json': new Uint8Array(1000) }, { level: 0 }));
  bytes.writeUInt32LE(3e9, bytes.indexOf('PK\x01\x02') + 24);
  expect(() => readArchive(bytes)).toThrow('limit of 2 GB');
});
