-- Argo CD runs a disabled action too, when it is asked through the API.
local refusal = obstacle()
if refusal then error(refusal, 0) end

obj.spec.suspend = true
return obj
