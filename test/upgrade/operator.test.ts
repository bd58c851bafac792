import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { merge, rayCluster } from '../fixtures.ts';
import { lintEach } from '../lint/lint.ts';
import { cli, render, withObjects } from '../rig/cli.ts';
import { derivedRayCrds, openCrd } from '../rig/crds.ts';
import { folder } from '../rig/files.ts';
import { lacks, ROOT } from '../rig/programs.ts';
import { binding, OPTIONS, operator, role, rule, toLines, WAVE, waveOf, withAnnotations } from './install.ts';

const GUARDS = 'ServerSideApply=true,Prune=false,Delete=false';
const crd = (minor = 7, annotations = {}) => withAnnotations(derivedRayCrds(minor)[0], annotations);
const install = (objects, set) => render(toLines(objects), { set });
const crdIn = (result) => result.get('CustomResourceDefinition');

describe("Ray's CRDs", () => {
  it('sync before the operator, by server-side apply, and are never deleted', () => {
    const others = [operator('v1.7.0'), openCrd('example.com', 'RayCluster', 'v1')];
    const result = install([crd(), ...others]);
    expect(result.stderr).toBe('');
    expect(result.objects).toEqual([crd(7, { [WAVE]: '-1', [OPTIONS]: GUARDS }), ...others]);
    expect(render(result.stdout).stdout).toBe(result.stdout);
  });

  it("keep the user's other options", () => {
    const result = install([crd(7, { [OPTIONS]: 'Validate=false, Prune=confirm,ServerSideApply=false,Force=false' })]);
    expect(crdIn(result).metadata.annotations[OPTIONS]).toBe(`Validate=false,Force=false,${GUARDS}`);
  });

  it.each([
    [{}, { [WAVE]: '-5' }, -6],
    [{}, { 'helm.sh/hook-weight': '-2' }, -3],
    [{ [WAVE]: '-9' }, {}, -9],
    [{ [WAVE]: '3' }, { [WAVE]: '3' }, 2],
    [{ [WAVE]: 'first' }, { [WAVE]: 'last' }, -1],
    [null, null, -1],
  ])('with %o, beside an operator with %o, sync in wave %i', (own, operators, wave) => {
    expect(waveOf(crdIn(install([crd(7, own), withAnnotations(operator('v1.7.0'), operators)])))).toBe(wave);
  });

  it.each([
    { [OPTIONS]: 'Replace=true, Force=true' },
    { 'argocd.argoproj.io/hook': 'PreSync' },
    { 'helm.sh/hook': 'pre-install' },
  ])('are refused with %o', (annotations) => {
    expect(install([crd(7, annotations)])).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining('delete this CRD'),
    });
  });
});

