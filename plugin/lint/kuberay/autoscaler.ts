import type { WorkerGroupSpec } from '../../../schemas/generated/ray.ts';
import { envVar } from '../../../workload/workload.ts';
import {
  type Cluster,
  type Placed,
  type Problems,
  podPath,
  rayContainerOf,
  reporter,
  type Subject,
  variablePath,
} from '../subject.ts';
import { hasRay, managedProblems, needsGate } from './shared.ts';

const V2_VARIABLE = 'RAY_enable_autoscaler_v2';
const USE_V2 = 'set autoscalerOptions.version: v2, or remove it';

const variableAsksForV2 = ({ head }: Cluster): boolean =>
  ['1', 'true'].includes(envVar(rayContainerOf(head).spec, V2_VARIABLE)?.value ?? '');

function* workerProblems({ spec, path }: Placed<WorkerGroupSpec>, cluster: Cluster, { since }: Subject): Problems {
  const { enableInTreeAutoscaling, autoscalerOptions, rayVersion } = cluster.spec;
  const problem = reporter('autoscaler', path);
  const isV2 = (): boolean => autoscalerOptions?.version === 'v2' || variableAsksForV2(cluster);
  if (spec.suspend && enableInTreeAutoscaling)
    yield problem('suspend', 'a group cannot be suspended while the autoscaler is on');
  else if (spec.suspend && !since('1.6')) yield needsGate([...path, 'suspend'], 'RayJobDeletionPolicy');
  if (spec.idleTimeoutSeconds !== undefined && since('1.6')) {
    if (spec.idleTimeoutSeconds < 0) yield problem('idleTimeoutSeconds', 'must not be negative');
    if (!isV2()) yield problem('idleTimeoutSeconds', 'needs autoscaler v2', USE_V2);
  }
  if (spec.priority && since('1.7')) {
    if (!hasRay(rayVersion, 56))
      yield problem('priority', 'needs a rayVersion of 2.56.0 or later', 'upgrade Ray, or remove it');
    if (!isV2()) yield problem('priority', 'needs autoscaler v2', USE_V2);
  }
}

function* versionProblems(cluster: Cluster, { since }: Subject): Problems {
  const { enableInTreeAutoscaling, autoscalerOptions: { version } = {} } = cluster.spec;
  const problem = reporter('autoscaler', []);
  const variable = variablePath(rayContainerOf(cluster.head), V2_VARIABLE);
  if (!enableInTreeAutoscaling) {
    if (variable && since('1.5') && variableAsksForV2(cluster))
      yield problem(variable, `${V2_VARIABLE} needs the autoscaler`, 'set enableInTreeAutoscaling: true, or remove it');
    return;
  }
  if (variable && version) yield problem(variable, `${V2_VARIABLE} cannot be set beside autoscalerOptions.version`);
  for (const group of version === 'v2' ? cluster.groups : []) {
    if ((group.spec.template.spec?.restartPolicy || 'Never') !== 'Never')
      yield problem([...podPath(group), 'restartPolicy'], 'must be Never, or unset, with autoscaler v2');
  }
}

export function* autoscalerProblems(cluster: Cluster, subject: Subject): Problems {
  const { since } = subject;
  for (const worker of cluster.workers) yield* workerProblems(worker, cluster, subject);
  if (since('1.4')) yield* versionProblems(cluster, subject);
  const spec = cluster.spec.autoscalerOptions;
  if (!spec) return;
  const path = [...cluster.path, 'autoscalerOptions'];
  if (since('1.6') && (spec.idleTimeoutSeconds ?? 0) < 0)
    yield reporter('autoscaler', path)('idleTimeoutSeconds', 'must not be negative');
  if (since('1.7'))
    yield* managedProblems(
      { spec, path },
      { option: 'the autoscaler', variables: ['KUBERAY_GEN_AUTOSCALER_START_CMD'] },
    );
}
