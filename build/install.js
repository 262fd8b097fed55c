// Installs the dependencies when they are missing or older than the lock file.
import { readFileSync, realpathSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { npm } from './npm.js';

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** npm puts our own Node first on a script's path, and Windows deletes no program while it runs. */
const runsOwnNode = realpathSync(process.execPath).startsWith(join(realpathSync('.'), 'node_modules') + sep);

function wantsOtherNode() {
  const { packages } = JSON.parse(readFileSync('package-lock.json', 'utf8'));
  return packages['node_modules/node']?.version !== process.versions.node;
}

if (changedAt('node_modules/.package-lock.json') < changedAt('package-lock.json')) {
  if (process.platform === 'win32' && runsOwnNode && wantsOtherNode()) {
    console.error('The Node in node_modules is out of date, and cannot replace itself. Run "npm ci" first.');
    process.exit(1);
  }
  console.error('Installing dependencies…');
  // Both follow the lock file, but `ci` first deletes all that is there.
  npm(`${runsOwnNode ? 'install --no-save' : 'ci'} --include=dev --include=optional --loglevel=error`);
}
