import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync } from 'node:fs';
import { expect, test } from 'vitest';
import { CLI, workplace } from '../support/command-line.ts';

const ABORTING_ELECTRON = `#!/bin/sh
echo 'FATAL: The SUID sandbox helper binary was found, but is not configured correctly.' >&2
kill -TRAP $$`;

test('where Electron gets no sandbox, open names the cause and the remedy, and serves a browser', async () => {
  const { folder, path } = workplace({ electron: ABORTING_ELECTRON });
  chmodSync(path('electron'), 0o755);
  const env = {
    ...process.env,
    DISPLAY: 'none',
    ELECTRON_OVERRIDE_DIST_PATH: folder,
    VERBSCOPE_HOME: path('home'),
  };
  const command = spawn(process.execPath, [CLI, 'open'], { cwd: folder, env });
  const said = command.stderr.toArray();
  await once(command.stdout, 'data');
  command.kill();
  const text = (await said).join('');
  expect(text).toMatch(/user namespaces.*Ubuntu[^]*browser mode/);
  expect(text).toContain(`sudo chmod 4755 '${path('chrome-sandbox')}'`);
});
