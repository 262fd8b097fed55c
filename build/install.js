// Installs the dependencies when they are missing or older than the lock file.
import { statSync } from 'node:fs';
import { npm } from './npm.js';

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (changedAt('node_modules/.package-lock.json') < changedAt('package-lock.json')) {
  console.error('Installing dependencies…');
  npm('ci --include=dev --include=optional --loglevel=error');
}
