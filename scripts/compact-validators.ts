// Ajv spells out every error where it can arise, and passes each definition a context that we never read. That is
// most of its code, and all of it is loaded for every render. These rewrites keep what the validators do.
import type { JsonSchema } from '../schemas/json-schema.ts';

const HELPERS = `
const failed = (errors, instancePath, keyword, params, propertyName) => {
  const all = errors ?? [];
  all.push({ instancePath, keyword, params, propertyName });
  return all;
};
const joined = (errors, validate) => (errors ? errors.concat(validate.errors) : validate.errors);
const lengthOf = (text) => [...text].length;
`;

const REWRITES: readonly (readonly [RegExp, string])[] = [
  [
    /const (err\d+) = \{(instancePath.*?),schemaPath:"[^"]*",keyword:("\w+"),params:(\{.*?\})(?:,propertyName:(\w+))?\};if\(vErrors === null\)\{vErrors = \[\1\];\}else \{vErrors\.push\(\1\);\}errors\+\+;/g,
    'errors = (vErrors = failed(vErrors, $2, $3, $4, $5)).length;',
  ],
  [/failed\(vErrors, instancePath:/g, 'failed(vErrors, '],
  [
    /vErrors = vErrors === null \? ([\w.]+)\.errors : vErrors\.concat\(\1\.errors\);errors = vErrors\.length;/g,
    'errors = (vErrors = joined(vErrors, $1)).length;',
  ],
  [/\(data, \{instancePath="", parentData, parentDataProperty, rootData=data\}=\{\}\)/g, '(data, instancePath = "")'],
  [/\{(?:instancePath:)?(instancePath[^{}]*?),parentData[^{}]*?,rootData\}/g, '$1'],
  // Ajv asks for its one helper with require(), even in a module.
  [/require\("ajv\/dist\/runtime\/ucs2length"\)\.default/g, 'lengthOf'],
];

/** Of the copies of the schema that Ajv embeds, its code reads only field names, enums and lists of types. */
function skeleton(schema: JsonSchema): unknown {
  const { properties, items, additionalProperties, type } = schema;
  const kept = {
    enum: schema.enum,
    type: Array.isArray(type) ? type : undefined,
    items: (items && skeleton(items)) || undefined,
    additionalProperties: (typeof additionalProperties === 'object' && skeleton(additionalProperties)) || undefined,
    properties:
      properties && Object.fromEntries(Object.entries(properties).map(([name, field]) => [name, skeleton(field)])),
  };
  return Object.values(kept).some(Boolean) ? kept : 0;
}

export function compactValidators(code: string): string {
  const slim = code.replace(/(?<=const schema\d+ = )\{(?:"(?:[^"\\]|\\.)*"|[^";])*(?=;)/g, (json) =>
    JSON.stringify(skeleton(JSON.parse(json))),
  );
  const compact = REWRITES.reduce((text, [pattern, replacement]) => text.replace(pattern, replacement), slim);
  if (/schemaPath|parentData|require\(/.test(compact))
    throw new Error("Ajv's code has changed: update compact-validators.ts");
  return HELPERS + compact;
}
