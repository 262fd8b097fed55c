import { useState } from 'react';
import type { Upload } from '../../core/engine/api/files.ts';
import { useAction } from '../queries/use-action.ts';
import { Dialog, Notice, Select } from '../ui/index.ts';
import { ENCODINGS } from './EncodingField.tsx';
import { openInEncoding, useUndecoded } from './open-files.ts';

const OTHERS = ENCODINGS.filter(({ value }) => value !== 'utf-8');

/** Asks for the encoding of each opened model whose words are not in UTF-8. */
export function EncodingDialog() {
  const file = useUndecoded(({ files }) => files.at(0));
  return file && <Question key={file.id} file={file} />;
}

function Question({ file }: { file: Upload }) {
  const [encoding, setEncoding] = useState('latin1');
  const close = () =>
    useUndecoded.setState(({ files }) => ({ files: files.filter((each) => each !== file) }));
  const { start, failure } = useAction(() => openInEncoding(file, encoding).then(close));
  return (
    <Dialog
      title="Choose an encoding"
      description={`The words of ${file.name} are not in UTF-8. Older models are often in Latin-1.`}
      action="Open"
      onClose={close}
      staysOpen
      onSubmit={() => start()}
    >
      <Select label="Encoding" options={OTHERS} value={encoding} onChange={setEncoding} />
      {failure && <Notice tone="error">{failure}</Notice>}
    </Dialog>
  );
}
