-- What the argocd-ray controller reports. It writes a condition only when that changes, so its observedGeneration
-- means nothing, and it says Unknown for as long as a fault could be part of starting up.

local DEGRADING = {
  { type = "AuthenticationReady", fault = "Authentication is broken" },
  { type = "RouteReady", fault = "The dashboard route is broken" },
  { type = "DashboardHealthy", fault = "The head fails its GCS health probe" },
}

-- Other operators write conditions of the same names, on workloads that have no stamp.
local function ourCondition(name)
  if annotation("rendered") == "" then return {} end
  return condition(status, name)
end

local function remarks()
  local auth, route, pods = ourCondition("AuthenticationReady"), ourCondition("RouteReady"), ourCondition("PodsCurrent")
  local function remark(applies, what, cause)
    return applies and join(": ", what, textAt(cause, "message")) or ""
  end
  return join(
    "; ",
    remark(auth.status == "False" and auth.reason == "Bypassed", "the authentication proxy is bypassed", auth),
    remark(route.reason == "SyncPending", "the route waits for a sync", route),
    -- Its own message starts with the count of stale pods.
    remark(pods.status == "False", "", pods)
  )
end

-- The badge of a workload whose start-up is over.
local function started(health, summary)
  for _, check in ipairs(DEGRADING) do
    local found = ourCondition(check.type)
    if found.status == "False" and found.reason ~= "Bypassed" then
      return badge("Degraded", explain(check.fault, found), summary)
    end
  end
  local message = join("; ", summary, remarks())
  return health == "Healthy" and healthy(message) or badge(health, message)
end
