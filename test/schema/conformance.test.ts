import { describe, expect, it } from 'vitest';
import { rayCrds, schemaFor } from '../rig/crds.ts';
import { hasUpstreamData } from '../rig/files.ts';

/** One line for each field: its path, and all that the API server checks of it. */
function* facts(schema, path, isRequired = false) {
  const { type, format, enum: values, minimum, minItems, minLength, pattern } = schema;
  // We do not check the format of a Service's status, which nobody writes in a manifest.
  const limits = path.includes('.status.') ? {} : { values, minimum, minItems, minLength, pattern };
  const unique = schema.uniqueBy ?? schema['x-kubernetes-list-map-keys'];
  const intOrString = schema['x-kubernetes-int-or-string'];
  yield `${path} ${JSON.stringify({ type, format, intOrString, isRequired, unique, ...limits })}`;
  for (const [name, field] of Object.entries(schema.properties ?? {})) {
    // The API server fills in a default before it checks what is required.
    yield* facts(field, `${path}.${name}`, Boolean(schema.required?.includes(name)) && field.default === undefined);
  }
  if (schema.items) yield* facts(schema.items, `${path}[]`);
  if (schema.additionalProperties) yield* facts(schema.additionalProperties, `${path}{}`);
}

describe.skipIf(!hasUpstreamData)("our schema against KubeRay's real CRDs", () => {
  it.each([0, 1, 2, 3, 4, 5, 6, 7])('agrees with 1.%i on every field, type, enum and requirement', (minor) => {
    for (const { spec } of rayCrds(minor)) {
      const { kind } = spec.names;
      const real = new Set(
        facts(spec.versions.find(({ name }) => name === 'v1').schema.openAPIV3Schema.properties.spec, kind),
      );
      const ours = new Set(facts(schemaFor({ $ref: `#/definitions/${kind}Spec` }, minor), kind));
      expect(real.size).toBeGreaterThan(1000);
      expect({
        onlyReal: [...real].filter((fact) => !ours.has(fact)),
        onlyOurs: [...ours].filter((fact) => !real.has(fact)),
      }).toEqual({ onlyReal: [], onlyOurs: [] });
    }
  });
});
