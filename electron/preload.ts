import { contextBridge, ipcRenderer } from 'electron';
import type { Command, Desktop } from '../core/engine/api/desktop.ts';
import { CHANNELS } from './channels.ts';

let port: MessagePort | undefined;
const earlyCommands: Command[] = [];
let obey = (command: Command): void => void earlyCommands.push(command);
ipcRenderer.on(CHANNELS.command, (_event, command: Command) => obey(command));

const desktop: Desktop = {
  connect(onOpen, onMessage, onClose) {
    ipcRenderer.removeAllListeners(CHANNELS.port);
    ipcRenderer.once(CHANNELS.port, ({ ports }) => {
      port = ports[0];
      port.onmessage = ({ data }: MessageEvent<Uint8Array>) => onMessage(data);
      onOpen();
    });
    ipcRenderer.once(CHANNELS.lost, (_event, reason: string) => {
      ipcRenderer.removeAllListeners(CHANNELS.port);
      port?.close();
      onClose(reason);
    });
    void ipcRenderer.invoke(CHANNELS.connect);
  },
  send: (message) => port?.postMessage(message),
  saveFile: (fileName, bytes) => ipcRenderer.invoke(CHANNELS.saveFile, { fileName, bytes }),
  choosePython: () => ipcRenderer.invoke(CHANNELS.choosePython),
  showTheme: (theme) => void ipcRenderer.invoke(CHANNELS.theme, theme),
  setUnsaved: (unsaved) => void ipcRenderer.invoke(CHANNELS.unsaved, unsaved),
  onCommand(listener) {
    obey = listener;
    for (const command of earlyCommands.splice(0)) listener(command);
  },
};

contextBridge.exposeInMainWorld('desktop', desktop);
