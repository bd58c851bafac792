import { RayCluster, RayCronJob, RayJob, RayService, schema } from '../../schemas/generated/ray-validators.js';
import type { JsonSchema } from '../../schemas/json-schema.ts';
import { isFields, type KubeObject } from '../../workload/kube.ts';
import { formatRelease, NEWEST_MINOR, type Release } from '../../workload/release.ts';
import { releaseOf, type Settings } from '../../workload/settings.ts';
import type { RayKind } from '../../workload/workload.ts';
import type { Problem } from '../findings.ts';
import { describeSchemaErrors, type SchemaError } from './schema-errors.ts';

const VALIDATORS = { RayCluster, RayService, RayJob, RayCronJob };
let definitions: JsonSchema | undefined;

/** A copy without null fields, which the API server would drop. Parts that have none are shared. */
export function withoutNulls<T>(value: T, convert: (scalar: unknown) => unknown = (scalar) => scalar): T {
  if (Array.isArray(value)) {
    const items = value.map((item) => withoutNulls(item, convert));
    return items.every((item, index) => item === value[index]) ? value : (items as T);
  }
  if (!isFields(value)) return convert(value) as T;
  let copy: Record<string, unknown> | undefined;
  for (const key in value) {
    const field = withoutNulls(value[key], convert);
    if (field === value[key] && field !== null) continue;
    copy ??= { ...value };
    if (field === null) delete copy[key];
    else copy[key] = field;
  }
  return (copy ?? value) as T;
}

/** The object as checks and builders may read it: no nulls, and numbers that are all JavaScript's. */
export const normalized = (object: KubeObject): KubeObject =>
  withoutNulls(object, (scalar) => (typeof scalar === 'bigint' ? Number(scalar) : scalar));

function toProblem({ keyword, path, message, fix }: SchemaError, settings: Settings, release: Release): Problem {
  const severity = settings.validation.unknownFields === 'warn' ? 'warning' : 'error';
  const version = formatRelease(release);
  switch (keyword) {
    case 'additionalProperties':
      return { rule: 'unknown-field', path, message, fix, severity };
    case 'addedIn':
    case 'removedIn':
      return { rule: 'field-not-in-release', path, message: `${message}, and kuberay.version is ${version}`, severity };
    case 'requiredIn':
      return { rule: 'schema', path, message: `${message} by KubeRay ${version}`, fix };
    default:
      return { rule: 'schema', path, message, fix };
  }
}

/** Checks a normalized object against the fields of the configured KubeRay release. */
export function validateRayObject(object: KubeObject, kind: RayKind, settings: Settings): Problem[] {
  const release = releaseOf(settings);
  const validate = VALIDATORS[kind];
  if (validate.call({ minor: Math.min(release.minor, NEWEST_MINOR) }, object)) return [];
  definitions ??= schema();
  const errors = describeSchemaErrors(validate.errors ?? [], object, { ...definitions, $ref: `#/definitions/${kind}` });
  return errors.map((error) => toProblem(error, settings, release));
}
