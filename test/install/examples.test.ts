import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { merge } from '../fixtures.ts';
import { API_SERVER, startApiServer } from '../rig/api-server.ts';
import { cli, withObjects } from '../rig/cli.ts';
import { argoCrds, gatewayCrds, installCrds, rayCrds } from '../rig/crds.ts';
import { lacks } from '../rig/programs.ts';
import { EXAMPLES } from './examples.ts';

function generate(name) {
  const { cwd, env } = EXAMPLES.find((example) => example.name === name);
  return withObjects(cli(['generate'], { cwd, env }));
}

describe.skipIf(lacks(...API_SERVER))('each example', () => {
  let api;

  beforeAll(async () => {
    api = await startApiServer();
    await installCrds(api, [...rayCrds(), ...gatewayCrds(), ...argoCrds()]);
    const namespaces = new Set(['argocd', ...EXAMPLES.map(({ env }) => env.ARGOCD_APP_NAMESPACE)]);
    for (const namespace of namespaces) await api.createNamespace(namespace);
  });
  afterAll(() => api?.stop());

  it.each(EXAMPLES)(
    '$name renders without a warning, and passes strict validation',
    async ({ name, application, env }) => {
      const { status, stderr, objects } = generate(name);
      expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
      const placed = objects.map((object) => merge(object, { metadata: { namespace: env.ARGOCD_APP_NAMESPACE } }));
      for (const object of [application, ...placed]) await api.apply(object, '&dryRun=All');
    },
  );
});

it('the autoscaled cluster leaves its worker count to the autoscaler', () => {
  const [group] = generate('autoscaled').get('RayCluster').spec.workerGroupSpecs;
  expect(group).toMatchObject({ minReplicas: 0, maxReplicas: 16 });
  expect(group).not.toHaveProperty('replicas');
});

it("the service's dashboard and model are both on the Gateway", () => {
  const routes = generate('service').all('HTTPRoute');
  expect(routes.map(({ spec }) => [spec.hostnames[0], spec.parentRefs[0].name]).sort()).toEqual([
    ['chat-serving.ray.example.com', 'shared'],
    ['chat.example.com', 'shared'],
  ]);
});

it('the job gets the dashboard that it asks for', () => {
  expect(generate('job').get('Ingress').spec.rules[0].host).toBe('fine-tune-1-ml.ray.example.com');
});