describe('the operator', () => {
  it.each([{ 'argocd.argoproj.io/hook': 'PreSync' }, { 'helm.sh/hook': 'pre-upgrade' }])(
    'may not run before its CRDs, by %o',
    (annotations) => {
      const hook = withAnnotations(operator('v1.7.0'), annotations);
      expect(install([crd(), hook])).toMatchObject({
        status: 1,
        stdout: '',
        stderr: expect.stringContaining('before its CRDs'),
      });
      expect(install([hook]).status).toBe(0);
    },
  );

  const V = 'kuberay.version';
  it.each([
    [
      'newer than its CRDs',
      [crd(5), operator('v1.6.0')],
      {},
      1,
      'the operator is 1.6.0, but rayclusters.ray.io is from 1.5',
    ],
    [
      'beside CRDs from before 1.0',
      [openCrd('ray.io', 'RayJob', 'v1alpha1'), operator('v1.0.0')],
      {},
      1,
      'is from before 1.0',
    ],
    [
      'newer than kuberay.version',
      [operator('v1.6.0')],
      { [V]: '1.5' },
      1,
      'the operator is 1.6.0, but kuberay.version is 1.5',
    ],
    ['with a tag that is no release', [crd(), operator('nightly')], {}, 0, '[operator-unchecked]'],
    ['newer than any known CRDs', [crd(), operator('v1.8.0')], {}, 0, '[operator-unchecked]'],
    ['with CRDs behind kuberay.version', [crd(5), operator('v1.5.2')], { [V]: '1.6' }, 0, '[crds-behind]'],
    ['with CRDs behind the default, beside a workload', [crd(5), rayCluster()], {}, 0, '[crds-behind]'],
  ])('is reported %s', (_, objects, set, status, text) => {
    expect(install(objects, set)).toMatchObject({ status, stderr: expect.stringContaining(text) });
  });

  it.each([
    ['older than its CRDs', [crd(6), operator('v1.5.2')], {}],
    ['a patch ahead', [operator('v1.5.2')], { [V]: '1.5.0' }],
    ['alone, while kuberay.version is left at its default', [operator('v1.8.0')], {}],
    ['with its own CRDs, before kuberay.version is raised', [crd(6), operator('v1.6.2')], { [V]: '1.5' }],
  ])('passes %s', (_, objects, set) => {
    expect(install(objects, set)).toMatchObject({ status: 0, stderr: '' });
  });

  it('is reported when its role lacks the endpoints that its release reads', () => {
    const [endpoints, slices] = [rule('', 'endpoints'), rule('discovery.k8s.io', 'endpointslices')];
    const app = (tag, own, ...rest) => [
      operator(tag),
      role('ray', rule('ray.io', 'rayservices'), own),
      binding('ray'),
      ...rest,
    ];
    const found = lintEach([app('v1.6.0', endpoints)]).concat(lintEach([app('v1.5.2', slices)]));
    expect(found).toMatchObject([
      [
        {
          rule: 'operator-role',
          name: 'ray',
          message: expect.stringContaining('list and watch endpointslices.discovery.k8s.io'),
        },
      ],
      [{ rule: 'operator-role', message: expect.stringContaining('must list endpoints,') }],
    ]);
    for (const fine of [
      app('v1.6.0', slices),
      app('v1.5.2', endpoints),
      app('v1.0.0', slices),
      app('v1.7.0', rule('*', '*', ['*'])),
      app('v1.7.0', endpoints, role('extra', slices), binding('extra')),
      app('v1.7.0', endpoints, binding('from-elsewhere')),
    ])
      expect(lintEach([fine])).toEqual([[]]);
    expect(lintEach([app('v1.7.0', endpoints, role('unbound', slices))])[0]).toHaveLength(1);
  });
});

describe('the check after a sync', () => {
  const ON = { 'upgradeCheck.enabled': true };

  it.each([0, 1, 3, 7])('is a hook that KubeRay 1.%i accepts without a warning', (minor) => {
    const job = install([operator(`v1.${minor}.0`)], ON).get('RayJob');
    expect(job.metadata).toMatchObject({
      namespace: 'ray-system',
      annotations: { 'argocd.argoproj.io/hook': 'PostSync' },
    });
    expect(lintEach([job], { version: `1.${minor}` })).toEqual([[]]);
  });

  it('follows its settings, and is generated again by a second render', () => {
    const set = {
      ...ON,
      'upgradeCheck.namespace': 'ml',
      'upgradeCheck.image': 'mirror/ray:2.55.0',
      'upgradeCheck.timeoutSeconds': 60,
    };
    const first = install([operator('v1.7.0')], set);
    expect(first.get('RayJob')).toMatchObject({ metadata: { namespace: 'ml' }, spec: { activeDeadlineSeconds: 60 } });
    expect(first.stdout.split('mirror/ray:2.55.0')).toHaveLength(3);
    expect(render(first.stdout, { set }).stdout).toBe(first.stdout);
    expect(render(first.stdout).names).toEqual(['Deployment/kuberay-operator']);
  });

  it('is not added to an app without the operator', () => {
    expect(install([crd()], ON).all('RayJob')).toEqual([]);
  });
});

describe.skipIf(lacks('helm'))('the example', () => {
  it("orders a chart's CRDs, operator and check", () => {
    const { spec } = parse(readFileSync(join(ROOT, 'examples/kuberay-upgrade/application.yaml'), 'utf8'));
    const cwd = folder({
      'Chart.yaml': { apiVersion: 'v2', name: spec.source.chart, version: spec.source.targetRevision },
      'crds/clusters.yaml': crd(),
      'templates/operator.yaml': merge(operator('v{{ .Chart.Version }}'), {
        metadata: { namespace: '{{ .Release.Namespace }}' },
      }),
    });
    const env = {
      ARGOCD_APP_NAMESPACE: spec.destination.namespace,
      ARGOCD_APP_PARAMETERS: JSON.stringify(spec.source.plugin.parameters),
    };
    const { stderr, objects } = withObjects(cli(['generate'], { cwd, env }));
    expect(stderr).toBe('');
    expect(objects.map((object) => `${object.kind} ${waveOf(object)}`)).toEqual([
      'CustomResourceDefinition -1',
      'Deployment 0',
      'RayJob 0',
    ]);
  });
});
