import { Download, Languages } from 'lucide-react';
import { isActive } from '../../../core/engine/api/jobs.ts';
import { host } from '../../host/index.ts';
import { useEngine } from '../../queries/use-engine.ts';
import { Button, EmptyState, Notice } from '../../ui/index.ts';
import {
  cancel,
  choosePython,
  install,
  INSTALL_STAGES,
  languageName,
  useInstalling,
} from './parser-actions.ts';

/** Asks before the one use of the network. */
export function ParserOffer({ language }: { language: string }) {
  const languages = useEngine('listParsers', {}).data?.languages;
  const job = useInstalling(language);
  const offered = languages?.find(({ code }) => code === language);
  const name = languageName(language);
  const ownPython = host.choosePython && <Button onClick={choosePython}>Use my own Python…</Button>;
  if (!languages) return null;
  if (!offered) {
    return (
      <EmptyState icon={Languages} title={`There is no parser for ${name}`} actions={ownPython}>
        If the texts are in another language, choose it above. Otherwise parse them with UDPipe or Stanza, and
        drop the CoNLL-U here.
      </EmptyState>
    );
  }
  if (job && isActive(job)) {
    return (
      <EmptyState
        icon={Download}
        title={`Installing the parser for ${name}`}
        actions={<Button onClick={() => cancel(job)}>Cancel</Button>}
      >
        <output>{INSTALL_STAGES[job.stage]}</output> This takes some minutes, and you can browse meanwhile.
        Parsing then starts by itself.
      </EmptyState>
    );
  }
  return (
    <>
      {job?.failure && <Notice tone="error">{job.failure}</Notice>}
      <EmptyState
        icon={Download}
        title={`Install the parser for ${name}?`}
        actions={
          <>
            <Button variant="primary" onClick={() => install(language)}>
              Download {offered.downloadMegabytes} MB and install
            </Button>
            {ownPython}
          </>
        }
      >
        It is spaCy (MIT licence) with the model {offered.model} ({offered.licence} licence), from
        conda-forge, and takes {offered.diskMegabytes} MB in your library. This is Verbscope’s only use of the
        network. Your texts never leave this machine.
      </EmptyState>
    </>
  );
}
