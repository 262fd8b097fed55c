import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';
import { type WebSocket, WebSocketServer } from 'ws';
import { UserError } from '../../base/user-error.ts';
import { builtFile } from '../../built-file.ts';
import { POLICY_HEADERS } from '../../engine/api/content-policy.ts';
import type { Channel } from '../../engine/api/wire.ts';
import { connectWindow } from '../../engine/connect.ts';
import type { Engine } from '../../engine/engine.ts';
import { refusal } from './guards.ts';

/** A window's largest message is a chunk of an upload, of 4 MiB. */
const MOST_MESSAGE_BYTES = 16 * 2 ** 20;

export interface Server {
  /** With the token. */
  url: string;
  close(): void;
}

/** Serves the window and its engine on loopback. Port 0 picks a free one. */
export async function startServer(engine: Engine, port: number): Promise<Server> {
  const token = randomBytes(24).toString('hex');
  // sirv lists the folder once and serves only from that list.
  const serveFile = sirv(builtFile('renderer'));
  const sockets = new WebSocketServer({ noServer: true, maxPayload: MOST_MESSAGE_BYTES });

  const server = createServer((request, response) => {
    for (const [name, value] of Object.entries(POLICY_HEADERS)) response.setHeader(name, value);
    const reason = refusal(request, token);
    if (reason) {
      response.writeHead(403, { 'Content-Type': 'text/plain; charset=utf-8' }).end(reason);
      return;
    }
    request.url = request.url?.slice(token.length + 1);
    // Nothing here is fetched in parts, and sirv throws on a range that runs backwards.
    delete request.headers.range;
    serveFile(request, response);
  });

  server.on('upgrade', (request, stream, head) => {
    stream.on('error', () => stream.destroy());
    if (refusal(request, token)) stream.end('HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n');
    else sockets.handleUpgrade(request, stream, head, (socket) => connectWindow(engine, channelOf(socket)));
  });

  await once(server.listen(port, '127.0.0.1'), 'listening').catch((error: Error) => {
    throw new UserError(`Cannot serve on port ${port}: choose another with --port. (${error.message})`);
  });
  const bound = server.address() as AddressInfo;
  return {
    url: `http://${bound.address}:${bound.port}/${token}/`,
    close() {
      for (const socket of sockets.clients) socket.terminate();
      server.close();
      server.closeAllConnections();
    },
  };
}

function channelOf(socket: WebSocket): Channel {
  socket.on('error', () => socket.terminate());
  return {
    send: (message) => socket.send(message),
    onMessage: (listener) => socket.on('message', (message: Buffer) => listener(message)),
    onClose: (listener) => socket.on('close', listener),
  };
}
