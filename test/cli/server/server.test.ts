import { once } from 'node:events';
import { get } from 'node:http';
import { text } from 'node:stream/consumers';
import { createBirpc } from 'birpc';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { startServer } from '../../../core/cli/server/server.ts';
import { wire } from '../../../core/engine/api/wire.ts';
import { lscModel, testEngine } from '../../engine/support.ts';

async function serve() {
  const engine = testEngine();
  const server = await startServer(engine, 0);
  onTestFinished(() => server.close());
  const { hostname, port, pathname: base } = new URL(server.url);

  /** The path is sent just as it is written. */
  async function request(path, headers = {}) {
    const [response] = await once(get({ hostname, port, path, headers, agent: false }), 'response');
    return { status: response.statusCode, headers: response.headers, body: await text(response) };
  }
  async function connect(path, headers = {}) {
    const socket = new WebSocket(`ws://${hostname}:${port}${path}`, { headers });
    await once(socket, 'open');
    return socket;
  }
  return { engine, hostname, port, base, request, connect };
}

test('the page is served on loopback under a strict policy, with a new token each time', async () => {
  const { hostname, base, request } = await serve();
  const { status, headers, body } = await request(base);
  expect([hostname, status]).toEqual(['127.0.0.1', 200]);
  expect(body).toContain('<title>Verbscope</title>');
  expect(headers['content-security-policy'] ?? '').toMatch(/^default-src 'none'; script-src 'self';/);
  expect(headers['content-security-policy']).not.toContain('unsafe');
  expect(headers).toMatchObject({
    'referrer-policy': 'no-referrer',
    'x-dns-prefetch-control': 'off',
    'x-content-type-options': 'nosniff',
    'cross-origin-opener-policy': 'same-origin',
    'cross-origin-resource-policy': 'same-origin',
  });
  expect((await serve()).base).not.toBe(base);
});

test.each([
  ['no token', () => '/', {}],
  ['a wrong token', (base) => base.replace(/.\/$/, 'x/'), {}],
  ['half a token', (base) => `${base.slice(0, 20)}/`, {}],
  ['a foreign Host', (base) => base, { Host: 'elsewhere.test' }],
  ['a Host that only begins like ours', (base) => base, { Host: 'localhost.elsewhere.test' }],
  ['a foreign Origin', (base) => base, { Origin: 'http://elsewhere.test' }],
  ['the Origin of another local server', (base) => base, { Origin: 'http://127.0.0.1:1' }],
  ['an opaque Origin', (base) => base, { Origin: 'null' }],
])('pages and sockets refuse %s', async (_, pathFor, headers) => {
  const { base, request, connect } = await serve();
  expect((await request(pathFor(base), headers)).status).toBe(403);
  await expect(connect(pathFor(base), headers)).rejects.toThrow('403');
});

test('a tunnel may have a port of its own', async () => {
  const { base, request } = await serve();
  expect((await request(base, { Host: 'localhost:9', Origin: 'http://localhost:9' })).status).toBe(200);
});

test.each(['../cli.cjs', '..%2fcli.cjs', '%2e%2e/%2e%2e/package.json', '..\\cli.cjs', '%'])(
  '%s is not served',
  async (path) => {
    const { base, request } = await serve();
    expect((await request(base + path)).status).toBe(404);
  },
);

test('a malformed range does not stop the server', async () => {
  const { base, request } = await serve();
  expect((await request(base, { Range: 'bytes=9-1' })).status).toBe(200);
});

test('calls, bytes, errors and events cross the socket, after nonsense too', async () => {
  const { base, connect } = await serve();
  const socket = await connect(base);
  for (const nonsense of ['text', Buffer.of(0xc1), Buffer.of(0xc0)]) socket.send(nonsense);
  const events = [];
  const api = createBirpc(
    { notify: (event) => events.push(event) },
    wire({
      send: (message) => socket.send(message),
      onMessage: (listener) => socket.on('message', listener),
    }),
  );
  const id = await api.startUpload({});
  await api.appendToUpload({ upload: id, bytes: lscModel() });
  expect(await api.openUpload({ id, name: 'm' })).toMatchObject({ kind: 'run' });
  expect(events).toEqual([{ type: 'runs-changed' }]);
  await expect(api.renameRun({ run: id, name: 'x' })).rejects.toThrow(
    'This run is no longer in the library.',
  );
  await expect(api.openPath('package.json')).rejects.toThrow('not found');
});

test('a message of over 16 MiB ends its socket, and no other', async () => {
  const { base, connect } = await serve();
  const [modest, greedy] = [await connect(base), await connect(base)];
  const outcome = (socket, size) => {
    // 0xc1 is no MessagePack, so the message is dropped unread.
    socket.send(Buffer.alloc(size, 0xc1));
    socket.ping();
    return Promise.race([
      once(socket, 'close').then(([code]) => code),
      once(socket, 'pong').then(() => 'open'),
    ]);
  };
  expect(await outcome(greedy, 16 * 2 ** 20 + 1)).toBe(1009);
  expect(await outcome(modest, 16 * 2 ** 20)).toBe('open');
});

test('a port in use gets a message', async () => {
  const { engine, port } = await serve();
  await expect(startServer(engine, Number(port))).rejects.toThrow('choose another with --port');
});
