import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { configMap, rayCluster } from '../fixtures.ts';
import { cli, withObjects } from '../rig/cli.ts';
import { folder } from '../rig/files.ts';
import { lacks } from '../rig/programs.ts';
import { chart, contentsOf, failure, generate, HELMS, under, valuesOf } from './apps.ts';

const repository = (files = {}, fields = {}) => folder({ ...under('app', chart('demo', fields)), ...files });
const LOCAL = { dependencies: [{ name: 'common', version: '1.0.0', repository: 'file://../common' }] };

describe.skipIf(lacks(...HELMS)).each(HELMS)('%s', (helm) => {
  const run = (root, settings) => generate(root, settings, { helm });

  it('tells the chart about the Application and its cluster', () => {
    expect(run(repository()).get('ConfigMap').data).toMatchObject({
      release: 'ml/demo',
      kubernetes: 'v1.33.2',
      hasRay: 'true',
    });
  });

  it('lets settings say otherwise', () => {
    const settings = {
      'helm.releaseName': 'other',
      'helm.namespace': 'there',
      'helm.kubeVersion': '1.30.1',
      'helm.apiVersions': ['example.com/v1'],
    };
    expect(run(repository(), settings).get('ConfigMap').data).toMatchObject({
      release: 'there/other',
      kubernetes: 'v1.30.1',
      hasRay: 'false',
    });
  });

  it('layers value files, inline values and single values', () => {
    const root = repository({
      'app/values.yaml': { a: 0, b: 0, c: 0, d: 0, e: 0 },
      'app/one, "first".yaml': { b: 1, c: 1, d: 1, e: 1 },
      'shared/ml.yaml': { c: 2, d: 2, e: 2 },
      'shared/a,b.py': 'print()\n',
    });
    const result = run(root, {
      'helm.valueFiles': ['one, "first".yaml', '/shared/$ARGOCD_APP_NAMESPACE.yaml'],
      'helm.values': 'd: 3\ne: 3',
      'helm.set': { e: '4', list: '{x,y}', text: 'x,y=z', 'dotted\\.key': '--debug' },
      'helm.setString': { number: '5', revision: '$ARGOCD_APP_REVISION_SHORT $$5 $PATH.' },
      'helm.setFile': { script: '../shared/a,b.py' },
    });
    expect(valuesOf(result)).toEqual({
      ...{ a: 0, b: 1, c: 2, d: 3, e: 4, list: ['x', 'y'], text: 'x,y=z', 'dotted.key': '--debug' },
      ...{ number: '5', revision: 'abcdef0 $5 .', script: 'print()\n' },
    });
  });

  it('includes CRDs and tests, and checks the schema, unless told not to', () => {
    const root = repository({
      'app/crds/crd.yaml': configMap('crd'),
      'app/templates/test.yaml': {
        ...configMap(),
        metadata: { name: 'test', annotations: { 'helm.sh/hook': 'test' } },
      },
      'app/values.schema.json': { properties: { size: { type: 'integer' } } },
    });
    const wrong = { 'helm.set.size': 'large' };
    expect(run(root).names).toEqual(['ConfigMap/crd', 'ConfigMap/demo', 'ConfigMap/test']);
    expect(failure(run(root, wrong))).toContain("values don't meet the specifications");
    const skips = { 'helm.skipCrds': true, 'helm.skipTests': true, 'helm.skipSchemaValidation': true };
    expect(run(root, { ...wrong, ...skips }).names).toEqual(['ConfigMap/demo']);
  });

  it('builds a local dependency, links and all, and leaves the checkout alone', () => {
    const root = repository({ ...under('common', chart('common')), 'shared/linked.yaml': configMap('linked') }, LOCAL);
    symlinkSync('../../shared/linked.yaml', join(root, 'app/templates/linked.yaml'));
    const before = contentsOf(root);
    expect(run(root).names.sort()).toEqual(['ConfigMap/common', 'ConfigMap/demo', 'ConfigMap/linked']);
    expect(contentsOf(root)).toEqual(before);
  });

  it("fails with Helm's own words", () => {
    const root = repository({ 'app/templates/bad.yaml': '{{ required "give me a size" .Values.size }}' });
    expect(failure(run(root))).toMatch(/^app\/Chart.yaml: helm template failed: Error: .*bad.yaml:1:3.*give me a size/);
  });

  it('names the template that a finding is in', () => {
    const root = repository({ 'app/templates/ray.yaml': rayCluster('demo', { suspend: 'maybe' }) });
    expect(failure(run(root))).toMatch(/^app\/templates\/ray.yaml: RayCluster\/demo: spec.suspend: /);
  });
});

