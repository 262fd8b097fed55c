import { useEffect, useState } from 'react';
import type { PlanPreview } from '../../../core/engine/api/corpus.ts';
import type { Plan } from '../../../core/engine/api/training.ts';
import { type Query, useEngine } from '../../queries/use-engine.ts';

const MILLISECONDS_OF_PAUSE = 250;

type Question = Plan & { threads: number | null };

/**
 * The preview of the data with the given id. It follows the form whenever typing pauses, and stays as it
 * is while the form has errors, which is when `question` is null.
 */
export function usePreview(data: string | undefined, question: Question | null): Query<PlanPreview> {
  const latest = question && JSON.stringify(question);
  const [settled, setSettled] = useState(latest);
  const asked = settled === null ? null : (JSON.parse(settled) as Question);
  if (latest !== null && asked?.data !== data) setSettled(latest);

  useEffect(() => {
    const timer = setTimeout(() => setSettled((earlier) => latest ?? earlier), MILLISECONDS_OF_PAUSE);
    return () => clearTimeout(timer);
  }, [latest]);

  const query = useEngine('previewPlan', asked);
  return {
    ...query,
    data: query.asked?.data === data ? (query.data ?? undefined) : undefined,
    loading: query.loading || latest !== settled,
  };
}
