// Each case: the rule, the first (and last) release that rejects, an object that it rejects, and a near miss that
// it accepts. The verdicts are those of KubeRay's own validation at each release, with its feature gates on, or of
// the source where a release rejects elsewhere (marked `beyond`): in CEL, in a child cluster, or later in a reconcile.
import {
  annotated,
  clusterSpec,
  group,
  merge,
  rayCluster,
  rayCronJob,
  rayJob,
  rayService,
  template,
} from '../fixtures.ts';
import { head, headParameters, variables } from './lint.ts';

const cluster = (...changes) => rayCluster('a', changes.reduce(merge, {}));
const workers = (...changes) => ({ workerGroupSpecs: changes.map((change, index) => group(`g${index}`, change)) });
const job = (spec, ...changes) => rayJob('a', changes.reduce(merge, {}), {}, spec);
const service = (spec, change = {}, metadata = {}) => rayService('a', change, metadata, spec);
const cron = (spec) => rayCronJob('a', spec);
const named = (make, length) => make('a'.repeat(length));
const headEnv = (values) => head(variables(values));
const mount = (name, mountPath) => ({ volumeMounts: [{ name, mountPath }] });

const AUTOSCALED = { enableInTreeAutoscaling: true };
const V2 = { ...AUTOSCALED, autoscalerOptions: { version: 'v2' } };
const V2_VARIABLE = headEnv({ RAY_enable_autoscaler_v2: '1' });
const RAY_56 = { rayVersion: '2.56.0' };
const REDIS = { gcsFaultToleranceOptions: { redisAddress: 'redis:6379' } };
const rocksdb = (options = {}) => ({ gcsFaultToleranceOptions: { backend: 'rocksdb', ...options } });
const auth = (authOptions, rayVersion = '2.55.0') => ({ rayVersion, authOptions });
const K8S_AUTH = { mode: 'token', enableK8sTokenAuth: true };
const TLS = { tlsOptions: { enabled: true } };
const collector = (values, image = 'collector') => ({
  historyServerOptions: { collectorOptions: { image, ...variables(values) } },
});
const S3 = { STORAGE_BACKEND: 's3', S3_REGION: 'r' };
const AZURE = { STORAGE_BACKEND: 'azureblob', AZURE_STORAGE_ACCOUNT_URL: 'u' };
const OSS = { STORAGE_BACKEND: 'aliyunoss', OSS_BUCKET: 'b', OSS_ENDPOINT: 'e' };
const SELECTOR = { rayClusterSpec: undefined, clusterSelector: { 'ray.io/cluster': 'b' } };
const SHUTS_DOWN = { shutdownAfterJobFinishes: true };
const SIDECAR = { submissionMode: 'SidecarMode' };
const outcomes = (policy, onFailure = { policy }) => ({ deletionStrategy: { onSuccess: { policy }, onFailure } });
const rule = (policy, ttlSeconds = 0, status = { jobStatus: 'FAILED' }) => ({
  policy,
  condition: { ...status, ttlSeconds },
});
const rules = (...deletionRules) => ({ deletionStrategy: { deletionRules } });
const timeout = (value) => service({}, {}, annotated({ 'ray.io/initializing-timeout': value }));
const withAnnotations = (annotations, change) => rayCluster('a', change, annotated(annotations));

export const incremental = (options = {}, change = AUTOSCALED) => {
  const clusterUpgradeOptions = options && {
    gatewayClassName: 'g',
    intervalSeconds: 1,
    stepSizePercent: 10,
    ...options,
  };
  return service({ upgradeStrategy: { type: 'NewClusterWithIncrementalUpgrade', clusterUpgradeOptions } }, change);
};

