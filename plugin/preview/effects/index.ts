// The effects table: for each kind, the rows in the order in which they are tried.
import type { KubeObject } from '../../../workload/kube.ts';
import { count } from '../../../workload/text.ts';
import type { RayKind, Workload } from '../../../workload/workload.ts';
import { isTransient } from '../../transform/plan.ts';
import { syncOptionsOf } from '../../transform/sync-annotations.ts';
import { clusterAt, isSuspended } from '../capacity.ts';
import type { Effect } from '../report.ts';
import type { Edit } from './edit.ts';
import { RAY_CLUSTER } from './ray-cluster.ts';
import { RAY_CRON_JOB, RAY_JOB } from './ray-job.ts';
import { RAY_SERVICE } from './ray-service.ts';
import { about, type EffectRule } from './rule.ts';

const hasOptions = (object: KubeObject, ...options: string[]): boolean =>
  options.every((option) => syncOptionsOf(object.metadata.annotations).includes(option));

/** Argo CD makes these anew, so KubeRay never sees an edit. */
const RECREATED: readonly EffectRule[] = [
  {
    id: 'argocd-hook',
    code: 'restarts-pods',
    isFinal: true,
    explain: ({ after }) =>
      isTransient(after) && 'It is a hook: Argo CD makes it anew at each sync, and it runs again.',
  },
  {
    id: 'argocd-force-replace',
    code: 'restarts-pods',
    isFinal: true,
    explain: ({ after }) =>
      hasOptions(after, 'Replace=true', 'Force=true') &&
      'With Replace=true and Force=true, Argo CD deletes it with all its pods, and makes it again.',
  },
];

export const EFFECT_RULES: Readonly<Record<RayKind, readonly EffectRule[]>> = {
  RayCluster: [...RECREATED, ...RAY_CLUSTER],
  RayService: [...RECREATED, ...RAY_SERVICE],
  RayJob: [...RECREATED, ...RAY_JOB],
  RayCronJob: RAY_CRON_JOB,
};

/** For an edit that changes at least one field. */
export function effectsOfEdit(edit: Edit): Effect[] {
  const effects: Effect[] = [];
  for (const { id, code, explain, isFinal } of EFFECT_RULES[edit.kind]) {
    const messages = [explain(edit)].flat().filter((message) => message !== false);
    effects.push(...messages.map((message) => ({ code, message, rule: id })));
    if (isFinal && messages.length > 0) break;
  }
  if (effects.length > 0) return effects;
  const message =
    about(edit.spec, (fields) => `The change to ${fields} touches no pod.`) ||
    'The spec is the same, so no pod is touched.';
  return [{ code: 'no-effect', message, rule: 'untouched' }];
}

export function effectsOfAdding(workload: Workload | undefined): Effect[] {
  if (!workload?.cluster || isSuspended(workload)) return [];
  return [
    {
      code: 'scales',
      message: `A new cluster starts, with ${count(clusterAt(workload.cluster, 'desired').pods, 'pod')}.`,
      rule: 'added',
    },
  ];
}

export function effectsOfRemoving(object: KubeObject): Effect[] {
  if (hasOptions(object, 'Prune=false'))
    return [
      {
        code: 'no-effect',
        message: 'It has Prune=false, so it keeps running and the app stays OutOfSync.',
        rule: 'removed-kept',
      },
    ];
  if (isTransient(object))
    return [{ code: 'no-effect', message: 'It is a hook, and no longer runs.', rule: 'removed-hook' }];
  const when = hasOptions(object, 'Prune=confirm') ? 'Once pruning is confirmed' : 'When the app is pruned';
  return [{ code: 'deletes-workload', message: `${when}, it is deleted with all its pods.`, rule: 'removed' }];
}
