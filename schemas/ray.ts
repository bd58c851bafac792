// The fields of ray.io/v1 in KubeRay 1.0 to 1.7. A field with a default in the CRD is never required here,
// because the API server fills it in before it validates.
import {
  added,
  boolean,
  type Field,
  int32,
  int64,
  integer,
  list,
  number,
  object,
  oneOf,
  ref,
  removed,
  required,
  string,
  stringMap,
} from './fields.ts';
import type { JsonSchema } from './json-schema.ts';

const resource = (spec: string): JsonSchema =>
  object({
    apiVersion: required(string),
    kind: required(string),
    metadata: required(ref('ObjectMeta')),
    spec: ref(spec),
    status: { type: 'object' },
  });

const env = list(ref('EnvVar'));
const deletionPolicy = oneOf('DeleteCluster', 'DeleteWorkers', 'DeleteSelf', 'DeleteNone');

const group: Record<string, Field> = {
  template: required(ref('PodTemplateSpec')),
  rayStartParams: required(stringMap, { until: '1.3' }),
  labels: added('1.5', stringMap),
  resources: added('1.5', stringMap),
};

const networkRules: Record<string, Field> = {
  ingressRules: list(ref('NetworkPolicyIngressRule')),
  egressRules: list(ref('NetworkPolicyEgressRule')),
};

const cluster: Record<string, JsonSchema> = {
  RayCluster: resource('RayClusterSpec'),
  RayClusterSpec: object({
    headGroupSpec: required(ref('HeadGroupSpec')),
    workerGroupSpecs: list(ref('WorkerGroupSpec')),
    rayVersion: string,
    enableInTreeAutoscaling: boolean,
    autoscalerOptions: ref('AutoscalerOptions'),
    headServiceAnnotations: stringMap,
    suspend: added('1.1', boolean),
    managedBy: added('1.3', string),
    gcsFaultToleranceOptions: added('1.3', ref('GcsFaultToleranceOptions')),
    authOptions: added('1.5', ref('AuthOptions')),
    upgradeStrategy: added('1.6', object({ type: oneOf('Recreate', 'None') })),
    historyServerOptions: added('1.7', object({ collectorOptions: ref('CollectorOptions') })),
    networkPolicy: added('1.7', ref('ClusterNetworkPolicy')),
    tlsOptions: added('1.7', object({ enabled: boolean })),
  }),
  HeadGroupSpec: object({
    ...group,
    serviceType: string,
    headService: ref('Service'),
    enableIngress: boolean,
    ingressOptions: added('1.7', ref('IngressOptions')),
    replicas: removed('1.1', int32),
  }),
  WorkerGroupSpec: object({
    ...group,
    groupName: required(string),
    replicas: int32,
    minReplicas: int32,
    maxReplicas: int32,
    scaleStrategy: object({ workersToDelete: list(string) }),
    numOfHosts: added('1.1', int32),
    suspend: added('1.3', boolean),
    idleTimeoutSeconds: added('1.3', int32),
    priority: added('1.7', int32),
  }),
  AutoscalerOptions: object({
    image: string,
    imagePullPolicy: string,
    resources: ref('ResourceRequirements'),
    securityContext: ref('SecurityContext'),
    env,
    envFrom: list(ref('EnvFromSource')),
    volumeMounts: list(ref('VolumeMount')),
    idleTimeoutSeconds: int32,
    upscalingMode: oneOf('Default', 'Aggressive', 'Conservative'),
    version: added('1.4', oneOf('v1', 'v2')),
    command: added('1.7', list(string)),
    args: added('1.7', list(string)),
  }),
  GcsFaultToleranceOptions: object({
    redisAddress: required(string, { until: '1.6' }),
    redisUsername: ref('RedisCredential'),
    redisPassword: ref('RedisCredential'),
    externalStorageNamespace: string,
    backend: added('1.7', oneOf('redis', 'rocksdb')),
    storage: added('1.7', ref('GcsStorage')),
  }),
  RedisCredential: object({ value: string, valueFrom: ref('EnvVarSource') }),
  GcsStorage: object({
    claimName: string,
    size: ref('Quantity'),
    storageClassName: string,
    accessModes: list(string),
    subPath: string,
    deletionPolicy: oneOf('DeleteWithCluster', 'Retain'),
  }),
  AuthOptions: object({
    mode: oneOf('disabled', 'token'),
    secretName: added('1.6', string),
    enableK8sTokenAuth: added('1.6', boolean),
  }),
  CollectorOptions: object({ image: string, imagePullPolicy: string, resources: ref('ResourceRequirements'), env }),
  ClusterNetworkPolicy: object({
    mode: oneOf('DenyAll', 'DenyAllIngress', 'DenyAllEgress'),
    head: object(networkRules),
    worker: object(networkRules),
    workerGroups: {
      ...list(object({ groupName: required(string), ...networkRules })),
      uniqueBy: { keys: ['groupName'], since: 7 },
    },
  }),
  IngressOptions: object({
    host: string,
    path: string,
    pathType: oneOf('Exact', 'Prefix', 'ImplementationSpecific'),
    tls: list(object({ hosts: list(string), secretName: string })),
  }),
};

