// Statuses as KubeRay writes them, by release. Types, reasons and messages are those of its controllers.

const condition = (type, status, reason, message = '', more = {}) => ({ type, status, reason, message, ...more });
const STAMP = { 'argocd-ray.io/rendered': '{"version":1}' };
export const RAY_OWNER = [{ apiVersion: 'ray.io/v1', kind: 'RayService', name: 'parent', uid: '1' }];

const make =
  (kind) =>
  (status, spec = {}, metadata = {}) => ({
    apiVersion: 'ray.io/v1',
    kind,
    metadata: { name: 'demo', namespace: 'ml', generation: 1, ...metadata },
    spec,
    status,
  });
export const [cluster, service, job, cronJob] = ['RayCluster', 'RayService', 'RayJob', 'RayCronJob'].map(make);

const HEAD_UP = condition('HeadPodReady', 'True', 'HeadPodRunningAndReady');
const headDown = (reason, message) => condition('HeadPodReady', 'False', reason, message);
const NO_HEAD = headDown('HeadPodNotFound', 'Head Pod not found');
const PROVISIONED = condition('RayClusterProvisioned', 'True', 'AllPodRunningAndReadyFirstTime');
const PROVISIONING = condition('RayClusterProvisioned', 'False', 'RayClusterPodsProvisioning');
export const SUSPENDED = condition('RayClusterSuspended', 'True', 'RayClusterSuspended');
const NO_QUOTA = condition('ReplicaFailure', 'True', 'FailedCreateWorkerPod', 'exceeded quota: gpus');
const TWO = { desiredWorkerReplicas: 2, availableWorkerReplicas: 2, maxWorkerReplicas: 8 };
const AUTOSCALED = { enableInTreeAutoscaling: true };

const running = (more = {}, ...conditions) => ({
  state: 'ready',
  ...TWO,
  readyWorkerReplicas: 2,
  conditions: [HEAD_UP, PROVISIONED, ...conditions],
  ...more,
});
const starting = (head, ...conditions) => ({
  desiredWorkerReplicas: 2,
  conditions: [head, PROVISIONING, ...conditions],
});
const afterLoss = (head) => running({ conditions: [head, PROVISIONED] });
const asleep = { state: 'suspended', conditions: [NO_HEAD, PROVISIONING, SUSPENDED] };

