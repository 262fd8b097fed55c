import { type BirpcReturn, createBirpc } from 'birpc';
import { create } from 'zustand';
import type { EngineApi, EngineEvent, WindowApi } from '../../core/engine/api/index.ts';
import { wire } from '../../core/engine/api/wire.ts';
import { host } from '../host/index.ts';

const RETRY_MILLISECONDS = 1000;

type Line = BirpcReturn<EngineApi, WindowApi>;

interface Connection {
  /** Null until the engine is reached, and while it is lost. Each new connection is a new object. */
  line: Line | null;
  /** Why the engine was lost, until it is back. */
  lost: string | null;
}

export const useConnection = create<Connection>(() => ({ line: null, lost: null }));

/** Connects, and connects again whenever the engine is lost. */
export function connectToEngine(notify: (event: EngineEvent) => void): void {
  let receive: (message: Uint8Array) => void;
  host.connect({
    onOpen(send) {
      const channel = { send, onMessage: (listener: typeof receive) => void (receive = listener) };
      useConnection.setState({
        line: createBirpc<EngineApi, WindowApi>({ notify }, wire(channel)),
        lost: null,
      });
    },
    onMessage: (message) => receive(message),
    onClose(reason) {
      useConnection.getState().line?.$close(new Error(reason));
      useConnection.setState({ line: null, lost: reason });
      setTimeout(() => connectToEngine(notify), RETRY_MILLISECONDS);
    },
  });
}

function openLine(): Promise<Line> {
  return new Promise((resolve) => {
    const check = ({ line }: Connection) => {
      if (!line) return;
      stop();
      resolve(line);
    };
    const stop = useConnection.subscribe(check);
    check(useConnection.getState());
  });
}

/** The engine's methods. A call waits for a connection, and fails with a message that is fit to show. */
export const engine = new Proxy({} as EngineApi, {
  get: (_, method: string) => async (input: unknown) =>
    (await openLine()).$callRaw({ method, args: [input] }),
});
