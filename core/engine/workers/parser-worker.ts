// A bundle of its own, so that no other part of the engine has the means to start a program.
import { parserTasks } from '../texts/tasks.ts';
import { serveTask } from './serve-task.ts';

export type ParserTasks = typeof parserTasks;

serveTask(parserTasks);