// biome-ignore format: a table
const CLUSTERS = [
  ['any: no status yet, or invalid', cluster(undefined), 'Progressing', /events/],
  ['1.0: starting', cluster({ desiredWorkerReplicas: 2 }), 'Progressing', /0\/2/],
  ['1.0: ready', cluster({ state: 'ready', ...TWO }), 'Healthy', /2\/2/],
  ['1.0: more replicas than the maximum', cluster({ state: 'ready', ...TWO, desiredWorkerReplicas: 5, maxWorkerReplicas: 2 }), 'Healthy', /2\/5/],
  ['1.0: failed', cluster({ state: 'failed', reason: 'exceeded quota' }), 'Degraded', /exceeded quota/],
  ['1.1: unhealthy', cluster({ state: 'unhealthy' }), 'Degraded', /unhealthy/],
  ['1.1: suspended', cluster({ state: 'suspended' }, { suspend: true }), 'Suspended', /no pods/],
  ['1.1: resuming', cluster({ state: 'suspended', desiredWorkerReplicas: 2 }), 'Progressing', /Starting/],
  ['1.2: workers run but are not ready', cluster({ state: 'ready', ...TWO, stateTransitionTimes: { ready: '2025-01-01T00:00:00Z' } }), 'Progressing', /0\/2/],
  ['1.3: no head yet', cluster(starting(NO_HEAD)), 'Progressing', /head pod/],
  ['1.3: head unscheduled', cluster(starting(headDown('Unknown'))), 'Progressing', /head pod/],
  ['1.3: head not ready yet', cluster(starting(headDown('ContainersNotReady'))), 'Progressing', /ContainersNotReady/],
  ['1.3: workers starting', cluster(starting(HEAD_UP)), 'Progressing', /0\/2/],
  ['1.3: ready', cluster(running()), 'Healthy', /^Head ready, 2\/2 workers ready$/],
  ['1.3: observedGeneration lags', cluster(running({ observedGeneration: 1 }), {}, { generation: 7 }), 'Healthy', /2\/2/],
  ['1.3: idle at zero', cluster({ state: 'ready', conditions: [HEAD_UP, PROVISIONED] }, AUTOSCALED), 'Healthy', /no workers/],
  ['1.3: autoscaling up', cluster(running({ desiredWorkerReplicas: 6 }), AUTOSCALED), 'Healthy', /2\/6/],
  ['1.3: autoscaled, below its minimum', cluster(running({ desiredWorkerReplicas: 6, minWorkerReplicas: 4 }), AUTOSCALED), 'Progressing', /2\/6/],
  ['1.3: fixed size, short of workers', cluster(running({ readyWorkerReplicas: undefined })), 'Progressing', /0\/2/],
  ['1.3: head gone, state still ready', cluster(afterLoss(NO_HEAD)), 'Degraded', /lost.*Head Pod not found/],
  ['1.3: head unready, state still ready', cluster(afterLoss(headDown('ContainersNotReady'))), 'Degraded', /lost/],
  ['1.3: replica failure', cluster(running({}, NO_QUOTA)), 'Degraded', /exceeded quota: gpus/],
  ['1.3: replica failure at start', cluster(starting(HEAD_UP, NO_QUOTA)), 'Degraded', /FailedCreateWorkerPod/],
  ['1.3: suspend asked for', cluster(running(), { suspend: true }), 'Suspended', /Suspending/],
  ['1.3: suspending', cluster(running({ conditions: [NO_HEAD, PROVISIONED, condition('RayClusterSuspending', 'True', 'RayClusterSuspending')] })), 'Suspended', /Suspending/],
  ['1.3: suspended', cluster(asleep, { suspend: true }), 'Suspended', /no pods/],
  ['1.3: suspend removed', cluster(asleep), 'Suspended', /spec.suspend to false/],
  ['1.3: resume asked for', cluster(asleep, { suspend: false }), 'Progressing', /Resuming/],
  ['1.3: resuming, state still suspended', cluster({ ...starting(NO_HEAD), state: 'suspended' }, { suspend: false }), 'Progressing', /head pod/],
  ['1.6: creating the container', cluster(starting(headDown('ContainerCreating'))), 'Progressing', /ContainerCreating/],
  ['1.6: waiting for a Secret', cluster(starting(headDown('CreateContainerConfigError'))), 'Progressing', /ConfigError/],
  ...['CrashLoopBackOff', 'ImagePullBackOff', 'ErrImagePull', 'InvalidImageName', 'OOMKilled'].map((reason) =>
    [`1.6: ${reason}`, cluster(starting(headDown(reason, 'ray-head: why'))), 'Degraded', new RegExp(`${reason}: ray-head: why`)]),
  ['1.6: Recreate restarts the head', cluster(afterLoss(NO_HEAD), { upgradeStrategy: { type: 'Recreate' } }), 'Progressing', /recreated/],
  ['1.6: Recreate brings a bad image', cluster(afterLoss(headDown('ErrImagePull')), { upgradeStrategy: { type: 'Recreate' } }), 'Degraded', /ErrImagePull/],
];

const READY = condition('Ready', 'True', 'NonZeroServeEndpoints');
const notReady = (reason, message, more) => condition('Ready', 'False', reason, message, more);
const UPGRADING = condition('UpgradeInProgress', 'True', 'BothActivePendingClustersExist');
const child = (status, more = {}) => ({
  rayClusterName: 'demo-abcde',
  ...(status && { applicationStatuses: { llm: { status, message: status === 'RUNNING' ? '' : 'because' } } }),
  ...more,
});
const withHead = (head) => child(undefined, { rayClusterStatus: starting(head) });
const serving = (more = {}, ...conditions) => ({
  serviceStatus: 'Running',
  numServeEndpoints: 3,
  observedGeneration: 1,
  activeServiceStatus: child('RUNNING'),
  conditions: [READY, ...conditions],
  ...more,
});
const initializing = (pendingServiceStatus) => ({
  pendingServiceStatus,
  observedGeneration: 1,
  conditions: [notReady('Initializing')],
});
const old = (serviceStatus, activeServiceStatus, pendingServiceStatus) =>
  service({ serviceStatus, activeServiceStatus, pendingServiceStatus });
const sickDeployment = {
  b: { status: 'UNHEALTHY' },
  a: {
    status: 'UNHEALTHY',
    serveDeploymentStatuses: { Ok: { status: 'HEALTHY' }, Model: { status: 'UNHEALTHY', message: 'CUDA error' } },
  },
};

