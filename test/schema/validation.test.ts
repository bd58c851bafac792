import { describe, expect, it } from 'vitest';
import { group, rayCluster, rayCronJob, rayJob, rayService, template } from '../fixtures.ts';
import { render } from '../rig/cli.ts';

const head = (container, pod) => ({ headGroupSpec: { template: template(container, pod) } });

const MISSPELT = `apiVersion: ray.io/v1
kind: RayCluster
metadata: {name: demo}
spec:
  headGroupSpec:
    template:
      spec:
        containers:
        - name: ray
          resorces: {}
  workerGroupSpec: []
`;

describe('validation', () => {
  it('reports every misspelt field in the order of the file, with its line and the nearest real name', () => {
    expect(render(MISSPELT)).toMatchObject({
      status: 1,
      stdout: '',
      stderr:
        '<stdin>:10:11: RayCluster/demo: spec.headGroupSpec.template.spec.containers[0].resorces: unknown field; did you mean resources?\n' +
        '<stdin>:11:3: RayCluster/demo: spec.workerGroupSpec: unknown field; did you mean workerGroupSpecs?\n',
    });
  });

  it("keeps a fork's fields, with a warning, under validation.unknownFields: warn", () => {
    const result = render(MISSPELT, { set: { 'validation.unknownFields': 'warn' } });
    expect(result.get('RayCluster').spec.workerGroupSpec).toEqual([]);
    expect(result.stderr).toContain('warning: RayCluster/demo: spec.workerGroupSpec: unknown field');
  });

  it.each([
    [
      'a number for a string',
      rayCluster('a', { headGroupSpec: { rayStartParams: { 'num-cpus': 0 } } }),
      'num-cpus: must be a string, not a number; put it in quotes',
    ],
    [
      'a string for a number',
      rayCluster('a', { workerGroupSpecs: [group('g', { replicas: '1' })] }),
      'replicas: must be a whole number, not a string; remove the quotes',
    ],
    [
      'a fractional quantity',
      rayCluster('a', head({ resources: { limits: { cpu: 0.5 } } })),
      'cpu: must be a whole number or a string, not a fraction',
    ],
    [
      'a malformed quantity',
      rayCluster('a', head({ resources: { limits: { memory: '2GB' } } })),
      'memory: must be a quantity',
    ],
    [
      'an integer past 32 bits',
      rayCluster('a', { workerGroupSpecs: [group('g', { maxReplicas: 2 ** 31 })] }),
      'maxReplicas: does not fit an int32',
    ],
    [
      'a wrong enum',
      rayCluster('a', { upgradeStrategy: { type: 'recreate' } }),
      'must be Recreate or None; did you mean Recreate?',
    ],
    [
      'a missing field',
      rayCluster('a', { workerGroupSpecs: [group('g', { template: undefined })] }),
      'workerGroupSpecs[0].template: is required',
    ],
    [
      'a repeated variable',
      rayCluster('a', head({ env: [{ name: 'A' }, { name: 'A' }] })),
      'env[1]: has the same name as an earlier item',
    ],
    ['a null list item', rayCluster('a', head({ args: [null] })), 'args[0]: must be a string, not null'],
    [
      'a label that is no string',
      rayCluster('a', {}, { labels: { gpu: true } }),
      'metadata.labels.gpu: must be a string',
    ],
    ['a missing name', rayCluster('a', {}, { name: undefined }), 'metadata.name: is required'],
    [
      "a RayService's cluster",
      rayService('a', { rayVerison: '2' }),
      'spec.rayClusterConfig.rayVerison: unknown field; did you mean rayVersion?',
    ],
    [
      "a RayJob's submitter",
      rayJob('a', {}, {}, { submitterPodTemplate: template({ imgae: 'x' }) }),
      'did you mean image?',
    ],
    ['a RayCronJob', rayCronJob('a', { timezone: 'UTC' }), 'did you mean timeZone?'],
    ['a version that KubeRay does not serve', { ...rayCluster(), apiVersion: 'ray.io/v2' }, 'use ray.io/v1'],
  ])('refuses %s', (_, object, message) => {
    expect(render(object)).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining(message) });
  });

  it('never repeats a value, which may be secret', () => {
    const { stderr } = render(rayCluster('a', head({ env: [{ name: 'PASSWORD', value: 31415926 }] })));
    expect(stderr).toContain('value: must be a string');
    expect(stderr).not.toContain('31415926');
  });

  it('drops null fields under spec, as the API server would', () => {
    const result = render(
      rayCluster('a', { autoscalerOptions: null, headGroupSpec: { rayStartParams: { port: null } } }),
    );
    expect(result.get('RayCluster').spec).toEqual(rayCluster().spec);
  });

  it('leaves a RayCluster of another API group alone', () => {
    const other = {
      apiVersion: 'example.com/v1',
      kind: 'RayCluster',
      metadata: { name: 'a' },
      spec: { anything: null },
    };
    expect(render(other)).toMatchObject({ status: 0, stderr: '', objects: [other] });
  });

  it('warns of a kind that is nearly one of Ray', () => {
    expect(render({ ...rayCluster(), kind: 'Raycluster' }).stderr).toContain('did you mean RayCluster?');
  });
});
