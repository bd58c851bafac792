import { matchesGlob } from '../../workload/glob.ts';
import { type KubeObject, listAt, type Path, textAt } from '../../workload/kube.ts';
import { RAY_GROUP, RAY_KINDS } from '../../workload/workload.ts';
import type { Problem } from '../findings.ts';
import { isApplication, isApplicationSet, templatePathOf } from './application.ts';

const BY_INDEX = /workerGroupSpecs(\/|"?\]?\??\.?\[\s*)\d/;

const coversRay = (rule: unknown): boolean =>
  matchesGlob(textAt(rule, 'group') ?? '', RAY_GROUP) &&
  RAY_KINDS.some((kind) => matchesGlob(textAt(rule, 'kind') ?? '', kind));

/** What is wrong with an Application, or with an ApplicationSet's template. Any other object has no such problems. */
export function* applicationProblems(object: KubeObject): Generator<Problem> {
  if (!isApplication(object) && !isApplicationSet(object)) return;
  const spec: Path = [...templatePathOf(object), 'spec'];
  const respects = listAt(object, ...spec, 'syncPolicy', 'syncOptions').includes('RespectIgnoreDifferences=true');
  for (const [index, rule] of listAt(object, ...spec, 'ignoreDifferences').entries()) {
    for (const field of coversRay(rule) ? ['jsonPointers', 'jqPathExpressions'] : []) {
      for (const [position, expression] of listAt(rule, field).entries()) {
        if (typeof expression !== 'string' || !expression.includes('workerGroupSpecs')) continue;
        const path = [...spec, 'ignoreDifferences', index, field, position];
        if (respects)
          yield {
            rule: 'worker-edits-discarded',
            path,
            message: 'with RespectIgnoreDifferences, Argo CD discards every edit to the worker groups',
          };
        if (BY_INDEX.test(expression))
          yield {
            rule: 'ignore-by-index',
            path,
            message: 'picks a worker group by its position, which breaks when a group is added',
          };
      }
    }
  }
}
