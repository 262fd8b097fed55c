import { readFileSync } from 'node:fs';
import { app, session, shell, type WebContents } from 'electron';
import { builtFile } from '../core/built-file.ts';
import { APP_URL } from './own-files.ts';

/** Must be called before the app is ready. It holds for every session, and for Chromium's own services. */
export function cutOffNetwork(): void {
  app.commandLine.appendSwitch('host-resolver-rules', 'MAP * ~NOTFOUND');
  // Chromium would otherwise look for the network's proxy settings.
  app.commandLine.appendSwitch('no-proxy-server');
}

/** The window gets its own files and nothing else: no other page, window, permission or download. */
export function confineWindows(): void {
  const { defaultSession } = session;
  defaultSession.setPermissionRequestHandler((_contents, _permission, answer) => answer(false));
  defaultSession.setPermissionCheckHandler(() => false);
  // The spell checker would download its dictionaries.
  defaultSession.setSpellCheckerLanguages([]);
  defaultSession.setSpellCheckerEnabled(false);
  defaultSession.webRequest.onBeforeRequest(({ url }, answer) =>
    answer({ cancel: !url.startsWith(APP_URL) }),
  );
  defaultSession.on('will-download', (event) => event.preventDefault());
  app.on('web-contents-created', (_event, contents) => confine(contents));
}

function confine(contents: WebContents): void {
  // Unlike will-navigate, this is sent for frames too.
  contents.on('will-frame-navigate', (event) => event.preventDefault());
  contents.on('will-redirect', (event) => event.preventDefault());
  contents.on('will-attach-webview', (event) => event.preventDefault());
  // WebRTC's packets pass neither the content policy nor the request filter.
  contents.setWebRTCIPHandlingPolicy('disable_non_proxied_udp');
  contents.setWindowOpenHandler(({ url }) => {
    if (isInManual(url)) shell.openExternal(url).catch(console.error);
    return { action: 'deny' };
  });
}

/** The build lists the manual's outside links. Only these are handed to the user's browser. */
function isInManual(url: string): boolean {
  return readFileSync(builtFile('renderer/outside-links.txt'), 'utf8').split('\n').includes(url);
}
