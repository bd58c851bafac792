// Every write that the controller makes to other objects than its Lease.
import type { Logger } from 'pino';
import { type Fields, isSame, type KubeObject, valueAt } from '../workload/kube.ts';
import { MANAGER } from '../workload/labels.ts';
import { shortHash } from '../workload/text.ts';
import type { Condition } from './conditions.ts';
import { type Client, ignoring } from './runtime/client.ts';
import { KINDS, type KindName, pathOf } from './runtime/kinds.ts';
import { isWrittenByUs } from './state/keys.ts';
import type { Content, Made } from './state/made.ts';
import type { RayObject } from './state/ray-object.ts';

export interface Notice {
  readonly type: 'Normal' | 'Warning';
  readonly reason: string;
  readonly message: string;
  /** Notices with the same occasion make one Event, even across restarts. */
  readonly occasion: string;
}

const includes = (wanted: object | undefined, live: unknown): boolean =>
  Object.entries(wanted ?? {}).every(([key, value]) => isSame(value, valueAt(live, key)));

/** The API server may add defaults to a spec, and others may add labels and annotations. */
const satisfies = (live: Content, { metadata, spec }: KubeObject): boolean =>
  includes(spec as Fields, live.spec) &&
  includes(metadata.labels, live.metadata.labels) &&
  includes(metadata.annotations, live.metadata.annotations) &&
  isSame(metadata.ownerReferences, live.metadata.ownerReferences);

/** Scrape annotations that we no longer want would get the pods scraped twice. */
const withoutScrapeAnnotations = (annotations: Fields = {}): Fields =>
  Object.fromEntries(Object.entries(annotations).filter(([key]) => !key.startsWith('prometheus.io/')));

const hasStrayScrapeAnnotation = (live: Content, { metadata }: KubeObject): boolean =>
  Object.keys(live.metadata.annotations ?? {}).some(
    (key) => key.startsWith('prometheus.io/') && !metadata.annotations?.[key],
  );

const isUpToDate = (live: Content, wanted: KubeObject): boolean =>
  satisfies(live, wanted) && !hasStrayScrapeAnnotation(live, wanted);

/** Lets all finish, so that one refused write neither stops nor outlives the others, then throws the first failure. */
export async function settle(work: readonly Promise<unknown>[]): Promise<void> {
  const failure = (await Promise.allSettled(work)).find((result) => result.status === 'rejected');
  if (failure) throw failure.reason;
}

/** Writes within the deadline of one reconcile. */
export class Writer {
  readonly #client: Client;
  readonly #signal: AbortSignal;
  readonly #log: Pick<Logger, 'info'>;

  constructor(client: Client, signal: AbortSignal, log: Pick<Logger, 'info'>) {
    this.#client = client;
    this.#signal = signal;
    this.#log = log;
  }

  find(kind: KindName, namespace: string, name: string): Promise<KubeObject | undefined> {
    return this.#client.find(pathOf(kind, namespace, name), this.#signal);
  }

  /** Makes `wanted` exist and deletes the rest of `existing`. Returns those of `wanted` whose name someone else has taken. */
  async converge(wanted: readonly KubeObject[], existing: readonly Made[]): Promise<KubeObject[]> {
    const isSameObject = ({ kind, metadata }: KubeObject, made: Made): boolean =>
      kind === made.kind && metadata.namespace === made.namespace && metadata.name === made.name;
    const taken: KubeObject[] = [];
    const ensure = async (object: KubeObject): Promise<void> => {
      const cached = existing.find((made) => isSameObject(object, made))?.ours;
      if (!(cached && isUpToDate(cached, object)) && !(await this.#ensure(object))) taken.push(object);
    };
    await settle([
      ...wanted.map(ensure),
      ...existing
        .filter((made) => made.ours && !wanted.some((object) => isSameObject(object, made)))
        .map((made) => this.remove(made)),
    ]);
    return taken;
  }

  /** Reads first: the cache may lag behind our own last write, and cannot see a stranger's object of this name. */
  async #ensure(wanted: KubeObject): Promise<boolean> {
    const kind = wanted.kind as KindName;
    const { namespace = '', name = '', labels, annotations, ownerReferences } = wanted.metadata;
    const live = await this.find(kind, namespace, name);
    if (live && !isWrittenByUs(live)) return false;
    if (live && isUpToDate(live, wanted)) return true;
    const metadata = live && {
      ...live.metadata,
      labels: { ...live.metadata.labels, ...labels },
      annotations: { ...withoutScrapeAnnotations(live.metadata.annotations), ...annotations },
      ownerReferences,
    };
    await this.#client.call(
      pathOf(kind, namespace, live && name),
      this.#signal,
      live ? { method: 'PUT', body: { ...wanted, metadata } } : { method: 'POST', body: wanted },
    );
    this.#log.info({ kind, namespace, name }, live ? 'updated' : 'created');
    return true;
  }

  async remove({ kind, namespace, name, uid }: Pick<Made, 'kind' | 'namespace' | 'name' | 'uid'>): Promise<void> {
    const call = { method: 'DELETE', body: { preconditions: { uid } } } as const;
    // 409: the name now belongs to another object.
    const reply = await this.#client.call(pathOf(kind, namespace, name), this.#signal, call).catch(ignoring(404, 409));
    if (reply) this.#log.info({ kind, namespace, name }, 'deleted');
  }

  /** By server-side apply, which touches no other condition and drops those of ours that are left out. */
  applyConditions(
    { kind, namespace, name, uid, resourceVersion, conditions: before }: RayObject,
    conditions: readonly Condition[],
  ): Promise<KubeObject | undefined> {
    // KubeRay seeds a RayService's conditions only into an empty list, so our first write must see the list as it is.
    const guard = kind === 'RayService' && before.length === 0 ? { resourceVersion } : {};
    const body = {
      apiVersion: KINDS[kind].apiVersion,
      kind,
      metadata: { namespace, name, uid, ...guard },
      status: { conditions },
    };
    const call = {
      method: 'PATCH',
      query: { force: 'true' },
      contentType: 'application/apply-patch+yaml',
      body,
    } as const;
    return this.#client.call(`${pathOf(kind, namespace, name)}/status`, this.#signal, call).catch(ignoring(404));
  }

  async announce(
    { kind, namespace, name, uid }: RayObject,
    { type, reason, message, occasion }: Notice,
  ): Promise<void> {
    const eventName = `${name.slice(0, 200)}.${shortHash(uid)}${shortHash(occasion)}`;
    if (await this.find('Event', namespace, eventName)) return;
    const now = new Date().toISOString();
    const body = {
      metadata: { name: eventName },
      involvedObject: { apiVersion: KINDS[kind].apiVersion, kind, namespace, name, uid },
      source: { component: MANAGER },
      reportingComponent: MANAGER,
      type,
      reason,
      message,
      firstTimestamp: now,
      lastTimestamp: now,
      count: 1,
    };
    // 403: the namespace is being deleted.
    await this.#client
      .call(pathOf('Event', namespace), this.#signal, { method: 'POST', body })
      .catch(ignoring(403, 409));
  }
}