// biome-ignore format: a table
const SERVICES = [
  ['any: no status yet', service(undefined), 'Progressing', /events/],
  ['1.0: waiting for the dashboard', old('WaitForDashboard', {}, child()), 'Progressing', /Starting/],
  ['1.0: Serve does not answer yet', old('FailedToGetServeDeploymentStatus', {}, child()), 'Progressing', /Starting/],
  ['1.0: Serve stopped answering', old('FailedToGetServeDeploymentStatus', child('RUNNING')), 'Degraded', /cannot read/],
  ['1.0: running', old('Running', child('RUNNING')), 'Healthy', /^1 Serve application running$/],
  ['1.1: first cluster', old('Restarting', {}, child()), 'Progressing', /Starting/],
  ['1.1: deploying', old('WaitForServeDeploymentReady', {}, child('DEPLOYING')), 'Progressing', /llm is DEPLOYING/],
  ['1.1: upgrading', old('Restarting', child('RUNNING'), child()), 'Progressing', /Upgrading/],
  ['1.2: unhealthy', old('WaitForServeDeploymentReady', child('UNHEALTHY')), 'Degraded', /llm is UNHEALTHY/],
  ['1.2: cannot update a Service', old('FailedToUpdateService', child('RUNNING')), 'Degraded', /FailedToUpdateService/],
  ['1.2: observedGeneration lags', service(serving({ conditions: undefined }), {}, { generation: 4 }), 'Healthy', /3 serve endpoints/],
  ['1.3: initializing', service(initializing(withHead(NO_HEAD))), 'Progressing', /Starting/],
  ['1.3: first deployment fails', service(initializing(child('DEPLOY_FAILED'))), 'Degraded', /DEPLOY_FAILED: because/],
  ['1.3: ready', service(serving()), 'Healthy', /^1 Serve application running; 3 serve endpoints$/],
  ['1.3: unready workers and a stale copy', service(serving({ activeServiceStatus: child('RUNNING', { rayClusterStatus: starting(headDown('ErrImagePull')) }) })), 'Healthy', /running/],
  ['1.3: an edit not yet seen', service(serving(), {}, { generation: 2 }), 'Progressing', /latest change/],
  ['1.3: updating in place', service(serving({ activeServiceStatus: child('DEPLOYING') })), 'Progressing', /DEPLOYING/],
  ['1.3: ready, but failed', service(serving({ activeServiceStatus: child('DEPLOY_FAILED') })), 'Degraded', /llm is DEPLOY_FAILED/],
  ['1.3: ready, but unhealthy', service(serving({ activeServiceStatus: child(undefined, { applicationStatuses: sickDeployment }) })), 'Degraded', /a \(and 1 more\) is UNHEALTHY: deployment Model: CUDA error/],
  ['1.3: workers serve without a head', service(serving({ activeServiceStatus: withHead(NO_HEAD) })), 'Degraded', /lost/],
  ['1.3: endpoints lost', service(serving({ numServeEndpoints: undefined, conditions: [notReady('ZeroServeEndpoints')] })), 'Degraded', /No pod is serving/],
  ['1.3: upgrading', service(serving({ activeServiceStatus: child(), pendingServiceStatus: child('DEPLOYING') }, UPGRADING)), 'Progressing', /Upgrading.*DEPLOYING/],
  ['1.3: upgrading away from a fault', service(serving({ activeServiceStatus: child('UNHEALTHY'), pendingServiceStatus: child() }, UPGRADING)), 'Progressing', /Upgrading.*UNHEALTHY/],
  ['1.3: the upgrade fails', service(serving({ pendingServiceStatus: child('DEPLOY_FAILED') }, UPGRADING)), 'Degraded', /stuck.*DEPLOY_FAILED/],
  ['1.5: shifting traffic', service(serving({ pendingServiceStatus: child('RUNNING', { trafficRoutedPercent: 40 }) }, UPGRADING)), 'Progressing', /40% of traffic/],
  ['1.5: timed out', service({ conditions: [notReady('InitializingTimeout', 'after 10m')] }), 'Degraded', /after 10m/],
  ['1.6: bad image', service(initializing(withHead(headDown('ImagePullBackOff')))), 'Degraded', /ImagePullBackOff/],
  ['1.6: invalid', service({ conditions: [notReady('ValidationFailed', 'bad name')] }), 'Degraded', /bad name/],
  ['1.6: made invalid', service(serving({ observedGeneration: 3, conditions: [notReady('ValidationFailed', 'bad', { observedGeneration: 3 })] }), {}, { generation: 4 }), 'Degraded', /rejects/],
  ['1.6: corrected, reason still there', service({ ...initializing(child()), observedGeneration: 2, conditions: [notReady('ValidationFailed')] }, {}, { generation: 2 }), 'Progressing', /Starting/],
  ['1.6: rolling back', service(serving({ pendingServiceStatus: child('DEPLOY_FAILED') }, UPGRADING, condition('RollbackInProgress', 'True', 'TargetClusterChanged'))), 'Progressing', /Rolling back/],
  ['1.7: suspending', service({ conditions: [notReady('SuspendInProgress'), condition('Suspending', 'True', 'SuspendRequested')] }, { suspend: true }), 'Suspended', /Suspending/],
  ['1.7: suspended', service({ conditions: [notReady('SuspendComplete'), condition('Suspended', 'True', 'SuspendComplete')] }, { suspend: true }), 'Suspended', /no pods/],
  ['1.7: resumed', service({ conditions: [notReady('Initializing'), condition('Suspended', 'False', 'RayServiceResumed')] }), 'Progressing', /Starting/],
];

