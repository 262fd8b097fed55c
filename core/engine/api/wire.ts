import { decode, encode, ExtensionCodec } from '@msgpack/msgpack';
import { type Remedy, remedyOf, UserError } from '../../base/user-error.ts';

/** One end of a line between a window and the engine: a WebSocket or a MessagePort. */
export interface Channel {
  send(message: Uint8Array): void;
  onMessage(listener: (message: Uint8Array) => void): void;
  onClose(listener: () => void): void;
}

const extensionCodec = new ExtensionCodec();
const options = { extensionCodec, ignoreUndefined: true };

extensionCodec.register({
  type: 0,
  encode: (value) => (value instanceof Error ? encode([value.message, remedyOf(value)]) : null),
  decode(bytes) {
    const [message, code] = decode(bytes) as [unknown, Remedy | null];
    return code ? new UserError(String(message), { code }) : new Error(String(message));
  },
});

/**
 * birpc's options for a channel. Messages hold plain objects, arrays, strings, numbers (NaN and the
 * infinities too), Uint8Arrays and errors: no Maps and no other typed arrays.
 */
export function wire(channel: Omit<Channel, 'onClose'>) {
  return {
    post: (message: Uint8Array) => channel.send(message),
    on: (listener: (message: Uint8Array) => void) => channel.onMessage(listener),
    // A port would copy all of the encoder's buffer, which is up to twice the message.
    serialize: (value: unknown) => encode(value, options).slice(),
    deserialize: (message: Uint8Array) => decode(message, options) ?? {},
    // A call ends with its answer or with the channel, however long it takes.
    timeout: -1,
  };
}
