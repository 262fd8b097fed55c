import { UserError } from '../../base/user-error.ts';
import { BLOCK_BYTES, type Field, type RecordName, RECORDS } from './records.ts';

type Values = Float64Array | Float32Array | Int32Array | Uint32Array;
type ValuesType<T extends Values> = {
  new (buffer: ArrayBufferLike, byteOffset: number, length: number): T;
  BYTES_PER_ELEMENT: number;
};

/** An array in the kernels' memory. Its values can be reached once the arena is open. */
export interface Region<T extends Values> {
  address: number;
  values(): T;
}

/** A record in the kernels' memory. Its fields can be read once the arena is open, and start as 0. */
export interface KernelRecord<Name extends RecordName> {
  address: number;
  get(field: Field<Name>): number;
  set(fields: Partial<Record<Field<Name>, number>>): void;
}

const PAGE_BYTES = 65_536;
/** The kernels' static data lies below this. */
const FIRST_ADDRESS = PAGE_BYTES;
/** WebAssembly addresses have 32 bits. */
export const MAX_ARENA_BYTES = 2 ** 32 - PAGE_BYTES;

export function outgrown(cause?: unknown): UserError {
  return new UserError(
    'Training has outgrown the memory that one job can have. Lower the number of clusters, or keep fewer frames.',
    { cause },
  );
}

/** Plans the kernels' shared memory, so that what it starts with is known before any of it is taken. */
export class Arena {
  #end = FIRST_ADDRESS;
  #memory: WebAssembly.Memory | null = null;
  #pendingWrites: (() => void)[] = [];

  get bytes(): number {
    return this.#end;
  }

  /** Zeroed, and on cache lines of its own, so that threads do not slow each other. */
  reserve<T extends Values>(Type: ValuesType<T>, length: number): Region<T> {
    const address = this.#end;
    this.#end += Math.ceil((length * Type.BYTES_PER_ELEMENT) / BLOCK_BYTES) * BLOCK_BYTES;
    return { address, values: () => this.view(Type, address, length) };
  }

  view<T extends Values>(Type: ValuesType<T>, address: number, length: number): T {
    // Another thread may have grown the memory. Growing by nothing brings this thread's buffer up to date.
    const memory = this.#memory!;
    if (address + length * Type.BYTES_PER_ELEMENT > memory.buffer.byteLength) memory.grow(0);
    return new Type(memory.buffer, address, length);
  }

  /** Returns the address. */
  copy<T extends Values>(Type: ValuesType<T>, values: ArrayLike<number>): number {
    const region = this.reserve(Type, values.length);
    this.whenOpen(() => region.values().set(values));
    return region.address;
  }

  /** An array of records' addresses. */
  list(records: { address: number }[]): number {
    return this.copy(
      Uint32Array,
      records.map(({ address }) => address),
    );
  }

  record<Name extends RecordName>(
    name: Name,
    fields: Partial<Record<Field<Name>, number>> = {},
  ): KernelRecord<Name> {
    const types: Record<string, string> = RECORDS[name];
    const { address } = this.reserve(Float64Array, Object.keys(types).length);
    const cell = (field: string) => {
      const Type =
        types[field] === 'f64' ? Float64Array : types[field] === 'f32' ? Float32Array : Uint32Array;
      return this.view<Values>(Type, address + offsetOf(types, field), 1);
    };
    const set = (values: Partial<Record<string, number>>) =>
      this.whenOpen(() => Object.entries(values).forEach(([field, value]) => cell(field).fill(value ?? 0)));
    set(fields);
    return { address, set, get: (field) => cell(field)[0] };
  }

  /** Gives a room of the open arena these words. */
  fill(room: KernelRecord<'Room'>, words: Int32Array): void {
    const pages = Math.ceil(words.byteLength / PAGE_BYTES);
    if (pages === 0) return;
    let address: number;
    try {
      address = this.#memory!.grow(pages) * PAGE_BYTES;
    } catch (cause) {
      throw outgrown(cause);
    }
    room.set({ address, capacity: pages * PAGE_BYTES });
    this.view(Int32Array, address, words.length).set(words);
  }

  open(): WebAssembly.Memory {
    const [initial, maximum] = [Math.ceil(this.#end / PAGE_BYTES), MAX_ARENA_BYTES / PAGE_BYTES];
    this.#memory = new WebAssembly.Memory({ initial, maximum, shared: true });
    for (const write of this.#pendingWrites.splice(0)) write();
    return this.#memory;
  }

  /** Writes at once if the arena is open. */
  whenOpen(write: () => void): void {
    if (this.#memory) write();
    else this.#pendingWrites.push(write);
  }
}

/** Fields are aligned to their size, as AssemblyScript does it. */
function offsetOf(types: Record<string, string>, wanted: string): number {
  let offset = 0;
  for (const field in types) {
    const size = types[field] === 'f64' ? 8 : 4;
    offset = Math.ceil(offset / size) * size;
    if (field === wanted) break;
    offset += size;
  }
  return offset;
}
