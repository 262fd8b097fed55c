import { BLOCK, Room } from './records.generated';

const PAGE_BITS = 16;
const MOST_SPARE: usize = 1 << 29;

/** Throws. */
declare function outOfMemory(): void;

/** Makes sure of the room's size, and returns its address. A room that must move keeps its first `keptBytes`. @inline */
export function reserve(room: Room, bytes: usize, keptBytes: usize = 0): usize {
  return bytes <= room.capacity ? room.address : move(room, bytes, keptBytes);
}

/** Growing is atomic, so threads need no lock. It doubles, since nothing is ever given back. */
function move(room: Room, bytes: usize, keptBytes: usize): usize {
  const pages = <i32>(max(bytes + bytes / 16, 2 * min(room.capacity, MOST_SPARE)) >> PAGE_BITS) + 1;
  const firstPage = memory.grow(pages);
  if (firstPage < 0) outOfMemory();
  const address = (<usize>firstPage) << PAGE_BITS;
  for (let i: usize = 0; i < keptBytes; i += 16) v128.store(address + i, v128.load(room.address + i));
  room.address = address;
  room.capacity = (<usize>pages) << PAGE_BITS;
  return address;
}

export function padded(bytes: usize): usize {
  return (bytes + BLOCK - 1) & ~(BLOCK - 1);
}
