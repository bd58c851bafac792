import type { Commands } from './command.ts';

export const HEALTH: Commands = {};
