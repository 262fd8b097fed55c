import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { keysOf } from '../../analysis/contrast/keys.ts';
import { describeReport } from '../../base/text-report.ts';
import { UserError } from '../../base/user-error.ts';
import { Evidence } from '../../corpus/evidence/evidence.ts';
import { evidencePathFor } from '../../corpus/evidence/layout.ts';
import { addedPathFor, addKeys, removeKey } from '../../corpus/metadata/added-file.ts';
import { type Addition, ID_KEYS, keyFromIds } from '../../corpus/metadata/addition.ts';
import { readSheet } from '../../corpus/metadata/sheet.ts';
import { tableOf, tableToTsv } from '../../formats/table.ts';
import { explained, readInput } from '../files.ts';
import { Subcommand } from '../subcommand.ts';
import { counted, note } from '../terminal.ts';

interface Flags {
  sheet?: string;
  fromId?: string;
  of: string;
  remove?: string;
  encoding?: string;
}

export const metadataCommand = new Subcommand('metadata')
  .description('list the metadata of a model’s corpus, or add to it')
  .argument('<model>', 'a model or a tuple file, with its evidence file beside it')
  .option('--sheet <file>', 'a CSV, TSV or xlsx table with a header, and a row for each document or file')
  .option(
    '--from-id <key=part>',
    'a key from each id: the number of a part between _ - . or /, or a regular expression',
  )
  .withChoice('--of <key>', 'whose id', ID_KEYS, 'document')
  .option('--remove <key>', 'take away a key that was added')
  .withEncoding()
  .withExamples(
    'metadata essays.verbscope --sheet learners.xlsx',
    'metadata essays.verbscope --from-id level=1',
    "metadata speech.verbscope --from-id 'year=\\d{4}'",
  )
  .action((model: string, { sheet, fromId, of, remove, encoding }: Flags) => {
    const path = evidencePathFor(model);
    if (!existsSync(path))
      throw new UserError(`There is no ${path}, which would hold the corpus’s sentences.`);
    const evidence = new Evidence(path);
    const additions: Addition[] = [];
    if (sheet)
      additions.push(readSheet(readInput(sheet), { name: basename(sheet), encoding }, evidence.ownSections));
    if (fromId) {
      const [, key, part] = /^([^=]+)=(.+)$/.exec(fromId) ?? [];
      if (!key) throw new UserError('Write --from-id KEY=PART, such as level=1.');
      additions.push(keyFromIds(evidence.ownSections, key, of, /^\d+$/.test(part) ? Number(part) : part));
    }
    explained(`Cannot write ${addedPathFor(path)}`, () => {
      if (remove) removeKey(path, remove);
      if (additions.length > 0)
        addKeys(
          path,
          additions.flatMap(({ keys }) => keys),
        );
    });
    for (const { report, notes } of additions) note(...(report ? describeReport(report) : []), ...notes);
    if (additions.length > 0) note(`They are kept in ${addedPathFor(path)}.`);

    const added = additions.flatMap(({ keys }) => keys.map(({ key }) => key));
    const keys = keysOf(evidence.sections).filter(({ key }) => added.length === 0 || added.includes(key));
    for (const { key, values, valueCount } of keys)
      if (valueCount > values.length)
        note(`${key} has ${counted(valueCount, 'value')}. The largest are listed.`);
    const rows = keys.flatMap(({ key, values }) => values.map((value) => ({ key, ...value })));
    const columns = (['key', 'value', 'documents', 'words'] as const).map(
      (name): [string, (row: (typeof rows)[number]) => string | number] => [name, (row) => row[name]],
    );
    if (!remove || added.length > 0) process.stdout.write(tableToTsv(tableOf('', rows, columns)));
  });
