import { Option } from 'commander';
import { summariseClusters } from '../../analysis/clusters/summaries.ts';
import { alignClusters, seedAgreement } from '../../analysis/compare/align.ts';
import { changesBetween } from '../../analysis/compare/changes.ts';
import { documentsOf } from '../../analysis/compare/documents.ts';
import { linksOf } from '../../analysis/compare/links.ts';
import { ALTERNATION_NAMES, type AlternationName } from '../../analysis/compare/named-alternations.ts';
import type { ComparedRun } from '../../analysis/compare/pairing.ts';
import { describeGrounds } from '../../analysis/compare/verdicts.ts';
import { UserError } from '../../base/user-error.ts';
import { differingSettings } from '../../engine/api/grid.ts';
import { type RunSummary, seedsOf } from '../../engine/api/runs.ts';
import { alternationsOf } from '../../engine/compare/compare-runs.ts';
import { recordOf } from '../../engine/library/run-record.ts';
import {
  alignmentTable,
  alternationsTable,
  changesTable,
  type Labels,
} from '../../formats/comparison-tables.ts';
import { tableToLatex } from '../../formats/latex-table.ts';
import { type Table, tableToTsv } from '../../formats/table.ts';
import { findNote } from '../../run/notes.ts';
import type { Run } from '../../run/run.ts';
import { reportLines } from '../comparison-report.ts';
import { evidenceBeside } from '../evidence-files.ts';
import { loadRun } from '../inputs.ts';
import { Subcommand } from '../subcommand.ts';
import { note, printLines } from '../terminal.ts';

const TABLES = ['clusters', 'verbs', 'concepts', 'alternations'] as const;

interface Flags {
  json?: boolean;
  table?: (typeof TABLES)[number];
  alternation?: AlternationName;
  latex?: boolean;
  encoding?: string;
}

type Loaded = RunSummary & { run: Run };

export const compareCommand = new Subcommand('compare')
  .description('match the clusters of two or more models, and say what differs most')
  .argument(
    '<models...>',
    'A, B and any more. Further seeds of A and B give ranges; five a side can show a setting’s effect',
  )
  .option('--json', 'print everything as JSON')
  .addOption(
    new Option('--table <name>', 'print one whole table as TSV; alternations needs one model only')
      .choices(TABLES)
      .conflicts('json'),
  )
  .addOption(
    new Option('--alternation <name>', 'the alternation to rank verbs by; causative if none is named')
      .choices(ALTERNATION_NAMES)
      .conflicts('json'),
  )
  .addOption(new Option('--latex', 'print the table as LaTeX').conflicts('json'))
  .withEncoding()
  .withExamples(
    'compare news.verbscope fiction.verbscope',
    'compare seeds/*.verbscope --json',
    'compare news.verbscope --alternation dative',
  )
  .action(async (paths: string[], { json, alternation, latex, encoding, ...flags }: Flags) => {
    const table = flags.table ?? (alternation ? 'alternations' : latex && 'clusters');
    if (alternation && table !== 'alternations')
      throw new UserError('--alternation goes with --table alternations.');
    if (paths.length < 2 && table !== 'alternations')
      throw new UserError('Name at least two models to compare.');
    const all = paths.map((name): Loaded => {
      const run = loadRun(name, encoding);
      return { ...recordOf(run, name), id: name, run };
    });
    if (table)
      return void process.stdout.write(
        (latex ? tableToLatex : tableToTsv)(await tableNamed(table, all, alternation ?? 'causative')),
      );

    const [a, b] = all;
    const [alignment, ...more] = all.slice(1).map(({ run }) => alignClusters(a.run, run));
    const comparison = {
      models: paths,
      settings: differingSettings(all),
      ...alignment,
      agreement: seedAgreement(a.run, b.run),
      more,
      changes: await changesOf(all),
    };
    printLines(
      json ? [JSON.stringify(comparison, null, 2)] : reportLines(comparison, labelsOf(a), labelsOf(b)),
    );
  });

async function tableNamed(
  name: (typeof TABLES)[number],
  all: Loaded[],
  which: AlternationName,
): Promise<Table> {
  const [a, b] = all;
  if (name === 'alternations')
    return alternationsTable(alternationsOf(a.run, evidenceBeside(a.id, a.run), which), a.name, which);
  if (name === 'clusters')
    return alignmentTable(linksOf(alignClusters(a.run, b.run)), labelsOf(a), labelsOf(b));
  const changes = await changesOf(all);
  note(describeGrounds(changes.grounds));
  return changesTable(changes[name], changes.grounds, { a: a.name, b: b.name });
}

async function changesOf(all: Loaded[]) {
  const sideOf = (loaded: Loaded): ComparedRun => ({
    run: loaded.run,
    documents: documentsOf(loaded.run, evidenceBeside(loaded.id, loaded.run)),
    family: loaded.family,
    otherSeeds: seedsOf(loaded, all)
      .slice(1)
      .map((seed) => () => seed.run.model),
  });
  return (await changesBetween(sideOf(all[0]), sideOf(all[1]))).changes;
}

function labelsOf({ name, run }: Loaded): Labels {
  const labels = new Map(summariseClusters(run).map(({ cluster, label }) => [cluster, label]));
  return { name, of: (cluster) => findNote(run.notes ?? [], cluster).name || (labels.get(cluster) ?? '') };
}
