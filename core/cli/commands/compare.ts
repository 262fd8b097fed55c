import { Option } from 'commander';
import { summariseClusters } from '../../analysis/clusters/summaries.ts';
import { alignClusters, seedAgreement } from '../../analysis/compare/align.ts';
import { changesBetween, type ChangeSide } from '../../analysis/compare/changes.ts';
import { linksOf } from '../../analysis/compare/links.ts';
import { CAUSATIVE, describeKind } from '../../analysis/compare/slot-kinds.ts';
import { UserError } from '../../base/user-error.ts';
import { differingSettings } from '../../engine/api/grid.ts';
import { type RunSummary, seedsOf } from '../../engine/api/runs.ts';
import { alternationsOf, documentsOf, shareData } from '../../engine/compare/compare-runs.ts';
import { recordOf } from '../../engine/library/run-record.ts';
import {
  alignmentTable,
  alternationsTable,
  changesTable,
  type Labels,
} from '../../formats/comparison-tables.ts';
import { type Table, tableToLatex, tableToTsv } from '../../formats/table.ts';
import { findNote } from '../../run/notes.ts';
import type { Run } from '../../run/run.ts';
import { reportLines } from '../comparison-report.ts';
import { evidenceBeside } from '../evidence-files.ts';
import { loadRun } from '../inputs.ts';
import { Subcommand } from '../subcommand.ts';
import { printLines } from '../terminal.ts';

const TABLES = ['clusters', 'verbs', 'concepts', 'alternations'] as const;

interface Flags {
  json?: boolean;
  table?: (typeof TABLES)[number];
  latex?: boolean;
  encoding?: string;
}

type Loaded = RunSummary & { run: Run };

export const compareCommand = new Subcommand('compare')
  .description('match the clusters of two or more models, and say what differs most')
  .argument('<models...>', 'A, B and any more. Further seeds of A or B give the range over seeds')
  .option('--json', 'print everything as JSON')
  .addOption(
    new Option('--table <name>', 'print one whole table as TSV; alternations needs one model only')
      .choices(TABLES)
      .conflicts('json'),
  )
  .addOption(
    new Option('--latex', 'print the table as LaTeX').implies({ table: 'clusters' }).conflicts('json'),
  )
  .withEncoding()
  .withExamples(
    'compare news.verbscope fiction.verbscope',
    'compare seeds/*.verbscope --json',
    'compare news.verbscope --table alternations',
  )
  .action(async (paths: string[], { json, table, latex, encoding }: Flags) => {
    if (paths.length < 2 && table !== 'alternations')
      throw new UserError('Name at least two models to compare.');
    const all = paths.map((name): Loaded => {
      const run = loadRun(name, encoding);
      return { ...recordOf(run, name), id: name, run };
    });
    if (table)
      return void process.stdout.write((latex ? tableToLatex : tableToTsv)(await tableNamed(table, all)));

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

async function tableNamed(name: (typeof TABLES)[number], all: Loaded[]): Promise<Table> {
  const [a, b] = all;
  if (name === 'alternations')
    return alternationsTable(alternationsOf(a.run, CAUSATIVE), a.name, CAUSATIVE.map(describeKind));
  if (name === 'clusters')
    return alignmentTable(linksOf(alignClusters(a.run, b.run)), labelsOf(a), labelsOf(b));
  return changesTable((await changesOf(all))[name], a.name, b.name);
}

function changesOf(all: Loaded[]) {
  function sideOf(loaded: Loaded): ChangeSide {
    return {
      ...loaded.run,
      otherSeeds: seedsOf(loaded, all)
        .slice(1)
        .map(({ run }) => run.model),
      countByDocument: documentsOf(loaded.run, evidenceBeside(loaded.id, loaded.run)),
    };
  }
  return changesBetween(sideOf(all[0]), sideOf(all[1]), !shareData(all[0].run, all[1].run));
}

function labelsOf({ name, run }: Loaded): Labels {
  const labels = new Map(summariseClusters(run).map(({ cluster, label }) => [cluster, label]));
  return { name, of: (cluster) => findNote(run.notes ?? [], cluster).name || (labels.get(cluster) ?? '') };
}
