import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { merge, platform } from '../fixtures.ts';
import { API_SERVER, startApiServer } from '../rig/api-server.ts';
import { cli, render } from '../rig/cli.ts';
import { controllerToken, HOME, spawnController, startController } from '../rig/controller.ts';
import { gatewayCrds, installCrds, rayCrds } from '../rig/crds.ts';
import { startFaultProxy } from '../rig/fault-proxy.ts';
import { NODE } from '../rig/kuberay.ts';
import { eventually } from '../rig/processes.ts';
import { lacks } from '../rig/programs.ts';

export const lacksServers = lacks(...API_SERVER, 'kube-controller-manager', 'openssl');

export const ROUTES = 'routes';
export const GATEWAY_API = 'gateway.networking.k8s.io';
export const central = (change = {}) =>
  merge(
    platform({
      ingress: { kind: 'HTTPRoute', gateway: { name: 'shared', namespace: 'gateways', routeNamespace: ROUTES } },
    }),
    change,
  );

/** A real API server for a file's tests, and the built controller behind a fault proxy, with the rights that we ship. */
export function useWorld({ crds = () => [...rayCrds(), ...gatewayCrds()] } = {}) {
  const controllers = [];
  let namespaces = 0;

  const world = {
    api: undefined,
    proxy: undefined,
    token: undefined,

    async namespace() {
      const name = `team-${++namespaces}`;
      await world.api.createNamespace(name);
      return name;
    },

    async start({ waits = true, ...options } = {}) {
      const controller = await (waits ? startController : spawnController)({
        url: world.proxy.url,
        token: world.token,
        ...options,
      });
      controllers.push(controller);
      return controller;
    },

    /** Renders and applies a workload as Argo CD would, leaving out the kinds in `without`. Returns the live objects. */
    async sync(namespace, workload, config, { without = [], set } = {}) {
      const { objects, status, stderr } = render(workload, { config, namespace, set });
      expect(status, stderr).toBe(0);
      const kept = objects.filter(({ kind }) => !without.includes(kind));
      const live = await Promise.all(kept.map((object) => world.api.apply(merge(object, { metadata: { namespace } }))));
      return Object.assign(live[0], { part: (kind) => live.findLast((object) => object.kind === kind) });
    },

    conditionOf: async (object, type) =>
      (await world.api.get(object)).status?.conditions?.find((condition) => condition.type === type),

    expectCondition: (object, type, status, reason, message = '') =>
      eventually(async () =>
        expect(await world.conditionOf(object, type)).toMatchObject({
          status,
          reason,
          message: expect.stringContaining(message),
        }),
      ),

    async expectNames(apiVersion, kind, namespace, names, isRelevant = () => true) {
      const namesNow = async () =>
        (await world.api.list(apiVersion, kind, namespace)).filter(isRelevant).map(({ metadata }) => metadata.name);
      await eventually(async () => expect((await namesNow()).sort()).toEqual(names.toSorted()));
    },

    expectRoutes: (namespace, names) =>
      world.expectNames(
        `${GATEWAY_API}/v1`,
        'HTTPRoute',
        ROUTES,
        names.map((name) => `${namespace}.${name}-dashboard`),
        ({ metadata }) => metadata.name.startsWith(`${namespace}.`),
      ),

    route: (namespace, name) => ({
      apiVersion: `${GATEWAY_API}/v1`,
      kind: 'HTTPRoute',
      metadata: { namespace: ROUTES, name: `${namespace}.${name}-dashboard` },
    }),

    grantedServices: async (namespace) =>
      (await world.api.list(`${GATEWAY_API}/v1beta1`, 'ReferenceGrant', namespace)).map(({ spec }) =>
        spec.to.map(({ name }) => name),
      ),

    events: async (namespace) =>
      (await world.api.list('v1', 'Event', namespace)).filter(({ source }) => source.component === 'argocd-ray'),

    /** Waits until a controller with a short revisit interval has made `passes` more passes. */
    async passes(controller, passes = 20) {
      const count = () => controller.metric('argocd_ray_reconcile_duration_seconds_count');
      for (const goal = (await count()) + passes; (await count()) < goal; ) await sleep(50);
    },

    /** Spares a test the wait for a killed leader's Lease to expire. */
    dropLease: () => world.api.call('DELETE', `/apis/coordination.k8s.io/v1/namespaces/${HOME}/leases`),

    cli: (...args) => cli(args, { env: { KUBECONFIG: world.api.kubeconfig } }),
  };

  beforeAll(async () => {
    world.api = await startApiServer();
    await installCrds(world.api, crds());
    world.api.startControllerManager();
    await Promise.all([world.api.apply(NODE), world.api.createNamespace(ROUTES)]);
    world.token = await controllerToken(world.api);
    world.proxy = await startFaultProxy(world.api);
  });

  afterEach(async () => {
    Object.assign(world.proxy, { intercept: undefined, afterReply: undefined });
    await Promise.all(controllers.splice(0).map((controller) => controller.stop()));
    await world.dropLease();
    const requests = world.proxy.requests.splice(0);
    // Whatever a test did: only the status of a Ray object is ever written, and no Secret or Endpoints is read.
    expect(
      requests.filter(
        ({ method, path }) => method !== 'GET' && path.startsWith('/apis/ray.io/') && !path.endsWith('/status'),
      ),
    ).toEqual([]);
    expect(requests.filter(({ path }) => /\/(secrets|endpoints)(\/|$)/.test(path))).toEqual([]);
  });

  afterAll(async () => {
    world.proxy?.stop();
    await world.api?.stop();
  });
  return world;
}
