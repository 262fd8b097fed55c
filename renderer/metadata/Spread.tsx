import { X } from 'lucide-react';
import { Dialog } from 'radix-ui';
import { useState } from 'react';
import {
  type Feature,
  featureId,
  featureTitle,
  type MetadataKey,
  type Point,
} from '../../core/engine/api/contrast.ts';
import { useEngine } from '../queries/use-engine.ts';
import { useKept } from '../state/use-kept.ts';
import { Disclosure, Faint, IconButton, Modal, Select } from '../ui/index.ts';
import { Breakdown, useBreakdown } from './Breakdown.tsx';
import { FeatureLines } from './FeatureLines.tsx';
import styles from './metadata.module.css';

interface SpreadProps {
  run: string;
  /** A cluster, a verb or one of its readings. */
  feature: Feature;
}

/** For a page: the spread over any key. It draws nothing for a run whose sentences have no key that varies. */
export function Spread({ run, feature }: SpreadProps) {
  const keys = useEngine('listKeys', { run }, { keepsLast: false }).data?.keys.filter(
    ({ proposed }) => proposed,
  );
  // A reading's lines need the room.
  const isReading = feature.reading !== undefined;
  const [isOpen, setOpen] = useKept(isReading ? 'reading spread open' : 'spread open', !isReading);
  if (!keys?.length) return null;
  return (
    <section className={styles.spread} aria-label="Spread">
      <Disclosure title="Spread" open={isOpen} onOpenChange={setOpen}>
        <Plotted {...{ run, feature, keys }} />
      </Disclosure>
    </section>
  );
}

function Plotted({ run, keys, feature: ofPage }: SpreadProps & { keys: MetadataKey[] }) {
  const { verb } = ofPage;
  const [feature, setFeature] = useKept('spread of', ofPage, featureId(ofPage));
  const state = useBreakdown('spread over', { run, feature, keys });
  const offered = useEngine('listFeatures', verb === undefined ? null : { run, verb }, {
    delay: 400,
    keepsLast: false,
  }).data;
  const [point, setPoint] = useState<Point | null>(null);
  const named = state.query.data?.named;
  const options = (offered ?? []).map((each) => ({
    value: featureId(each.feature),
    label: `${each.kind}: ${featureTitle(each)}`,
  }));
  if (!options.some(({ value }) => value === featureId(feature)))
    options.unshift({
      value: featureId(feature),
      label: named ? `${named.kind}: ${featureTitle(named)}` : '',
    });
  return (
    <>
      <Breakdown
        state={state}
        onPick={setPoint}
        before={
          verb !== undefined && (
            <span className={styles.feature}>
              <Select
                inline
                label="Of"
                options={options}
                value={featureId(feature)}
                onChange={(id) =>
                  setFeature(offered?.find((each) => featureId(each.feature) === id)?.feature ?? ofPage)
                }
              />
            </span>
          )
        }
      />
      {point && named && (
        <Modal className={styles.lines} aria-describedby={undefined} onClose={() => setPoint(null)}>
          <header>
            <Dialog.Title>
              {featureTitle(named)}{' '}
              <Faint>
                {point.where.key} {point.label}
              </Faint>
            </Dialog.Title>
            <IconButton icon={X} label="Close" onClick={() => setPoint(null)} />
          </header>
          <FeatureLines run={run} feature={named.feature} where={[point.where]} />
        </Modal>
      )}
    </>
  );
}
