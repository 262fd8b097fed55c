import type { Parsed, TextsRequest } from '../../../core/engine/api/texts.ts';
import { save } from '../../export/save.ts';
import { PassedOver } from '../../files/ReportDetails.tsx';
import { engine } from '../../queries/engine.ts';
import { useEngine } from '../../queries/use-engine.ts';
import { useDraft } from '../../state/draft.ts';
import { Button, Faint, formatCounted, Notice } from '../../ui/index.ts';
import { languageName } from './parser-actions.ts';
import { TextChoices } from './TextChoices.tsx';
import styles from './data.module.css';

const MOST_NOTES = 5;

/** Where the chosen corpus came from. */
export function ParsedTexts({
  request,
  parsed: { corpus, report },
}: {
  request: TextsRequest;
  parsed: Parsed;
}) {
  const { files, language, model, notes, passedOver, needsEncoding } = report;
  const wordnet = useEngine('listParsers', {}).data?.languages.find(({ code }) => code === language)?.wordnet;
  const hasOwnWordnet = useDraft(({ form }) => form.wordnet !== null);
  const more = notes.length > MOST_NOTES ? [`And ${notes.length - MOST_NOTES} more.`] : [];
  return (
    <>
      <div className={styles.controls}>
        <TextChoices request={request} found={language} needsEncoding={needsEncoding} />
        <Button onClick={() => void save(request.name, 'conllu.gz', () => engine.readParsed({ corpus }))}>
          Save as CoNLL-U
        </Button>
        <Faint>
          {formatCounted(files, 'file')} parsed by {model.name} ({model.licence})
        </Faint>
      </div>
      {language !== 'en' && !hasOwnWordnet && (
        <Notice>
          Import a wordnet of {languageName(language)} in the form. {wordnet}
        </Notice>
      )}
      {notes.length > 0 && <Notice>{[...notes.slice(0, MOST_NOTES), ...more].join('\n')}</Notice>}
      <PassedOver files={passedOver} />
    </>
  );
}
