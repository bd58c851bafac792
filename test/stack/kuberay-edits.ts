// Edits, each with the preview's verdict and with what the operator must be seen to do for that to be true.
import { group, rayCluster, rayJob, rayService, SERVE_CONFIG, template } from '../fixtures.ts';

const NEW_IMAGE = { template: template({ image: 'rayproject/ray:2.54.0-gpu' }) };
const RECREATE = { upgradeStrategy: { type: 'Recreate' } };
const AUTOSCALED = { enableInTreeAutoscaling: true };

const workers = (...groups) => ({ workerGroupSpecs: groups });
const sized = (replicas) => workers(group('cpu', { replicas, minReplicas: 0, maxReplicas: 5 }));
const hosts = (replicas, numOfHosts) => workers(group('cpu', { replicas, minReplicas: 0, maxReplicas: 5, numOfHosts }));
const newImage = workers(group('cpu', NEW_IMAGE));
const twoGroups = workers(group('cpu'), group('gpu'));
const tolerant = workers(group('cpu', { template: template({}, { tolerations: [{ operator: 'Exists' }] }) }));

export const cluster = (...changes) => rayCluster('demo', Object.assign({}, ...changes));
export const service = (change = {}, spec = {}) =>
  rayService('demo', change, {}, { rayClusterDeletionDelaySeconds: 0, ...spec });
export const job = (change = {}, spec = {}) =>
  rayJob('demo', change, {}, { submissionMode: 'HTTPMode', shutdownAfterJobFinishes: true, ...spec });

/** Counts of pods that went and came, of new RayClusters, and of Serve configs or jobs sent to a head. */
export const NOTHING = { deleted: 0, created: 0, clusters: 0, submissions: 0 };
const REPLACED = { deleted: 2, created: 2, clusters: 1, submissions: 1 };

export const EDITS = [
  ['RayCluster, a new image', cluster(), cluster(newImage), ['future-pods-only'], {}],
  [
    'RayCluster, a new image with Recreate',
    cluster(RECREATE),
    cluster(RECREATE, newImage),
    ['restarts-pods'],
    { deleted: 2, created: 2 },
  ],
  [
    'RayCluster, an appended group with Recreate',
    cluster(RECREATE),
    cluster(RECREATE, twoGroups),
    ['restarts-pods'],
    { deleted: 2, created: 3 },
  ],
  [
    'RayCluster, more replicas with Recreate',
    cluster(RECREATE, sized(1)),
    cluster(RECREATE, sized(2)),
    ['scales'],
    { created: 1 },
  ],
  ['RayCluster, a toleration with Recreate', cluster(RECREATE), cluster(RECREATE, tolerant), ['future-pods-only'], {}],
  ['RayCluster, fewer replicas', cluster(sized(3)), cluster(sized(1)), ['scales'], { deleted: 2 }],
  [
    'RayCluster, fewer replicas with the autoscaler',
    cluster(AUTOSCALED, sized(2)),
    cluster(AUTOSCALED, sized(1)),
    ['no-effect'],
    {},
  ],
  [
    'RayCluster, replicas above the maximum',
    cluster(),
    cluster(workers(group('cpu', { replicas: 3 }))),
    ['no-effect'],
    {},
  ],
  ['RayCluster, more hosts', cluster(hosts(2, 2)), cluster(hosts(1, 4)), ['restarts-pods'], { deleted: 4, created: 4 }],
  ['RayCluster, a second host', cluster(hosts(2, 1)), cluster(hosts(1, 2)), ['orphans-pods', 'scales'], { created: 2 }],
  ['RayCluster, fewer hosts', cluster(hosts(1, 3)), cluster(hosts(1, 2)), ['future-pods-only'], {}],
  [
    'RayService, empty resources for the autoscaler',
    service({ autoscalerOptions: {} }),
    service({ autoscalerOptions: { resources: {} } }),
    ['replaces-cluster'],
    REPLACED,
  ],
  ['RayCluster, a removed group', cluster(twoGroups), cluster(), ['orphans-pods'], {}],
  ['RayCluster, suspended', cluster(), cluster({ suspend: true }), ['scales'], { deleted: 2 }],
  ['RayCluster, resumed', cluster({ suspend: true }), cluster({ suspend: false }), ['scales'], { created: 2 }],
  ['RayCluster, suspend removed', cluster({ suspend: true }), cluster(), ['no-effect'], {}],
  ['RayService, a new image', service(), service(newImage), ['replaces-cluster'], REPLACED],
  [
    'RayService, a group in front',
    service(),
    service(workers(group('gpu'), group('cpu'))),
    ['replaces-cluster'],
    { ...REPLACED, created: 3 },
  ],
  [
    'RayService, a new image without upgrades',
    service({}, { upgradeStrategy: { type: 'None' } }),
    service(newImage, { upgradeStrategy: { type: 'None' } }),
    ['no-effect'],
    {},
  ],
  ['RayService, more replicas', service(sized(1)), service(sized(2)), ['no-effect'], {}],
  ['RayService, a toleration', service(), service(tolerant), ['no-effect'], {}],
  ['RayService, an appended group', service(), service(twoGroups), ['in-place', 'scales'], { created: 1 }],
  [
    'RayService, a new Serve config',
    service(),
    service({}, { serveConfigV2: SERVE_CONFIG.replace('main:', 'other:') }),
    ['in-place'],
    { submissions: 1 },
  ],
  ['RayService, suspended', service(), service({}, { suspend: true }), ['scales'], { deleted: 2 }],
  ['RayJob, a new entrypoint and image', job(), job(newImage, { entrypoint: 'python other.py' }), ['no-effect'], {}],
  ['RayJob, suspended', job(), job({}, { suspend: true }), ['scales'], { deleted: 2 }],
];
