-- Reading `obj`. An error in a health check blocks the whole Application's sync, so no field is trusted to exist
-- or to have its type. Argo CD's sandbox has neither `string` nor `math`.

local function get(value, ...)
  for _, key in ipairs({ ... }) do
    if type(value) ~= "table" then return nil end
    value = value[key]
  end
  return value
end

local function reader(wanted, default)
  return function(...)
    local value = get(...)
    if type(value) == wanted then return value end
    return default
  end
end

local textAt, numberAt, tableAt = reader("string", ""), reader("number", 0), reader("table", {})
local spec, status = tableAt(obj, "spec"), tableAt(obj, "status")

-- An empty table where there is no such condition.
local function condition(holder, name)
  for _, each in ipairs(tableAt(holder, "conditions")) do
    if get(each, "type") == name then return each end
  end
  return {}
end

local function isTrue(name)
  return condition(status, name).status == "True"
end

local function hasRayOwner()
  for _, owner in ipairs(tableAt(obj, "metadata", "ownerReferences")) do
    local version = get(owner, "apiVersion")
    if version == "ray.io/v1" or version == "ray.io/v1alpha1" then return true end
  end
  return false
end
