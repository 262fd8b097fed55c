import { compareTasks } from '../compare/tasks.ts';
import { contrastTasks } from '../contrast/tasks.ts';
import { corpusTasks } from '../corpus/corpus-tasks.ts';
import { importWordnet, previewPlan, readData } from '../corpus/data-tasks.ts';
import { evaluateTasks } from '../evaluate/tasks.ts';
import { exportTasks } from '../exports/tasks.ts';
import type { Stores } from '../library/stores.ts';
import { estimateFurther, train } from '../training/tasks.ts';
import { serveTask } from './serve-task.ts';

const tasks = {
  readData,
  previewPlan,
  importWordnet,
  train,
  estimateFurther,
  keepShares: ({ library }: Stores, run: string) => library.keepShares(run),
  ...corpusTasks,
  ...compareTasks,
  ...contrastTasks,
  ...evaluateTasks,
  ...exportTasks,
};

export type Tasks = typeof tasks;

serveTask(tasks);
