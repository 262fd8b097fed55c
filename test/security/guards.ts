// Each guard: its name, its file, its code, what stands there once it is taken out, and the test that must then fail.
const SECURITY = 'electron/security.ts';
const POLICY = 'core/engine/api/content-policy.ts';
const SERVER = 'core/cli/server/server.ts';
const REFUSAL = 'core/cli/server/guards.ts';

const preference = (setting) => [
  setting,
  'electron/window.ts',
  'spellcheck: false,',
  `${setting},`,
  'is sandboxed',
];
const listener = (event, test) => [event, SECURITY, `.on('${event}'`, ".on('nothing'", test];
const fetchIn = (file) => [
  `no network code in ${file}`,
  file,
  /$/,
  '\nglobalThis.ask = (url) => fetch(url);',
  'no network code',
];

export const GUARDS = [
  preference('sandbox: false'),
  preference('contextIsolation: false'),
  preference('nodeIntegration: true'),
  preference('webSecurity: false'),
  preference('allowRunningInsecureContent: true'),
  preference('experimentalFeatures: true'),
  preference("enableBlinkFeatures: 'CSSVariables'"),
  preference('webviewTag: true'),
  [
    'named functions',
    'electron/preload.ts',
    "'desktop', desktop",
    "'desktop', { ...desktop, on: ipcRenderer.on }",
    'the bridge',
  ],
  ['no event', 'electron/preload.ts', 'obey(command))', 'obey(command, _event))', 'the bridge'],
  ['content policy', 'electron/own-files.ts', ', ...POLICY_HEADERS', '', 'the content policy'],
  ['request filter', SECURITY, '!url.startsWith(APP_URL)', 'false', 'the request filter'],
  ['resolver rules', SECURITY, "'host-resolver-rules'", "'nothing'", 'no host is found'],
  ['no proxy', SECURITY, "'no-proxy-server'", "'nothing'", 'no proxy'],
  ['spell checker', SECURITY, /defaultSession.setSpellChecker.*/g, '', 'spell checker'],
  ['WebRTC policy', SECURITY, 'disable_non_proxied_udp', 'default', 'WebRTC'],
  [
    'list of files',
    'electron/own-files.ts',
    'files.get(url)',
    'files.get(url) ?? join(folder, decodeURIComponent(new URL(url).pathname))',
    'the scheme serves',
  ],
  ['permission requests', SECURITY, 'answer(false)', 'answer(true)', 'a request for a permission'],
  ['permission checks', SECURITY, /defaultSession.setPermissionCheckHandler.*/, '', 'no permission counts'],
  ['devices', POLICY, /'Permissions-Policy'.*/, '', 'devices'],
  listener('will-download', 'a download'),
  listener('will-frame-navigate', 'navigation of'),
  listener('will-redirect', 'a redirect'),
  listener('will-attach-webview', 'a webview'),
  ['new windows', SECURITY, "'deny'", "'allow'", 'no window opens'],
  ['outside links', SECURITY, 'if (isInManual(url))', '', 'links go to the browser'],
  ['IPC arguments', 'electron/ipc.ts', 'schema.parse(input)', 'input', 'wrong arguments'],
  ['IPC sender', 'electron/ipc.ts', 'senderFrame?.origin !== APP_ORIGIN', 'false', 'from another page'],
  ['name of a saved file', 'electron/dialogs.ts', 'basename(fileName)', 'fileName', 'where a file is saved'],
  fetchIn('electron/main.ts'),
  fetchIn('core/engine/engine.ts'),
  ['loopback only', SERVER, "listen(port, '127.0.0.1')", "listen(port, '127.0.0.2')", 'served on loopback'],
  ['new token', SERVER, "randomBytes(24).toString('hex')", "'a'.repeat(48)", 'served on loopback'],
  ['policy headers', SERVER, 'response.setHeader(name, value)', '', 'served on loopback'],
  ['token', REFUSAL, /given.length !== .*expected\)\)/, 'false)', 'refuse .* token'],
  ['Host', REFUSAL, '!LOOPBACK_HOST.test(host)', 'false', 'refuse .*Host'],
  ['Origin', REFUSAL, 'origin !== undefined', 'false', 'refuse .*Origin'],
  ['refusal of pages', SERVER, 'if (reason)', 'if (false)', 'sockets refuse'],
  ['refusal of sockets', SERVER, 'if (refusal(request, token))', 'if (false)', 'sockets refuse'],
  [
    'served folder',
    SERVER,
    "sirv(builtFile('renderer'))",
    "((request, response) => import('node:fs').then(({ existsSync }) => response.writeHead(existsSync(builtFile(`renderer${request.url}`)) ? 200 : 404).end()))",
    'is not served',
  ],
  ['size of messages', SERVER, ', maxPayload: MOST_MESSAGE_BYTES', '', 'over 16 MiB'],
  [
    'no path from a window',
    'core/engine/connect.ts',
    '(engine.api,',
    '({ ...engine.api, openPath: engine.openPath },',
    'cross the socket',
  ],
];