const at = (jobDeploymentStatus, jobStatus, more, spec) =>
  job({ jobDeploymentStatus, jobStatus, ...more }, spec, { generation: 3 });

// biome-ignore format: a table
const JOBS = [
  ['any: no status yet', job(undefined), 'Progressing', /events/],
  ['any: queued', job(undefined, { suspend: true }), 'Suspended', /Suspend/],
  ...['WaitForDashboard', 'WaitForDashboardReady', 'WaitForK8sJob', 'FailedToGetJobStatus'].map((phase) => [`1.0: ${phase}`, at(phase), 'Progressing', new RegExp(phase)]),
  ...['FailedJobDeploy', 'FailedToGetOrCreateRayCluster'].map((phase) => [`1.0: ${phase}`, at(phase, '', { message: 'why' }), 'Degraded', /why/]),
  ['1.0: complete, but failed', at('Complete', 'FAILED'), 'Degraded', /failed/],
  ['1.0: stopped', at('Running', 'STOPPED'), 'Degraded', /stopped/],
  ['1.0: suspended', at('Suspended', 'STOPPED', {}, { suspend: true }), 'Suspended', /no pods/],
  ['1.0: resumed', at('Initializing', 'STOPPED'), 'Progressing', /Starting/],
  ['1.1: initializing', at('Initializing'), 'Progressing', /Starting/],
  ['1.1: pending', at('Running', 'PENDING'), 'Progressing', /Waiting for Ray/],
  ['1.1: running', at('Running', 'RUNNING'), 'Progressing', /running/],
  ['1.1: succeeded', at('Complete', 'SUCCEEDED'), 'Healthy', /succeeded/],
  ['1.1: succeeded, then suspended', at('Complete', 'SUCCEEDED', {}, { suspend: true }), 'Healthy', /succeeded/],
  ['1.1: stopped', at('Complete', 'STOPPED'), 'Degraded', /stopped/],
  ['1.1: failed', at('Failed', 'FAILED', { reason: 'AppFailed', message: 'exit code 1' }), 'Degraded', /AppFailed: exit code 1/],
  ['1.1: past its deadline', at('Failed', 'RUNNING', { reason: 'DeadlineExceeded' }), 'Degraded', /DeadlineExceeded/],
  ['1.1: suspending', at('Suspending', 'RUNNING', {}, { suspend: true }), 'Suspended', /Suspending/],
  ['1.1: resume asked for', at('Suspended', '', {}, { suspend: false }), 'Progressing', /Resuming/],
  ['1.2: retrying', at('Retrying', 'FAILED', { failed: 1 }, { backoffLimit: 1 }), 'Progressing', /Retrying.*attempts: 1/],
  ['1.2: waiting for a submission', at('Waiting'), 'Progressing', /spec.jobId/],
  ['1.3: failed with a retry left', at('Running', 'FAILED', {}, { backoffLimit: 1 }), 'Progressing', /Retrying/],
  ['1.3: failed with none left', at('Running', 'FAILED', { failed: 1 }, { backoffLimit: 1 }), 'Degraded', /failed/],
  ['1.3: succeeded, submitter still up', at('Running', 'SUCCEEDED'), 'Healthy', /succeeded/],
  ['1.5: invalid', at('ValidationFailed', '', { reason: 'ValidationFailed', message: 'bad TTL' }, { suspend: true }), 'Degraded', /bad TTL/],
  ['1.6: bad image', at('Initializing', '', { rayClusterStatus: starting(headDown('ImagePullBackOff')) }), 'Degraded', /ImagePullBackOff/],
];