describe.skipIf(lacks('helm'))('value files', () => {
  const root = repository({
    'app/env/a.yaml': { a: 1, last: 'a' },
    'app/env/b.yaml': { b: 1, last: 'b' },
    'app/env/deep/c.yaml': { c: 1, last: 'c' },
  });

  it.each([
    [['env/*.yaml'], { a: 1, b: 1, last: 'b' }],
    [['env/**/*.yaml'], { a: 1, b: 1, c: 1, last: 'c' }],
    [['env/*.yaml', 'env/a.yaml'], { a: 1, b: 1, last: 'a' }],
  ])('expands %j', (files, values) => {
    expect(valuesOf(generate(root, { 'helm.valueFiles': files }))).toEqual(values);
  });

  it.each(['missing.yaml', 'missing/*.yaml'])('misses %s, unless told not to', (name) => {
    const settings = { 'helm.valueFiles': [name] };
    expect(failure(generate(root, settings))).toContain(`helm.valueFiles: ${name} names no file in app`);
    expect(valuesOf(generate(root, { ...settings, 'helm.ignoreMissingValueFiles': true }))).toEqual({});
  });

  it("explains that another source's files are out of reach", () => {
    const settings = { 'helm.valueFiles': ['$values/a.yaml'], 'helm.ignoreMissingValueFiles': true };
    expect(failure(generate(root, settings))).toContain('is in another source');
  });
});

describe.skipIf(lacks('helm'))("the repository's boundary", () => {
  function beside(fields, files = {}) {
    const outer = folder({
      ...under('repo/app', chart('demo', fields)),
      ...under('common', chart('common')),
      'outside.yaml': { a: 1 },
      ...files,
    });
    return join(outer, 'repo');
  }

  it.each([
    [{ 'helm.valueFiles': ['../../outside.yaml'] }, 'leads out of the repository'],
    [{ 'helm.valueFiles': ['/../*.yaml'] }, 'leads out of the repository'],
    [{ 'helm.valueFiles': ['../link.yaml'] }, 'leads out of the repository'],
    [{ 'helm.valueFiles': ['../l*.yaml'] }, 'leads out of the repository'],
    [{ 'helm.valueFiles': ['file://../../outside.yaml'] }, 'is a URL that is not allowed'],
    [{ 'helm.setFile.a': '../../outside.yaml' }, 'leads out of the repository'],
    [{ 'helm.setFile': { 'a=../../outside.yaml,b': 'values.yaml' } }, 'a Helm path'],
    [{ 'helm.releaseName': '--debug' }, 'a Kubernetes name'],
  ])('refuses %j', (settings, words) => {
    const root = beside();
    symlinkSync('../outside.yaml', join(root, 'link.yaml'));
    expect(failure(generate(root, settings))).toContain(words);
  });

  it('refuses a link out of a chart, even by way of a linked folder', () => {
    const root = beside({}, { 'repo/files/a.txt': '' });
    symlinkSync('../files', join(root, 'app/files'));
    symlinkSync('../../outside.yaml', join(root, 'files/b.txt'));
    expect(failure(generate(root))).toContain('files/b.txt: leads out of the repository');
  });

  it.each(['repository', 'Repository'])('refuses a dependency whose %s is outside', (key) => {
    const root = beside({ dependencies: [{ name: 'common', version: '1.0.0', [key]: 'file://../../common' }] });
    expect(failure(generate(root))).toMatch(/^app\/Chart.yaml:1:\d+: ..\/..\/common leads out of the repository/);
  });
});

describe.skipIf(lacks('helm'))('the command line', () => {
  it('takes the release and its values from flags and argocd-ray.yaml, outside a checkout too', () => {
    const root = repository(
      { ...under('common', chart('common')), 'app/argocd-ray.yaml': { helm: { set: { size: 2 } } } },
      LOCAL,
    );
    const result = withObjects(
      cli(['render', join(root, 'app'), '-o', 'json', '-n', 'ml', '--app-name', 'mine', '--set', 'helm.set.a.b=c']),
    );
    expect(result.get('ConfigMap', 'demo').data.release).toBe('ml/mine');
    expect(valuesOf(result, 'demo')).toMatchObject({ size: 2, a: { b: 'c' } });
  });
});
