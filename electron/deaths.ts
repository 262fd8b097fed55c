const MOST_DEATHS = 4;
const MILLISECONDS_OF_SOUND_LIFE = 120_000;

const CAUSES = new Map([
  ['oom', 'it ran out of memory'],
  ['killed', 'the system ended it, as it does when memory runs out'],
  ['crashed', 'it crashed'],
  ['launch-failed', 'it could not be started'],
]);

/** Electron's reason for the end of a process, in a user's words. */
export function describeDeath(reason: string): string | undefined {
  return CAUSES.get(reason);
}

/** Counts the deaths of a process that is started again each time, so that this does not go on for ever. */
export class Deaths {
  #inARow = 0;
  #lastDeath = 0;

  /** Notes one, and says whether it is time to ask the user. */
  isOneTooMany(now = Date.now()): boolean {
    this.#inARow = now - this.#lastDeath < MILLISECONDS_OF_SOUND_LIFE ? this.#inARow + 1 : 1;
    this.#lastDeath = now;
    return this.#inARow >= MOST_DEATHS;
  }
}
