import type { Commands } from './command.ts';

export const PREVIEW: Commands = {};
