/** Numbers lists of integers in the order in which they first come. A `Map` would need a string for each. */
export class ListNumbers {
  size = 0;
  /** Each list as its number, its length and its items. */
  private store = new Int32Array(1024);
  private used = 1;
  /** Places in `store` by hash, with 0 for none. Never more than half full. */
  private table = new Int32Array(256);

  /** Of the first `length` of `items`. It is the former `size` if they are new. */
  number(items: Int32Array, length: number): number {
    const place = this.find(items, 0, length);
    if (this.table[place] > 0) return this.store[this.table[place]];
    if (this.used + length + 2 > this.store.length) {
      const larger = new Int32Array(2 * this.store.length + length);
      larger.set(this.store);
      this.store = larger;
    }
    this.table[place] = this.used;
    this.store[this.used++] = this.size;
    this.store[this.used++] = length;
    for (let i = 0; i < length; i++) this.store[this.used++] = items[i];
    if (2 * ++this.size > this.table.length) this.growTable();
    return this.size - 1;
  }

  /** The place in the table that has this list, or the free one that it would get. */
  private find(items: Int32Array, from: number, length: number): number {
    const { store, table } = this;
    let hash = 0;
    for (let i = 0; i < length; i++) hash = Math.imul(hash ^ (hash >>> 15) ^ items[from + i], 0x9e3779b1) + 1;
    for (
      let place = (hash ^ (hash >>> 15)) & (table.length - 1);
      ;
      place = (place + 1) & (table.length - 1)
    ) {
      const at = table[place];
      if (at === 0) return place;
      if (store[at + 1] !== length) continue;
      let same = 0;
      while (same < length && store[at + 2 + same] === items[from + same]) same++;
      if (same === length) return place;
    }
  }

  private growTable(): void {
    const { store } = this;
    this.table = new Int32Array(2 * this.table.length);
    for (let at = 1; at < this.used; at += 2 + store[at + 1])
      this.table[this.find(store, at + 2, store[at + 1])] = at;
  }
}
