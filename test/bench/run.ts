// Prints the tables of docs/benchmarks.md. Name parts to run only those: npm run bench -- methods
import { cpus, totalmem } from 'node:os';
import { app } from './app.ts';
import { clusters } from './clusters.ts';
import { commands } from './commands.ts';
import { compare } from './compare.ts';
import { concordance } from './concordance.ts';
import { contrast } from './contrast.ts';
import { extraction } from './extraction.ts';
import { halves } from './halves.ts';
import { languages } from './languages.ts';
import { limits } from './limits.ts';
import { map } from './map.ts';
import { methods } from './methods.ts';
import { parsers } from './parsers.ts';
import { parsing } from './parsing.ts';
import { searching } from './searching.ts';
import { soak } from './soak.ts';
import { speed } from './speed.ts';

const PARTS = {
  speed,
  clusters,
  app,
  map,
  searching,
  concordance,
  commands,
  parsing,
  extraction,
  languages,
  parsers,
  compare,
  contrast,
  halves,
  limits,
  methods,
};
/** These run only when they are named. */
const ALL_PARTS = { ...PARTS, soak };

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
try {
  const stranger = names.find((name) => !(name in ALL_PARTS));
  if (stranger)
    throw new Error(`There is no part ${stranger}. Choose from ${Object.keys(ALL_PARTS).join(', ')}.`);
  console.log(
    `${cpus().length} cores of ${cpus()[0].model}, ${Math.round(totalmem() / 1e9)} GB, Node ${process.version}\n`,
  );
  for (const name of names) await ALL_PARTS[name]();
} catch (error: any) {
  console.error(error.message);
  process.exitCode = 1;
}