const service: Record<string, JsonSchema> = {
  RayService: resource('RayServiceSpec'),
  RayServiceSpec: object({
    rayClusterConfig: required(ref('RayClusterSpec'), { from: '1.4' }),
    serveConfigV2: string,
    serveService: ref('Service'),
    serviceUnhealthySecondThreshold: int32,
    deploymentUnhealthySecondThreshold: int32,
    excludeHeadPodFromServeSvc: added('1.3', boolean),
    upgradeStrategy: added('1.3', object({ type: string, clusterUpgradeOptions: added('1.5', ref('UpgradeSteps')) })),
    rayClusterDeletionDelaySeconds: added('1.5', { ...int32, minimum: 0 }),
    managedBy: added('1.6', string),
    suspend: added('1.7', boolean),
    serveConfig: removed('1.1', ref('ServeConfigV1')),
  }),
  UpgradeSteps: object({
    gatewayClassName: required(string),
    intervalSeconds: required(int32),
    stepSizePercent: required(int32),
    maxSurgePercent: int32,
  }),
  ServeConfigV1: object({
    importPath: required(string),
    runtimeEnv: string,
    port: integer,
    deployments: list(ref('ServeDeploymentV1')),
  }),
  ServeDeploymentV1: object({
    name: required(string),
    numReplicas: int32,
    routePrefix: string,
    maxConcurrentQueries: int32,
    userConfig: string,
    autoscalingConfig: string,
    gracefulShutdownWaitLoopS: int32,
    gracefulShutdownTimeoutS: int32,
    healthCheckPeriodS: int32,
    healthCheckTimeoutS: int32,
    rayActorOptions: object({
      runtimeEnv: string,
      numCpus: number,
      numGpus: number,
      memory: int64,
      objectStoreMemory: int64,
      resources: string,
      acceleratorType: string,
    }),
  }),
};

const job: Record<string, JsonSchema> = {
  RayJob: resource('RayJobSpec'),
  RayJobSpec: object({
    entrypoint: required(string, { until: '1.1' }),
    entrypointNumCpus: number,
    entrypointNumGpus: number,
    entrypointResources: string,
    jobId: string,
    metadata: stringMap,
    runtimeEnvYAML: string,
    rayClusterSpec: ref('RayClusterSpec'),
    clusterSelector: stringMap,
    submitterPodTemplate: ref('PodTemplateSpec'),
    shutdownAfterJobFinishes: boolean,
    ttlSecondsAfterFinished: int32,
    suspend: boolean,
    submissionMode: added('1.1', string),
    activeDeadlineSeconds: added('1.1', int32),
    backoffLimit: added('1.2', int32),
    submitterConfig: added('1.2', object({ backoffLimit: int32 })),
    managedBy: added('1.3', string),
    deletionStrategy: added('1.5', ref('DeletionStrategy')),
    preRunningDeadlineSeconds: added('1.6', { ...int32, minimum: 1 }),
    runtimeEnv: removed('1.1', string),
    deletionPolicy: added('1.3', removed('1.5', string)),
  }),
  DeletionStrategy: object({
    onSuccess: object({ policy: deletionPolicy }),
    onFailure: object({ policy: deletionPolicy }),
    deletionRules: { ...list(ref('DeletionRule')), minItems: 1 },
  }),
  DeletionRule: object({ policy: required(deletionPolicy), condition: required(ref('DeletionCondition')) }),
  DeletionCondition: object({
    jobStatus: required(oneOf('SUCCEEDED', 'FAILED'), { until: '1.5' }),
    jobDeploymentStatus: added('1.6', oneOf('Failed')),
    ttlSeconds: { ...int32, minimum: 0 },
  }),
  RayCronJob: added('1.6', resource('RayCronJobSpec')),
  RayCronJobSpec: object({
    schedule: required(string),
    jobTemplate: required(ref('RayJobSpec')),
    suspend: boolean,
    timeZone: added('1.7', { ...string, minLength: 1 }),
  }),
};

export const RAY_DEFINITIONS: Readonly<Record<string, JsonSchema>> = { ...cluster, ...service, ...job };
