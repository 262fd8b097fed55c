import type { PlanPreview, ReadingJob } from '../../../core/engine/api/corpus.ts';
import { isActive } from '../../../core/engine/api/jobs.ts';
import { readAgain } from '../../files/chosen-data.ts';
import { chooseTexts, useTexts } from '../../files/chosen-texts.ts';
import { EncodingField } from '../../files/EncodingField.tsx';
import { ReportDetails } from '../../files/ReportDetails.tsx';
import { useOpening } from '../../files/uploads.ts';
import { engine } from '../../queries/engine.ts';
import type { Query } from '../../queries/use-engine.ts';
import { type ChosenData, useDraft } from '../../state/draft.ts';
import {
  Button,
  EmptyState,
  ErrorState,
  Faint,
  formatCount,
  formatCounted,
  LoadingState,
  Notice,
  toastError,
} from '../../ui/index.ts';
import { ColumnsChoice } from './ColumnsChoice.tsx';
import { DataFilters } from './DataFilters.tsx';
import { ChooseButtons, DataInvitation } from './DataInvitation.tsx';
import { DataLists } from './DataLists.tsx';
import { DataParts } from './DataParts.tsx';
import { DataProgress } from './DataProgress.tsx';
import { DataSize } from './DataSize.tsx';
import { DataSubcorpus } from './DataSubcorpus.tsx';
import { ParsedTexts } from './ParsedTexts.tsx';
import { TextsPanel } from './TextsPanel.tsx';
import styles from './data.module.css';

interface DataProps {
  reading: ReadingJob | undefined;
  preview: Query<PlanPreview>;
}

export function DataPanel(props: DataProps) {
  const data = useDraft((draft) => draft.data);
  const opening = useOpening();
  const { texts } = useTexts();
  return (
    <section className={styles.panel} aria-label="Training data">
      {opening.name ? (
        <DataProgress label={`Opening ${opening.name}…`} share={opening.share} />
      ) : data ? (
        <Chosen data={data} {...props} />
      ) : texts ? (
        <TextsPanel texts={texts} />
      ) : (
        <DataInvitation />
      )}
    </section>
  );
}

function Chosen({ data, reading, preview }: DataProps & { data: ChosenData }) {
  const { source } = data;
  const { texts } = useTexts();
  const report = reading?.read?.report;
  const corpus = reading?.read?.corpus;

  function body() {
    if (!data.job || (reading && isActive(reading))) {
      if (source.kind === 'data') return <LoadingState label="Reading…" />;
      return <DataProgress label="Finding the verbs and their arguments…" share={reading?.share ?? 0} />;
    }
    if (reading?.remedy === 'parse' && source.kind === 'corpus' && !texts) {
      const parse = () => void chooseTexts({ ...source, encoding: data.encoding }).catch(toastError);
      return (
        <EmptyState
          title="This corpus needs parsing"
          actions={
            <Button variant="primary" onClick={parse}>
              Parse its words
            </Button>
          }
        >
          <span role="alert">{reading.failure}</span>
        </EmptyState>
      );
    }
    if (reading?.failure) return <Notice tone="error">{reading.failure}</Notice>;
    if (!report) {
      return (
        <EmptyState
          title="The data has not been read"
          actions={<Button onClick={() => readAgain()}>Read it</Button>}
        />
      );
    }
    return (
      <>
        {corpus && corpus.parts.length > 1 && <DataParts parts={corpus.parts} shown={data.part} />}
        {preview.data && <DataSize preview={preview.data} words={corpus?.parts[data.part].tokens} />}
        <ReportDetails report={report} />
        {preview.data && <DataFilters preview={preview.data} />}
        {preview.data && <DataLists preview={preview.data} />}
        {preview.error && <ErrorState title="No preview" message={preview.error} retry={preview.retry} />}
        {!preview.data && preview.loading && <LoadingState label="Counting…" />}
      </>
    );
  }

  return (
    <>
      <header>
        <h2>{data.name}</h2>
        {report && (
          <Faint>
            {formatCounted(report.read, report.unit)} read,{' '}
            {report.kept === report.read ? 'none' : formatCount(report.read - report.kept)} dropped
          </Faint>
        )}
        <div className={styles.actions}>
          <EncodingField
            remedy={reading?.remedy}
            value={data.encoding}
            onChange={(encoding) => readAgain({ encoding })}
          />
          {source.kind === 'corpus' && (report?.columns || reading?.remedy === 'parse') && (
            <ColumnsChoice
              files={source.files}
              encoding={data.encoding}
              chosen={source.columns}
              onChange={(columns) => readAgain({ source: { ...source, columns } })}
            />
          )}
          {reading && isActive(reading) && (
            <Button onClick={() => void engine.cancelJob({ job: reading.id }).catch(toastError)}>
              Cancel
            </Button>
          )}
          <ChooseButtons />
        </div>
      </header>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls by keyboard */}
      <div className={styles.body} tabIndex={0}>
        {texts?.parsed && <ParsedTexts request={texts.request} parsed={texts.parsed} />}
        {source.kind === 'corpus' && data.survey && (
          <DataSubcorpus
            survey={data.survey}
            subcorpus={source}
            onChange={(change) => readAgain({ source: { ...source, ...change } })}
          />
        )}
        {body()}
      </div>
    </>
  );
}
