import type { Commands } from './command.ts';

export const CLUSTER: Commands = {};
