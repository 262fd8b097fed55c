// Whether a cluster can be told by its line. It writes questions for a reader who has not seen the run, and their key:
// node test/bench/quiz.ts MODEL QUESTIONS KEY [SEED]
import { writeFileSync } from 'node:fs';
import { summariseClusters } from '../../core/analysis/clusters/summaries.ts';
import { hitsOf, linesOf, MOST } from '../../core/analysis/concordance/line-list.ts';
import { readLines } from '../../core/analysis/concordance/read-lines.ts';
import { usesOf } from '../../core/analysis/scope-tuples.ts';
import type { Trained } from '../../core/analysis/scope.ts';
import { requiredEvidence } from '../../core/cli/evidence-files.ts';
import { loadRun } from '../../core/cli/inputs.ts';
import { displayWord } from '../../core/hierarchy/words.ts';
import { seeded } from '../support/seeded.ts';

const QUESTIONS = 50;
const LINES = 5;
const LETTERS = ['A', 'B', 'C', 'D', 'E'];
/** Letters on each side of the verb. */
const CONTEXT = 140;

const [path, questionsPath, keyPath, seed = '1'] = process.argv.slice(2);
const run = loadRun(path) as Trained;
const source = { run, evidence: requiredEvidence(path, run) };
const random = seeded(Number(seed));
const clusters = summariseClusters(run).filter(({ empty }) => !empty);

/** Any of the lines that the cluster's concordance lists. */
function drawLines(cluster) {
  const uses = usesOf(run, { clusters: [cluster] }).filter(({ share }) => share >= MOST);
  const lines = random.shuffled(linesOf(source, hitsOf(source, uses, {}))).slice(0, LINES);
  return readLines(source, lines).map(({ sentence: { text }, node: { start, end } }) => {
    const left = (start > CONTEXT ? '…' : '') + text.slice(Math.max(start - CONTEXT, 0), start);
    const right = text.slice(end, end + CONTEXT) + (text.length > end + CONTEXT ? '…' : '');
    return `- ${left}**${text.slice(start, end)}**${right}`;
  });
}

const questions = random
  .shuffled(clusters)
  .slice(0, QUESTIONS)
  .map((right, at) => {
    const others = random.shuffled(clusters.filter((other) => other !== right)).slice(0, LETTERS.length - 1);
    const choices = random.shuffled([right, ...others]);
    const listed = choices.map(({ label, verbs }, place) =>
      displayWord(`${LETTERS[place]}. \`${label}\` (${verbs.join(', ')})`),
    );
    return {
      text: [`## ${at + 1}`, drawLines(right.cluster).join('\n'), listed.join('\n')].join('\n\n'),
      key: `${at + 1}\t${LETTERS[choices.indexOf(right)]}\tcluster ${right.cluster}\n`,
    };
  });

const TASK = `# Which cluster?

Each question has five lines from one cluster of verb uses, with the verb in bold, and five clusters as the list shows them:
a pattern, and the main verbs. Capitals are types of noun. Choose the cluster that the lines come from.`;
writeFileSync(questionsPath, `${[TASK, ...questions.map(({ text }) => text)].join('\n\n')}\n`);
writeFileSync(keyPath, questions.map(({ key }) => key).join(''));
