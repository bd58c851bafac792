import type { RayJobSpec } from '../../../schemas/generated/ray.ts';
import { LABEL } from '../../../workload/labels.ts';
import { selectsCluster } from '../../../workload/workload.ts';
import { type Placed, type Problems, podPath, reporter, type Subject } from '../subject.ts';
import { embeddedYamlProblems } from './embedded-yaml.ts';

const SHUT_DOWN = 'set that, or remove it';

function* selectorProblems({ spec, path }: Placed<RayJobSpec>, { since }: Subject): Problems {
  const problem = reporter('job-spec', path);
  if (!spec.clusterSelector?.[LABEL.cluster])
    yield problem('clusterSelector', `must name a cluster under ${LABEL.cluster}`, 'add that');
  if (spec.suspend && since('1.1')) yield problem('suspend', 'cannot be used with clusterSelector');
  if (spec.submissionMode === 'SidecarMode' && since('1.5'))
    yield problem('submissionMode', 'SidecarMode cannot be used with clusterSelector');
  if ((spec.backoffLimit ?? 0) > 0 && since('1.6'))
    yield problem('backoffLimit', 'retries cannot be used with clusterSelector');
}

function* sidecarProblems({ spec, path }: Placed<RayJobSpec>, { cluster }: Subject): Problems {
  for (const field of ['submitterPodTemplate', 'submitterConfig'] as const) {
    if (spec[field]) yield reporter('job-spec', path)(field, 'cannot be used in SidecarMode');
  }
  if (cluster && (cluster.head.spec.template.spec?.restartPolicy || 'Never') !== 'Never')
    yield reporter('job-spec', podPath(cluster.head))('restartPolicy', 'must be Never, or unset, in SidecarMode');
}

export function* jobProblems(job: Placed<RayJobSpec>, subject: Subject): Problems {
  const { spec, path } = job;
  const { since } = subject;
  const {
    shutdownAfterJobFinishes: shutsDown,
    ttlSecondsAfterFinished: ttl = 0,
    backoffLimit = 0,
    submissionMode,
  } = spec;
  const problem = reporter('job-spec', path);
  yield* embeddedYamlProblems(spec.runtimeEnvYAML, [...path, 'runtimeEnvYAML']);
  if (selectsCluster(spec)) yield* selectorProblems(job, subject);
  else if (!spec.rayClusterSpec) yield problem([], 'needs rayClusterSpec or clusterSelector', 'add one');
  if (!since('1.1')) {
    if (spec.runtimeEnv && spec.runtimeEnvYAML) yield problem('runtimeEnv', 'cannot be set beside runtimeEnvYAML');
    return;
  }
  if (spec.suspend && !shutsDown) yield problem('suspend', 'needs shutdownAfterJobFinishes: true', SHUT_DOWN);
  if ((spec.activeDeadlineSeconds ?? 1) <= 0) yield problem('activeDeadlineSeconds', 'must be positive');
  if (backoffLimit < 0 && since('1.2')) yield problem('backoffLimit', 'must not be negative');
  if (!since('1.4')) return;
  if (ttl < 0) yield problem('ttlSecondsAfterFinished', 'must not be negative');
  if (ttl > 0 && !shutsDown)
    yield problem('ttlSecondsAfterFinished', 'needs shutdownAfterJobFinishes: true', SHUT_DOWN);
  if (backoffLimit > 0 && submissionMode === 'InteractiveMode')
    yield problem('backoffLimit', 'retries cannot be used in InteractiveMode');
  if (submissionMode === 'SidecarMode' && since('1.5')) yield* sidecarProblems(job, subject);
}
