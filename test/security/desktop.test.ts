// One test for each guard of the desktop app. Where guards overlap, a test looks at what only its own guard does.
// remove-guards.ts shows that each fails without it.
import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeEach, expect, onTestFinished, test } from 'vitest';
import { builtFile } from '../../core/built-file.ts';
import { eventually } from '../e2e/lexicon.ts';
import { launchDesktop } from '../e2e/support/drivers.ts';
import { needDesktop } from '../e2e/support/hosts.ts';
import { button } from '../e2e/support/steps.ts';

const APP_URL = 'verbscope://app/';
const home = mkdtempSync(join(tmpdir(), 'verbscope-test-'));
/** It stands for the network. */
const server = createServer((_request, response) => response.end());
await once(server.listen(0, '127.0.0.1'), 'listening');
const elsewhere = `http://127.0.0.1:${server.address().port}/`;
let connections = 0;
server.on('connection', () => connections++);

let app;
beforeEach(async (context) => {
  needDesktop(context);
  if (app) return;
  app = await launchDesktop({ home });
  await button(app.page, 'Help').waitFor();
  await app.inMain(({ BrowserWindow, dialog, shell }) => {
    const seen = { saves: [], opened: [], contents: BrowserWindow.getAllWindows()[0].webContents };
    dialog.showSaveDialog = async (_window, { defaultPath }) => (
      seen.saves.push(defaultPath),
      { canceled: true }
    );
    shell.openExternal = async (url) => void seen.opened.push(url);
    /** Whether the app's own listener, which came first, prevented the event that `act` brings about. */
    seen.prevented = (emitter, name, act) =>
      new Promise((resolve) => {
        emitter.once(name, (event) => (resolve(event.defaultPrevented), event.preventDefault()));
        act().catch(() => {});
      });
    /** A window without the content policy. */
    seen.inBareWindow = async (webPreferences, act) => {
      const window = new BrowserWindow({ show: false, webPreferences });
      await window.loadURL('about:blank');
      return act(window.webContents).finally(() => setImmediate(() => window.destroy()));
    };
    globalThis.seen = seen;
  });
});
afterAll(async () => {
  await app?.close();
  server.close();
  rmSync(home, { recursive: true, force: true });
});

test('the window is sandboxed and isolated, with no Node and nothing experimental', async () => {
  expect(await app.inMain(() => seen.contents.getLastWebPreferences())).toMatchObject({
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
    nodeIntegrationInSubFrames: false,
    webSecurity: true,
    allowRunningInsecureContent: false,
    experimentalFeatures: false,
    enableBlinkFeatures: '',
    webviewTag: false,
  });
  expect(await app.page.evaluate(() => [typeof require, typeof process])).toEqual(['undefined', 'undefined']);
});

test('the bridge has named functions only, and hands over no event', async () => {
  expect(await app.page.evaluate(() => Object.keys(window.desktop).join(' '))).toBe(
    'connect send saveFile choosePython showTheme setUnsaved onCommand',
  );
  await app.page.evaluate(() => window.desktop.onCommand((...given) => (window.given = given)));
  await app.chooseInMenu('File', 'Export…');
  await eventually(() => app.page.evaluate(() => window.given)).toEqual([{ type: 'export' }]);
});

test('the content policy stops inline script, embedded pages and requests', async () => {
  await app.page.evaluate((url) => {
    window.broken = new Set();
    document.addEventListener('securitypolicyviolation', (event) =>
      window.broken.add(event.effectiveDirective),
    );
    const add = (tag, props) => document.body.append(Object.assign(document.createElement(tag), props));
    add('script', { textContent: 'window.ran = true' });
    add('img', { src: url });
    add('object', { data: url });
    fetch(url).catch(() => {});
  }, elsewhere);
  expect(await app.page.evaluate(() => 'ran' in window)).toBe(false);
  await eventually(() =>
    app.page.evaluate(() => [...window.broken].sort((a, b) => a.localeCompare(b))),
  ).toEqual(['connect-src', 'img-src', 'object-src', 'script-src-elem']);
});

const fetchInSession = (partition, url) =>
  app.inMain(
    ({ session }, given) =>
      session
        .fromPartition(given.partition)
        .fetch(given.url)
        .then(
          ({ status }) => status,
          ({ message }) => message,
        ),
    { partition, url },
  );

test('the request filter stops what no content policy binds', async () => {
  expect(await fetchInSession('', elsewhere)).toBe('net::ERR_BLOCKED_BY_CLIENT');
});

test('no host is found, even by a session without the filter', async () => {
  expect(await fetchInSession('unfiltered', elsewhere)).toBe('net::ERR_NAME_NOT_RESOLVED');
});

test('no proxy is looked for', async () => {
  expect(await app.inMain((electron) => electron.app.commandLine.hasSwitch('no-proxy-server'))).toBe(true);
});

test('the spell checker has no dictionary to fetch', async () => {
  expect(
    await app.inMain(({ session: { defaultSession } }) => [
      defaultSession.isSpellCheckerEnabled(),
      defaultSession.getSpellCheckerLanguages(),
    ]),
  ).toEqual([false, []]);
});

