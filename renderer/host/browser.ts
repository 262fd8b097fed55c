import type { Host } from './host.ts';

const LOST =
  'The connection to Verbscope is lost. If it has been started again, open the new address that it printed.';

export const browserHost: Host = {
  restartsEngine: false,

  connect({ onOpen, onMessage, onClose }) {
    const socket = new WebSocket(`ws://${location.host}${location.pathname}`);
    socket.binaryType = 'arraybuffer';
    socket.onopen = () => onOpen((message) => socket.send(message as Uint8Array<ArrayBuffer>));
    socket.onmessage = ({ data }: MessageEvent<ArrayBuffer>) => onMessage(new Uint8Array(data));
    socket.onclose = () => onClose(LOST);
  },

  saveFile(fileName, bytes) {
    const link = document.createElement('a');
    link.href = URL.createObjectURL(
      new Blob([bytes as Uint8Array<ArrayBuffer>], { type: 'application/octet-stream' }),
    );
    link.download = fileName;
    link.click();
    // The browser reads the blob some time after the click.
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
    return Promise.resolve(true);
  },
};
