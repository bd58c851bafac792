import type { WorkerGroupSpec } from '../../../schemas/generated/ray.ts';
import { type Group, rayContainer } from '../../../workload/workload.ts';
import { type Cluster, type Placed, type Problems, podPath, reporter, type Subject } from '../subject.ts';

const RESOURCE_PARAMETERS = ['num-cpus', 'num-gpus', 'memory', 'resources'];
const LABEL_WORD = /^[A-Za-z0-9]([\w.-]{0,61}[A-Za-z0-9])?$/;
const DOMAIN = /^[a-z0-9]([a-z0-9-]*[a-z0-9])?(\.[a-z0-9]([a-z0-9-]*[a-z0-9])?)*$/;

function isLabelKey(key: string): boolean {
  const slash = key.indexOf('/');
  return LABEL_WORD.test(key.slice(slash + 1)) && (slash < 0 || (slash <= 253 && DOMAIN.test(key.slice(0, slash))));
}

function* resourceAndLabelProblems({
  spec: { rayStartParams = {}, resources = {}, labels = {} },
  path,
}: Placed<Group>): Problems {
  for (const name of Object.keys(resources).length > 0 ? RESOURCE_PARAMETERS : []) {
    if (rayStartParams[name])
      yield reporter('group-resources', path)(['rayStartParams', name], "cannot be set beside the group's resources");
  }
  const problem = reporter('group-labels', path);
  if ('labels' in rayStartParams)
    yield problem(['rayStartParams', 'labels'], 'is not supported', "use the group's labels field");
  for (const [key, value] of Object.entries(labels)) {
    if (!isLabelKey(key)) yield problem(['labels', key], 'is not a valid label key');
    if (value && !LABEL_WORD.test(value))
      yield problem(
        ['labels', key],
        'must be at most 63 letters, digits, -, _ and ., with a letter or digit at each end',
      );
  }
}

/** The CRD fills in a limit that is left out, so none is ever missing. */
function* limitProblems({
  spec: { minReplicas = 0, maxReplicas = 2 ** 31 - 1 },
  path,
}: Placed<WorkerGroupSpec>): Problems {
  const problem = reporter('replica-limits', path);
  if (minReplicas < 0) yield problem('minReplicas', 'must not be negative');
  if (maxReplicas < 0) yield problem('maxReplicas', 'must not be negative');
  else if (minReplicas > maxReplicas)
    yield problem('minReplicas', `is ${minReplicas}, more than maxReplicas (${maxReplicas})`);
}

export function* groupProblems({ groups, workers }: Cluster, { since }: Subject): Problems {
  for (const group of groups) {
    if (!rayContainer(group.spec))
      yield reporter('no-container', podPath(group))('containers', 'must hold at least one container');
    if (since('1.5')) yield* resourceAndLabelProblems(group);
  }
  const names = new Set<string>();
  for (const worker of workers) {
    const { groupName } = worker.spec;
    if (names.has(groupName))
      yield reporter('duplicate-group', worker.path)('groupName', `an earlier group is also named ${groupName}`);
    names.add(groupName);
    for (const problem of limitProblems(worker)) yield since('1.6') ? problem : { ...problem, severity: 'warning' };
  }
}