test('WebRTC sends nothing', async () => {
  const socket = createSocket('udp4');
  await once(socket.bind(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void socket.close());
  const urls = [
    `stun:127.0.0.1:${socket.address().port}`,
    `turn:127.0.0.1:${server.address().port}?transport=tcp`,
  ];
  const gathered = app.page.evaluate(
    async (iceServer) => {
      const peer = new RTCPeerConnection({ iceServers: [iceServer] });
      peer.createDataChannel('');
      const ended = new Promise(
        (resolve) => (peer.onicecandidate = ({ candidate }) => candidate ?? resolve()),
      );
      await peer.setLocalDescription();
      return ended.then(() => 'nothing');
    },
    { urls, username: 'a', credential: 'a' },
  );
  const heard = [
    once(socket, 'message').then(() => 'a packet'),
    once(server, 'connection').then(() => 'a connection'),
  ];
  expect(await Promise.race([gathered, ...heard])).toBe('nothing');
});

test('the scheme serves no file outside the window’s own', async () => {
  const paths = ['', '..%2fmain.cjs', 'assets/..%2f..%2fmain.cjs', 'outside-links.txt'];
  expect(await Promise.all(paths.map((path) => fetchInSession('', APP_URL + path)))).toEqual([
    200, 404, 404, 404,
  ]);
});

test('a request for a permission is refused', async () => {
  expect(await app.page.evaluate(() => Notification.requestPermission())).toBe('denied');
});

test('no permission counts as given', async () => {
  const stateOf = (name) => navigator.permissions.query({ name }).then(({ state }) => state);
  for (const name of ['geolocation', 'camera', 'clipboard-read'])
    expect(await app.page.evaluate(stateOf, name)).toBe('denied');
});

test('devices are out of reach', async () => {
  const allowed = await app.page.evaluate(() =>
    ['usb', 'hid', 'serial'].filter((feature) => document.featurePolicy.allowsFeature(feature)),
  );
  expect(allowed).toEqual([]);
});

test('a download is refused', async () => {
  const script = `Object.assign(document.createElement('a'), { href: URL.createObjectURL(new Blob(['x'])), download: 'x' }).click()`;
  expect(
    await app.inMain(
      (_, code) =>
        seen.prevented(seen.contents.session, 'will-download', () =>
          seen.contents.executeJavaScript(code, true),
        ),
      script,
    ),
  ).toBe(true);
});

test.for([
  ['a page', `location.href = '${APP_URL}'`],
  [
    'a frame',
    `void document.body.append(Object.assign(document.createElement('iframe'), { src: '${APP_URL}' }))`,
  ],
])('navigation of %s is refused', async ([, script]) => {
  const tryIt = (_, code) =>
    seen.inBareWindow({}, (contents) =>
      seen.prevented(contents, 'will-frame-navigate', () => contents.executeJavaScript(code)),
    );
  expect(await app.inMain(tryIt, script)).toBe(true);
});

test('a redirect is refused', async () => {
  const tryIt = ({ session }, url) => {
    const redirect = () => new Response('', { status: 302, headers: { location: `${url}elsewhere` } });
    session.fromPartition('redirecting').protocol.handle('verbscope', redirect);
    return seen.inBareWindow({ partition: 'redirecting' }, (contents) =>
      seen.prevented(contents, 'will-redirect', () => contents.loadURL(url)),
    );
  };
  expect(await app.inMain(tryIt, APP_URL)).toBe(true);
});

test('a webview is refused, even where its tag is on', async () => {
  const script = `document.body.innerHTML = '<webview src="about:blank"></webview>'`;
  const tryIt = (_, code) =>
    seen.inBareWindow({ webviewTag: true }, (contents) =>
      seen.prevented(contents, 'will-attach-webview', () => contents.executeJavaScript(code)),
    );
  expect(await app.inMain(tryIt, script)).toBe(true);
});

test('no window opens', async () => {
  expect(await app.page.evaluate(() => window.open('about:blank') === null)).toBe(true);
});

test('only the manual’s links go to the browser', async () => {
  const [link] = readFileSync(builtFile('renderer/outside-links.txt'), 'utf8').split('\n');
  await app.page.evaluate(
    (urls) => urls.forEach((url) => window.open(url)),
    [elsewhere, `${link}?data`, link],
  );
  await eventually(() => app.inMain(() => seen.opened.at(-1))).toBe(link);
  expect(await app.inMain(() => seen.opened)).toEqual([link]);
});

test('a message with wrong arguments is refused', async () => {
  const trySaving = () => window.desktop.saveFile('a', 'no bytes').catch(() => 'refused');
  expect(await app.page.evaluate(trySaving)).toBe('refused');
});

test('the window cannot choose where a file is saved', async () => {
  await app.page.evaluate(() => window.desktop.saveFile('../up/name.txt', new Uint8Array(1)));
  expect(await app.inMain(() => seen.saves.at(-1))).toBe('name.txt');
});

test('nothing has reached the network', () => {
  expect(connections).toBe(0);
});

// Last, since it takes the app's page away.
test('a message from another page is refused', async () => {
  const tryIt = async () => {
    await seen.contents.loadURL('about:blank');
    return seen.contents.executeJavaScript(
      `desktop.saveFile('a', new Uint8Array(1)).then(() => 'answered', ({ message }) => message)`,
    );
  };
  expect(await app.inMain(tryIt)).toMatch(/answers only its own page/);
});
