import { useState } from 'react';
import type { TextsRequest } from '../../../core/engine/api/texts.ts';
import { parseAgain } from '../../files/chosen-texts.ts';
import { EncodingField } from '../../files/EncodingField.tsx';
import { useEngine } from '../../queries/use-engine.ts';
import { Button, Select } from '../../ui/index.ts';
import { languageName } from './parser-actions.ts';
import { ParsersDialog } from './ParsersDialog.tsx';

interface TextChoicesProps {
  request: TextsRequest;
  /** The language that the texts were taken to be in. */
  found: string | undefined;
  needsEncoding: boolean;
}

export function TextChoices({ request, found, needsEncoding }: TextChoicesProps) {
  const languages = useEngine('listParsers', {}).data?.languages ?? [];
  const [isListing, setListing] = useState(false);
  const told = found && !request.language ? `${languageName(found)}, it seems` : 'Told from the texts';
  return (
    <>
      <Select
        inline
        label="Language"
        options={[
          { value: '', label: told },
          ...languages.map(({ code, name }) => ({ value: code, label: name })),
        ]}
        value={request.language ?? ''}
        onChange={(language) => parseAgain({ language: language || undefined })}
      />
      <EncodingField
        remedy={needsEncoding ? 'encoding' : undefined}
        value={request.encoding ?? 'utf-8'}
        onChange={(encoding) => parseAgain({ encoding })}
      />
      <Button onClick={() => setListing(true)}>Parsers…</Button>
      {isListing && <ParsersDialog onClose={() => setListing(false)} />}
    </>
  );
}
