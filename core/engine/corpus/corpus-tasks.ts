import { rmSync } from 'node:fs';
import { startOfFile } from '../../base/file-kind.ts';
import { mergeReports, type PassedOver } from '../../base/text-report.ts';
import { roughText } from '../../base/text.ts';
import { UserError } from '../../base/user-error.ts';
import { layoutOf } from '../../corpus/columns/layout.ts';
import { Evidence } from '../../corpus/evidence/evidence.ts';
import { matchTuples } from '../../corpus/evidence/match.ts';
import { extractEvidenceFor } from '../../corpus/extract/attach.ts';
import { extractCorpus } from '../../corpus/extract/extract.ts';
import { inflectionWarning } from '../../corpus/inflection.ts';
import { proposeClusters } from '../../corpus/proposals.ts';
import { Surveyor } from '../../corpus/survey.ts';
import { type AttachingJob, type CorpusRequest, type ReadData } from '../api/corpus.ts';
import { exampleOf } from '../api/examples.ts';
import type { Upload } from '../api/files.ts';
import { kindOfFile } from '../files/file-kind.ts';
import { randomId } from '../library/ids.ts';
import type { Stores } from '../library/stores.ts';
import { chosenWordnet, keepData, slotsOf } from './data-tasks.ts';
import { addExample } from './example-task.ts';
import { withCorpus } from './uploaded-corpus.ts';

type OnProgress = (share: number) => void;

/** Extracts a corpus, and keeps each part's tuples and evidence for previews and training. */
async function readCorpus(
  stores: Stores,
  { name, files, wordnet, ...options }: CorpusRequest,
  onProgress: OnProgress,
): Promise<ReadData> {
  const ids = new Map<string, string>();
  const idOf = (part: string) => ids.get(part) ?? ids.set(part, randomId()).get(part)!;
  const surveyor = new Surveyor();
  const { parts, reports, languages, passedOver } = await withCorpus(
    stores,
    files,
    async (corpus, passedOver) => ({
      passedOver,
      ...(await extractCorpus(corpus, {
        ...options,
        hierarchy: chosenWordnet(stores, wordnet),
        evidencePath: (part) => stores.uploads.evidenceOf(idOf(part)),
        surveyor,
        onProgress,
      })),
    }),
  );
  parts.sort((a, b) => b.tokens - a.tokens);
  const inflected = inflectionWarning(parts[0].tuples);
  const kept = parts.map(({ tuples, ...part }) => {
    const label = part.name || `no ${options.splitBy}`;
    keepData(stores, idOf(part.name), {
      name: options.splitBy ? `${name}, ${label}` : name,
      tuples,
      languages,
    });
    return { ...part, name: label, data: idOf(part.name) };
  });
  return {
    report: {
      ...mergeReports(name, reports),
      columns: reports.find(({ columns }) => columns)?.columns,
      passedOver,
      warnings: inflected ? [inflected] : [],
    },
    slots: slotsOf(parts.flatMap(({ tuples }) => tuples.frames)),
    proposed: { clusters: proposeClusters(parts[0].tuples) },
    corpus: { survey: surveyor.finish(), parts: kept },
  };
}

/** Gives a run the sentences of a corpus or of an evidence file. */
async function attachCorpus(
  stores: Stores,
  { run: id, files }: { run: string; files: Upload[] },
  onProgress: OnProgress,
): Promise<Pick<AttachingJob, 'found' | 'passedOver'>> {
  const { library, uploads } = stores;
  const { tuples, model, settings } = library.open(id);
  if (!tuples) throw new UserError('This model’s file holds no tuples, so no sentences can belong to it.');
  const relevantSlots = settings?.relevantSlots ?? null;
  const first = uploads.path(files[0].id);
  const path = kindOfFile(first) === 'evidence' ? first : uploads.evidenceOf(randomId());
  let passedOver: PassedOver[] = [];
  try {
    if (path !== first) {
      await withCorpus(stores, files, (corpus, others) => {
        passedOver = others;
        return extractEvidenceFor({ tuples, relevantSlots }, corpus, {
          hierarchy: model.prior?.hierarchy ?? chosenWordnet(stores, null),
          where: exampleOf(id)?.where.map((condition) => ({ ...condition, mayBeAbsent: true })),
          evidencePath: () => path,
          onProgress,
        });
      });
    }
    const { share, isRelated } = matchTuples(new Evidence(path).tuples, tuples, relevantSlots);
    if (!isRelated)
      throw new UserError('This is not the corpus that the run was trained on: they share too few tuples.');
    for (const twin of runsOnSameData(stores, id)) stores.evidence.attach(path, twin);
    return { found: share, passedOver };
  } finally {
    for (const used of [path, ...files.map((file) => uploads.place(file.id))]) rmSync(used, { force: true });
  }
}

/** The run itself, and those of its checkpoints, other seeds and the like that have no sentences. */
function runsOnSameData({ library, evidence }: Stores, id: string): string[] {
  const { dataHash } = library.record(id);
  const others = library
    .list()
    .filter((run) => run.id !== id && dataHash && run.dataHash === dataHash && !evidence.has(run.id));
  return [id, ...others.map((run) => run.id)];
}

function proposeColumns(stores: Stores, { files, encoding }: Pick<CorpusRequest, 'files' | 'encoding'>) {
  return withCorpus(stores, files, (corpus) => {
    for (const { name, path } of corpus) {
      const layout = layoutOf(name, roughText(startOfFile(path), encoding));
      if (layout && !layout.isConllu) return Promise.resolve({ roles: layout.roles, sample: layout.sample });
    }
    return Promise.resolve(null);
  });
}

export const corpusTasks = { proposeColumns, readCorpus, attachCorpus, addExample };