const ROWS = {
  'workload-name': [
    ['1.4', named(rayCluster, 54), named(rayCluster, 53)],
    ['1.4', named(rayService, 48), named(rayService, 47)],
    ['1.4', named(rayJob, 48), named(rayJob, 47)],
    ['1.7', named(rayCronJob, 37), named(rayCronJob, 36)],
    ['1.4', rayCluster('a.b'), rayCluster('a-b')],
    ['1.4', rayJob('1a'), rayJob('a1')],
  ],
  'no-container': [
    ['1.0', cluster({ headGroupSpec: { template: { spec: { containers: [] } } } }), cluster()],
    ['1.0', cluster(workers({ template: { spec: undefined } })), cluster(workers({}))],
    ['1.0', { ...cluster(), spec: undefined }, cluster({ workerGroupSpecs: [] })],
  ],
  'duplicate-group': [['1.0 beyond', cluster(workers({}, { groupName: 'g0' })), cluster(workers({}, {}))]],
  'replica-limits': [
    ['1.6', cluster(workers({ minReplicas: 2 })), cluster(workers({ minReplicas: 2, maxReplicas: undefined }))],
    ['1.6', cluster(workers({ minReplicas: -1 })), cluster(workers({ minReplicas: undefined }))],
    [
      '1.6',
      job({}, workers({ minReplicas: 0, maxReplicas: -1 })),
      job({}, workers({ minReplicas: 0, maxReplicas: 0 })),
    ],
  ],
  'group-resources': [
    [
      '1.5',
      cluster(workers({ resources: { CPU: '1' }, rayStartParams: { memory: '1' } })),
      cluster(workers({ resources: {}, rayStartParams: { memory: '1' } })),
    ],
  ],
  'group-labels': [
    ['1.5', cluster(headParameters({ labels: '' })), cluster({ headGroupSpec: { labels: { 'a.io/b': '' } } })],
    ['1.5', cluster(workers({ labels: { 'A.io/b': 'c' } })), cluster(workers({ labels: { 'a.io/B': 'c' } }))],
    ['1.5', cluster(workers({ labels: { a: 'b-' } })), cluster(workers({ labels: { a: 'b-c' } }))],
  ],
  autoscaler: [
    ['1.3', cluster(AUTOSCALED, workers({ suspend: true })), cluster(workers({ suspend: true }))],
    ['1.4', cluster(V2, V2_VARIABLE), cluster(AUTOSCALED, V2_VARIABLE)],
    [
      '1.4',
      cluster(V2, head({}, { restartPolicy: 'Always' })),
      cluster(AUTOSCALED, head({}, { restartPolicy: 'Always' })),
    ],
    ['1.5', cluster(V2_VARIABLE), cluster(headEnv({ RAY_enable_autoscaler_v2: '0' }))],
    [
      '1.6',
      cluster(AUTOSCALED, workers({ idleTimeoutSeconds: 0 })),
      cluster(AUTOSCALED, V2_VARIABLE, workers({ idleTimeoutSeconds: 0 })),
    ],
    ['1.6', cluster(V2, workers({ idleTimeoutSeconds: -1 })), cluster(V2, workers({ idleTimeoutSeconds: 1 }))],
    [
      '1.6',
      cluster({ autoscalerOptions: { idleTimeoutSeconds: -1 } }),
      cluster({ autoscalerOptions: { idleTimeoutSeconds: 0 } }),
    ],
    ['1.7', cluster(V2, workers({ priority: 1 })), cluster(V2, RAY_56, workers({ priority: 1 }))],
    ['1.7', cluster(RAY_56, workers({ priority: 1 })), cluster(workers({ priority: 0 }))],
  ],
  'fault-tolerance': [
    ['1.3', withAnnotations({ 'ray.io/ft-enabled': 'false' }, REDIS), cluster(REDIS)],
    [
      '1.3',
      withAnnotations({ 'ray.io/external-storage-namespace': 'a' }, REDIS),
      withAnnotations({ 'ray.io/external-storage-namespace': 'a' }, {}),
    ],
    [
      '1.3',
      cluster(headEnv({ RAY_REDIS_ADDRESS: 'a' })),
      withAnnotations({ 'ray.io/ft-enabled': 'True' }, headEnv({ RAY_REDIS_ADDRESS: 'a' })),
    ],
    [
      '1.3',
      cluster(REDIS, headEnv({ RAY_REDIS_ADDRESS: 'a' })),
      cluster(REDIS, workers({ template: template(variables({ RAY_REDIS_ADDRESS: 'a' })) })),
    ],
    ['1.3', cluster(REDIS, headEnv({ REDIS_PASSWORD: 'a' })), cluster(headEnv({ REDIS_PASSWORD: 'a' }))],
    [
      '1.3',
      cluster(REDIS, headParameters({ 'redis-password': 'a' })),
      cluster(REDIS, headParameters({ 'redis-password': '' })),
    ],
    [
      '1.3',
      cluster(headParameters({ 'redis-username': 'a' })),
      cluster(workers({ rayStartParams: { 'redis-username': 'a' } })),
    ],
    ['1.3', cluster(headEnv({ REDIS_USERNAME: '' })), cluster(headEnv({ REDIS_USER: 'a' }))],
    ['1.7', cluster(rocksdb({ redisAddress: 'a' })), cluster(rocksdb({ redisAddress: '' }))],
    ['1.7', cluster(rocksdb({ redisPassword: {} })), cluster(rocksdb({ backend: 'redis', redisPassword: {} }))],
    ['1.7', cluster(rocksdb({ backend: undefined, storage: {} })), cluster(rocksdb({ storage: {} }))],
    [
      '1.7',
      cluster(rocksdb({ storage: { claimName: 'a', size: '1Gi' } })),
      cluster(rocksdb({ storage: { claimName: 'a', accessModes: [] } })),
    ],
  ],
  'ray-auth': [
    ['1.5.1', cluster(auth({ mode: 'token' }, '2.51.9')), cluster(auth({ mode: 'token' }, 'v2.52'))],
    ['1.5.1', cluster(auth({ mode: 'token' }, 'nightly')), cluster(auth({ mode: 'disabled' }, 'nightly'))],
    ['1.6', cluster(auth(K8S_AUTH, '2.54.0')), cluster(auth(K8S_AUTH, '3.0.0.dev0'))],
    ['1.6', cluster(auth({ enableK8sTokenAuth: true })), cluster(auth({ enableK8sTokenAuth: false }))],
    ['1.6', cluster(auth({ ...K8S_AUTH, secretName: 'a' })), cluster(auth({ mode: 'token', secretName: 'a' }))],
    ['1.6', job({}, auth(K8S_AUTH)), job({}, auth({ mode: 'token' }))],
    ['1.6', service({}, auth(K8S_AUTH)), service({}, auth({ mode: 'token' }))],
  ],
  'cluster-network-policy': [
    [
      '1.7',
      cluster({ networkPolicy: { mode: 'DenyAllEgress', head: { ingressRules: [{}] } } }),
      cluster({ networkPolicy: { head: { ingressRules: [{}] } } }),
    ],
    [
      '1.7',
      cluster({ networkPolicy: { mode: 'DenyAllIngress', workerGroups: [{ groupName: 'cpu', egressRules: [{}] }] } }),
      cluster({ networkPolicy: { mode: 'DenyAllIngress', workerGroups: [{ groupName: 'cpu', ingressRules: [{}] }] } }),
    ],
    ['1.7', cluster({ networkPolicy: { workerGroups: [{ groupName: 'gpu' }] } }), cluster({ networkPolicy: {} })],
    ['1.7', cluster({ networkPolicy: {} }, workers({ groupName: 'Big' })), cluster(workers({ groupName: 'Big' }))],
  ],
  'history-server': [
    ['1.7', cluster({ historyServerOptions: {} }), cluster(collector({ STORAGE_BACKEND: 'other' }))],
    ['1.7', cluster(collector(S3, '')), cluster(collector(S3))],
    ['1.7', cluster(collector({})), cluster(collector(AZURE))],
    [
      '1.7',
      cluster(collector({ STORAGE_BACKEND: 'gcs' })),
      cluster(collector({ STORAGE_BACKEND: 'gcs', GCS_BUCKET: 'b' })),
    ],
    ['1.7', cluster(collector(OSS)), cluster(collector({ ...OSS, OSS_REGION: 'r' }))],
    [
      '1.7',
      cluster(collector({ ...AZURE, AZURE_STORAGE_AUTH_MODE: 'connection_string' })),
      cluster(collector({ ...AZURE, AZURE_STORAGE_AUTH_MODE: 'default' })),
    ],
  ],
  'managed-by-kuberay': [
    [
      '1.7',
      cluster({ autoscalerOptions: variables({ KUBERAY_GEN_AUTOSCALER_START_CMD: '' }) }),
      cluster({ autoscalerOptions: variables({ A: '' }) }),
    ],
    ['1.7', cluster(rocksdb(), headEnv({ RAY_gcs_storage: '' })), cluster(headEnv({ RAY_gcs_storage: '' }))],
    ['1.7', cluster(rocksdb(), head(mount('a', '/data/gcs'))), cluster(rocksdb(), head(mount('a', '/data')))],
    [
      '1.7',
      cluster(rocksdb(), head({}, { volumes: [{ name: 'gcs-storage' }] })),
      cluster(rocksdb(), head({}, { volumes: [{ name: 'gcs' }] })),
    ],
    ['1.7', cluster(TLS, headEnv({ RAY_USE_TLS: '1' })), cluster({ tlsOptions: {} }, headEnv({ RAY_USE_TLS: '1' }))],
    [
      '1.7',
      cluster(TLS, { autoscalerOptions: mount('ray-tls', '/a') }),
      cluster(TLS, { autoscalerOptions: mount('tls', '/a') }),
    ],
    ['1.7', cluster(collector({ ...S3, POD_IP: '' })), cluster(collector(S3), headEnv({ POD_IP: '' }))],
    [
      '1.7',
      cluster(collector(S3), head({ name: 'ray-history-collector' })),
      cluster(head({ name: 'ray-history-collector' })),
    ],
  ],
  'managed-by': [
    ['1.3 beyond', cluster({ managedBy: 'me' }), cluster({ managedBy: 'ray.io/kuberay-operator' })],
    ['1.3 beyond', job({ managedBy: '' }), job({ managedBy: 'kueue.x-k8s.io/multikueue' })],
    ['1.6 beyond', service({ managedBy: 'me' }), service({ managedBy: 'ray.io/kuberay-operator' })],
  ],
  'upgrade-strategy': [
    ['1.3', service({ upgradeStrategy: { type: 'Recreate' } }), service({ upgradeStrategy: { type: 'None' } })],
    ['1.3-1.4', incremental(null), service({ upgradeStrategy: {} })],
    [
      '1.6 beyond',
      service({}, { upgradeStrategy: { type: 'Recreate' } }),
      cluster({ upgradeStrategy: { type: 'Recreate' } }),
    ],
  ],
  'job-spec': [
    ['1.0', job({ rayClusterSpec: undefined }), job(SELECTOR)],
    ['1.0 beyond', job({ ...SELECTOR, clusterSelector: { cluster: 'b' } }), job({ clusterSelector: {} })],
    ['1.0-1.0', job({ runtimeEnv: 'e30=', runtimeEnvYAML: 'a: b' }), job({ runtimeEnv: 'e30=' })],
    ['1.1', job({ suspend: true }), job({ suspend: true, ...SHUTS_DOWN })],
    ['1.1', job({ suspend: true, ...SHUTS_DOWN, ...SELECTOR }), job({ ...SHUTS_DOWN, ...SELECTOR })],
    ['1.1', job({ activeDeadlineSeconds: 0 }), job({ activeDeadlineSeconds: 1 })],
    ['1.2', job({ backoffLimit: -1 }), job({ backoffLimit: 0 })],
    ['1.4', job({ ttlSecondsAfterFinished: -1 }), job({ ttlSecondsAfterFinished: 0 })],
    ['1.4', job({ ttlSecondsAfterFinished: 1 }), job({ ttlSecondsAfterFinished: 1, ...SHUTS_DOWN })],
    [
      '1.4',
      job({ submissionMode: 'InteractiveMode', backoffLimit: 1 }),
      job({ submissionMode: 'HTTPMode', backoffLimit: 1 }),
    ],
    ['1.5', job({ ...SIDECAR, ...SELECTOR }), job(SIDECAR)],
    ['1.5', job({ ...SIDECAR, submitterConfig: {} }), job({ submitterConfig: {} })],
    ['1.5', job({ ...SIDECAR, submitterPodTemplate: template() }), job({ submitterPodTemplate: template() })],
    ['1.5', job(SIDECAR, head({}, { restartPolicy: 'OnFailure' })), job(SIDECAR, head({}, { restartPolicy: 'Never' }))],
    ['1.6', job({ ...SELECTOR, backoffLimit: 1 }), job({ ...SELECTOR, backoffLimit: 0 })],
    ['1.6', cron({ jobTemplate: { rayClusterSpec: clusterSpec(), suspend: true } }), cron({ suspend: true })],
  ],
  'job-deletion': [
    ['1.3-1.4 beyond', job({ deletionPolicy: 'Delete' }), job({ deletionPolicy: 'DeleteNone' })],
    [
      '1.3-1.4',
      job({ deletionPolicy: 'DeleteNone', ...SHUTS_DOWN }),
      job({ deletionPolicy: 'DeleteCluster', ...SHUTS_DOWN }),
    ],
    ['1.5', job({ deletionStrategy: {} }), job(outcomes('DeleteNone'))],
    ['1.5', job(outcomes('DeleteSelf', {})), job(outcomes('DeleteSelf'))],
    ['1.5', job({ ...outcomes('DeleteCluster'), ...SELECTOR }), job({ ...outcomes('DeleteSelf'), ...SELECTOR })],
    ['1.5', job(rules(rule('DeleteWorkers')), AUTOSCALED), job(rules(rule('DeleteCluster')), AUTOSCALED)],
    ['1.5', job({ ...rules(rule('DeleteSelf')), ...SHUTS_DOWN }), job({ ...outcomes('DeleteSelf'), ...SHUTS_DOWN })],
    ['1.5', job(merge(rules(rule('DeleteSelf')), outcomes('DeleteSelf'))), job(rules(rule('DeleteNone')))],
    [
      '1.5',
      job(rules(rule('DeleteSelf'), rule('DeleteSelf', 1))),
      job(rules(rule('DeleteSelf'), rule('DeleteSelf', 1, { jobStatus: 'SUCCEEDED' }))),
    ],
    [
      '1.5',
      job(rules(rule('DeleteSelf', 1), rule('DeleteWorkers', 2))),
      job(rules(rule('DeleteSelf', 2), rule('DeleteWorkers', 2))),
    ],
    [
      '1.6',
      job(rules(rule('DeleteSelf', 0, {}))),
      job(rules(rule('DeleteSelf', 0, { jobDeploymentStatus: 'Failed' }))),
    ],
  ],
  'service-spec': [
    [
      '1.3',
      service({}, { headGroupSpec: { headService: { metadata: { name: 'b' } } } }),
      cluster({ headGroupSpec: { headService: { metadata: { name: 'b' } } } }),
    ],
    ['1.5', timeout('0'), timeout('30')],
    ['1.5', timeout('1d'), timeout('1h.5m')],
  ],
  'embedded-yaml': [
    ['1.0', job({ runtimeEnvYAML: 'pip: [a' }), job({ runtimeEnvYAML: 'pip: [a]\n---\n[' })],
    ['1.0', job({ runtimeEnvYAML: '- a' }), job({ runtimeEnvYAML: '# none' })],
    ['1.0 beyond', service({ serveConfigV2: 'a: b\n c: d' }), service({ serveConfigV2: '{"a": 1, "a": 2}' })],
  ],
  schedule: [
    ['1.6', cron({ schedule: '0 0 3 * * *' }), cron({ schedule: '@every 1h30m' })],
    ['1.6', cron({ schedule: '0 3 * * 7' }), cron({ schedule: '0 3 ? JAN-mar,12 sun' })],
    ['1.6', cron({ schedule: '*/0 3 * * *' }), cron({ schedule: '5/10 3 * * *' })],
    ['1.7', cron({ schedule: 'CRON_TZ=Asia/Tokyo 0 3 * * *' }), cron({ timeZone: 'Asia/Kolkata' })],
    ['1.7', cron({ timeZone: 'Europe/Atlantis' }), cron({ timeZone: 'Local' })],
    ['1.7', cron({ timeZone: 'PST' }), cron({ timeZone: 'EST' })],
    ['1.7', cron({ timeZone: 'Europe/berlin' }), cron({ timeZone: 'UTC' })],
  ],
};

export const CASES = Object.entries(ROWS).flatMap(([id, rows]) =>
  rows.map(([releases, rejected, accepted], index) => {
    const [since, until] = releases.split(' ')[0].split('-');
    return {
      rule: id,
      title: `${id} ${index + 1}`,
      since,
      until,
      isBeyond: releases.endsWith('beyond'),
      rejected,
      accepted,
    };
  }),
);
