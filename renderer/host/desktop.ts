import type { Desktop } from '../../core/engine/api/desktop.ts';
import type { Host } from './host.ts';

export function desktopHost(desktop: Desktop): Host {
  return {
    ...desktop,
    restartsEngine: true,
    connect({ onOpen, onMessage, onClose }) {
      desktop.connect(() => onOpen((message) => desktop.send(message)), onMessage, onClose);
    },
    async saveFile(fileName, bytes) {
      const { saved, failure } = await desktop.saveFile(fileName, bytes);
      if (failure) throw new Error(failure);
      return saved;
    },
  };
}
