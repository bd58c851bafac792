import { requestFromEnvironment } from '../cli/app-request.ts';
import type { Arguments } from '../cli/arguments.ts';
import { printRender } from './render.ts';

export const run = (args: Arguments): number => printRender(requestFromEnvironment(args), 'argocd');
