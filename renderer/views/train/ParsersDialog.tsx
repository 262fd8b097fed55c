import { useState } from 'react';
import { isActive } from '../../../core/engine/api/jobs.ts';
import type { Parsers } from '../../../core/engine/api/texts.ts';
import { host } from '../../host/index.ts';
import { engine } from '../../queries/engine.ts';
import { useEngine } from '../../queries/use-engine.ts';
import { Answered, Button, Dialog, Faint, Notice, toast, toastError } from '../../ui/index.ts';
import {
  cancel,
  changeParsers,
  choosePython,
  install,
  INSTALL_STAGES,
  useInstalling,
} from './parser-actions.ts';
import styles from './parsers.module.css';

type Language = Parsers['languages'][number];

export function ParsersDialog({ onClose }: { onClose: () => void }) {
  const query = useEngine('listParsers', {});
  const python = query.data?.python;
  const [question, setQuestion] = useState<Language | 'parses'>();

  function confirm(): void {
    if (question === 'parses')
      engine.forgetParsed({}).then(() => toast('Forgot the parsed texts.'), toastError);
    else if (question) changeParsers(engine.removeParser({ language: question.code }));
    setQuestion(undefined);
  }

  return (
    <>
      <Dialog
        title="Parsers"
        description="spaCy’s models, from conda-forge. Installing one is Verbscope’s only use of the network."
        action="Forget parsed texts…"
        dismissal="Close"
        destroys
        onSubmit={() => setQuestion('parses')}
        onClose={onClose}
      >
        <div className={styles.list}>
          <Answered query={query} what="the parsers">
            {({ languages }) => (
              <ul aria-label="Languages">
                {languages.map((language) => (
                  <LanguageRow
                    key={language.code}
                    language={language}
                    onRemove={() => setQuestion(language)}
                  />
                ))}
              </ul>
            )}
          </Answered>
        </div>
        {python && <Notice>Every language is parsed by {python.path}.</Notice>}
        {python && !python.isFixed && (
          <Button onClick={() => changeParsers(engine.forgetPython({}))}>Stop using this Python</Button>
        )}
        {!python && host.choosePython && <Button onClick={choosePython}>Use my own Python…</Button>}
      </Dialog>
      {question && (
        <Dialog
          title={
            question === 'parses' ? 'Forget all parsed texts?' : `Remove the parser for ${question.name}?`
          }
          action={question === 'parses' ? 'Forget' : 'Remove'}
          destroys
          onSubmit={confirm}
          onClose={() => setQuestion(undefined)}
        >
          <p>
            Runs keep their sentences.{' '}
            {question === 'parses'
              ? 'Texts that you drop again are parsed again.'
              : 'To parse again, you must download it again.'}
          </p>
        </Dialog>
      )}
    </>
  );
}

function LanguageRow({ language, onRemove }: { language: Language; onRemove: () => void }) {
  const { code, name, model, licence, downloadMegabytes, isInstalled } = language;
  const job = useInstalling(code);
  const active = job && isActive(job) ? job : undefined;
  const status = isInstalled ? 'installed' : `${downloadMegabytes} MB`;
  const [label, act] = active
    ? ['Cancel', () => cancel(active)]
    : isInstalled
      ? ['Remove', onRemove]
      : ['Install', () => install(code)];
  return (
    <li>
      <div>
        <strong>{name}</strong>
        <Faint>{[model, licence, active ? INSTALL_STAGES[active.stage] : status].join(' · ')}</Faint>
      </div>
      <Button aria-label={`${label} ${name}`} onClick={act}>
        {label}
      </Button>
      {job?.failure && !isInstalled && <Notice tone="error">{job.failure}</Notice>}
    </li>
  );
}