// biome-ignore format: a table
const CRON_JOBS = [
  ['1.6: new', cronJob(undefined), 'Healthy', /No job/],
  ['1.6: has run', cronJob({ lastScheduleTime: '2026-01-01T03:00:00Z' }), 'Healthy', /2026-01-01T03:00:00Z/],
  ['1.6: suspended', cronJob({}, { suspend: true }), 'Suspended', /no new jobs/],
];

const WARNED = { annotations: { ...STAMP, 'argocd-ray.io/warnings': 'one-rule: first\nother-rule: second' } };
const stamped = (...conditions) => cluster(running({}, ...conditions), {}, { annotations: STAMP, generation: 5 });
const broken = (type) => condition(type, 'False', 'Broken', 'détail', { observedGeneration: 1 });

// biome-ignore format: a table
const WITH_CONTROLLER = [
  ...['AuthenticationReady', 'RouteReady', 'DashboardHealthy'].flatMap((type) => [
    [`${type} is False`, stamped(broken(type)), 'Degraded', /Broken: détail/],
    [`${type} is False`, service(serving({}, broken(type)), {}, { annotations: STAMP }), 'Degraded', /Broken: détail/],
    [`${type} is Unknown`, stamped(condition(type, 'Unknown', 'Starting')), 'Healthy', /ready$/],
    [`${type} is False at start-up`, cluster(starting(HEAD_UP, broken(type)), {}, { annotations: STAMP }), 'Progressing', /Starting/],
    [`${type} is False without a stamp`, cluster(running({}, broken(type))), 'Healthy', /ready$/],
  ]),
  ['an inherited stamp', cluster(running({}, broken('RouteReady')), {}, { ...WARNED, ownerReferences: RAY_OWNER }), 'Healthy', /ready$/],
  ['a bypassed proxy', stamped(condition('AuthenticationReady', 'False', 'Bypassed', 'kubectl delete ingress x')), 'Healthy', /bypassed: kubectl delete ingress x/],
  ['our conditions before any of KubeRay', cluster({ conditions: [condition('PodsCurrent', 'True', 'PodsCurrent')] }, {}, { annotations: STAMP }), 'Progressing', /^Waiting for KubeRay/],
  ['a pending sync', stamped(condition('RouteReady', 'Unknown', 'SyncPending')), 'Healthy', /waits for a sync/],
  ['stale pods', stamped(condition('PodsCurrent', 'False', 'OutdatedPods', '1 stale pod: demo-head-x')), 'Healthy', /; 1 stale pod: demo-head-x$/],
  ['counted endpoints', service(serving({}, condition('ServeEndpointsReady', 'True', 'Serving', '2 pods are serving')), {}, { annotations: STAMP }), 'Healthy', /running; 2 pods are serving$/],
  ...[cluster(running()), service(serving()), at('Complete', 'SUCCEEDED'), cronJob({})].map((object) =>
    ['warnings', { ...object, metadata: { ...object.metadata, ...WARNED } }, 'Healthy', /warnings: one-rule: first\nother-rule: second$/]),
];

const DELETED = { deletionTimestamp: '2026-01-01T00:00:00Z' };

// biome-ignore format: a table
const DELETIONS = [
  ['being deleted', cluster(running(), {}, DELETED), 'Progressing', /^Pending deletion$/],
  ['a hook being deleted', cluster(running(), {}, { ...DELETED, finalizers: ['argocd.argoproj.io/hook-finalizer'] }), 'Healthy', /ready/],
];

export const CASES = [...CLUSTERS, ...SERVICES, ...JOBS, ...CRON_JOBS, ...WITH_CONTROLLER, ...DELETIONS].map(
  ([title, object, status, message]) => ({
    title: `${object.kind}, ${title}`,
    object: JSON.parse(JSON.stringify(object)),
    status,
    message,
  }),
);
