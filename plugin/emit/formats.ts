import type { KubeObject } from '../../workload/kube.ts';
import { toJson } from './json.ts';
import { toYaml } from './yaml.ts';

export const FORMATS = {
  yaml: (object: KubeObject): string => `---\n${toYaml(object)}`,
  json: (object: KubeObject): string => `${toJson(object)}\n`,
  /** JSON is the quickest to print, and every Argo CD release splits it correctly when each object follows a ---. */
  argocd: (object: KubeObject): string => `---\n${toJson(object)}\n`,
} as const;

export type Format = keyof typeof FORMATS;
