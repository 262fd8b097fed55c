import { compareTasks } from '../compare/tasks.ts';
import { corpusTasks } from '../corpus/corpus-tasks.ts';
import { importWordnet, previewPlan, readData } from '../corpus/data-tasks.ts';
import { evaluateTasks } from '../evaluate/tasks.ts';
import { exportTasks } from '../exports/tasks.ts';
import { keep } from '../keeping/tasks.ts';
import { estimateFurther, train } from '../training/tasks.ts';
import { serveTask } from './serve-task.ts';

const tasks = {
  readData,
  previewPlan,
  importWordnet,
  train,
  estimateFurther,
  keep,
  ...corpusTasks,
  ...compareTasks,
  ...evaluateTasks,
  ...exportTasks,
};

export type Tasks = typeof tasks;

serveTask(tasks);
