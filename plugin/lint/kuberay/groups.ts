import type { WorkerGroupSpec } from '../../../schemas/generated/ray.ts';
import { type Group, rayContainer } from '../../../workload/workload.ts';
import { labelProblems } from '../../validate/metadata.ts';
import { type Cluster, type Placed, type Problems, podPath, reporter, type Subject } from '../subject.ts';

const RESOURCE_PARAMETERS = ['num-cpus', 'num-gpus', 'memory', 'resources'];

function* resourceAndLabelProblems({
  spec: { rayStartParams = {}, resources = {}, labels },
  path,
}: Placed<Group>): Problems {
  for (const name of Object.keys(resources).length > 0 ? RESOURCE_PARAMETERS : []) {
    if (rayStartParams[name])
      yield reporter('group-resources', path)(['rayStartParams', name], "cannot be set beside the group's resources");
  }
  if ('labels' in rayStartParams)
    yield reporter('group-labels', path)(
      ['rayStartParams', 'labels'],
      'is not supported',
      "use the group's labels field",
    );
  yield* labelProblems('group-labels', [...path, 'labels'], labels);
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
